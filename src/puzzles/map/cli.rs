//! `gridproof map`. The doc comments are the text of `--help`.

use std::io::Write;

use clap::Args;

use super::play::names;
use super::{Coloring, Status};
use crate::board::Board;
use crate::cli::{Common, Failure, Output, Solved, Subcommand, tell};
use crate::format::{Options, ReadError, Reading};
use crate::kinds::countries::{Countries, Figure, named_borders};
use crate::message::message;

/// Color a map with the fewest colors, and print a digit per cell or a line per country
#[derive(Args)]
pub struct Arguments {
    /// Make each piece of a split country a country of its own
    #[arg(long)]
    pieces: bool,
    /// Keep labels apart that differ only in letter case
    #[arg(long)]
    match_case: bool,
    /// Read this layer of a TopoJSON file [default: the one with the most polygons]
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// Name the countries of GeoJSON or TopoJSON by this property
    #[arg(long, value_name = "PROPERTY")]
    name: Option<String>,
    /// Print a line per border: two names and a tab between them
    #[arg(long, group = "output")]
    neighbors: bool,
    /// Print the features as GeoJSON, each with a color property
    #[arg(long, group = "output")]
    geojson: bool,
}

impl<B: Countries + Board<Figure = Figure>> Subcommand for Coloring<B> {
    type Arguments = Arguments;

    fn run(arguments: Arguments, common: &Common, out: &mut Output) -> Result<(), Failure> {
        let Arguments { pieces, match_case, layer, name, neighbors, geojson } = arguments;
        let options =
            Options { pieces, match_case, layer, name_property: name, ..Options::default() };
        if neighbors {
            let Reading { board, notes } = B::read(&mut common.open()?, options)?;
            tell(&notes.notices);
            let line = |[a, b]: [&str; 2]| writeln!(out, "{a}\t{b}");
            return Ok(named_borders(&board).into_iter().try_for_each(line)?);
        }
        let solved = common.solve::<Self>(options)?;
        let Solved { board, solution, .. } = &solved;
        if geojson {
            let text = board
                .geojson(&solution.coloring)
                .ok_or_else(|| ReadError::saying(message!("outlines-needed")))?;
            out.write_all(text.as_bytes())?;
        } else {
            common.print(out, &solved, |out| board.write_colors(out, &solution.coloring))?;
        }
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
