//! Which part of the board is on the screen. All of it is `f64`: a canvas transform is 32-bit, and
//! could not tell column 999,999 from its neighbor.

use super::rulers;
use super::shape::{Point, Rect};
use crate::{Size, Square};

/// The size of a square after going to it.
const COMFORTABLE: f64 = 36.0;

/// What can be seen of the grid that a board lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Squares, with the numbers of their columns and rows.
    Numbered,
    Squares,
    /// Nothing: its squares are far finer than anything on it, and only serve to name places.
    Hidden,
}

/// A position on the board is a [`Point`] too: square (1, 1) reaches from (0, 0) to (1, 1).
#[derive(Clone, Debug)]
pub struct Viewport {
    board: Size,
    pub ruling: Ruling,
    canvas: (f64, f64),
    pixel_ratio: f64,
    /// The part of the canvas that the board may fill.
    frame: Rect,
    /// Pixels per square.
    scale: f64,
    /// The board position in the middle of the frame.
    center: Point,
    /// Pixels kept free at the top of the canvas.
    headroom: f64,
    last_zoom: Option<Zoom>,
}

/// A step of zooming in.
#[derive(Clone, Copy, Debug)]
struct Zoom {
    anchor: Point,
    /// The board position that was to stay under the anchor.
    fixed: Point,
    /// The center and the scale that came of it.
    outcome: (Point, f64),
}

impl Viewport {
    /// The smallest square that a pointer can aim at.
    pub const AIMABLE: f64 = 8.0;

    pub fn new(board: Size, ruling: Ruling) -> Self {
        let center = Point { x: 0.0, y: 0.0 };
        let (canvas, frame) = ((0.0, 0.0), Rect::at(center));
        let mut view = Self {
            board,
            ruling,
            canvas,
            pixel_ratio: 1.0,
            frame,
            scale: 0.0,
            center,
            headroom: 0.0,
            last_zoom: None,
        };
        view.set_canvas(640.0, 640.0, 1.0);
        view
    }

    /// The whole board on a canvas that just holds it, at most `longest` pixels a side.
    pub fn snug(board: Size, ruling: Ruling, longest: f64, pixel_ratio: f64) -> Self {
        let mut view = Self::new(board, ruling);
        view.set_canvas(longest, longest, pixel_ratio);
        let (frame, used) = (view.frame, view.board_rect());
        let snug = |spare: f64| (longest - spare).ceil();
        let (width, height) = (frame.width() - used.width(), frame.height() - used.height());
        view.set_canvas(snug(width), snug(height), pixel_ratio);
        view
    }

    /// Grows the canvas to `width`, and by `height` above the board.
    pub fn add_headroom(&mut self, width: f64, height: f64) {
        self.headroom += height;
        self.set_canvas(width, self.canvas.1 + height, self.pixel_ratio);
    }

    pub fn set_canvas(&mut self, width: f64, height: f64, pixel_ratio: f64) {
        let was_whole = !self.is_zoomed();
        let (left, top) =
            if self.ruling == Ruling::Numbered { rulers::margins(self.board) } else { (3.0, 3.0) };
        let top = top + self.headroom;
        let (right, bottom) = ((width - 3.0).max(left + 1.0), (height - 3.0).max(top + 1.0));
        self.frame = Rect { left, top, right, bottom };
        (self.canvas, self.pixel_ratio) = ((width, height), pixel_ratio);
        self.look_at(self.center, if was_whole { 0.0 } else { self.scale });
    }

    /// Shows the whole of a board of another size.
    pub fn set_board(&mut self, board: Size, ruling: Ruling) {
        (self.board, self.ruling, self.scale) = (board, ruling, 0.0);
        self.set_canvas(self.canvas.0, self.canvas.1, self.pixel_ratio);
    }

    pub fn board(&self) -> Size {
        self.board
    }

    pub fn canvas(&self) -> (f64, f64) {
        self.canvas
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn is_zoomed(&self) -> bool {
        self.scale > self.whole_scale() * 1.001
    }

    pub fn can_aim(&self) -> bool {
        !self.has_squares_under(Self::AIMABLE)
    }

    /// Whether there are squares to be seen, but smaller than so many `pixels`.
    pub fn has_squares_under(&self, pixels: f64) -> bool {
        self.ruling != Ruling::Hidden && self.scale < pixels
    }

    pub fn show_whole(&mut self) {
        self.look_at(self.center, 0.0);
    }

    pub fn pan(&mut self, by: Point) {
        let Point { x, y } = self.center;
        self.look_at(Point { x: x - by.x / self.scale, y: y - by.y / self.scale }, self.scale);
    }

    /// Zooms while the board stays still under `anchor`.
    pub fn zoom(&mut self, anchor: Point, factor: f64) {
        // A board narrower than the frame stays centered, and so slips from under the anchor. The
        // later steps of the same zoom make up for that.
        let goes_on =
            |last: &Zoom| last.anchor == anchor && last.outcome == (self.center, self.scale);
        let last = self.last_zoom.filter(|last| factor > 1.0 && goes_on(last));
        let fixed = last.map_or(self.to_board(anchor), |last| last.fixed);
        self.look_at(fixed, self.scale * factor);
        let moved = self.to_screen(fixed);
        self.pan(Point { x: anchor.x - moved.x, y: anchor.y - moved.y });
        let outcome = (self.center, self.scale);
        self.last_zoom = (factor > 1.0).then_some(Zoom { anchor, fixed, outcome });
    }

    /// Puts `square` in the middle, close enough to edit.
    pub fn go_to(&mut self, square: Square) {
        self.look_at(middle(square), if self.can_aim() { self.scale } else { COMFORTABLE });
    }

    /// Brings `square` into view: just over the edge if it is near, or else to the middle.
    pub fn reveal(&mut self, square: Square) {
        let (cell, frame) = (self.rect_of(square, square), self.frame);
        if !frame.grown(2.0 * self.scale).contains(cell.center()) {
            return self.look_at(middle(square), self.scale);
        }
        let x = (frame.left - cell.left).max(0.0) + (frame.right - cell.right).min(0.0);
        let y = (frame.top - cell.top).max(0.0) + (frame.bottom - cell.bottom).min(0.0);
        self.pan(Point { x, y });
    }

    /// Pans to the rectangle between two corners, unless some of it is in view.
    pub fn bring_into_view(&mut self, [first, last]: [Square; 2]) {
        let seen = self.rect_of(first, last).within(self.frame);
        if seen.width() < 0.0 || seen.height() < 0.0 {
            self.reveal(first);
        }
    }

    /// Fills the frame with the rectangle between two corners.
    pub fn show(&mut self, [a, b]: [Square; 2]) {
        let size = Size::new(a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1);
        let (a, b) = (middle(a), middle(b));
        self.look_at(Point { x: a.x.midpoint(b.x), y: a.y.midpoint(b.y) }, self.scale_for(size));
    }

    /// The first and the last visible square.
    pub fn corners(&self) -> [Square; 2] {
        let Rect { left, top, right, bottom } = self.frame.grown(-0.01);
        [Point { x: left, y: top }, Point { x: right, y: bottom }].map(|at| self.nearest_square(at))
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        self.board_rect().contains(point).then(|| self.nearest_square(point))
    }

    pub fn nearest_square(&self, point: Point) -> Square {
        let Point { x, y } = self.to_board(point);
        let line = |position: f64, count: u32| (position as u32).min(count - 1) + 1;
        Square::new(line(x, self.board.width), line(y, self.board.height))
    }

    pub fn center_of(&self, square: Square) -> Point {
        self.to_screen(middle(square))
    }

    pub fn middle(&self) -> Point {
        self.frame.center()
    }

    /// The visible part of the board; a sliver of a board still gets two pixels.
    pub fn board_rect(&self) -> Rect {
        let last = Square::new(self.board.width, self.board.height);
        let rect = self.rect_of(Square::new(1, 1), last).within(self.frame);
        Rect {
            right: rect.right.max(rect.left + 2.0),
            bottom: rect.bottom.max(rect.top + 2.0),
            ..rect
        }
    }

    /// The squares from `first` to `last`, on whole device pixels.
    pub fn rect_of(&self, first: Square, last: Square) -> Rect {
        let (from, to) = (self.corner(first.x - 1, first.y - 1), self.corner(last.x, last.y));
        Rect { left: from.x, top: from.y, right: to.x, bottom: to.y }
    }

    /// Where the lines after column `x` and row `y` cross, on whole device pixels.
    pub fn corner(&self, x: u32, y: u32) -> Point {
        let exact = self.to_screen(Point { x: x.into(), y: y.into() });
        Point { x: self.snap(exact.x), y: self.snap(exact.y) }
    }

    /// The sharp line width that is nearest to `width`.
    pub fn stroke(&self, width: f64) -> f64 {
        self.snap(width).max(1.0 / self.pixel_ratio)
    }

    /// The length of so many device pixels.
    pub fn device_pixels(&self, count: f64) -> f64 {
        count / self.pixel_ratio
    }

    pub fn snap(&self, length: f64) -> f64 {
        (length * self.pixel_ratio).round() / self.pixel_ratio
    }

    pub fn to_screen(&self, position: Point) -> Point {
        let middle = self.middle();
        Point {
            x: middle.x + (position.x - self.center.x) * self.scale,
            y: middle.y + (position.y - self.center.y) * self.scale,
        }
    }

    pub fn to_board(&self, point: Point) -> Point {
        let middle = self.middle();
        Point {
            x: self.center.x + (point.x - middle.x) / self.scale,
            y: self.center.y + (point.y - middle.y) / self.scale,
        }
    }

    fn scale_for(&self, size: Size) -> f64 {
        let across = self.frame.width() / f64::from(size.width);
        across.min(self.frame.height() / f64::from(size.height)).min(self.closest())
    }

    /// The largest square, in pixels.
    fn closest(&self) -> f64 {
        if self.ruling == Ruling::Hidden { 1.0 } else { 112.0 }
    }

    fn whole_scale(&self) -> f64 {
        self.scale_for(self.board)
    }

    /// Gets as near to `center` and `scale` as keeps the board in the frame.
    fn look_at(&mut self, center: Point, scale: f64) {
        self.scale = scale.max(self.whole_scale()).min(self.closest());
        let keep_in = |position: f64, lines: u32, pixels: f64| {
            let reach = (pixels / self.scale).min(lines.into()) / 2.0;
            position.max(reach).min(f64::from(lines) - reach)
        };
        self.center = Point {
            x: keep_in(center.x, self.board.width, self.frame.width()),
            y: keep_in(center.y, self.board.height, self.frame.height()),
        };
    }
}

/// In squares from the board's top left corner.
pub fn middle(square: Square) -> Point {
    Point { x: f64::from(square.x) - 0.5, y: f64::from(square.y) - 0.5 }
}
