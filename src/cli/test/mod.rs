//! `gridproof test`. The doc comments are the text of `--help`.

mod capture;
mod descendants;
mod print;
mod process;

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use self::process::Process;
use super::common::open;
use super::{Failure, Output};
use crate::format::ReadError;
use crate::format::source::MAX_BYTES;
use crate::message::message;
use crate::tester::{Settings, Tester};

const LONGEST_TIMEOUT: f64 = 3600.0;

/// Find the smallest board on which your own program is wrong
#[derive(Args)]
#[command(after_help = "\
The program is started once per board. It reads standard input and prints its answer:
  friendly  rows of R and .       the most colors
  raging    lines of x y          the fewest extra rooks
  map       rows of capitals      rows of the digits 0 to 3

Example: gridproof test friendly -- python3 mine.py
Exit status: 0 passed; 1 wrong, crashed or timeout; 2 bad arguments, or the program can't be started.")]
pub struct Arguments {
    #[arg(value_parser = ["friendly", "raging", "map"])]
    puzzle: String,
    /// The largest friendly board, the raging board, or the map [default: 20, 1000000, 10]
    #[arg(long, value_name = "N|WxH")]
    size: Option<String>,
    /// A raging program prints only the last three digits
    #[arg(long)]
    last_three: bool,
    /// A map must get the fewest colors
    #[arg(long)]
    fewest: bool,
    /// How many boards to try [default: 500, 200, 400]
    #[arg(long, value_name = "N")]
    boards: Option<u32>,
    /// The same seed gives the same run [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The time for one board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Try this board first; may be given several times
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&it| it > 0.0 && it <= LONGEST_TIMEOUT);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| message!("tester-bad-timeout").to_string())
}

pub fn run(arguments: Arguments, out: &mut Output) -> Result<(), Failure> {
    let Arguments { size, last_three, fewest, boards, seed, .. } = arguments;
    let tester =
        Tester::new(&arguments.puzzle, Settings { size, last_three, fewest, boards, seed })?;
    let first: Vec<_> =
        arguments.board.iter().map(|it| input_from(&tester, it)).collect::<Result<_, _>>()?;
    let report = pollster::block_on(
        tester.test(&first, &mut Process::new(arguments.command, arguments.timeout)),
    )?;
    // A closed pipe must not turn a failure into exit status 0.
    let printed = if arguments.json {
        print::json(out, &report)
    } else {
        print::text(out, &report, arguments.timeout)
    };
    if report.failure.is_some() { Err(Failure::Rejected) } else { Ok(printed?) }
}

fn input_from(tester: &Tester, path: &Path) -> Result<String, Failure> {
    let mut board = Vec::new();
    let read = open(path)?.take(MAX_BYTES + 1).read_to_end(&mut board);
    read.map_err(|error| Failure::Open(path.to_owned(), error))?;
    let named = |error: ReadError| {
        message!("problem-in", name = path.display().to_string(), problem = error.message())
    };
    Ok(tester.input_for(&board).map_err(|error| ReadError::saying(named(error)))?)
}
