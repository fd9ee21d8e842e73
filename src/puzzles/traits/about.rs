//! The fixed description of a puzzle: its name, its kind of board, and what can be measured.

use std::ops::{Range, RangeInclusive};

use serde::Serialize;

use crate::boards::BoardKind;
use crate::message::{Message, message};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// The puzzle's name in addresses, attributes and commands.
    pub name: &'static str,
    pub title: Message,
    pub question: Message,
    #[serde(skip)]
    pub boards: &'static dyn BoardKind,
    /// The quantities for which a challenge can set a goal.
    #[serde(skip)]
    pub measures: &'static [Measure],
    /// The algorithms that the Steps mode can play, by name and title. The first is the default.
    /// With none, the mode is not offered.
    pub algorithms: &'static [(&'static str, Message)],
    /// Whether an answer is painted with the palette's colors.
    pub has_colors: bool,
    /// Whether the explanation in the Why? mode responds to clicks on the board.
    #[serde(skip)]
    pub why_takes_clicks: bool,
    /// The sizes, such as numbers of countries, that New puzzle offers. Empty if it offers no
    /// choice.
    pub fresh_sizes: &'static [u32],
    pub marks: MarkShape,
    /// The color numbers that a learner's marks may have. Some puzzles start at 0, and others at 1.
    #[serde(skip)]
    pub mark_colors: Range<u32>,
    /// The paths in the result, such as `a.b`, at which JavaScript gets a `Uint32Array`.
    pub typed_arrays: &'static [&'static str],
}

impl About {
    /// The name of the algorithm at `index`; empty if there is none.
    pub fn algorithm_name(&self, index: usize) -> &'static str {
        self.algorithms.get(index).map_or("", |algorithm| algorithm.0)
    }
}

/// The form in which JavaScript gets a learner's marks.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MarkShape {
    Squares,
    ColoredSquares,
    /// An object from name to color, for a board that has [`crate::boards::Names`].
    Names,
}

/// Something about a board that can be counted.
pub struct Measure {
    pub name: &'static str,
    /// The noun that goes with a count.
    pub noun: fn(u64) -> Message,
}

impl Measure {
    /// The number of best answers. The session counts these itself, and never passes this name to
    /// [`Solved::measure`](super::Solved::measure).
    pub const SOLUTIONS: Self =
        Self { name: "solutions", noun: |count| message!("noun-solutions", count = count) };
}

/// The upper end of a measure's range when no bound is known.
pub const UNBOUNDED: u64 = u64::MAX;

/// The range of a measure whose value is known.
pub fn exactly(value: impl Into<u64>) -> RangeInclusive<u64> {
    let value = value.into();
    value..=value
}

/// The values of a measure that a goal allows.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub least: u64,
    pub most: u64,
}

/// A file that can be made of a solution: the title of its button, and the file's name.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Download(pub Message, pub &'static str);
