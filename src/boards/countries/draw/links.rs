//! The lines that join neighbors on a map. Each stays within the two countries that it joins, so
//! that it can't be taken for a border with a third.

use std::collections::{HashMap, VecDeque};

use super::Raster;
use super::anchors::Anchors;
use crate::boards::countries::{Country, Figure, SEA};
use crate::scene::{Point, Shape, Theme};

/// How far a line keeps from other countries, in cells.
const CLEARANCE: f64 = 0.15;
/// How far past a border a line runs before it turns, in cells. If it ran to the cell's center, all
/// the lines in a narrow country would merge.
const ENTRY_DEPTH: f64 = 0.2;

/// The shortest path from each cell to its piece's dot, where links end. Points are in cells from
/// the raster's corner.
pub(super) struct Links<'a> {
    raster: &'a Raster,
    anchors: &'a Anchors<'a>,
    piece_of: &'a [u32],
    dots: Vec<Point>,
    /// For each cell, the next cell on its path, and the number of steps left.
    ways: Vec<(usize, u32)>,
}

/// The cells on the two sides of a border.
type Crossing = [usize; 2];

impl<'a> Links<'a> {
    pub fn new(raster: &'a Raster, anchors: &'a Anchors) -> Self {
        let (piece_of, width) = (anchors.piece_of.as_slice(), raster.width);
        let with_cells = anchors.all.iter().take_while(|anchor| anchor.depth > 0);
        let dots: Vec<Point> = with_cells.map(|anchor| raster.in_cells(anchor.at)).collect();
        let mut ways = vec![(0, u32::MAX); piece_of.len()];
        let mut pending: VecDeque<usize> =
            dots.iter().map(|dot| dot.y as usize * width + dot.x as usize).collect();
        for &cell in &pending {
            ways[cell] = (cell, 0);
        }
        while let Some(cell) = pending.pop_front() {
            for next in raster.beside(cell) {
                if piece_of[next] == piece_of[cell] && ways[next].1 == u32::MAX {
                    ways[next] = (cell, ways[cell].1 + 1);
                    pending.push_back(next);
                }
            }
        }
        Self { raster, anchors, piece_of, dots, ways }
    }

    /// Draws a link across each of the figure's borders. Returns the indices of the anchors at which
    /// links end.
    pub fn draw(&self, shapes: &mut Vec<Shape>, figure: &Figure, theme: &Theme) -> Vec<usize> {
        let (crossings, slot_of) = self.shortest_crossings();
        let (mut ends, mut segments) = (Vec::new(), Vec::new());
        for &(a, b) in &figure.borders {
            if let Some(&slot) = slot_of.get(&(a.min(b), a.max(b))) {
                let [a, b] = crossings[slot];
                let way = [[a, b], [b, a]].into_iter().flat_map(|half| self.path_to_dot(half));
                segments.extend(way.map(|ends| ends.map(|end| self.raster.on_screen(end))));
                ends.extend([a, b].map(|cell| self.piece_of[cell] as usize));
            } else if let [Some(a), Some(b)] = [a, b].map(|it| self.anchors.main.get(&it).copied())
                && !self.anchors.has_cells
            {
                // The border is too short to appear in the raster, so the link is straight.
                segments.push([a, b].map(|end| self.anchors.all[end].at));
                ends.extend([a, b]);
            }
        }
        let width = (self.raster.side * 0.1).clamp(2.0, 3.5);
        for (width, color) in [(width + 2.5, theme.light_square), (width, theme.accent)] {
            shapes.push(Shape::Lines { segments: segments.clone(), width, color });
        }
        ends
    }

    /// For each pair of neighbors, the crossing that gives the shortest link; and a map from each
    /// pair to its index in that list.
    fn shortest_crossings(&self) -> (Vec<Crossing>, HashMap<(Country, Country), usize>) {
        // Paths often tie in their number of steps, so the straight distance is added to break
        // ties.
        let length = |crossing: Crossing| {
            let to_dot = |cell: usize| {
                f64::from(self.ways[cell].1) + self.dot_of(cell).distance(self.middle(crossing))
            };
            to_dot(crossing[0]) + to_dot(crossing[1])
        };
        let cells = &self.raster.cells;
        let (mut crossings, mut slot_of) = (Vec::new(), HashMap::new());
        for (cell, &a) in cells.iter().enumerate().filter(|&(_, &a)| a != SEA) {
            for other in self.raster.beside(cell).filter(|&it| cells[it] != SEA && cells[it] > a) {
                let slot = *slot_of.entry((a, cells[other])).or_insert(crossings.len());
                match crossings.get_mut(slot) {
                    Some(best) if length([cell, other]) < length(*best) => *best = [cell, other],
                    Some(_) => {}
                    None => crossings.push([cell, other]),
                }
            }
        }
        (crossings, slot_of)
    }

    /// The segments from a crossing to the dot on its first side, cutting corners where there is
    /// room.
    fn path_to_dot(&self, crossing: Crossing) -> Vec<[Point; 2]> {
        let [mut cell, mut before] = crossing;
        let (border, center) = (self.middle(crossing), self.raster.center(cell));
        if self.is_clear([border, self.dot_of(cell)], crossing) {
            return vec![[border, self.dot_of(cell)]];
        }
        let entry = border.toward(center, ENTRY_DEPTH / 0.5);
        let mut corners = Vec::new();
        while self.ways[cell].1 > 0 {
            let next = self.ways[cell].0;
            if before + next != 2 * cell {
                corners.push(self.raster.center(cell));
            }
            (before, cell) = (cell, next);
        }
        corners.extend([self.raster.center(cell), self.dot_of(cell)]);

        let (mut from, mut ahead) = (entry, corners.as_slice());
        let mut segments = vec![[border, entry]];
        while let [_, later @ ..] = ahead {
            let in_sight = |&&to: &&Point| self.is_clear([from, to], crossing);
            let skipped = later.iter().take_while(in_sight).count();
            segments.push([from, ahead[skipped]]);
            (from, ahead) = (ahead[skipped], &later[skipped..]);
        }
        segments
    }

    /// Whether a line stays in the piece on the first side of a crossing.
    fn is_clear(&self, [from, to]: [Point; 2], [inside, across]: Crossing) -> bool {
        let samples = (from.distance(to) / CLEARANCE) as u32 + 1;
        (0..=samples).all(|sample| {
            let Point { x, y } = from.toward(to, f64::from(sample) / f64::from(samples));
            [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].into_iter().all(|(dx, dy)| {
                let (x, y) = (x + dx * CLEARANCE, y + dy * CLEARANCE);
                let cell = y as usize * self.raster.width + x as usize;
                cell == across || self.piece_of.get(cell) == Some(&self.piece_of[inside])
            })
        })
    }

    fn dot_of(&self, cell: usize) -> Point {
        self.dots[self.piece_of[cell] as usize]
    }

    fn middle(&self, crossing: Crossing) -> Point {
        let [a, b] = crossing.map(|cell| self.raster.center(cell));
        a.toward(b, 0.5)
    }
}
