//! Points, rectangles, and the few shapes that a scene is made of. Shapes are in CSS pixels.

use bytemuck::{Pod, Zeroable};
use serde::Deserialize;

use super::theme::Color;

/// A rook in a box of 100 by 100, as an SVG path.
pub const ROOK_PATH: &str =
    "M23 87H77V80L71 75H68L65 42L73 36V14H62V23H55.5V14H44.5V23H38V14H27V36L35 42L32 75H29L23 80Z";
/// The width of the rook's outline, in the units of [`ROOK_PATH`].
pub const ROOK_STROKE: f64 = 4.0;
pub const FONT_FAMILY: &str = "system-ui, sans-serif";
/// Scenes are laid out without font metrics, from this generous width of a character in em.
pub const CHARACTER_WIDTH: f64 = 0.62;
/// How far a text's baseline lies below the middle of its capitals, in em.
pub const BASELINE: f64 = 0.36;

/// The width of the longest line, in em.
pub fn width_of(lines: &[&str]) -> f64 {
    let width = |character: char| match character {
        'i' | 'j' | 'l' | 'r' | 't' | 'f' | 'I' | ' ' | '·' => 0.4,
        'm' | 'w' => 0.95,
        'a'..='z' | '0'..='9' => 0.65,
        'M' | 'W' | '\u{1100}'.. => 1.0,
        _ => 0.75,
    };
    lines.iter().map(|line| line.chars().map(width).sum()).fold(0.0, f64::max)
}

/// The width of a disc's outline.
pub fn disc_stroke(radius: f64) -> f64 {
    (radius / 5.0).clamp(1.0, 2.5)
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[repr(C)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance(self, other: Point) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// Negative if `c` and `d` lie on different sides of the line through this point and `other`, and
    /// zero if one of them lies on it.
    pub fn sides(self, other: Point, [c, d]: [Point; 2]) -> f64 {
        let side =
            |it: Point| (other.x - self.x) * (it.y - self.y) - (other.y - self.y) * (it.x - self.x);
        side(c) * side(d)
    }

    /// The point that lies `part` of the way to `other`.
    pub fn toward(self, other: Point, part: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * part, y: self.y + (other.y - self.y) * part }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn at(Point { x, y }: Point) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    /// The empty rectangle. [Extending](Self::with) it to a point gives just that point.
    pub const NOTHING: Self =
        Self { left: f64::MAX, top: f64::MAX, right: f64::MIN, bottom: f64::MIN };

    pub fn around(points: &[Point]) -> Self {
        points.iter().copied().fold(Self::NOTHING, Self::with)
    }

    pub fn with(self, Point { x, y }: Point) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left.min(x), top: top.min(y), right: right.max(x), bottom: bottom.max(y) }
    }

    /// The smallest rectangle that holds both.
    pub fn joined(self, other: Rect) -> Self {
        other.corners().into_iter().fold(self, Self::with)
    }

    pub fn centered(Point { x, y }: Point, width: f64, height: f64) -> Self {
        let (across, down) = (width / 2.0, height / 2.0);
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point {
            x: point.x.max(self.left).min(self.right),
            y: point.y.max(self.top).min(self.bottom),
        }
    }

    pub fn corners(self) -> [Point; 2] {
        [Point { x: self.left, y: self.top }, Point { x: self.right, y: self.bottom }]
    }

    pub fn longer_side(self) -> f64 {
        self.width().max(self.height())
    }

    pub fn meets(self, other: Rect) -> bool {
        let common = self.within(other);
        common.width() >= 0.0 && common.height() >= 0.0
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn center(self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.top.midpoint(self.bottom) }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x) && (self.top..=self.bottom).contains(&point.y)
    }

    pub fn grown(self, by: f64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    /// The common part; its width or height is negative if there is none.
    pub fn within(self, other: Rect) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The part of a segment that lies inside. A canvas computes in 32 bits, and would misdraw a
    /// segment with distant ends.
    pub fn clip(self, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let (mut enter, mut leave) = (0.0f64, 1.0f64);
        for (start, delta, low, high) in
            [(from.x, dx, self.left, self.right), (from.y, dy, self.top, self.bottom)]
        {
            if delta != 0.0 {
                let (a, b) = ((low - start) / delta, (high - start) / delta);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if !(low..=high).contains(&start) {
                return None;
            }
        }

        (enter <= leave).then(|| [from.toward(to, enter), from.toward(to, leave)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Rows of `columns` pixels, stretched over `rect` without smoothing.
    Image {
        rect: Rect,
        columns: usize,
        pixels: Vec<Color>,
    },
    Rects {
        rects: Vec<Rect>,
        color: Color,
    },
    /// Segments with round ends.
    Lines {
        segments: Vec<[Point; 2]>,
        width: f64,
        color: Color,
    },
    /// Lines through several points each, with round ends.
    Polylines {
        lines: Vec<Vec<Point>>,
        width: f64,
        color: Color,
    },
    /// All that lies within an odd number of the rings.
    Area {
        rings: Vec<Vec<Point>>,
        color: Color,
    },
    Disc {
        center: Point,
        radius: f64,
        fill: Color,
        outline: Color,
    },
    Rook {
        center: Point,
        size: f64,
        fill: Color,
        outline: Color,
    },
    /// One line of text, centered on `at` from top to bottom.
    Text {
        at: Point,
        text: String,
        size: f64,
        color: Color,
        align: Align,
        bold: bool,
    },
}

impl Shape {
    /// A frame along the inside of `rect`.
    pub fn outline(rect: Rect, width: f64, color: Color) -> Self {
        let inner = rect.grown(-width);
        let rects = vec![
            Rect { bottom: inner.top, ..rect },
            Rect { top: inner.bottom, ..rect },
            Rect { left: rect.left, right: inner.left, ..inner },
            Rect { left: inner.right, right: rect.right, ..inner },
        ];
        Self::Rects { rects, color }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Rects { rects, .. } => rects.is_empty(),
            Self::Lines { segments, .. } => segments.is_empty(),
            Self::Polylines { lines, .. } => lines.is_empty(),
            _ => false,
        }
    }

    pub fn label(at: Point, text: String, size: f64, color: Color) -> Self {
        Self::Text { at, text, size, color, align: Align::Center, bold: true }
    }
}
