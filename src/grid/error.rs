//! Why some parts do not make a board.

use super::{Size, Square};
use crate::message::{Message, message};
use crate::prose::number;

/// Why some parts do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text of a size is neither `N` nor `WxH`.
    #[error("a size is one number, or two such as 8x6")]
    MalformedSize,
    /// The width or the height is zero.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// A side is longer than this limit.
    #[error("a side of this board can be at most {}", number(*.0))]
    SideTooLong(u32),
    /// There are more than [`Rooks::MAX_COUNT`](crate::Rooks::MAX_COUNT) rooks.
    #[error("a board can hold at most {} rooks", number(16_000_000u32))]
    TooManyRooks,
    /// A rook stands outside the board.
    #[error("the rook at {0} is off the {1} board")]
    OffBoard(Square, Size),
    /// A map's cells do not fit its size or its labels.
    #[error("the cells do not make a {0} map")]
    MalformedMap(Size),
}

impl BoardError {
    pub(crate) fn message(&self) -> Message {
        message!("verbatim", text = self.to_string())
    }
}
