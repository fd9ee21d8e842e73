//! Where each country lies, so that an edit needn't look at the whole map.

use super::{Country, SEA};
use crate::grid::{Span, Square, rectangle};

/// A country's number of cells, and a rectangle around them. The rectangle never shrinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Territory {
    pub cells: u32,
    /// The column and the row of the top left corner, as `u16` since there may be millions of
    /// these.
    first: [u16; 2],
    last: [u16; 2],
}

impl Territory {
    pub const NONE: Self = Self { cells: 0, first: [u16::MAX; 2], last: [0; 2] };

    pub fn of_all<'a>(rows: impl Iterator<Item = &'a [Country]>, ids: u32) -> Vec<Self> {
        let mut all = vec![Self::NONE; ids as usize];
        for (y, row) in (1..).zip(rows) {
            for (x, &cell) in (1..).zip(row).filter(|it| *it.1 != SEA) {
                all[cell as usize].add(Square::new(x, y));
            }
        }
        all
    }

    #[inline(always)]
    pub fn add(&mut self, square: Square) {
        let (x, y) = (square.x as u16, square.y as u16);
        self.first = [self.first[0].min(x), self.first[1].min(y)];
        self.last = [self.last[0].max(x), self.last[1].max(y)];
        self.cells += 1;
    }

    /// The part of this rectangle that lies in `other` or next to it. Its `cells` is only an upper
    /// limit.
    pub fn near(self, other: Self) -> Self {
        let first = [0, 1].map(|axis| self.first[axis].max(other.first[axis] - 1));
        let last = [0, 1].map(|axis| self.last[axis].min(other.last[axis] + 1));
        let near = Self { first, last, cells: self.cells };
        Self { cells: self.cells.min(near.area()), ..near }
    }

    /// About how many steps it takes to find the country's cells and check the neighbors of each.
    pub fn steps(self) -> u32 {
        if self.cells == 0 { 0 } else { self.area() / 16 + self.cells }
    }

    fn area(self) -> u32 {
        let side = |axis: usize| u32::from((self.last[axis] + 1).saturating_sub(self.first[axis]));
        side(0) * side(1)
    }

    pub fn rows(self) -> Vec<Span> {
        let [first, last] = [self.first, self.last].map(|[x, y]| Square::new(x.into(), y.into()));
        if self.cells == 0 { Vec::new() } else { rectangle(first, last) }
    }
}
