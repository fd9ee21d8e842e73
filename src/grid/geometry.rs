//! [`Square`] and [`Size`].

use std::cmp::Ordering;
use std::fmt;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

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

    /// The four squares that share an edge with this one, clockwise from the top. They may be off
    /// the board.
    pub(crate) fn beside(self) -> [Self; 4] {
        let Self { x, y } = self;
        [Self::new(x, y - 1), Self::new(x + 1, y), Self::new(x, y + 1), Self::new(x - 1, y)]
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
