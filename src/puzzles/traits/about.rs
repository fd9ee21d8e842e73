//! All about a puzzle that stays the same.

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
    /// What a challenge can ask about.
    #[serde(skip)]
    pub measures: &'static [Measure],
    /// What Steps can play, by name and title; the first is the default.
    pub algorithms: &'static [(&'static str, Message)],
    /// Whether clicks on the board mean something in Why?
    pub why_takes_clicks: bool,
    /// The numbers of countries or the like that a new puzzle can have.
    pub fresh_sizes: &'static [u32],
    pub marks: MarkShape,
    /// The colors of a learner's marks, as figures count them, which is not always from 1.
    #[serde(skip)]
    pub mark_colors: Range<u32>,
    /// The paths in the result, such as `a.b`, at which JavaScript gets a `Uint32Array`.
    pub typed_arrays: &'static [&'static str],
}

/// How JavaScript sees a learner's marks.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MarkShape {
    Squares,
    ColoredSquares,
    /// An object from name to color.
    Names,
}

/// Something about a board that can be counted.
pub struct Measure {
    pub name: &'static str,
    /// The noun that goes with a count.
    pub noun: fn(u64) -> Message,
}

impl Measure {
    /// The number of best answers. The session counts these, so no solution is asked for this measure.
    pub const SOLUTIONS: Self =
        Self { name: "solutions", noun: |count| message!("noun-solutions", count = count) };
}

/// The most that a measure can be, if nothing bounds it.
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

/// A file that holds a solution: the title of its button, and its name.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Download(pub Message, pub &'static str);
