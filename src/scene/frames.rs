//! Draws the frames that highlight squares.

use super::shape::{Rect, Shape};
use super::{Color, Style, Theme};
use crate::grid::Square;

/// The smallest size of a frame in pixels, so that one around a tiny square is still visible.
const SMALLEST_FRAME: f64 = 14.0;

/// A frame around the rectangle with these corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame(pub Square, pub Square, pub Ink);

impl Frame {
    pub fn around(square: Square, ink: Ink) -> Self {
        Self(square, square, ink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// One of the palette's colors, from 1.
    Palette(u32),
    Faint,
    /// The color of extra rooks.
    Extra,
    Accent,
    Alert,
}

impl Ink {
    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Palette(color) => theme.color(color - 1).mix(theme.frame, 0.25),
            Self::Faint => theme.ink.faded(0.35),
            Self::Extra => theme.extra.faded(0.55),
            Self::Accent => theme.accent,
            Self::Alert => theme.alert,
        }
    }
}

pub fn draw_frames(shapes: &mut Vec<Shape>, frames: &[Frame], style: Style) {
    for &Frame(a, b, ink) in frames {
        draw_frame(shapes, Rect::of_squares([a, b]), ink, style);
    }
}

/// Draws a frame around a part of the board's plane.
pub fn draw_frame(shapes: &mut Vec<Shape>, part: Rect, ink: Ink, Style { view, theme, .. }: Style) {
    let (rect, area) = (view.rect_on_screen(part), view.board_rect().grown(SMALLEST_FRAME));
    let missing = SMALLEST_FRAME - rect.width().max(rect.height());
    let rect = rect.grown(view.snap(missing.max(0.0) / 2.0)).within(area);
    if rect.width() <= 0.0 || rect.height() <= 0.0 {
        return;
    }
    if ink == Ink::Faint {
        return shapes.push(Shape::outline(rect, view.stroke(1.5), ink.color(theme)));
    }
    // The pale edge keeps the frame visible on any fill.
    let width = view.stroke((view.scale() * 0.06).clamp(2.0, 4.0));
    shapes.push(Shape::outline(rect, width + view.stroke(1.0), theme.light_square));
    shapes.push(Shape::outline(rect, width, ink.color(theme)));
}
