//! Where to zoom in. Most of a huge board is empty, so zooming from afar heads for a landmark.

use crate::scene::Point;
use crate::session::Session;

/// How near to a landmark, in pixels, a click from afar must be to count as aimed at it.
const REACH: f64 = 12.0;
/// Around a click from afar, a square of points is sampled this many pixels apart, and this many
/// steps each way.
const SAMPLING: (f64, i32) = (6.0, 2);
/// How many of those 25 points a country must cover for a finger to have meant it.
const SURE_SAMPLES: usize = 10;

impl Session {
    /// The point to zoom about for a click from afar.
    pub fn zoom_target(&mut self, click: Point) -> Point {
        self.landmarks_near(click)
            .into_iter()
            .find(|it| it.distance(click) <= REACH)
            .unwrap_or(click)
    }

    /// Whether a click from afar would color something so large that it needs no zooming in.
    pub fn colors_from_afar(&mut self, click: Point) -> bool {
        self.refresh();
        let (board, view, (apart, steps)) = (self.board(), self.camera.view(), SAMPLING);
        let target = |x: i32, y: i32| {
            let point =
                Point { x: click.x + apart * f64::from(x), y: click.y + apart * f64::from(y) };
            self.puzzle.mark_target(board, board.place_at(view.to_board(point), view))
        };
        let around = (-steps..=steps).flat_map(|y| (-steps..=steps).map(move |x| (x, y)));
        let is_large =
            |aim| around.filter(|&(x, y)| target(x, y) == Some(aim)).count() >= SURE_SAMPLES;
        !self.modes.shown().colors.is_empty() && target(0, 0).is_some_and(is_large)
    }

    /// Where a position on the board is on the canvas.
    pub fn point_of(&self, position: Point) -> Point {
        self.camera.view().to_screen(position)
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
