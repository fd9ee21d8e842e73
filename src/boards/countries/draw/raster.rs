//! The part of a map that is in view, as cells.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::tracing::Tracing;
use crate::boards::countries::{Country, SEA};
use crate::scene::{Point, Rect, Viewport, slices};

/// In pixels, the side of a cell that is fine enough to find room for names.
const SAMPLE: f64 = 3.0;

/// A grid of cells on the screen, each with its country, in reading order.
pub struct Raster {
    pub cells: Vec<Country>,
    pub width: usize,
    /// The screen position of the raster's top left corner.
    pub origin: Point,
    /// The side of a cell, in pixels.
    pub side: f64,
    /// The edges of a torus on the screen. The cells past them are copies.
    pub edges: Option<Rect>,
}

impl Raster {
    /// Samples a tracing. The cells are aligned to the board, not to the screen, so that names
    /// don't jitter while the user pans.
    pub fn sampling(tracing: &Tracing, view: &Viewport) -> Self {
        let (seen, corner) = (view.board_rect(), view.to_screen(Point { x: 0.0, y: 0.0 }));
        let side = SAMPLE.max(seen.longer_side() / 300.0);
        let align = |edge: f64, corner: f64| corner + ((edge - corner) / side).ceil() * side;
        let origin = Point { x: align(seen.left, corner.x), y: align(seen.top, corner.y) };
        let count = |length: f64| ((length / side) as usize).max(1);
        let (width, height) = (count(seen.right - origin.x), count(seen.bottom - origin.y));

        let mut cells = vec![SEA; width * height];
        let row_of = |point: Point| (point.y - origin.y) / side - 0.5;
        for area in &tracing.areas {
            for (row, ends) in slices(&area.rings, &row_of, 0..height as i32) {
                let [from, to] =
                    ends.map(|it| (((it.x - origin.x) / side + 0.5) as usize).min(width));
                cells[row as usize * width..][from..to].fill(area.country);
            }
        }
        Self { cells, width, origin, side, edges: None }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Whether more than `count` countries are in view.
    pub fn has_more_than(&self, count: usize) -> bool {
        let mut seen = HashSet::with_hasher(FixedState::default());
        let mut land = self.cells.iter().filter(|&&cell| cell != SEA);
        land.any(|&country| seen.insert(country) && seen.len() > count)
    }

    /// The cells that share an edge with `cell`.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (x, below) = (cell % self.width, cell + self.width);
        let sides = [
            (x > 0).then(|| cell - 1),
            (x + 1 < self.width).then_some(cell + 1),
            cell.checked_sub(self.width),
            (below < self.cells.len()).then_some(below),
        ];
        sides.into_iter().flatten()
    }

    /// The center of `cell`, in cells from the raster's corner.
    pub fn center(&self, cell: usize) -> Point {
        Point { x: (cell % self.width) as f64 + 0.5, y: (cell / self.width) as f64 + 0.5 }
    }

    pub fn on_screen(&self, at: Point) -> Point {
        Point { x: self.origin.x + at.x * self.side, y: self.origin.y + at.y * self.side }
    }

    /// The inverse of [`Self::on_screen`].
    pub fn in_cells(&self, at: Point) -> Point {
        Point { x: (at.x - self.origin.x) / self.side, y: (at.y - self.origin.y) / self.side }
    }

    /// The countries of the cells that a rectangle on the screen touches.
    pub fn under(&self, rect: Rect) -> impl Iterator<Item = Country> {
        let [from, to] = rect.corners().map(|corner| self.in_cells(corner));
        let span = |from: f64, to: f64, count: usize| {
            (from as usize).min(count - 1)..=(to as usize).min(count - 1)
        };
        let columns = span(from.x, to.x, self.width);
        let row = move |row: usize| &self.cells[row * self.width..][columns.clone()];
        span(from.y, to.y, self.height()).flat_map(row).copied()
    }
}
