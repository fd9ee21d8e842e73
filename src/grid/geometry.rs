//! Positions and sizes.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::BoardError;
use crate::message::{Argument, Message, message};

/// A position on a board. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[repr(C)]
pub struct Square {
    /// The column, from 1 on the left.
    pub x: u32,
    /// The row, from 1 on top.
    pub y: u32,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    pub(crate) fn reading_order(self) -> u64 {
        u64::from(self.y) << 32 | u64::from(self.x)
    }
}

impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        self.reading_order().cmp(&other.reading_order())
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

/// The dimensions of a board. It parses from `8` or `8x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub(crate) fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.x.wrapping_sub(1) < self.width && square.y.wrapping_sub(1) < self.height
    }

    fn message(self) -> Message {
        message!("size", width = self.width, height = self.height)
    }

    /// Accepts sides from 1 to `longest`.
    pub(crate) fn limited_to(self, longest: u32) -> Result<Self, BoardError> {
        if self.area() == 0 {
            Err(BoardError::Empty)
        } else if self.width.max(self.height) > longest {
            Err(BoardError::SideTooLong(longest))
        } else {
            Ok(self)
        }
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::new(parse_side(width)?, parse_side(height)?))
    }
}

/// Takes thousands as [`Size`] prints them, but not "8,8", which would be a silent 88.
fn parse_side(text: &str) -> Result<u32, BoardError> {
    let mut side = 0u32;
    for (index, group) in text.trim().split(',').enumerate() {
        let well_grouped = if index == 0 { !group.is_empty() } else { group.len() == 3 };
        if !well_grouped {
            return Err(BoardError::MalformedSize);
        }
        for character in group.chars() {
            let digit = character.to_digit(10).ok_or(BoardError::MalformedSize)?;
            // Saturating leaves the refusal to the board, which can name its limit.
            side = side.saturating_mul(10).saturating_add(digit);
        }
    }
    Ok(side)
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        size.message().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_as_people_type_them() {
        assert_eq!("8".parse(), Ok(Size::new(8, 8)));
        assert_eq!(" 8 X 6".parse(), Ok(Size::new(8, 6)));
        assert_eq!("1,000,000×20".parse(), Ok(Size::new(1_000_000, 20)));
        for malformed in ["", "8,8", "8x", "-3", "2.5", "8x8x8"] {
            assert_eq!(malformed.parse::<Size>(), Err(BoardError::MalformedSize), "{malformed}");
        }
    }
}
