//! Counting a board's best answers, and listing them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::Solved;
use super::about::UNBOUNDED;
use crate::boards::Board;
use crate::message::{Message, message};

/// An exact number of answers. It displays as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Count {
    /// Decimal digits, which may be too many for any integer type.
    Digits(String),
    /// Such as `1000000^990036`, for a number of more than 10,000 digits.
    Formula(String),
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Digits(text) | Self::Formula(text)) = self;
        formatter.pad(text)
    }
}

impl From<u32> for Count {
    fn from(number: u32) -> Self {
        Self::Digits(number.to_string())
    }
}

/// Why there is no count. It is never estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum CountError {
    /// Counting would take too many steps or too much memory.
    OutOfReach,
    /// It is not proven how few colors will do, so it is unknown which answers are best.
    Unproven,
}

impl CountError {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::OutOfReach => message!("count-out-of-reach"),
            Self::Unproven => message!("count-unproven"),
        }
    }
}

pub type Counted = Result<Count, CountError>;

/// Lists the other best answers. It takes the solver's own solution and a rank from 1, and returns
/// the answer of that rank, or `None` past the end. No two ranks give the same answer.
pub type Others = Box<dyn FnMut(&dyn Solved, usize) -> Option<Box<dyn Solved>>>;

/// The ability of a solution whose board may have other best answers.
pub trait Counting {
    /// Counts the best answers, which may take seconds. `colors` is the number of colors available,
    /// in a puzzle that lets it be chosen. `effort` multiplies the limit on steps.
    fn count(&self, board: &dyn Board, colors: Option<u32>, effort: u32) -> Counted;
    /// Counts within one frame, or returns `None` if it takes [`Self::count`] to find out.
    fn count_quickly(&self, board: &dyn Board) -> Option<Counted>;
    fn others(&self, board: &dyn Board) -> Others;

    /// The number of answers for a box of 1, 2, 3 and more colors, if the board is so small that all
    /// are counted within a frame.
    fn counts_by_box(&self, _: &dyn Board) -> Option<Vec<Count>> {
        None
    }

    /// This solution with `colors` as its [`Solved::colors_to_keep`], if those are a best answer
    /// too.
    fn recolored(&self, _: &dyn Board, _colors: Vec<u32>) -> Option<Box<dyn Solved>> {
        None
    }
}

impl Count {
    /// The count as the range of a measure. A count too large for 64 bits becomes [`UNBOUNDED`].
    pub(crate) fn range(&self) -> RangeInclusive<u64> {
        let number = self.to_string().parse().unwrap_or(UNBOUNDED);
        number..=number
    }
}
