//! Where to zoom in. Most of a huge board is empty, so zooming from afar heads for a landmark.

use super::Session;
use crate::board::Viewable;
use crate::puzzle::Puzzle;
use crate::scene::Point;

/// How near to a landmark, in pixels, a click from afar must be to count as aimed at it.
const REACH: f64 = 12.0;

impl<P: Puzzle> Session<P> {
    /// The point to zoom about for a click from afar.
    pub fn zoom_target(&mut self, click: Point) -> Point {
        self.landmark_near(click, |at| at.distance(click) <= REACH).unwrap_or(click)
    }

    /// Zooms about `anchor`, or else about the cursor, or else toward what is near the middle.
    pub(super) fn zoom(&mut self, anchor: Option<Point>, factor: f64) {
        let view = self.view.clone();
        let in_view = |at: Point| view.square_at(at).is_some();
        let cursor = Some(view.center_of(self.input.cursor))
            .filter(|&at| self.input.cursor_visible && in_view(at));
        let middle = view.middle();
        if let Some(anchor) = anchor.or(cursor) {
            self.view.zoom(anchor, factor);
        } else if factor > 1.0
            && !view.can_aim()
            && let Some(landmark) = self.landmark_near(middle, in_view)
        {
            self.view.zoom(landmark, factor);
            let part = 1.0 - 1.0 / factor;
            self.view.pan(Point {
                x: (middle.x - landmark.x) * part,
                y: (middle.y - landmark.y) * part,
            });
        } else {
            self.view.zoom(middle, factor);
        }
    }

    /// The board's best landmark that is `near_enough`.
    fn landmark_near(
        &mut self,
        point: Point,
        near_enough: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        self.refresh();
        let landmarks = self.board().landmarks(self.figure(), self.view.nearest_square(point));
        landmarks.into_iter().map(|square| self.view.center_of(square)).find(|&at| near_enough(at))
    }
}
