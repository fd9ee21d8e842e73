//! `gridproof raging`. The doc comments are the text of `--help`.

use std::io::{self, Write};

use clap::Args;

use super::common::{Common, print_json};
use super::size::SizeArgument;
use super::{Failure, Flags, Output, tell};
use crate::boards::rooks::format::write_pairs;
use crate::format::Options;
use crate::puzzles::Puzzle;
use crate::puzzles::raging::{Raging, RagingReport, Solution, solve_streaming};

/// Print the fewest extra rooks after which every square is attacked
#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    size: SizeArgument,
    /// Print the extra rooks instead, as `x y` lines
    #[arg(long, group = "output")]
    show: bool,
    /// Print only the last three digits, such as 37 for 990037
    #[arg(long, group = "output")]
    last_three: bool,
}

impl Flags for Arguments {
    const PUZZLE: &dyn Puzzle = &Raging;

    fn options(&self) -> Options {
        self.size.options()
    }

    fn print(&self, common: &Common, out: &mut Output) -> Result<(), Failure> {
        let options = self.options();
        if common.svg {
            // Only the picture needs the rooks stored; all other output is computed while reading.
            return common.print(out, &common.solve(&Raging, options)?, 0, || (), |_| Ok(()));
        }
        let (solution, notices) = solve_streaming(&mut common.open()?, options)?;
        tell(&notices);
        if common.json {
            print_json(out, RagingReport::new(&solution), &notices)?;
        } else if self.show {
            write_extra_rooks(out, &solution)?;
        } else if self.last_three {
            writeln!(out, "{}", solution.extra() % 1000)?;
        } else {
            writeln!(out, "{}", solution.extra())?;
        }
        Ok(())
    }
}

fn write_extra_rooks(out: &mut Output, solution: &Solution) -> io::Result<()> {
    let mut squares = solution.placements().iter().flat_map(|run| run.squares()).peekable();
    let mut lines = Vec::new();
    // Writing in batches keeps memory from growing with the number of extra rooks.
    while squares.peek().is_some() {
        lines.clear();
        write_pairs(&mut lines, &mut squares.by_ref().take(4096));
        out.write_all(&lines)?;
    }
    Ok(())
}
