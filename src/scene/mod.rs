//! What to draw for a viewport, as data, and the painters that draw it.
//!
//! A [`Figure`] says what to show in the board's own terms. [`Scene::of`] turns the visible part of
//! it into shapes in screen pixels, which a painter puts on a canvas or into an SVG file.

#![allow(clippy::manual_clamp, reason = "its panic message would link in float formatting")]

mod blocks;
#[cfg(feature = "web")]
mod canvas;
mod caption;
mod figure;
mod labels;
mod legend;
mod links;
mod map;
mod notes;
mod patterns;
mod rooks;
mod rulers;
mod shape;
mod svg;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;

#[cfg(feature = "web")]
pub use canvas::CanvasPainter;
pub use caption::Caption;
pub use figure::{Figure, Ink, Note, PLAIN, Safety};
pub use legend::{Sign, legend};
pub use shape::Point;
use shape::{Rect, Shape};
pub use theme::Theme;
pub use viewport::Viewport;

use crate::board::Board;

/// How a figure is to look.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub view: &'a Viewport,
    pub theme: &'a Theme,
    /// Whether countries carry a pattern as well as a color.
    pub patterns: bool,
}

pub struct Scene {
    pub width: f64,
    pub height: f64,
    /// The visible part of the board, to which `inside` is clipped.
    clip: Rect,
    inside: Vec<Shape>,
    around: Vec<Shape>,
}

impl Scene {
    /// Draws `figure` on `board`, with `pointers` such as the cursor on top.
    pub fn of(board: &Board, figure: &Figure, pointers: &[Note], style: Style) -> Self {
        let mut inside = Vec::new();
        let clip = style.view.board_rect();
        let mut around = vec![Shape::outline(clip.grown(1.5), 1.5, style.theme.frame)];
        match board {
            Board::Rooks(rooks) => {
                rooks::draw(&mut inside, rooks, figure, style);
                rulers::draw(&mut around, style);
            }
            Board::Map(map) => map::draw(&mut inside, map, figure, style),
        }
        notes::draw_marks(&mut inside, &figure.notes, style);
        notes::draw_marks(&mut inside, pointers, style);
        inside.retain(|shape| !shape.is_empty());
        let (width, height) = style.view.canvas();
        Self { width, height, clip, inside, around }
    }
}
