//! Names that stand outside their countries, at the end of a pointer line.

use super::Raster;
use crate::scene::{Align, Point, Rect, Shape, Style, width_of};

const TEXT_SIZE: f64 = 10.0;
/// The text size of a name that is pointed at or must be shown.
const TAG_SIZE: f64 = 12.0;
/// The lengths to try for a pointer line, in pixels.
const LENGTHS: [f64; 8] = [10.0, 18.0, 28.0, 40.0, 56.0, 76.0, 100.0, 130.0];
const DIRECTIONS: u32 = 20;
/// The cost of covering land with a name, as the pixels of extra line that would be as bad.
const COST_OF_LAND: f64 = 120.0;

pub(super) struct Pointers<'a> {
    raster: &'a Raster,
    style: Style<'a>,
    /// The rectangles that no name and no line should cover.
    taken: Vec<Rect>,
    placed: Vec<Pointer>,
}

struct Pointer {
    text: String,
    size: f64,
    rect: Rect,
    /// The line from the country to its name.
    line: [Point; 2],
}

impl<'a> Pointers<'a> {
    pub fn new(raster: &'a Raster, style: Style<'a>) -> Self {
        Self { raster, style, taken: Vec::new(), placed: Vec::new() }
    }

    pub fn avoid(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Places `text` in a free spot with a line to `from`, and returns whether there was one. A
    /// name that `must` be shown may cover the names that stand inside their countries.
    pub fn add(&mut self, text: String, from: Point, must: bool) -> bool {
        let size = if must { TAG_SIZE } else { TEXT_SIZE };
        let (width, height) = extent_of(&text, size);
        let board = self.style.view.board_rect();
        let mut best: Option<(f64, Rect, [Point; 2])> = None;
        for (length, turn) in
            LENGTHS.iter().flat_map(|&it| (0..DIRECTIONS).map(move |turn| (it, turn)))
        {
            if best.is_some_and(|(cost, ..)| cost <= length) {
                break;
            }
            let (sin, cos) =
                (f64::from(turn) * std::f64::consts::TAU / f64::from(DIRECTIONS)).sin_cos();
            let line = [from, Point { x: from.x + cos * length, y: from.y + sin * length }];
            // The name lies beyond the line's end, which touches its nearest side or corner.
            let beyond = |part: f64, side: f64| (part * 1.5).clamp(-1.0, 1.0) * side / 2.0;
            let center =
                Point { x: line[1].x + beyond(cos, width), y: line[1].y + beyond(sin, height) };
            let rect = Rect::centered(center, width, height);
            let is_in_the_way = |other: Rect| {
                other.meets(rect) || !other.contains(from) && other.clip(line).is_some()
            };
            let hits = |other: &Pointer| {
                is_in_the_way(other.rect)
                    || rect.clip(other.line).is_some()
                    || cross(line, other.line)
            };
            if rect.within(board) != rect || self.placed.iter().any(hits) {
                continue;
            }
            let covered = self.taken.iter().filter(|&&other| is_in_the_way(other)).count();
            let land = self.land_under(rect);
            let cost = length + COST_OF_LAND * (land + 2.0 * covered as f64);
            // On a screen, a name with no room at sea is left out: pointing shows it.
            let is_unobtrusive =
                covered == 0 && (self.style.options.is_on_paper || land == 0.0 && length < 80.0);
            if (must || is_unobtrusive) && best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, rect, line));
            }
        }
        self.placed.extend(best.map(|(_, rect, line)| Pointer { text, size, rect, line }));
        best.is_some()
    }

    pub fn draw(self, shapes: &mut Vec<Shape>) {
        let theme = self.style.theme;
        let lines: Vec<_> = self.placed.iter().map(|pointer| pointer.line).collect();
        let dots: Vec<_> = lines.iter().map(|&[from, _]| [from, from]).collect();
        for (segments, width) in [(lines, 0.8), (dots, 3.0)] {
            let edge = theme.light_square.faded(0.6);
            shapes.push(Shape::Lines {
                segments: segments.clone(),
                width: width + 1.4,
                color: edge,
            });
            shapes.push(Shape::Lines { segments, width, color: theme.ink });
        }
        for Pointer { text, size, rect, .. } in &self.placed {
            let is_backed = *size == TAG_SIZE || self.land_under(*rect) > 0.0;
            write(shapes, text, *size, *rect, is_backed, self.style);
        }
    }

    /// The fraction of `rect` that covers land.
    fn land_under(&self, rect: Rect) -> f64 {
        let samples = (0..14u32).map(|sample| Point {
            x: rect.left + rect.width() * f64::from(sample / 2) / 6.0,
            y: rect.top + rect.height() * (0.2 + 0.6 * f64::from(sample % 2)),
        });
        samples.filter(|&at| self.raster.is_land(at)).count() as f64 / 14.0
    }
}

/// Writes `name` just above the pointer or the cursor, and within the board.
pub fn draw_tag(shapes: &mut Vec<Shape>, name: &str, at: Point, style: Style) {
    let ((width, height), board) = (extent_of(name, TAG_SIZE), style.view.board_rect());
    let x = at.x.min(board.right - width / 2.0).max(board.left + width / 2.0);
    let y = if at.y - board.top > 2.0 * height { at.y - 1.3 * height } else { at.y + 1.8 * height };
    write(shapes, name, TAG_SIZE, Rect::centered(Point { x, y }, width, height), true, style);
}

fn extent_of(text: &str, size: f64) -> (f64, f64) {
    (width_of(&[text]) * size * 0.95 + 4.0, size * 1.3)
}

fn write(
    shapes: &mut Vec<Shape>,
    text: &str,
    size: f64,
    rect: Rect,
    is_backed: bool,
    style: Style,
) {
    let (theme, at) = (style.theme, rect.center());
    if is_backed {
        shapes.push(Shape::Rects { rects: vec![rect], color: theme.light_square });
        shapes.push(Shape::outline(rect, 0.6, theme.muted));
    }
    let (text, color) = (text.to_owned(), theme.ink);
    shapes.push(Shape::Text { at, text, size, color, align: Align::Center, bold: false });
}

fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let side = |p: Point, q: Point, r: Point| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}
