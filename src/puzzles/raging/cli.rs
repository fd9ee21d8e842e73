//! `gridproof raging`. The doc comments are the text of `--help`.

use std::io::{self, Write};

use clap::Args;

use super::report::{RagingReport, solve_streaming};
use super::{Raging, Solution};
use crate::cli::{Common, Failure, Output, Subcommand, print_json, tell};
use crate::format::Options;
use crate::kinds::rooks::SizeArgument;
use crate::kinds::rooks::format::write_pairs;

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

impl Subcommand for Raging {
    type Arguments = Arguments;

    fn options(arguments: &Arguments) -> Options {
        arguments.size.options()
    }

    fn run(arguments: Arguments, common: &Common, out: &mut Output) -> Result<(), Failure> {
        let options = arguments.size.options();
        if common.svg {
            // Only the picture needs the rooks themselves.
            return common.print(out, &common.solve::<Self>(options)?, |_| Ok(()));
        }
        let (solution, notices) = solve_streaming(&mut common.open()?, options)?;
        tell(&notices);
        if common.json {
            print_json(out, RagingReport::new(&solution), &notices)?;
        } else if arguments.show {
            write_extra_rooks(out, &solution)?;
        } else if arguments.last_three {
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
    // A batch at a time, so that memory does not follow the number of extra rooks.
    while squares.peek().is_some() {
        lines.clear();
        write_pairs(&mut lines, &mut squares.by_ref().take(4096));
        out.write_all(&lines)?;
    }
    Ok(())
}
