//! Names that stand outside their countries, at the end of a pointer line.

use super::Raster;
use super::badges::Badge;
use crate::boards::countries::SEA;
use crate::scene::{Align, Color, Point, Rect, Shape, Style, width_of};

const TEXT_SIZE: f64 = 10.0;
/// The text size of a name that is pointed at, or that a sentence mentions.
const TAG_SIZE: f64 = 12.0;
/// The lengths to try for a pointer line, in pixels.
const LENGTHS: [f64; 8] = [10.0, 18.0, 28.0, 40.0, 56.0, 76.0, 100.0, 130.0];
const LONGEST_OPTIONAL: f64 = 80.0;
const DIRECTIONS: u32 = 20;

/// Each cost is in pixels of extra line that would be as bad. This one is for a name on land.
const COST_OF_LAND: f64 = 60.0;
/// The cost of a line through a name, a number or a padlock.
const COST_OF_STRIKING: f64 = 100.0;
const COST_OF_HIDING_A_BORDER: f64 = 400.0;
/// The cost of a name on top of another name, a number or a padlock.
const COST_OF_HIDING_A_SIGN: f64 = 2000.0;

/// How much a name is needed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    /// A sentence mentions the country, so its name stands out in a box.
    Named,
    /// The picture names every country, so the name may also stand on another one.
    Required,
    /// The name is left out unless it has room at sea nearby.
    Optional,
}

/// What lies under a name.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Sea,
    OneCountry,
    Border,
}

pub(super) struct Pointers<'a> {
    raster: &'a Raster,
    style: Style<'a>,
    /// The text size of a name that no sentence mentions.
    size: f64,
    /// The rectangles that no name and no line should cover.
    taken: Vec<Rect>,
    placed: Vec<Pointer>,
}

struct Pointer {
    text: String,
    has_lock: bool,
    need: Need,
    rect: Rect,
    /// The line from the country to its name.
    line: [Point; 2],
}

impl<'a> Pointers<'a> {
    /// No text will be smaller than `smallest`.
    pub fn new(raster: &'a Raster, smallest: f64, style: Style<'a>) -> Self {
        Self { raster, style, size: TEXT_SIZE.max(smallest), taken: Vec::new(), placed: Vec::new() }
    }

    pub fn avoid(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Keeps other names and lines off a point at which a line is yet to start.
    pub fn keep_lines_off(&mut self, start: Point) {
        self.avoid(Rect::at(start).grown(2.0));
    }

    /// Places `text` with a line to `from`, and returns whether there was a spot. Names never
    /// overlap each other, and lines never cross.
    pub fn add(&mut self, text: String, has_lock: bool, from: Point, need: Need) -> bool {
        let (width, height) = extent_of(&text, self.size_for(need));
        let width = width + if has_lock { height } else { 0.0 };
        let mut best: Option<(f64, Rect, [Point; 2])> = None;
        for (length, turn) in
            LENGTHS.iter().flat_map(|&it| (0..DIRECTIONS).map(move |turn| (it, turn)))
        {
            if best.is_some_and(|(cost, ..)| cost <= length)
                || need == Need::Optional && length > LONGEST_OPTIONAL
            {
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
            let Some(harm) = self.harm(rect, line, need) else { continue };
            if best.is_none_or(|(least, ..)| length + harm < least) {
                best = Some((length + harm, rect, line));
            }
        }
        self.placed.extend(best.map(|(_, rect, line)| Pointer {
            text,
            has_lock,
            need,
            rect,
            line,
        }));
        best.is_some()
    }

    /// The cost of what a name in `rect` and its `line` would cover; `None` if they can't stand there.
    fn harm(&self, rect: Rect, line: [Point; 2], need: Need) -> Option<f64> {
        let is_struck = |other: Rect| !other.contains(line[0]) && other.clip(line).is_some();
        let hits = |other: &Pointer| {
            other.rect.meets(rect)
                || is_struck(other.rect)
                || rect.clip(other.line).is_some()
                || cross(line, other.line)
        };
        if rect.within(self.style.view.board_rect()) != rect || self.placed.iter().any(hits) {
            return None;
        }
        let of_ground = match self.ground_under(rect) {
            Ground::Sea => 0.0,
            _ if need == Need::Optional => return None,
            Ground::OneCountry => COST_OF_LAND,
            Ground::Border if need == Need::Required => return None,
            Ground::Border => COST_OF_HIDING_A_BORDER,
        };
        let of_sign = |&sign: &Rect| match (sign.meets(rect), is_struck(sign)) {
            (true, _) => COST_OF_HIDING_A_SIGN,
            (_, true) => COST_OF_STRIKING,
            _ => 0.0,
        };
        let harm = of_ground + self.taken.iter().map(of_sign).sum::<f64>();
        match need {
            Need::Named => true,
            Need::Required => harm < COST_OF_HIDING_A_SIGN,
            Need::Optional => harm == 0.0,
        }
        .then_some(harm)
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
        for &Pointer { ref text, has_lock, need, mut rect, .. } in &self.placed {
            match self.ground_under(rect) {
                Ground::Sea if need != Need::Named => {}
                // Borders show through this box.
                Ground::Border => draw_box(shapes, rect, theme.light_square.faded(0.7), self.style),
                _ => draw_box(shapes, rect, theme.light_square, self.style),
            }
            let size = self.size_for(need);
            if has_lock {
                let at = Point { x: rect.left + rect.height() * 0.6, ..rect.center() };
                Badge::Lock.draw(shapes, at, size, theme.light_square, theme);
                rect.left += rect.height();
            }
            write(shapes, text, size, rect, self.style);
        }
    }

    fn size_for(&self, need: Need) -> f64 {
        if need == Need::Named { TAG_SIZE } else { self.size }
    }

    fn ground_under(&self, rect: Rect) -> Ground {
        let mut cells = self.raster.under(rect.grown(-1.0));
        let first = cells.next().unwrap_or(SEA);
        match cells.all(|cell| cell == first) {
            true if first == SEA => Ground::Sea,
            true => Ground::OneCountry,
            false => Ground::Border,
        }
    }
}

/// Writes `name` just above the pointer or the cursor, and within the board.
pub fn draw_tag(shapes: &mut Vec<Shape>, name: &str, at: Point, style: Style) {
    let ((width, height), board) = (extent_of(name, TAG_SIZE), style.view.board_rect());
    let x = at.x.min(board.right - width / 2.0).max(board.left + width / 2.0);
    let y = if at.y - board.top > 2.0 * height { at.y - 1.3 * height } else { at.y + 1.8 * height };
    let rect = Rect::centered(Point { x, y }, width, height);
    draw_box(shapes, rect, style.theme.light_square, style);
    write(shapes, name, TAG_SIZE, rect, style);
}

fn extent_of(text: &str, size: f64) -> (f64, f64) {
    (width_of(&[text]) * size * 0.95 + 4.0, size * 1.3)
}

fn draw_box(shapes: &mut Vec<Shape>, rect: Rect, color: Color, style: Style) {
    shapes.push(Shape::Rects { rects: vec![rect], color });
    shapes.push(Shape::outline(rect, 0.6, style.theme.muted));
}

fn write(shapes: &mut Vec<Shape>, text: &str, size: f64, rect: Rect, style: Style) {
    let (at, text, color) = (rect.center(), text.to_owned(), style.theme.ink);
    shapes.push(Shape::Text { at, text, size, color, align: Align::Center, bold: false });
}

fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    a.sides(b, [c, d]) < 0.0 && c.sides(d, [a, b]) < 0.0
}
