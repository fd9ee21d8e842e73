//! Where each country lies, so that an edit needn't look at the whole map.

use super::{Country, GridMap, SEA};
use crate::grid::{Span, Square, rectangle};

/// A country's number of cells, and a rectangle around them. The rectangle never shrinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Territory {
    pub cells: u32,
    /// The column and the row of the top left corner; small, since there may be millions.
    first: [u16; 2],
    last: [u16; 2],
}

impl Territory {
    pub const NONE: Self = Self { cells: 0, first: [u16::MAX; 2], last: [0; 2] };

    pub fn of_all(map: &GridMap) -> Vec<Self> {
        let mut all = vec![Self::NONE; map.labels().count() as usize];
        for (y, row) in (1..).zip(map.rows()) {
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

    /// The part that is in `other` or next to it. Its number of cells is only an upper limit.
    pub fn near(self, other: Self) -> Self {
        let first = [0, 1].map(|axis| self.first[axis].max(other.first[axis] - 1));
        let last = [0, 1].map(|axis| self.last[axis].min(other.last[axis] + 1));
        let near = Self { first, last, cells: self.cells };
        Self { cells: self.cells.min(near.area()), ..near }
    }

    /// About how many steps it takes to find its cells and to look around each.
    pub fn steps(self) -> u32 {
        if self.cells == 0 { 0 } else { self.area() / 16 + self.cells }
    }

    fn area(self) -> u32 {
        let side = |axis: usize| u32::from((self.last[axis] + 1).saturating_sub(self.first[axis]));
        side(0) * side(1)
    }

    fn rows(self) -> Vec<Span> {
        let [first, last] = [self.first, self.last].map(|[x, y]| Square::new(x.into(), y.into()));
        if self.cells == 0 { Vec::new() } else { rectangle(first, last) }
    }
}

impl GridMap {
    /// The cells of `country` that lie in `territory`.
    pub(super) fn cells_within(&self, country: Country, territory: Territory) -> Vec<Span> {
        let mut rows = territory.rows();
        // A country in scattered pieces has many rows without a cell, which this rules out quickly.
        rows.retain(|&row| self.owners_along(row).contains(&country));
        self.parts_of(&rows, |owner| owner == country)
    }

    pub(super) fn cells_of(&self, country: Country) -> Vec<Span> {
        self.cells_within(country, self.territory(country))
    }

    /// In the order of their ids.
    pub(super) fn neighbors_of(&self, country: Country) -> Vec<Country> {
        let mut neighbors = Vec::new();
        for span in self.cells_of(country) {
            let Span { start: Square { x, y }, length } = span;
            let ends = [x - 1, span.end()].map(|x| self.country_at(Square::new(x, y)));
            neighbors.extend(ends.into_iter().flatten());
            for start in [y - 1, y + 1].map(|y| Square::new(x, y)) {
                if self.size().contains(start) {
                    let owners = self.owners_along(Span { start, length });
                    neighbors.extend(owners.iter().filter(|&&it| it != country && it != SEA));
                }
            }
        }
        neighbors.sort_unstable();
        neighbors.dedup();
        neighbors
    }

    /// The stretches of `rows` that are on the map and have an owner that is `wanted`.
    pub(super) fn parts_of(&self, rows: &[Span], wanted: impl Fn(Country) -> bool) -> Vec<Span> {
        let mut parts = Vec::new();
        for row in rows {
            let mut start = Square::new(row.start.x.max(1), row.start.y);
            if !self.size().contains(start) {
                continue;
            }
            let length = row.end().min(self.size().width + 1) - start.x;
            for run in self.owners_along(Span { start, length }).chunk_by(|a, b| a == b) {
                if wanted(run[0]) {
                    parts.push(Span { start, length: run.len() as u32 });
                }
                start.x += run.len() as u32;
            }
        }
        parts
    }

    fn owners_along(&self, span: Span) -> &[Country] {
        &self.cells()[self.index_of(span.start)..][..span.length as usize]
    }
}
