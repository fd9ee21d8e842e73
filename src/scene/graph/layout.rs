//! Places the vertices of a graph near where they are on the map, spread out, and without a crossing
//! if the graph is planar.

use fastrand::Rng;

use super::planar::without_crossings;
use crate::scene::{Point, Rect};

/// About how many pairs of a vertex and an edge one improvement may look at, which is a tenth of a second.
const STEPS: usize = 20_000_000;
/// A graph of up to this many vertices whose edges must cross is clearest as a circle.
const MOST_IN_CIRCLE: usize = 10;

/// The positions within a square of side 1. `homes` may be in any units.
pub fn lay_out(homes: &[Point], edges: &[[usize; 2]]) -> Vec<Point> {
    let (bounds, mut rng) = (Rect::around(homes), Rng::with_seed(1));
    // The noise parts vertices that share a home or a line.
    let mut part = |offset: f64, length: f64| if length > 0.0 { offset / length } else { 0.5 } * 0.98 + rng.f64() * 0.02;
    let scaled = |it: &Point| Point {
        x: part(it.x - bounds.left, bounds.width()),
        y: part(it.y - bounds.top, bounds.height()),
    };
    let homes: Vec<Point> = homes.iter().map(scaled).collect();
    let mut neighbors = vec![Vec::new(); homes.len()];
    for &[a, b] in edges {
        neighbors[a].push(b);
        neighbors[b].push(a);
    }
    let spacing = 0.8 / (homes.len() as f64).sqrt();
    let mut layout = Layout { at: homes.clone(), homes, edges, neighbors, spacing };
    layout.improve(&mut rng);
    if layout.tangled().is_empty() {
        return layout.at;
    }
    if let Some(untangled) = without_crossings(&layout.neighbors, &layout.homes) {
        // That drawing is sure to have no crossing, but it looks nothing like the map.
        if !layout.shake_loose(&mut rng) {
            layout.at = untangled;
        }
        layout.improve(&mut rng);
    } else if layout.at.len() <= MOST_IN_CIRCLE {
        let angle = |vertex: usize| std::f64::consts::TAU * vertex as f64 / layout.at.len() as f64;
        let on_circle = |it: f64| Point { x: 0.5 + 0.5 * it.sin(), y: 0.5 - 0.5 * it.cos() };
        return (0..layout.at.len()).map(angle).map(on_circle).collect();
    }
    layout.at
}

struct Layout<'a> {
    at: Vec<Point>,
    homes: Vec<Point>,
    edges: &'a [[usize; 2]],
    neighbors: Vec<Vec<usize>>,
    /// Vertices that are nearer to each other than this push each other away.
    spacing: f64,
}

impl Layout<'_> {
    /// Moves one vertex at a time, at random, and keeps each move that lowers its cost.
    fn improve(&mut self, rng: &mut Rng) {
        let steps_per_round = 2 * (self.edges.len() + self.at.len()).pow(2) + 1;
        for _ in 0..(STEPS / steps_per_round).clamp(30, 200) {
            for vertex in 0..self.at.len() {
                let mut best = (self.cost(vertex), self.at[vertex]);
                for _ in 0..2 {
                    // A crowded vertex needs tiny steps, and one in a tangle needs a leap.
                    let reach = self.spacing * 2.0 * rng.f64().powi(3);
                    let mut near = |at: f64| (at + reach * (2.0 * rng.f64() - 1.0)).clamp(0.0, 1.0);
                    self.at[vertex] = Point { x: near(best.1.x), y: near(best.1.y) };
                    let cost = self.cost(vertex);
                    if cost < best.0 {
                        best = (cost, self.at[vertex]);
                    }
                }
                self.at[vertex] = best.1;
            }
        }
    }

    /// The vertices that have a crossing on one of their edges.
    fn tangled(&self) -> Vec<usize> {
        (0..self.at.len()).filter(|&vertex| self.cost(vertex).0 > 0).collect()
    }

    /// Moves tangled vertices to the best of some random places, even if that is worse than where they
    /// are. Returns whether that has removed every crossing.
    fn shake_loose(&mut self, rng: &mut Rng) -> bool {
        for _ in 0..(STEPS / 2 / (self.edges.len() + self.at.len()).pow(2)).min(600) {
            let Some(vertex) = rng.choice(self.tangled()) else { return true };
            let (from, mut best) = (self.at[vertex], ((usize::MAX, 0.0), self.at[vertex]));
            for _ in 0..40 {
                let reach = self.spacing * 4.0 * rng.f64();
                let mut near = |at: f64| (at + reach * (2.0 * rng.f64() - 1.0)).clamp(0.0, 1.0);
                self.at[vertex] = Point { x: near(from.x), y: near(from.y) };
                let cost = self.cost(vertex);
                if cost < best.0 {
                    best = (cost, self.at[vertex]);
                }
            }
            self.at[vertex] = best.1;
        }
        false
    }

    /// The crossings on the vertex's edges; and a measure of how crowded it is, and how far from home.
    fn cost(&self, vertex: usize) -> (usize, f64) {
        let (here, at, unit) = (self.at[vertex], &self.at, self.spacing.powi(2));
        let crowding = |squared: f64, room: f64| (room * unit / squared.max(1e-30) - 1.0).max(0.0);
        let (mut crossings, mut strain) = (0, 0.3 * squared(here, self.homes[vertex]) / unit);
        for other in (0..at.len()).filter(|&it| it != vertex) {
            strain += crowding(squared(here, at[other]), 1.0);
            for &end in self.neighbors[vertex].iter().filter(|&&it| it != other) {
                strain += crowding(squared_to_edge(at[other], [here, at[end]]), 0.2);
            }
        }
        for &[a, b] in self.edges.iter().filter(|edge| !edge.contains(&vertex)) {
            strain += crowding(squared_to_edge(here, [at[a], at[b]]), 0.2);
            let ends = self.neighbors[vertex].iter().filter(|&&end| end != a && end != b);
            crossings += ends.filter(|&&end| cross([here, at[end]], [at[a], at[b]])).count();
        }
        (crossings, strain)
    }
}

/// Whether two segments cross, or the end of one lies on the other.
fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    a.sides(b, [c, d]) <= 0.0
        && c.sides(d, [a, b]) <= 0.0
        && Rect::around(&[a, b]).meets(Rect::around(&[c, d]))
}

fn squared(a: Point, b: Point) -> f64 {
    (a.x - b.x).powi(2) + (a.y - b.y).powi(2)
}

pub fn squared_to_edge(point: Point, [a, b]: [Point; 2]) -> f64 {
    let along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    squared(point, a.toward(b, (along / squared(a, b).max(1e-30)).clamp(0.0, 1.0)))
}
