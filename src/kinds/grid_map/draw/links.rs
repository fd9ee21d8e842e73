//! The lines that join neighbors on a map. Each stays within the two countries that it joins, so
//! that it can't be taken for a border with a third.

use std::collections::{HashMap, VecDeque};

use super::window::Window;
use crate::kinds::countries::{Country, Figure};
use crate::kinds::grid_map::{Pieces, SEA};
use crate::scene::{Point, Shape, Style};

/// How far a line keeps from other countries, in cells.
const CLEARANCE: f64 = 0.15;
/// How far past a border a line goes before it turns, in cells. Were it to go to the cell's center,
/// all the lines in a narrow country would merge.
const DOORSTEP: f64 = 0.2;

/// The ways from each cell to the dot of its piece. Points are in cells from the window's corner.
pub(super) struct Links<'a> {
    window: &'a Window,
    piece_of: &'a [u32],
    dots: Vec<Point>,
    /// For each cell, the next one on the way, and the number of steps left.
    ways: Vec<(usize, u32)>,
}

/// The cells on the two sides of a border.
type Crossing = [usize; 2];

impl<'a> Links<'a> {
    /// Takes a dot for each piece.
    pub fn new(window: &'a Window, pieces: &'a Pieces, dots: Vec<Point>) -> Self {
        let (piece_of, width) = (pieces.of_cell.as_slice(), window.width);
        let mut ways = vec![(0, u32::MAX); piece_of.len()];
        let mut pending: VecDeque<usize> =
            dots.iter().map(|dot| dot.y as usize * width + dot.x as usize).collect();
        for &cell in &pending {
            ways[cell] = (cell, 0);
        }
        while let Some(cell) = pending.pop_front() {
            for next in window.beside(cell) {
                if piece_of[next] == piece_of[cell] && ways[next].1 == u32::MAX {
                    ways[next] = (cell, ways[cell].1 + 1);
                    pending.push_back(next);
                }
            }
        }
        Self { window, piece_of, dots, ways }
    }

    /// Draws the figure's borders, and with `graph` all others more lightly.
    pub fn draw(&self, shapes: &mut Vec<Shape>, figure: &Figure, graph: bool, style: Style) {
        let Style { view, theme, .. } = style;
        let (crossings, slot_of) = self.shortest_crossings();
        let weight = (view.scale() * 0.1).clamp(1.5, 3.5);
        let mut draw = |slots: &mut dyn Iterator<Item = usize>, width: f64, color| {
            let halves = slots.map(|slot| crossings[slot]).flat_map(|[a, b]| [[a, b], [b, a]]);
            let segments: Vec<_> = halves
                .flat_map(|crossing| self.way_home(crossing))
                .map(|ends| ends.map(|end| self.window.on_screen(end, view)))
                .collect();
            let edge = theme.light_square;
            shapes.push(Shape::Lines {
                segments: segments.clone(),
                width: width + 2.5,
                color: edge,
            });
            shapes.push(Shape::Lines { segments, width, color });
        };
        if graph {
            draw(&mut (0..crossings.len()), weight * 0.55, theme.muted);
        }
        let slot = |&(a, b): &(Country, Country)| slot_of.get(&(a.min(b), a.max(b))).copied();
        draw(&mut figure.borders.iter().filter_map(slot), weight, theme.accent);
    }

    /// A crossing for each two neighbors, and its place in that list.
    fn shortest_crossings(&self) -> (Vec<Crossing>, HashMap<(Country, Country), usize>) {
        // Steps from cell to cell tie often, and then the straighter way wins.
        let length = |crossing: Crossing| {
            let to_dot = |cell: usize| {
                f64::from(self.ways[cell].1) + self.dot_of(cell).distance(self.middle(crossing))
            };
            to_dot(crossing[0]) + to_dot(crossing[1])
        };
        let cells = &self.window.cells;
        let (mut crossings, mut slot_of) = (Vec::new(), HashMap::new());
        for (cell, &a) in cells.iter().enumerate().filter(|&(_, &a)| a != SEA) {
            for other in self.window.beside(cell).filter(|&it| cells[it] != SEA && cells[it] > a) {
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

    /// From the border to the dot on its first side, cutting whatever corners it can.
    fn way_home(&self, crossing: Crossing) -> Vec<[Point; 2]> {
        let [mut cell, mut before] = crossing;
        let (border, center) = (self.middle(crossing), self.window.center(cell));
        if self.is_clear([border, self.dot_of(cell)], crossing) {
            return vec![[border, self.dot_of(cell)]];
        }
        let doorstep = between(border, center, DOORSTEP / 0.5);
        let mut corners = Vec::new();
        while self.ways[cell].1 > 0 {
            let next = self.ways[cell].0;
            if before + next != 2 * cell {
                corners.push(self.window.center(cell));
            }
            (before, cell) = (cell, next);
        }
        corners.extend([self.window.center(cell), self.dot_of(cell)]);

        let (mut from, mut ahead) = (doorstep, corners.as_slice());
        let mut segments = vec![[border, doorstep]];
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
            let Point { x, y } = between(from, to, f64::from(sample) / f64::from(samples));
            [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].into_iter().all(|(dx, dy)| {
                let (x, y) = (x + dx * CLEARANCE, y + dy * CLEARANCE);
                let cell = y as usize * self.window.width + x as usize;
                cell == across || self.piece_of.get(cell) == Some(&self.piece_of[inside])
            })
        })
    }

    fn dot_of(&self, cell: usize) -> Point {
        self.dots[self.piece_of[cell] as usize]
    }

    fn middle(&self, crossing: Crossing) -> Point {
        let [a, b] = crossing.map(|cell| self.window.center(cell));
        between(a, b, 0.5)
    }
}

fn between(from: Point, to: Point, part: f64) -> Point {
    Point { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }
}
