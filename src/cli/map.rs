//! `gridproof map`. The doc comments are the text of `--help`.

use std::io::Write;

use clap::Args;

use super::common::Common;
use super::{Failure, Flags, Output, tell};
use crate::boards::countries::named_borders;
use crate::boards::map::as_map;
use crate::format::{Export, Options, ReadError};
use crate::message::message;
use crate::puzzles::map::{ColoringsLeft, MapColoring, MapReport, Solution, Status, names};
use crate::puzzles::{GivenColors, Level, Puzzle};
use crate::scene::PLAIN;

/// Color a map with the fewest colors, and print a digit per cell or a line per country
#[derive(Args)]
pub struct Arguments {
    /// Make each piece of a split country a country of its own
    #[arg(long)]
    pieces: bool,
    /// Keep labels apart that differ only in letter case
    #[arg(long)]
    match_case: bool,
    /// Join a grid's left edge to its right and its top to its bottom, which makes it a torus
    #[arg(long, visible_alias = "torus")]
    wrap: bool,
    /// Read this layer of a TopoJSON file [default: the one with the most polygons]
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// Name the countries of GeoJSON or TopoJSON by this property
    #[arg(long, value_name = "PROPERTY")]
    name: Option<String>,
    /// Take outlines within this distance for neighbors too: meters, or the file's units if it is not in degrees
    #[arg(long, value_name = "DISTANCE", allow_negative_numbers = true, value_parser = distance)]
    gap: Option<f64>,
    /// Print a line per border: two names and a tab between them
    #[arg(long, group = "output")]
    neighbors: bool,
    /// Print the features as GeoJSON, each with a color property, and with --palette a fill
    #[arg(long, groups = ["output", "painted"])]
    geojson: bool,
    /// Print the map with given colors that leave exactly one coloring
    #[arg(long, group = "output", value_name = "LEVEL", value_parser = Level::ALL.map(Level::name), ignore_case = true)]
    clues: Option<String>,
    /// The same seed gives the same clues
    #[arg(long, requires = "clues", value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Count the colorings from a box of K colors [default: the fewest, or 4 with given colors]
    #[arg(long, requires = "count", conflicts_with_all = ["json", "svg", "check", "neighbors", "geojson", "clues"], value_name = "K")]
    colors: Option<u32>,
    /// Search and count N times as long before giving up [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    effort: Option<u32>,
}

/// Parses a distance. It allows a trailing `m`, since the notice that suggests a gap writes one.
fn distance(text: &str) -> Result<f64, String> {
    let number = text.trim_end_matches('m').trim().parse();
    number.map_err(|_| message!("cli-bad-distance").to_string())
}

impl Flags for Arguments {
    const PUZZLE: &dyn Puzzle = &MapColoring;

    fn options(&self) -> Options {
        let Self { pieces, match_case, wrap, gap, effort, .. } = *self;
        let (layer, name_property) = (self.layer.clone(), self.name.clone());
        Options {
            pieces,
            match_case,
            wrap,
            layer,
            name_property,
            gap,
            effort,
            ..Options::default()
        }
    }

    fn colors(&self) -> Option<u32> {
        self.colors
    }

    fn print(&self, common: &Common, out: &mut Output) -> Result<(), Failure> {
        let is_wanted = |level: &Level| {
            self.clues.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(level.name()))
        };
        if let Some(level) = Level::ALL.into_iter().find(is_wanted) {
            let mut board = common.read(&MapColoring, self.options())?;
            board.apply(
                &*MapColoring.generate(&*board, level, self.seed).map_err(Failure::Unsolved)?,
            );
            return Ok(write!(out, "{board:#}")?);
        }
        if self.neighbors {
            let board = common.read(&MapColoring, self.options())?;
            let line = |[a, b]: [&str; 2]| writeln!(out, "{a}\t{b}");
            return Ok(named_borders(as_map(&*board)).into_iter().try_for_each(line)?);
        }
        let answered = common.solve(&MapColoring, self.options())?;
        let (board, solution): (_, &Solution) =
            (as_map(&*answered.board), answered.solution.downcast());
        // Given colors can leave a lower color unused.
        let used = solution.coloring.iter().filter(|&&color| color != PLAIN);
        let highest = used.max().map_or(0, |color| color + 1);
        if self.geojson {
            let palette = common.palette(highest)?;
            let export =
                board.features().and_then(|it| it.geojson(&solution.coloring, palette.as_ref()));
            let Export { text, notices } =
                export.ok_or_else(|| ReadError::saying(message!("outlines-needed")))?;
            tell(&notices);
            out.write_all(text.as_bytes())?;
        } else {
            common.print(
                out,
                &answered,
                highest,
                || MapReport::new(board, solution),
                |out| {
                    // A grid prints only the digits 0 to 3, or 6 on a torus, so it isn't printed if those
                    // colors have failed.
                    let prints = solution.status == Status::Colored
                        || board.features().is_some() && solution.colors > 4;
                    if prints { board.write_colors(out, &solution.coloring) } else { Ok(()) }
                },
            )?;
        }
        let colors = solution.colors;
        Err(Failure::Unsolved(match solution.status {
            Status::Colored => return Ok(()),
            Status::Impossible if solution.colorings_left == ColoringsLeft::NoColoring => {
                message!("given-outlook", left = "none")
            }
            Status::Impossible => message!(
                "cli-colors-impossible",
                countries = names(board, &solution.proof.countries),
                colors = colors,
                torus = board.wraps()
            ),
            Status::Undecided => {
                message!("cli-colors-undecided", colors = colors, torus = board.wraps())
            }
        }))
    }
}
