//! Tracks which part of the board is on the screen. Everything is `f64`, because a canvas transform
//! is 32-bit, and could not tell column 999,999 from its neighbor.

use super::plane::Plane;
use super::shape::{Point, Rect};
use crate::grid::Size;

/// In pixels, the room between the board and the edge of the canvas.
const MARGIN: f64 = 3.0;

/// Maps a board onto a canvas. A "position" is in the units of the board's [`Plane`], and a "point"
/// is in pixels on the canvas.
#[derive(Clone, Debug)]
pub struct Viewport {
    plane: Plane,
    canvas: (f64, f64),
    pixel_ratio: f64,
    /// The part of the canvas that the board may fill.
    frame: Rect,
    /// Pixels per unit of the plane.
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
    /// The center and the scale after this step.
    outcome: (Point, f64),
}

impl Viewport {
    pub fn new(plane: Plane) -> Self {
        let center = Point { x: 0.0, y: 0.0 };
        let (canvas, frame) = ((0.0, 0.0), Rect::at(center));
        let mut view = Self {
            plane,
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
    pub fn snug(plane: Plane, longest: f64, pixel_ratio: f64) -> Self {
        let mut view = Self::new(plane);
        view.set_canvas(longest, longest, pixel_ratio);
        let (frame, used) = (view.frame, view.drawn_rect());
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
        let (left, top) = self.plane.room_for_rulers().unwrap_or((MARGIN, MARGIN));
        let top = top + self.headroom;
        let (right, bottom) = ((width - MARGIN).max(left + 1.0), (height - MARGIN).max(top + 1.0));
        self.frame = Rect { left, top, right, bottom };
        (self.canvas, self.pixel_ratio) = ((width, height), pixel_ratio);
        self.look_at(self.center, if was_whole { 0.0 } else { self.scale });
    }

    /// Switches to another plane, and shows all of it.
    pub fn set_plane(&mut self, plane: Plane) {
        (self.plane, self.scale) = (plane, 0.0);
        self.set_canvas(self.canvas.0, self.canvas.1, self.pixel_ratio);
    }

    pub fn plane(&self) -> &Plane {
        &self.plane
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

    /// The scale at which the whole board just fits.
    pub fn whole_scale(&self) -> f64 {
        self.scale_for(self.plane.rect_with_rim())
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

    /// Pans a part of the plane into view: just over the edge if it is near, or else to the middle.
    pub fn reveal(&mut self, part: Rect) {
        let (rect, frame) = (self.rect_on_screen(part), self.frame);
        if !frame.grown(2.0 * self.scale).contains(rect.center()) {
            return self.look_at(part.center(), self.scale);
        }
        let x = (frame.left - rect.left).max(0.0) + (frame.right - rect.right).min(0.0);
        let y = (frame.top - rect.top).max(0.0) + (frame.bottom - rect.bottom).min(0.0);
        self.pan(Point { x, y });
    }

    /// Whether some of a part of the plane is in view.
    pub fn shows_some_of(&self, part: Rect) -> bool {
        self.rect_on_screen(part).meets(self.frame)
    }

    /// Fills the frame with a part of the plane.
    pub fn show(&mut self, part: Rect) {
        self.look_at(part.center(), self.scale_for(part));
    }

    /// The part of the plane that the frame covers. It may reach past the plane's edges.
    pub fn visible(&self) -> Rect {
        Rect::around(&self.frame.grown(-0.01).corners().map(|point| self.to_board(point)))
    }

    pub fn middle(&self) -> Point {
        self.frame.center()
    }

    /// The same view of a plane that takes in this one's rim.
    pub fn with_rim(&self) -> Self {
        let (Plane { size, rim, .. }, Point { x, y }) = (self.plane, self.center);
        let size = Size::new(size.width + 2 * rim, size.height + 2 * rim);
        let center = Point { x: x + f64::from(rim), y: y + f64::from(rim) };
        Self { plane: Plane { size, rim: 0, ..self.plane }, center, ..*self }
    }

    /// Like [`Self::board_rect`], with the plane's rim.
    pub fn drawn_rect(&self) -> Rect {
        self.with_rim().board_rect()
    }

    /// The visible part of the board on the canvas. It is at least two pixels wide and high.
    pub fn board_rect(&self) -> Rect {
        let rect = self.rect_on_screen(self.plane.rect()).within(self.frame);
        Rect {
            right: rect.right.max(rect.left + 2.0),
            bottom: rect.bottom.max(rect.top + 2.0),
            ..rect
        }
    }

    /// Where a part of the plane is on the canvas, on whole device pixels.
    pub fn rect_on_screen(&self, part: Rect) -> Rect {
        let [from, to] = part.corners().map(|position| self.to_device_pixel(position));
        Rect { left: from.x, top: from.y, right: to.x, bottom: to.y }
    }

    pub fn to_device_pixel(&self, position: Point) -> Point {
        let exact = self.to_screen(position);
        Point { x: self.snap(exact.x), y: self.snap(exact.y) }
    }

    /// The line width nearest to `width` that is a whole number of device pixels, and at least one.
    pub fn stroke(&self, width: f64) -> f64 {
        self.snap(width).max(1.0 / self.pixel_ratio)
    }

    /// The length of `count` device pixels, in CSS pixels.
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

    fn scale_for(&self, part: Rect) -> f64 {
        let across = self.frame.width() / part.width();
        across.min(self.frame.height() / part.height()).min(self.plane.largest_scale)
    }

    /// Moves the view as near to `center` and `scale` as it can while keeping the board in the
    /// frame.
    pub fn look_at(&mut self, center: Point, scale: f64) {
        self.scale = scale.max(self.whole_scale()).min(self.plane.largest_scale);
        let keep_in = |position: f64, lines: u32, pixels: f64| {
            let rim = f64::from(self.plane.rim);
            let reach = (pixels / self.scale).min(f64::from(lines) + 2.0 * rim) / 2.0 - rim;
            position.max(reach).min(f64::from(lines) - reach)
        };
        self.center = Point {
            x: keep_in(center.x, self.plane.size.width, self.frame.width()),
            y: keep_in(center.y, self.plane.size.height, self.frame.height()),
        };
    }
}
