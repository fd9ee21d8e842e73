//! Frames that point squares out.

use super::shape::Shape;
use super::{Color, Style, Theme};
use crate::grid::Square;

/// A frame around a square too small to see is still this large.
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
    Accent,
    Alert,
}

impl Ink {
    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Palette(color) => theme.color(color - 1).mix(theme.ink, 0.2),
            Self::Faint => theme.ink.faded(0.35),
            Self::Accent => theme.accent,
            Self::Alert => theme.alert,
        }
    }
}

pub fn draw_frames(shapes: &mut Vec<Shape>, frames: &[Frame], Style { view, theme, .. }: Style) {
    let area = view.board_rect().grown(SMALLEST_FRAME);
    for &Frame(a, b, ink) in frames {
        let first = Square::new(a.x.min(b.x), a.y.min(b.y));
        let rect = view.rect_of(first, Square::new(a.x.max(b.x), a.y.max(b.y)));
        let missing = SMALLEST_FRAME - rect.width().max(rect.height());
        let rect = rect.grown(view.snap(missing.max(0.0) / 2.0)).within(area);
        if rect.width() <= 0.0 || rect.height() <= 0.0 {
            continue;
        }
        if ink == Ink::Faint {
            shapes.push(Shape::outline(rect, view.stroke(1.5), ink.color(theme)));
            continue;
        }
        // The pale edge keeps the frame visible on any fill.
        let width = view.stroke((view.scale() * 0.06).clamp(2.0, 4.0));
        shapes.push(Shape::outline(rect, width + view.stroke(1.0), theme.light_square));
        shapes.push(Shape::outline(rect, width, ink.color(theme)));
    }
}
