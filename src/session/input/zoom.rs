//! Where to zoom in. Most of a huge board is empty, so zooming from afar heads for a landmark.

use crate::scene::Point;
use crate::session::Session;

/// How near to a landmark, in pixels, a click from afar must be to count as aimed at it.
const REACH: f64 = 12.0;

impl Session {
    /// The point to zoom about for a click from afar.
    pub fn zoom_target(&mut self, click: Point) -> Point {
        self.landmarks_near(click)
            .into_iter()
            .find(|it| it.distance(click) <= REACH)
            .unwrap_or(click)
    }

    /// Zooms about `anchor`, or else about the cursor, or else toward what is near the middle.
    pub(in crate::session) fn zoom(&mut self, anchor: Option<Point>, factor: f64) {
        let view = self.camera.view();
        let (seen, middle) = (view.board_rect(), view.middle());
        let cursor = Some(view.to_screen(self.board().bounds(self.input.cursor).center()));
        let anchor =
            anchor.or(cursor.filter(|&it| self.input.is_cursor_visible && seen.contains(it)));
        if anchor.is_none()
            && factor > 1.0
            && self.camera.is_distant()
            && let Some(landmark) =
                self.landmarks_near(middle).into_iter().find(|&it| seen.contains(it))
        {
            return self.camera.zoom_toward(landmark, factor);
        }
        self.camera.steer().zoom(anchor.unwrap_or(middle), factor);
    }

    /// The points on the canvas of the board's landmarks near `point`, the best first.
    fn landmarks_near(&mut self, point: Point) -> Vec<Point> {
        self.refresh();
        let view = self.camera.view();
        let landmarks = self.board().landmarks(self.modes.figure(), view.to_board(point));
        landmarks.into_iter().map(|position| view.to_screen(position)).collect()
    }
}
