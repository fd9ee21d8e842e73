//! Horizontal runs of squares, in which edits are stored, and the squares of lines and rectangles.

use bytemuck::{Pod, Zeroable};

use super::{Place, Size, Square};

/// Squares side by side in one row. Columns and rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Span {
    pub start: Square,
    pub length: u32,
}

impl Span {
    pub fn at(start: Square) -> Self {
        Self { start, length: 1 }
    }

    /// The column after the last.
    pub fn end(self) -> u32 {
        self.start.x + self.length
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.start.x..self.end()).map(move |x| Square::new(x, self.start.y))
    }
}

/// The squares that edits have written to, each once and in reading order, with the value it held
/// before. A square may be listed though its value is the same again.
pub type Overwritten = [(Square, u32)];

/// An edit of squares: each span is filled with the value at the same index, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Runs {
    pub spans: Vec<Span>,
    pub values: Vec<u32>,
}

impl Runs {
    pub fn of(spans: Vec<Span>, value: u32) -> Self {
        Self { values: vec![value; spans.len()], spans }
    }

    /// Each square with its value.
    pub fn squares(&self) -> impl Iterator<Item = (Square, u32)> {
        let runs = self.spans.iter().zip(&self.values);
        runs.flat_map(|(span, &value)| span.squares().map(move |square| (square, value)))
    }

    /// Applies the runs through `set`, which writes a square and returns its old value if it
    /// changed. Returns the runs that undo this, or `None` if no square changed.
    pub fn write(&self, mut set: impl FnMut(Square, u32) -> Option<u32>) -> Option<Self> {
        let mut old = Self::default();
        for (square, value) in self.squares() {
            let Some(before) = set(square, value) else { continue };
            let goes_on = |last: &&mut Span| Square::new(last.end(), last.start.y) == square;
            match old.spans.last_mut().filter(goes_on) {
                Some(last) if old.values.last() == Some(&before) => last.length += 1,
                _ => {
                    old.spans.push(Span::at(square));
                    old.values.push(before);
                }
            }
        }
        old.spans.reverse();
        old.values.reverse();
        (!old.spans.is_empty()).then_some(old)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.spans.as_slice()) + size_of_val(self.values.as_slice())
    }

    /// Whether all spans lie on a board of `size`, and all values are `allowed`.
    pub fn fit(&self, size: Size, allowed: impl Fn(u32) -> bool) -> bool {
        let is_inside =
            |span: &Span| size.contains(span.start) && span.length <= size.width + 1 - span.start.x;
        self.spans.iter().all(is_inside) && self.values.iter().copied().all(allowed)
    }

    /// The top left and bottom right corners of the rectangle that holds all spans.
    pub fn extent(&self) -> Option<[Square; 2]> {
        let corners =
            self.spans.iter().map(|span| [span.start, Square::new(span.end() - 1, span.start.y)]);
        corners.reduce(enclosing)
    }
}

/// The corners of the rectangle that holds two others.
pub fn enclosing([a, b]: [Square; 2], [c, d]: [Square; 2]) -> [Square; 2] {
    [Square::new(a.x.min(c.x), a.y.min(c.y)), Square::new(b.x.max(d.x), b.y.max(d.y))]
}

/// The squares on a line after `from` up to `to`, or just `to` if either is not a square. With
/// `along_edges`, each shares an edge with the one before, so that a slanted stroke paints a
/// country in one piece. Without it, the line may step diagonally.
pub fn line(from: Place, to: Place, along_edges: bool) -> Vec<Place> {
    let (Place::Square(from), Place::Square(to)) = (from, to) else { return vec![to] };
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let mut squares = Vec::new();
    let mut last = from;
    for step in 1..=steps {
        let part = f64::from(step) / f64::from(steps);
        let between = |a, b| (f64::from(a) + (f64::from(b) - f64::from(a)) * part).round() as u32;
        let next = Square::new(between(from.x, to.x), between(from.y, to.y));
        if along_edges && next.x != last.x && next.y != last.y {
            squares.push(Place::Square(Square::new(next.x, last.y)));
        }
        squares.push(Place::Square(next));
        last = next;
    }
    squares
}

/// The rectangle with opposite corners `a` and `b`.
pub fn rectangle(a: Square, b: Square) -> Vec<Span> {
    let (left, length) = (a.x.min(b.x), a.x.abs_diff(b.x) + 1);
    (a.y.min(b.y)..=a.y.max(b.y)).map(|y| Span { start: Square::new(left, y), length }).collect()
}
