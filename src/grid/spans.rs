//! The cells that each tool touches.

use crate::{Map, Square};

/// Cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: Square,
    pub length: u32,
}

impl Span {
    pub fn at(start: Square) -> Self {
        Self { start, length: 1 }
    }

    /// The column after the last.
    pub fn end(self) -> u32 {
        self.start.x + self.length
    }
}

/// The squares after `from` up to `to`. With `along_edges` each shares an edge with the one before,
/// so that a slanted stroke paints a country in one piece; without, it may step diagonally.
pub fn line(from: Square, to: Square, along_edges: bool) -> Vec<Square> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let mut squares = Vec::new();
    let mut last = from;
    for step in 1..=steps {
        let part = f64::from(step) / f64::from(steps);
        let between = |a, b| (f64::from(a) + (f64::from(b) - f64::from(a)) * part).round() as u32;
        let next = Square::new(between(from.x, to.x), between(from.y, to.y));
        if along_edges && next.x != last.x && next.y != last.y {
            squares.push(Square::new(next.x, last.y));
        }
        squares.push(next);
        last = next;
    }
    squares
}

/// The rectangle with opposite corners `a` and `b`.
pub fn rectangle(a: Square, b: Square) -> Vec<Span> {
    let (left, length) = (a.x.min(b.x), a.x.abs_diff(b.x) + 1);
    (a.y.min(b.y)..=a.y.max(b.y)).map(|y| Span { start: Square::new(left, y), length }).collect()
}

/// The piece of a country, or of the sea, that `seed` lies in.
pub fn flood(map: &Map, seed: Square) -> Vec<Span> {
    let (cells, width) = (map.cells(), map.size().width as usize);
    let owner = cells[map.index_of(seed)];
    let mut filled = vec![false; cells.len()];
    let mut pending = vec![map.index_of(seed)];
    let mut spans = Vec::new();
    while let Some(index) = pending.pop() {
        if filled[index] {
            continue;
        }
        let row = index - index % width;
        let same = |&at: &usize| cells[at] == owner;
        let start = (row..index).rev().take_while(same).last().unwrap_or(index);
        let end = start + (start..row + width).take_while(same).count();
        filled[start..end].fill(true);
        spans.push(Span { start: map.square_of(start), length: (end - start) as u32 });

        let below = Some(start + width).filter(|&below| below < cells.len());
        for first in start.checked_sub(width).into_iter().chain(below) {
            let begins_span = |&at: &usize| same(&at) && (at == first || !same(&(at - 1)));
            pending.extend((first..first + end - start).filter(begins_span));
        }
    }
    spans
}
