//! A board of rooks, stored sparsely: it may have 10¹⁴ squares.

use std::ops::Range;

use bytemuck::{cast_slice, pod_read_unaligned};
use wide::u32x4;

use super::sort::sort;
use crate::grid::{BoardError, MOST_ROOKS, Place, Size, Square};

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

    /// The index in [`Self::squares`] of the rook on `square`.
    pub(crate) fn index_of(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// The index in [`Self::squares`] of the rook at `place`.
    pub(crate) fn rook_at(&self, place: Place) -> Option<usize> {
        self.index_of(place.square()?)
    }

    /// How many rooks come before `square` in reading order.
    pub(crate) fn count_before(&self, square: Square) -> usize {
        self.squares.partition_point(|&rook| rook < square)
    }

    /// The indices of the rooks in row `y`.
    pub(crate) fn in_row(&self, y: u32) -> Range<usize> {
        self.count_before(Square::new(0, y))..self.count_before(Square::new(0, y + 1))
    }

    /// The indices of the rooks in column `x`.
    pub(crate) fn in_column(&self, x: u32) -> impl Iterator<Item = usize> {
        // Most blocks have no rook in the column, and a test without branches rules them out
        // quickly.
        const BLOCK: usize = 256;
        let blocks = (0..).step_by(BLOCK).zip(self.squares.chunks(BLOCK));
        blocks.filter(move |(_, block)| has_column(block, x)).flat_map(move |(first, block)| {
            (first..).zip(block).filter(move |(_, rook)| rook.x == x).map(|(place, _)| place)
        })
    }

    /// Like [`Self::set`] for squares in reading order, but it moves each rook only once.
    pub(super) fn set_all(&mut self, changes: impl ExactSizeIterator<Item = (Square, bool)>) {
        let (mut rest, mut squares) =
            (&self.squares[..], Vec::with_capacity(self.squares.len() + changes.len()));
        for (square, occupied) in changes {
            let (before, after) = rest.split_at(rest.partition_point(|&rook| rook < square));
            squares.extend_from_slice(before);
            squares.extend(occupied.then_some(square));
            rest = after.strip_prefix(&[square]).unwrap_or(after);
        }
        squares.extend_from_slice(rest);
        self.squares = squares;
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

fn has_column(rooks: &[Square], x: u32) -> bool {
    // No row is 0, so only the lanes that hold columns can match.
    let wanted = u32x4::new([x, 0, x, 0]);
    let eights = rooks.chunks_exact(8);
    let is_in_rest = eights.remainder().iter().any(|rook| rook.x == x);
    let matches = eights.fold(u32x4::splat(0), |matches, eight| {
        let [a, b, c, d]: [u32x4; 4] = pod_read_unaligned(cast_slice(eight));
        matches | a.cmp_eq(wanted) | b.cmp_eq(wanted) | c.cmp_eq(wanted) | d.cmp_eq(wanted)
    });
    is_in_rest || matches != u32x4::splat(0)
}
