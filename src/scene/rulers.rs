//! Draws the numbers of the columns and rows beside a board.

use super::Style;
use super::plane::Plane;
use super::shape::{Align, CHARACTER_WIDTH, Point, Shape};
use crate::Square;
use crate::message::grouped;

const TEXT_SIZE: f64 = 12.0;
const GAP: f64 = 6.0;

impl Plane {
    /// The pixels that the rulers take on the left and on top, if the plane has rulers.
    pub(super) fn room_for_rulers(&self) -> Option<(f64, f64)> {
        let left = text_width(self.size.height) + GAP;
        self.has_rulers.then(|| (left.ceil(), (TEXT_SIZE + GAP).ceil()))
    }
}

pub fn draw(shapes: &mut Vec<Shape>, Style { view, theme, options, .. }: Style) {
    let (board, [first, last]) = (view.board_rect(), view.corners());
    let mut write = |line: u32, at: Point, align: Align| {
        let (text, color) = (grouped(line.into(), options.digit_separator), theme.muted);
        shapes.push(Shape::Text { at, text, size: TEXT_SIZE, color, align, bold: false });
    };
    for column in ticks(first.x, last.x, (text_width(last.x) + GAP) / view.scale()) {
        let (x, half) = (view.center_of(Square::new(column, 1)).x, text_width(column) / 2.0);
        if x >= board.left && x + half <= view.canvas().0 {
            write(column, Point { x, y: board.top - GAP / 2.0 - TEXT_SIZE / 2.0 }, Align::Center);
        }
    }
    // When zoomed far out, the row numbers are long, and are easier to read spaced widely.
    let row_gap = if view.can_aim() { 1.3 } else { 4.0 } * TEXT_SIZE;
    for row in ticks(first.y, last.y, row_gap / view.scale()) {
        let y = view.center_of(Square::new(1, row)).y;
        if y >= board.top && y + TEXT_SIZE / 2.0 <= view.canvas().1 {
            write(row, Point { x: board.left - GAP, y }, Align::Right);
        }
    }
}

fn text_width(line: u32) -> f64 {
    grouped(line.into(), ',').len() as f64 * TEXT_SIZE * CHARACTER_WIDTH
}

/// Round numbers from `first` to `last`, at least `apart` from each other.
fn ticks(first: u32, last: u32, apart: f64) -> impl Iterator<Item = u32> {
    let mut round = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let step = round.find(|&step| f64::from(step) >= apart).unwrap_or(100_000_000);
    (first.next_multiple_of(step)..=last).step_by(step as usize)
}
