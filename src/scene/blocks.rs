//! Groups the visible squares into blocks, so that a board can be drawn as an image with a pixel
//! per block.

use std::ops::Range;

use super::Viewport;
use super::shape::Rect;
use crate::Square;

impl Viewport {
    /// The visible squares in blocks of at least `pixels` a side.
    pub fn blocks(&self, pixels: f64) -> Blocks {
        let side = (pixels / self.scale()).ceil() as u32;
        let [first, last] = self.corners();
        // Blocks are fixed to the board, not the screen, so that they don't shimmer in a pan.
        let aligned = |first: u32, last: u32, count: u32| {
            (first - 1) / side * side + 1..last.next_multiple_of(side).min(count) + 1
        };
        let columns = aligned(first.x, last.x, self.plane().size.width);
        let rows = aligned(first.y, last.y, self.plane().size.height);
        let whole = |lines: &Range<u32>| (lines.end - 1).next_multiple_of(side);
        let rect = self.rect_of(
            Square::new(columns.start, rows.start),
            Square::new(whole(&columns), whole(&rows)),
        );
        Blocks { side, columns, rows, rect }
    }
}

/// The visible squares, grouped so that each block is one pixel of an image.
pub struct Blocks {
    /// Squares per side of a block.
    pub side: u32,
    pub columns: Range<u32>,
    pub rows: Range<u32>,
    pub rect: Rect,
}

impl Blocks {
    pub fn across(&self) -> usize {
        self.columns.len().div_ceil(self.side as usize)
    }

    /// Splits a range of rows or columns into one range per block.
    pub fn along(&self, lines: &Range<u32>) -> impl Iterator<Item = Range<u32>> + use<> {
        let (side, end) = (self.side, lines.end);
        lines.clone().step_by(side as usize).map(move |start| start..end.min(start + side))
    }

    /// Numbers `squares` from `first`, and writes each number to its square's pixel. The squares
    /// must be visible, and in reading order.
    pub fn scatter(&self, squares: &[Square], first: u32, pixels: &mut [u32]) {
        // This runs for a million rooks a frame, so it divides for a row only when that changes.
        let (mut row, mut next_row) = (0, 0);
        for (number, square) in (first..).zip(squares) {
            if square.y >= next_row {
                row = self.pixel_of(Square::new(self.columns.start, square.y));
                next_row = square.y.next_multiple_of(self.side) + 1;
            }
            pixels[row + ((square.x - self.columns.start) / self.side) as usize] = number;
        }
    }

    /// The index of a visible square's pixel.
    pub fn pixel_of(&self, square: Square) -> usize {
        let column = (square.x - self.columns.start) / self.side;
        ((square.y - self.rows.start) / self.side) as usize * self.across() + column as usize
    }
}
