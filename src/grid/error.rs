//! The error for a size, rooks or cells that don't make a valid board.

use super::{Size, Square};
use crate::message::{Message, message};

/// See [`Rooks::MAX_COUNT`](crate::Rooks::MAX_COUNT).
pub const MOST_ROOKS: usize = 16_000_000;

/// Why a size, rooks or cells don't make a valid board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum BoardError {
    /// The text of a size is neither `N` nor `WxH`.
    MalformedSize,
    /// The width or the height is zero.
    Empty,
    /// A side is longer than this limit.
    SideTooLong(u32),
    /// There are more than [`Rooks::MAX_COUNT`](crate::Rooks::MAX_COUNT) rooks.
    TooManyRooks,
    /// A rook stands outside the board.
    OffBoard(Square, Size),
    /// A map's cells do not fit its size or its labels.
    MalformedMap(Size),
    /// The label on this square is `.` or empty, has space at an end, or holds a control character.
    InvalidLabel(Square),
}

impl BoardError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::MalformedSize => message!("board-malformed-size"),
            Self::Empty => message!("board-empty"),
            Self::SideTooLong(longest) => message!("board-side-too-long", longest = longest),
            Self::TooManyRooks => message!("board-too-many-rooks", rooks = MOST_ROOKS),
            Self::OffBoard(square, size) => {
                message!("board-rook-outside", square = square, size = size)
            }
            Self::MalformedMap(size) => message!("board-malformed-map", size = size),
            Self::InvalidLabel(square) => message!("board-invalid-label", square = square),
        }
    }
}
