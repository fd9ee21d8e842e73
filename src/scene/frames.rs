//! Lines and frames that point things out.

use super::shape::{Point, Rect, Shape};
use super::theme::Color;
use super::{Ink, Note, Style, Theme};
use crate::Square;

/// More lines than this in view are a blur, and slow to draw.
const MOST_LINKS: usize = 3000;
/// A frame around a square too small to see is still this large.
const SMALLEST_FRAME: f64 = 14.0;

fn color_of(ink: Ink, theme: &Theme) -> Color {
    match ink {
        Ink::Group(color) => theme.color(color - 1).mix(theme.ink, 0.2),
        Ink::Faint => theme.ink.faded(0.35),
        Ink::Accent => theme.accent,
        Ink::Alert => theme.alert,
    }
}

/// Links go under the rooks that they join, and later links under earlier ones.
pub fn draw_links(shapes: &mut Vec<Shape>, notes: &[Note], Style { view, theme, .. }: Style) {
    let area = view.board_rect().grown(view.scale());
    let visible = notes.iter().filter_map(|&note| {
        let Note::Link(from, to, ink) = note else { return None };
        Some((area.clip([from, to].map(|end| view.center_of(end)))?, ink))
    });
    let start = shapes.len();
    shapes.extend(visible.take(MOST_LINKS).map(|(segment, ink)| {
        let weight = if matches!(ink, Ink::Accent | Ink::Alert) { 1.7 } else { 1.0 };
        let width = (view.scale() * 0.08).max(1.2).min(5.0) * weight;
        Shape::Lines { segments: vec![segment], width, color: color_of(ink, theme) }
    }));
    shapes[start..].reverse();
}

pub fn draw_marks(shapes: &mut Vec<Shape>, notes: &[Note], Style { view, theme, .. }: Style) {
    let area = view.board_rect().grown(SMALLEST_FRAME);
    for &note in notes {
        let Note::Frame(a, b, ink) = note else { continue };
        let first = Square::new(a.x.min(b.x), a.y.min(b.y));
        let rect = view.rect_of(first, Square::new(a.x.max(b.x), a.y.max(b.y)));
        let missing = SMALLEST_FRAME - rect.width().max(rect.height());
        let rect = rect.grown(view.snap(missing.max(0.0) / 2.0)).within(area);
        if rect.width() <= 0.0 || rect.height() <= 0.0 {
            continue;
        }
        if ink == Ink::Faint {
            shapes.push(Shape::outline(rect, view.stroke(1.5), color_of(ink, theme)));
            continue;
        }
        // The pale edge keeps the frame visible on any fill.
        let width = view.stroke((view.scale() * 0.06).max(2.0).min(4.0));
        shapes.push(Shape::outline(rect, width + view.stroke(1.0), theme.light_square));
        shapes.push(Shape::outline(rect, width, color_of(ink, theme)));
    }
}

/// The sign on an extra rook.
pub fn plus(center: Point, reach: f64, color: Color) -> Shape {
    let (Rect { left, top, right, bottom }, Point { x, y }) =
        (Rect::at(center).grown(reach), center);
    let across = [Point { x: left, y }, Point { x: right, y }];
    let down = [Point { x, y: top }, Point { x, y: bottom }];
    Shape::Lines { segments: vec![across, down], width: reach * 0.55, color }
}
