//! Flood fill on a rectangle of cells, with blocked cells and with walls between cells.

use super::GridMap;
use crate::grid::{Span, Square, enclosing, rectangle};

const BLOCKED: u8 = 1;
const WALL_LEFT: u8 = 2;
const WALL_ABOVE: u8 = 4;

/// A rectangle of cells to flood. A flood blocks the cells that it reaches, so no two floods
/// overlap.
#[derive(Clone, Default)]
pub struct FloodGrid {
    /// The top left cell, which may lie just off the map.
    origin: [u32; 2],
    width: usize,
    cells: Vec<u8>,
    /// Whether a flood goes on across the edges. If so, the first column's left walls and the first
    /// row's top walls are the seams.
    wraps: bool,
}

impl FloodGrid {
    /// A grid of the whole map, with walls along its borders and coasts.
    pub fn of_borders(map: &GridMap) -> Self {
        let (owners, width) = (map.cells(), map.size().width as usize);
        let mut cells = vec![0; owners.len()];
        for (step, wall) in [(1, WALL_LEFT), (width, WALL_ABOVE)] {
            for ((cell, owner), before) in cells[step..].iter_mut().zip(&owners[step..]).zip(owners)
            {
                *cell |= if owner == before { 0 } else { wall };
            }
        }
        for (index, [first, last]) in map.seams().enumerate() {
            let wall = if index < map.size().height as usize { WALL_LEFT } else { WALL_ABOVE };
            cells[first] =
                cells[first] & !wall | if owners[first] == owners[last] { 0 } else { wall };
        }
        Self { origin: [1, 1], width, cells, wraps: map.wraps }
    }

    /// A grid in which only the cells that `fence` encloses are free. A flood can't pass between
    /// two cells of the fence that touch at a corner.
    pub fn inside(fence: &[Span]) -> Self {
        let mut grid = Self::around(fence, 0);
        grid.set_blocked(fence, true);
        // The margin connects the whole outside, so one flood blocks all of it.
        grid.flood(Square::new(grid.origin[0], grid.origin[1]));
        grid
    }

    /// A grid in which only `spans` are free.
    pub fn of_cells(spans: &[Span]) -> Self {
        let mut grid = Self::around(spans, BLOCKED);
        grid.set_blocked(spans, false);
        grid
    }

    /// The rectangle around `spans`, with a margin of one cell, and every cell set to the flags
    /// `cell`.
    fn around(spans: &[Span], cell: u8) -> Self {
        let ends = spans.iter().map(|span| [span.start, Square::new(span.end(), span.start.y + 1)]);
        let Some([first, last]) = ends.reduce(enclosing) else { return Self::default() };
        let (width, height) = ((last.x - first.x + 2) as usize, (last.y - first.y + 2) as usize);
        Self {
            origin: [first.x - 1, first.y - 1],
            width,
            cells: vec![cell; width * height],
            wraps: false,
        }
    }

    /// The rows of the whole rectangle.
    pub fn rows(&self) -> Vec<Span> {
        let last = self.cells.len().checked_sub(1);
        last.map_or_else(Vec::new, |last| rectangle(self.square_of(0), self.square_of(last)))
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.index_of(square).is_some_and(|index| self.cells[index] & BLOCKED == 0)
    }

    pub fn set_blocked(&mut self, spans: &[Span], blocked: bool) {
        for span in spans {
            let Some(start) = self.index_of(span.start) else { continue };
            self.cells[start..][..span.length as usize].fill(if blocked { BLOCKED } else { 0 });
        }
    }

    /// Puts a wall to the left of `square` if it `is_upright`, and else above it.
    pub fn add_wall(&mut self, square: Square, is_upright: bool) {
        if let Some(index) = self.index_of(square) {
            self.cells[index] |= if is_upright { WALL_LEFT } else { WALL_ABOVE };
        }
    }

    /// Blocks and returns all cells that can be reached from `seed`; none if `seed` is blocked.
    pub fn flood(&mut self, seed: Square) -> Vec<Span> {
        let (width, mut spans) = (self.width, Vec::new());
        let mut pending = Vec::from_iter(self.index_of(seed));
        while let Some(index) = pending.pop() {
            let cells = &mut self.cells;
            if cells[index] & BLOCKED != 0 {
                continue;
            }
            let joins_left =
                |at: usize| (cells[at - 1] | cells[at]) & BLOCKED | cells[at] & WALL_LEFT == 0;
            let row = index - index % width;
            let start = index - (row + 1..=index).rev().take_while(|&at| joins_left(at)).count();
            let end = index + 1 + (index + 1..row + width).take_while(|&at| joins_left(at)).count();

            let below = Some(start + width).filter(|&below| below < cells.len());
            for first in start.checked_sub(width).into_iter().chain(below) {
                let mut is_reached = false;
                for (here, there) in (start..end).zip(first..) {
                    let is_open = cells[there] & BLOCKED | cells[here.max(there)] & WALL_ABOVE == 0;
                    // Adjacent open cells need only one entry in `pending`.
                    is_reached = is_reached && joins_left(there);
                    if is_open && !is_reached {
                        pending.push(there);
                        is_reached = true;
                    }
                }
            }
            if self.wraps {
                let (last_row, is_open) =
                    (cells.len() - width, |at: usize, wall| cells[at] & wall == 0);
                pending
                    .extend((start == row && is_open(row, WALL_LEFT)).then_some(row + width - 1));
                pending.extend((end == row + width && is_open(row, WALL_LEFT)).then_some(row));
                let columns = (start - row..end - row).filter(|&it| is_open(it, WALL_ABOVE));
                pending.extend(columns.clone().filter(|_| row == 0).map(|it| last_row + it));
                pending.extend(columns.filter(|_| row == last_row));
            }
            cells[start..end].iter_mut().for_each(|cell| *cell |= BLOCKED);
            spans.push(Span { start: self.square_of(start), length: (end - start) as u32 });
        }
        spans
    }

    fn index_of(&self, square: Square) -> Option<usize> {
        let x = square.x.checked_sub(self.origin[0])? as usize;
        let index = square.y.checked_sub(self.origin[1])? as usize * self.width + x;
        (x < self.width && index < self.cells.len()).then_some(index)
    }

    fn square_of(&self, index: usize) -> Square {
        let [x, y] = self.origin;
        Square::new(x + (index % self.width) as u32, y + (index / self.width) as u32)
    }
}
