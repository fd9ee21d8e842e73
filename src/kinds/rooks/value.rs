//! A board of rooks, stored sparsely: it may have 10¹⁴ squares.

use super::sort::sort;
use crate::grid::{BoardError, MOST_ROOKS, Size, Square};

/// Rooks on distinct squares of a rectangular board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rooks {
    size: Size,
    squares: Vec<Square>,
}

impl Rooks {
    /// The longest side of a board.
    pub const MAX_SIDE: u32 = 10_000_000;
    /// The most rooks on a board.
    pub const MAX_COUNT: usize = MOST_ROOKS;

    /// Puts a rook on each of `squares`; repeats count once.
    ///
    /// # Errors
    /// When a rook is off the board, or the board is past a limit.
    pub fn new(size: Size, mut squares: Vec<Square>) -> Result<Self, BoardError> {
        size.limited_to(Self::MAX_SIDE)?;
        let (mut in_order, mut last) = (true, 0);
        for &square in &squares {
            if !size.contains(square) {
                return Err(BoardError::OffBoard(square, size));
            }
            in_order &= square.reading_order() > last;
            last = square.reading_order();
        }
        if !in_order {
            sort(&mut squares, size);
            squares.dedup();
        }
        if squares.len() > Self::MAX_COUNT {
            return Err(BoardError::TooManyRooks);
        }
        Ok(Self { size, squares })
    }

    /// The board's dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the rooks stand, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn count(&self) -> u32 {
        self.squares.len() as u32
    }

    /// The place in [`Self::squares`] of the rook on `square`.
    pub(crate) fn index_of(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// Places or removes a rook, and tells whether that changed the board.
    pub(crate) fn set(&mut self, square: Square, occupied: bool) -> bool {
        let has_room = self.size.contains(square) && self.squares.len() < Self::MAX_COUNT;
        match self.squares.binary_search(&square) {
            Err(index) if occupied && has_room => self.squares.insert(index, square),
            Ok(index) if !occupied => _ = self.squares.remove(index),
            _ => return false,
        }
        true
    }

    /// The smallest board that holds all the rooks, if there are any.
    pub(crate) fn extent(&self) -> Option<Size> {
        let width = self.squares.iter().map(|square| square.x).max()?;
        Some(Size::new(width, self.squares.last()?.y))
    }
}
