//! Draws a board as its graph, and the motion between the two.

mod draw;
mod layout;
mod planar;
#[cfg(test)]
mod tests;

pub use draw::{Drawing, Part};
pub use layout::lay_out;

use super::{Color, Point};
use crate::grid::Place;
use crate::message::Message;

/// A board's graph, with the colors and marks of a figure.
pub struct Sketch {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    /// For a graph of rows and columns, the number of rows. They come first among the vertices.
    pub rows: Option<usize>,
    /// What the vertices and the edges stand for.
    pub meaning: Message,
}

pub struct Vertex {
    /// What a click on it presses. A row or a column has none, and takes a second click on the other side.
    pub place: Option<Place>,
    pub label: String,
    /// A few characters to write on it, such as the number of its color.
    pub note: String,
    /// What the vertex is on the board's plane: a line between these points, as wide as `breadth`.
    pub origin: [Point; 2],
    pub breadth: f64,
    pub fill: Color,
    pub ring: Option<Color>,
    pub is_locked: bool,
    /// A short name for it, and what a screen reader says of it.
    pub caption: Message,
    pub description: Message,
}

pub struct Edge {
    pub ends: [usize; 2],
    pub color: Color,
    /// In pixels. Wider edges are drawn on top.
    pub width: f64,
    pub rook: Option<Rook>,
}

/// The rook that an edge stands for.
pub struct Rook {
    pub place: Place,
    /// The middle of its square, on the board's plane.
    pub origin: Point,
    pub note: String,
    pub fill: Color,
    pub outline: Color,
    pub ring: Option<Color>,
}

impl Sketch {
    /// The edges that the layout depends on. Rows and columns stay where they are, whatever joins them.
    pub fn links(&self) -> Vec<[usize; 2]> {
        self.edges.iter().filter(|_| self.rows.is_none()).map(|edge| edge.ends).collect()
    }

    /// Where each vertex goes, within a square of side 1.
    pub fn positions(&self) -> Vec<Point> {
        let Some(rows) = self.rows else {
            let homes = self.vertices.iter().map(|it| it.origin[0].toward(it.origin[1], 0.5));
            return lay_out(&Vec::from_iter(homes), &self.links());
        };
        let side = |x, count: usize| {
            (0..count).map(move |index| Point {
                x,
                y: if count > 1 { index as f64 / (count - 1) as f64 } else { 0.5 },
            })
        };
        side(0.05, rows).chain(side(0.95, self.vertices.len() - rows)).collect()
    }
}
