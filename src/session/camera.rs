//! Decides which part of the board is in view. All rectangles here are parts of the board's plane.

use crate::scene::{Plane, Point, Rect, SMALLEST_TARGET, Viewport};

/// In pixels, the size of a square after the view has zoomed in on it.
const COMFORTABLE_SQUARE: f64 = 36.0;
/// In pixels. The view zooms in on two faults that are closer than this.
const SMALLEST_GAP: f64 = 12.0;
/// In pixels. The view zooms in on the countries of a hint if they and their surroundings are smaller.
const SMALLEST_HINT: f64 = 70.0;

pub struct Camera {
    view: Viewport,
    /// Whether Why? has zoomed in on its proof, and the user has not moved the view since.
    is_on_proof: bool,
    has_canvas: bool,
    /// A stored view, until the canvas's size is known.
    restored: Option<Rect>,
}

impl Camera {
    pub fn new(plane: Plane) -> Self {
        Self { view: Viewport::new(plane), is_on_proof: false, has_canvas: false, restored: None }
    }

    pub fn view(&self) -> &Viewport {
        &self.view
    }

    /// The viewport, for a move that the user has asked for.
    pub fn steer(&mut self) -> &mut Viewport {
        (self.is_on_proof, self.restored) = (false, None);
        &mut self.view
    }

    pub fn set_canvas(&mut self, [width, height, pixel_ratio]: [f64; 3]) {
        self.view.set_canvas(width, height, pixel_ratio);
        self.has_canvas = true;
        if let Some(part) = self.restored.take() {
            self.view.show(part);
        }
    }

    /// Shows all of a stored view, on a canvas of any size.
    pub fn restore(&mut self, part: Rect) {
        self.steer().show(part);
        self.restored = Some(part).filter(|_| !self.has_canvas);
    }

    /// Shows the whole board if its plane has changed.
    pub fn follow_plane(&mut self, plane: Plane) {
        if plane != *self.view.plane() {
            self.view.set_plane(plane);
            self.restored = None;
        }
    }

    /// Whether the squares are too small to edit, so that a drag pans and a click zooms in.
    pub fn is_distant(&self) -> bool {
        self.view.scale() < self.view.plane().editable_scale
    }

    fn is_too_far_to_walk(&self) -> bool {
        self.view.scale() < self.view.plane().walkable_scale
    }

    fn pixels_of(&self, part: Rect) -> f64 {
        self.view.rect_on_screen(part).longer_side()
    }

    /// Puts a place in the middle, and zooms in if it has a size but is too small to aim at.
    pub fn go_to(&mut self, place: Rect) {
        let (side, scale) = (place.longer_side(), self.view.scale());
        let is_tiny = side > 0.0 && side * scale < SMALLEST_TARGET;
        self.view.look_at(place.center(), if is_tiny { COMFORTABLE_SQUARE / side } else { scale });
    }

    pub fn follow_cursor(&mut self, place: Rect) {
        if self.is_too_far_to_walk() { self.go_to(place) } else { self.view.reveal(place) }
    }

    /// Pans to the top left corner of `part`, unless some of it is in view.
    pub fn bring_into_view(&mut self, part: Rect) {
        if !self.view.shows_some_of(part) {
            self.view.reveal(part.within(Rect::at(part.corners()[0]).grown(1.0)));
        }
    }

    /// Zooms in on a proof that would be too small to see.
    pub fn show_proof(&mut self, proof: Rect) {
        if self.is_too_far_to_walk() || self.pixels_of(proof) < self.view.plane().smallest_proof {
            self.show_around(proof, 1.5 + proof.longer_side() / 2.0);
            self.is_on_proof = true;
        }
    }

    /// Zooms out from a proof, unless the whole board would be too far away to work on.
    pub fn leave_proof(&mut self) {
        let is_workable = self.view.whole_scale() >= self.view.plane().walkable_scale;
        if std::mem::take(&mut self.is_on_proof) && is_workable {
            self.view.show_whole();
        }
    }

    /// Zooms to the `close_ups` of what a hint is about, if they are too small or not all in view.
    pub fn show_hint(&mut self, close_ups: &[Rect]) {
        let Some(all) = close_ups.iter().copied().reduce(Rect::joined) else { return };
        let are_seen = close_ups.iter().all(|it| self.view.visible().contains(it.center()));
        if self.pixels_of(all) < SMALLEST_HINT || !are_seen {
            self.show_around(all, all.longer_side() / 2.0);
        }
    }

    /// Shows the faults of an answer together. Tells whether that took a zoom.
    pub fn show_faults(&mut self, faults: &[Rect]) -> bool {
        let Some(all) = faults.iter().copied().reduce(Rect::joined) else { return false };
        let (gap, rect) =
            (all.longer_side() - faults[0].longer_side(), self.view.rect_on_screen(all));
        let is_tiny = rect.longer_side() < SMALLEST_GAP || self.is_too_far_to_walk();
        let needs_zoom = gap > 0.0 && (is_tiny || rect.within(self.view.board_rect()) != rect);
        if needs_zoom {
            self.show_around(all, if is_tiny { gap.max(10.0) } else { gap });
        }
        needs_zoom
    }

    fn show_around(&mut self, part: Rect, margin: f64) {
        self.view.show(part.grown(margin).within(self.view.plane().rect()));
    }

    /// Zooms in on a point of the canvas while drawing that point toward the middle.
    pub fn zoom_toward(&mut self, point: Point, factor: f64) {
        let (view, part) = (self.steer(), 1.0 - 1.0 / factor);
        let middle = view.middle();
        view.zoom(point, factor);
        view.pan(Point { x: (middle.x - point.x) * part, y: (middle.y - point.y) * part });
    }
}
