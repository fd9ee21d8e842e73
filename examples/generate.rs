//! Prints a seeded board.
//!
//! ```sh
//! cargo run --release --features generators --example generate -- mcgregor 22x21
//! cargo run --release --features generators --example generate -- rooks 1000000 7 10000
//! ```

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

use gridproof::generate::{
    FAMILIES, HARD_FAMILIES, family, map_puzzle, random_map, random_rooks, recolored_by_dabs,
    shuffled,
};
use gridproof::map::Level;
use gridproof::{Map, Rooks, Size};

const USAGE: &str = "\
usage: generate FAMILY SIZE [SEED [SHUFFLE]]   a map; SHUFFLE is a seed to flip and relabel it by
       generate rooks SIZE SEED COUNT          a list of `x y` lines
       generate puzzles COUNTRIES SEED COUNT   hard map puzzles, as New puzzle makes them
       generate dabs SIZE SEED COUNT FAMILY    how many countries each of COUNT edits recolors";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Err(error) = print(&arguments) else { return ExitCode::SUCCESS };
    let families = FAMILIES.map(|(name, _)| name).join(", ");
    let hard = HARD_FAMILIES.map(|(name, _)| name).join(", ");
    eprintln!("{error}\n\n{USAGE}\n\nfamilies: random, {families}, {hard}");
    ExitCode::from(2)
}

fn print(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [name, size, numbers @ ..] = arguments else { return Err("too few arguments".into()) };
    let size: Size = size.parse()?;
    let seed = numbers.first().map_or(Ok(0), |seed| seed.parse())?;
    let longest = if name == "rooks" { Rooks::MAX_SIDE } else { Map::MAX_SIDE };
    if ![size.width, size.height].iter().all(|side| (1..=longest).contains(side)) {
        return Err(format!("a side is from 1 to {longest}").into());
    }

    let mut out = BufWriter::new(stdout().lock());
    if name == "rooks" {
        let count = numbers.get(1).ok_or("how many rooks?")?.parse()?;
        for rook in random_rooks(size, count, seed) {
            writeln!(out, "{} {}", rook.x, rook.y)?;
        }
    } else if name == "puzzles" {
        for seed in seed..seed + numbers.get(1).ok_or("how many puzzles?")?.parse::<u64>()? {
            writeln!(out, "{}", map_puzzle(Level::Hard, size.width, seed))?;
        }
    } else if name == "dabs" {
        let [_, count, name] = numbers else { return Err("how many edits, on which map?".into()) };
        let map = family(name).ok_or("no such family")?(size, seed);
        for recolored in recolored_by_dabs(map, count.parse()?, seed) {
            writeln!(out, "{recolored}")?;
        }
    } else {
        let draw =
            if name == "random" { random_map } else { family(name).ok_or("no such family")? };
        let mut map = draw(size, seed);
        if let Some(shuffle) = numbers.get(1) {
            map = shuffled(&map, shuffle.parse()?);
        }
        write!(out, "{map}")?;
    }
    Ok(out.flush()?)
}
