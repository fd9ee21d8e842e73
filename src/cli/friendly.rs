//! `gridproof friendly`. The doc comments are the text of `--help`.

use std::io::{self, Write};

use clap::Args;

use super::common::Common;
use super::size::SizeArgument;
use super::{Failure, Flags, Output};
use crate::boards::rooks::format::LONGEST_GRID;
use crate::format::Options;
use crate::puzzles::Puzzle;
use crate::puzzles::friendly::{Friendly, FriendlyReport, Solution};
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

impl Flags for Arguments {
    const PUZZLE: &dyn Puzzle = &Friendly;

    fn options(&self) -> Options {
        self.size.options()
    }

    fn print(&self, common: &Common, out: &mut Output) -> Result<(), Failure> {
        let answered = common.solve(&Friendly, self.options())?;
        let (rooks, solution) = (answered.board.downcast(), answered.solution.downcast());
        let report = || FriendlyReport::new(rooks, solution);
        common.print(out, &answered, solution.colors(), report, |out| match self.show {
            true => write_colors(out, rooks, solution),
            false => writeln!(out, "{}", solution.colors()),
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
