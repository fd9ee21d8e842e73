//! What changes when a map's opposite edges are joined.

use petgraph::unionfind::UnionFind;

use super::{Country, GridMap, Pieces, SEA};
use crate::grid::{Place, Size, Square, line};

impl GridMap {
    /// The indices of each two cells that touch across an edge; none unless the map wraps.
    pub(super) fn seams(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let (width, count) =
            (self.size().width as usize, if self.wraps { self.cells().len() } else { 0 });
        let across = (0..count).step_by(width).map(move |first| [first, first + width - 1]);
        across.chain((0..width.min(count)).map(move |top| [top, top + count - width]))
    }

    /// The countries that touch across an edge, the lower id first.
    pub(super) fn contacts_at_seams(&self) -> impl Iterator<Item = [Country; 2]> {
        let pairs = self.seams().map(|seam| seam.map(|it| self.cells()[it]));
        pairs.map(|[a, b]| [a.min(b), a.max(b)]).filter(|&[a, b]| a != b && b != SEA)
    }

    /// The countries' pieces, which may continue across an edge.
    pub(super) fn pieces(&self) -> Pieces {
        let Pieces { mut of_cell, owners } = Pieces::of(self.cells(), self.size().width as usize);
        let mut joined = UnionFind::<u32>::new(owners.len());
        for [a, b] in
            self.seams().filter(|&[a, b]| self.cells()[a] == self.cells()[b] && of_cell[a] != SEA)
        {
            joined.union(of_cell[a], of_cell[b]);
        }
        let (mut numbers, mut whole) = (vec![SEA; owners.len()], Vec::new());
        for piece in of_cell.iter_mut().filter(|piece| **piece != SEA) {
            let number = &mut numbers[joined.find_mut(*piece) as usize];
            if *number == SEA {
                *number = whole.len() as u32;
                whole.push(owners[*piece as usize]);
            }
            *piece = *number;
        }
        Pieces { of_cell, owners: whole }
    }

    /// How many cells of the picture repeat past each edge.
    pub(super) fn rim(&self) -> u32 {
        if self.wraps { (self.size().width.min(self.size().height) / 6).max(1) } else { 0 }
    }
}

/// The square of a torus at a column and a row that count from 0, and may lie past its edges.
pub(super) fn wrapped(size: Size, x: i64, y: i64) -> Square {
    Square::new(
        x.rem_euclid(size.width.into()) as u32 + 1,
        y.rem_euclid(size.height.into()) as u32 + 1,
    )
}

/// The squares after `from` on the shortest way to `to`, which may cross an edge.
pub(super) fn path(size: Size, from: Square, to: Square) -> Vec<Place> {
    // Both ends move to a copy of the map, so that no coordinate is negative.
    let nearest = |from: u32, to: u32, side: u32| {
        [to + side, to, to + 2 * side]
            .into_iter()
            .min_by_key(|it| it.abs_diff(from + side))
            .unwrap_or(to)
    };
    let start = Square::new(from.x + size.width, from.y + size.height);
    let end = Square::new(nearest(from.x, to.x, size.width), nearest(from.y, to.y, size.height));
    let squares = Place::squares_among(&line(Place::Square(start), Place::Square(end), true));
    squares
        .into_iter()
        .map(|it| Place::Square(wrapped(size, i64::from(it.x) - 1, i64::from(it.y) - 1)))
        .collect()
}
