//! Finds a country's cells and neighbors by scanning only its bounding rectangle.

use super::territory::Territory;
use super::{Country, GridMap, SEA};
use crate::grid::{Span, Square};

impl GridMap {
    /// The cells of `country` that lie in `territory`.
    pub(super) fn cells_within(&self, country: Country, territory: Territory) -> Vec<Span> {
        let mut rows = territory.rows();
        // A scattered country has no cell in many rows, and this test rules those out quickly.
        rows.retain(|&row| self.owners_along(row).contains(&country));
        self.parts_of(&rows, |owner| owner == country)
    }

    pub(super) fn cells_of(&self, country: Country) -> Vec<Span> {
        self.cells_within(country, self.territory(country))
    }

    /// The neighbors of `country`, sorted by id.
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
        neighbors.extend(
            self.contacts_at_seams()
                .filter(|it| it.contains(&country))
                .map(|[a, b]| a ^ b ^ country),
        );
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
