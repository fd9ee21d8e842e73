//! Chooses an anchor for each visible piece of a country: the point where its name stands and its
//! links end.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::{Raster, Tracing};
use crate::boards::countries::{Country, Pieces, SEA};
use crate::scene::{Point, Rect};

/// The anchors of all pieces in a raster.
pub(super) struct Anchors<'a> {
    pub raster: &'a Raster,
    /// Whether the raster's cells are the map's own, and large enough to see.
    pub has_cells: bool,
    /// For each cell, the index in `all` of its piece's anchor.
    pub piece_of: Vec<u32>,
    /// An anchor for each piece, and then one for each country that is too small to have a cell.
    pub all: Vec<Anchor>,
    /// For each country in view, the index of its anchor with the most room.
    pub main: HashMap<Country, usize, FixedState>,
}

#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub country: Country,
    /// The position on the screen.
    pub at: Point,
    /// The distance to the nearest border, in cells; 0 if the country has no cell.
    pub depth: u32,
    pub has_neighbor: bool,
    pub is_linked: bool,
}

impl<'a> Anchors<'a> {
    /// Puts each anchor as far from the borders as its piece allows, and there near the middle.
    pub fn new(raster: &'a Raster, tracing: Option<&Tracing>) -> Self {
        let Pieces { of_cell: piece_of, owners } = Pieces::of(&raster.cells, raster.width);
        let anchor =
            |country, at| Anchor { country, at, depth: 0, has_neighbor: false, is_linked: false };
        let mut all: Vec<_> =
            owners.iter().map(|&country| anchor(country, raster.origin)).collect();
        let (depths, mut inland) = (depths(raster), vec![Vec::new(); owners.len()]);
        // On a torus, cells within the edges come first, or the veil would cut a name in two.
        let is_within = |cell: usize| {
            raster
                .edges
                .is_none_or(|edges| edges.meets(Rect::at(raster.on_screen(raster.center(cell)))))
        };
        let mut ranks = vec![(false, 0); owners.len()];
        for (cell, &piece) in piece_of.iter().enumerate().filter(|&(_, &piece)| piece != SEA) {
            let (anchor, deepest) = (&mut all[piece as usize], &mut inland[piece as usize]);
            let (rank, best) = ((is_within(cell), depths[cell]), &mut ranks[piece as usize]);
            if rank > *best {
                (*best, anchor.depth) = (rank, depths[cell]);
                deepest.clear();
            }
            if rank == *best {
                deepest.push(cell);
            }
            let is_foreign = |other: usize| ![SEA, piece].contains(&piece_of[other]);
            anchor.has_neighbor =
                anchor.has_neighbor || depths[cell] == 1 && raster.beside(cell).any(is_foreign);
        }

        let mut main = HashMap::default();
        for (piece, deepest) in inland.iter().enumerate() {
            all[piece].at = raster.on_screen(middle_of(deepest, raster));
            let room = |piece: usize| (ranks[piece], inland[piece].len());
            let best = main.entry(all[piece].country).or_insert(piece);
            if room(piece) > room(*best) {
                *best = piece;
            }
        }
        for &(country, at) in tracing.iter().flat_map(|tracing| &tracing.spots) {
            // A tiny piece without neighbors may be a remote islet, so the tracing's spot, which is
            // in the country's main part, is preferred.
            if main
                .get(&country)
                .is_none_or(|&piece| all[piece].depth < 2 && !all[piece].has_neighbor)
            {
                main.insert(country, all.len());
                all.push(anchor(country, at));
            }
        }
        Self { raster, has_cells: tracing.is_none(), piece_of, all, main }
    }

    /// A point near `all[index]` at which a box of this size stays inside the piece.
    pub fn room_for(&self, index: usize, width: f64, height: f64) -> Option<Point> {
        let (raster, anchor) = (self.raster, self.all[index]);
        let (at, width, height) =
            (raster.in_cells(anchor.at), width / raster.side, height / raster.side);
        let (x, reach) = (at.x as usize, width as usize + 1);
        let fits_at = |y: f64| {
            let (top, bottom) = (y - height / 2.0, y + height / 2.0);
            if top < 0.0 || bottom > raster.height() as f64 {
                return None;
            }
            let (mut before, mut after) = (reach, reach + 1);
            for row in top as usize..bottom.ceil() as usize {
                let (left, right) = self.piece_of[row * raster.width..][..raster.width].split_at(x);
                let is_own = |&&piece: &&u32| piece == index as u32;
                before = left.iter().rev().take(before).take_while(is_own).count();
                after = right.iter().take(after).take_while(is_own).count();
            }
            let (least, most) =
                ((x - before) as f64 + width / 2.0, (x + after) as f64 - width / 2.0);
            (after > 0 && least <= most)
                .then(|| raster.on_screen(Point { x: at.x.clamp(least, most), y }))
        };
        let shifts = [0.0, -0.5, 0.5, -1.0, 1.0, -1.5, 1.5];
        let shifts = &shifts[..if self.has_cells && width <= 1.0 { 1 } else { shifts.len() }];
        shifts.iter().filter(|_| anchor.depth > 0).find_map(|shift| fits_at(at.y + shift * height))
    }
}

/// The centroid of `cells` if it lies among them, or else the center of the cell nearest to it.
fn middle_of(cells: &[usize], raster: &Raster) -> Point {
    let mean = |axis: fn(Point) -> f64| {
        cells.iter().map(|&cell| axis(raster.center(cell))).sum::<f64>() / cells.len() as f64
    };
    let middle = Point { x: mean(|at| at.x), y: mean(|at| at.y) };
    let is_among = |(dx, dy): (f64, f64)| {
        let cell = (middle.y + dy) as usize * raster.width + (middle.x + dx) as usize;
        cells.binary_search(&cell).is_ok()
    };
    if [(-0.45, -0.45), (0.45, -0.45), (-0.45, 0.45), (0.45, 0.45)].into_iter().all(is_among) {
        return middle;
    }
    let centers = cells.iter().map(|&cell| raster.center(cell));
    centers.min_by_key(|center| (center.distance(middle) * 64.0) as u32).unwrap_or(middle)
}

/// For each cell, the radius of the largest square around it that stays within its country.
fn depths(raster: &Raster) -> Vec<u32> {
    let (cells, width) = (&raster.cells, raster.width);
    let mut depths = vec![1; cells.len()];
    let inner = (1..raster.height().saturating_sub(1))
        .flat_map(|y| (1..width.saturating_sub(1)).map(move |x| y * width + x));
    let steps = [1, width - 1, width, width + 1];
    let deep: Vec<usize> = inner
        .filter(|&at| {
            cells[at] != SEA
                && steps
                    .iter()
                    .all(|step| cells[at - step] == cells[at] && cells[at + step] == cells[at])
        })
        .collect();
    for &at in &deep {
        depths[at] = steps.iter().fold(u32::MAX, |least, step| least.min(depths[at - step] + 1));
    }
    for &at in deep.iter().rev() {
        depths[at] = steps.iter().fold(depths[at], |least, step| least.min(depths[at + step] + 1));
    }
    depths
}
