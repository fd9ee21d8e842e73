//! Map coloring: the fewest colors with which neighbors differ, and why fewer cannot do.
//!
//! Small shapes such as an odd ring bound the answer from below, and Kempe's method bounds it from
//! above by four. An exhaustive search closes what gap remains. `docs/maps.md` has the details.

mod balance;
mod budget;
mod chain;
mod check;
mod cliques;
mod clues;
mod coloring;
mod counting;
#[cfg(any(test, feature = "generators"))]
pub(crate) mod dabs;
mod deduction;
mod event;
mod exact;
mod given;
mod kempe;
mod peel;
mod play;
mod previous;
mod proof;
mod recolor;
mod repair;
mod report;
mod rings;
mod search;
mod solver;
mod tabu;
#[cfg(test)]
mod tests;
mod trace;

use std::io::Read;
use std::num::NonZeroU32;

use serde::Serialize;

pub use check::check;
use cliques::most_mutual_neighbors;
use coloring::NO_COLOR;
use event::Event;
use exact::{Completion, complete};
pub(crate) use given::ColoringsLeft;
pub(crate) use play::MapColoring;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub use play::map_puzzle;
#[cfg(feature = "cli")]
pub(crate) use play::names;
#[cfg(any(feature = "cli", feature = "web-tester"))]
pub(crate) use play::why::lower_bound;
pub use proof::{Proof, ProofKind};
pub(crate) use report::MapReport;
pub(crate) use solver::solve_with;
#[cfg(test)]
use trace::Trace;
#[cfg(any(test, feature = "web"))]
pub(crate) use trace::greedy_colors;
use trace::{End, Method, to_color, trace};

use crate::boards::countries::{
    Countries, Country, GIVEN_COLORS, Graph, alphabetical, given_colors,
};
pub use crate::puzzles::Level;
use crate::puzzles::{Effort, Judging, Verdict};
use crate::{Count, CountError, Map, ReadError, Square};

/// Whether four colors are enough; on a torus without given colors, seven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", tsify(rename = "MapStatus"))]
pub enum Status {
    /// The coloring has at most four colors, or seven on such a torus.
    Colored,
    /// Four colors, or seven on such a torus, are proven too few. Only a split country or given colors can cause that.
    Impossible,
    /// The search ran out of steps with neither such a coloring nor a proof that there is none.
    Undecided,
}

/// The best coloring found, and the best reason found why it needs its colors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Each country's color; [`NO_COLOR`] for a country without land.
    pub(crate) coloring: Vec<u32>,
    pub(crate) colors: u32,
    pub(crate) countries: u32,
    pub(crate) borders: u32,
    /// The countries in several pieces.
    pub(crate) split: Vec<Country>,
    /// How many colors [`Status::Colored`] allows.
    pub(crate) enough: u32,
    pub(crate) status: Status,
    pub(crate) proof: Proof,
    pub(crate) colorings_left: ColoringsLeft,
    /// Whether a quick solve ran out of steps, so that [`Effort::FULL`] might do better.
    pub(crate) cut_short: bool,
}

impl Solution {
    /// The number of colors used.
    pub fn colors(&self) -> u32 {
        self.colors
    }

    /// Whether the map has given colors.
    pub(crate) fn has_givens(&self) -> bool {
        self.colorings_left != ColoringsLeft::NoneGiven
    }

    /// How many colors the best colorings may use.
    fn best_colors(&self) -> u32 {
        if self.has_givens() { GIVEN_COLORS } else { self.colors }
    }

    /// The number of countries on the map.
    pub fn countries(&self) -> u32 {
        self.countries
    }

    /// Whether four colors are enough, or seven on a torus.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether it is proven that no coloring has fewer colors, even without any given ones.
    pub fn minimal(&self) -> bool {
        self.colors == self.proof.colors_needed()
            && (self.status == Status::Colored || self.colors > self.enough)
    }

    /// The countries that force the most colors that are proven to be needed.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// The color, from 0, of a square of the map that was solved; `None` for sea, or off the map.
    pub fn color_at(&self, map: &Map, square: Square) -> Option<u32> {
        let color = self.coloring.get(map.country_at(square)? as usize);
        color.copied().filter(|&color| color != NO_COLOR)
    }

    /// The name and the color, from 0, of each country of the map that was solved.
    pub fn coloring<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = (&'a str, u32)> {
        let map = map.countries();
        let colors = (0..map.ids() as Country).zip(self.coloring.iter().copied());
        colors
            .filter(|&(_, color)| color != NO_COLOR)
            .map(|(country, color)| (map.label(country), color))
    }

    /// The features of the outlines that were solved, each with a `color` property; `None` for a grid.
    pub fn geojson(&self, map: &Map) -> Option<String> {
        let map = Some(map.countries()).filter(|map| map.ids() == self.coloring.len())?;
        Some(map.features()?.geojson(&self.coloring, None)?.text)
    }
}

/// Whether the four-color theorem applies: the map is flat, none of its countries is `split`, and
/// none overlaps another.
fn is_planar(map: &dyn Countries, split: &[Country]) -> bool {
    split.is_empty() && map.features().is_none() && !map.wraps()
}

/// Heawood showed that this many colors are enough for whole countries on a torus.
const ENOUGH_ON_TORUS: u32 = 7;

/// The colors that any map of whole countries can do with: four, or seven on a torus.
/// Given colors are always played with four.
fn enough_colors(map: &dyn Countries) -> u32 {
    if map.wraps() && given_colors(map).is_empty() { ENOUGH_ON_TORUS } else { 4 }
}

/// Colors a map with the fewest colors it can find: at most four, or seven on a torus, unless a
/// country is split.
pub fn solve(map: &Map) -> Solution {
    solve_with(map.countries(), None, Effort::FULL)
}

/// Like [`solve`], with `effort` times the steps for each search, which may settle an open case.
pub fn solve_with_effort(map: &Map, effort: NonZeroU32) -> Solution {
    solve_with(map.countries(), None, Effort::Times(effort.get()))
}

/// The number of proper colorings with `colors` distinct colors, some of which may go unused. The
/// default is the fewest colors that the map needs, or four if it has given colors.
///
/// ```
/// use gridproof::{MapOptions, map, read_map};
///
/// let row = read_map("ABC".as_bytes(), MapOptions::default())?.board;
/// assert_eq!(map::count(&row, None)?.to_string(), "2");
/// assert_eq!(map::count(&row, Some(4))?.to_string(), "36");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// When the map is too wide to count, or its fewest colors are asked for and not proven.
pub fn count(map: &Map, colors: Option<u32>) -> Result<Count, CountError> {
    count_with_effort(map, colors, NonZeroU32::MIN)
}

/// As [`count`], with `effort` times the steps for each search and for counting.
///
/// # Errors
/// As for [`count`]. No effort helps with a map that is too wide.
pub fn count_with_effort(
    map: &Map,
    colors: Option<u32>,
    effort: NonZeroU32,
) -> Result<Count, CountError> {
    counting::fully(map.countries(), &solve_with_effort(map, effort), colors, effort.get())
}

/// Judges someone else's answer: a number, digits, a table of `country, color`, or JSON as gridproof prints it.
///
/// ```
/// use gridproof::{Grade, MapOptions, map, read_map};
///
/// let board = read_map("AB\nCC".as_bytes(), MapOptions::default())?.board;
/// let verdict = map::check_answer(&board, "A,red\nB,blue\nC,red".as_bytes())?;
/// assert_eq!(verdict.grade(), Grade::Mistake);
/// assert_eq!(verdict.to_string(), "mistake: A and C share a border, and have the same color.");
/// # Ok::<(), gridproof::ReadError>(())
/// ```
///
/// # Errors
/// When the input fails, or is in no form that an answer has.
pub fn check_answer(map: &Map, mut answer: impl Read) -> Result<Verdict, ReadError> {
    Ok(solve(map).review(map.countries(), &mut answer)?.verdict)
}

/// The map with given colors that leave exactly one coloring, in place of any that it had; `None` if no
/// puzzle of that level is found. A seed gives the same puzzle on every machine.
pub fn with_clues(map: &Map, level: Level, seed: u64) -> Option<Map> {
    Some(map.with_givens(clues::choose(map.countries(), level, seed).ok()?))
}
