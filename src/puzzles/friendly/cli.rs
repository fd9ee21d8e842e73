//! `gridproof friendly`. The doc comments are the text of `--help`.

use std::io::{self, Write};

use clap::Args;

use super::{Friendly, Solution};
use crate::cli::{Common, Failure, Output, Subcommand};
use crate::format::Options;
use crate::kinds::rooks::SizeArgument;
use crate::kinds::rooks::format::LONGEST_GRID;
use crate::{Rooks, Square};

/// Print the most colors with which no rook attacks one of another color
#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    size: SizeArgument,
    /// Print the coloring instead: a grid where that fits, else `x y color` lines
    #[arg(long, group = "output")]
    show: bool,
}

impl Subcommand for Friendly {
    type Arguments = Arguments;

    fn options(arguments: &Arguments) -> Options {
        arguments.size.options()
    }

    fn run(arguments: Arguments, common: &Common, out: &mut Output) -> Result<(), Failure> {
        let solved = common.solve::<Self>(arguments.size.options())?;
        common.print(out, &solved, |out| match arguments.show {
            true => write_colors(out, &solved.board, &solved.solution),
            false => writeln!(out, "{}", solved.solution.colors()),
        })
    }
}

/// A grid such as `.1.1` if the board is small and each color is one digit; else `x y color` lines.
fn write_colors(out: &mut Output, rooks: &Rooks, solution: &Solution) -> io::Result<()> {
    let (size, coloring) = (rooks.size(), solution.coloring());
    if size.width.max(size.height) > LONGEST_GRID || solution.colors() > 9 {
        let mut colored = rooks.squares().iter().zip(coloring);
        return colored
            .try_for_each(|(rook, color)| writeln!(out, "{} {} {color}", rook.x, rook.y));
    }
    let digit =
        |square| rooks.index_of(square).map_or('.', |rook| char::from(b'0' + coloring[rook] as u8));
    let row = |y| (1..=size.width).map(|x| digit(Square::new(x, y))).collect::<String>();
    (1..=size.height).try_for_each(|y| writeln!(out, "{}", row(y)))
}
