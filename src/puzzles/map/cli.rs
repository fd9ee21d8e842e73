//! `gridproof map`. The doc comments are the text of `--help`.

use clap::Args;

use super::play::names;
use super::{Coloring, Status};
use crate::cli::{Common, Failure, Output, Solved, Subcommand};
use crate::format::Options;
use crate::kinds::countries::Countries;
use crate::message::message;

/// Color a map with the fewest colors, and print one digit per cell
#[derive(Args)]
pub struct Arguments {
    /// Make each piece of a split country a country of its own
    #[arg(long)]
    pieces: bool,
    /// Keep labels apart that differ only in letter case
    #[arg(long)]
    match_case: bool,
}

impl<B: Countries> Subcommand for Coloring<B> {
    type Arguments = Arguments;

    fn run(
        Arguments { pieces, match_case }: Arguments,
        common: &Common,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let solved = common.solve::<Self>(Options { pieces, match_case, ..Options::default() })?;
        let Solved { board, solution, .. } = &solved;
        common.print(out, &solved, |out| match solution.status {
            Status::Colored => board.write_colors(out, &solution.coloring),
            Status::Impossible | Status::Undecided => Ok(()),
        })?;
        let colors = solution.colors;
        Err(Failure::Unsolved(match solution.status {
            Status::Colored => return Ok(()),
            Status::Impossible => message!(
                "cli-four-impossible",
                countries = names(board, &solution.proof.countries),
                colors = colors
            ),
            Status::Undecided => message!("cli-four-undecided", colors = colors),
        }))
    }
}
