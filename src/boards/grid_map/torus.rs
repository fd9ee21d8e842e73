//! What changes when a map's opposite edges are joined.

use petgraph::unionfind::UnionFind;

use super::{Country, GridMap, Pieces, SEA};
use crate::grid::{Place, Size, Span, Square, line};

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

    /// The columns and rows by which to shift the map so that `country` lies across no edge. If it goes all
    /// the way round, at least its last `stroke` shall not.
    pub(super) fn shift_off_edges(&self, country: Country, stroke: &[Square]) -> [i64; 2] {
        let Size { width, height } = self.size();
        let mut costs = [width, height].map(|side| vec![0; side as usize]);
        let of_country = self.cells_of(country).into_iter().flat_map(Span::squares);
        for (square, cost) in of_country.map(|it| (it, 1)).chain(stroke.iter().map(|&it| (it, 2))) {
            (costs[0][square.x as usize - 1], costs[1][square.y as usize - 1]) = (cost, cost);
        }
        costs.map(|lines: Vec<u8>| (0..).zip(lines).min_by_key(|it| it.1).map_or(0, |it| -it.0))
    }

    /// A flat map with the cells of this one, moved as by [`shifted`].
    pub(super) fn shifted(&self, [columns, rows]: [i64; 2]) -> Self {
        let (size, mut cells) = (self.size(), self.cells().to_vec());
        let Square { x, y } = wrapped(size, columns, rows);
        cells.rotate_right(((y - 1) * size.width) as usize);
        cells.chunks_mut(size.width as usize).for_each(|row| row.rotate_right(x as usize - 1));
        Self::new(size, cells, self.labels().clone()).expect("it has the same size and labels")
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

/// How many columns and rows a `path` of adjacent squares leads, counting on across the edges.
pub(super) fn displacement(size: Size, path: &[Square]) -> [i64; 2] {
    let along = |line: fn(&Square) -> u32, side: u32| {
        let step = |pair: &[Square]| i64::from(line(&pair[1])) - i64::from(line(&pair[0]));
        let shortest = |it: i64| if it.abs() > 1 { it - it.signum() * i64::from(side) } else { it };
        path.windows(2).map(step).map(shortest).sum()
    };
    [along(|it| it.x, size.width), along(|it| it.y, size.height)]
}

/// Moves `spans` by columns and rows. One that runs past the right edge goes on at the left.
pub(super) fn shifted(size: Size, spans: &[Span], [columns, rows]: [i64; 2]) -> Vec<Span> {
    let parts = |&Span { start, length }: &Span| {
        let start = wrapped(size, i64::from(start.x) - 1 + columns, i64::from(start.y) - 1 + rows);
        let before_edge = length.min(size.width + 1 - start.x);
        let rest = Span { start: Square::new(1, start.y), length: length - before_edge };
        [Span { start, length: before_edge }, rest]
    };
    spans.iter().flat_map(parts).filter(|span| span.length > 0).collect()
}
