//! Where to zoom in. Most of a huge board is empty, so zooming from afar heads for a rook.

use super::Session;
use crate::Square;
use crate::board::Board;
use crate::raging::Run;
use crate::scene::Point;

/// How near to a rook, in pixels, a click from afar must be to count as aimed at it.
const REACH: f64 = 12.0;

impl Session {
    /// The point to zoom about for a click from afar.
    pub fn zoom_target(&mut self, click: Point) -> Point {
        self.rook_near(click, |at| at.distance(click) <= REACH).unwrap_or(click)
    }

    /// Zooms about `anchor`, or else about the cursor, or else toward what is near the middle.
    pub(super) fn zoom(&mut self, anchor: Option<Point>, factor: f64) {
        let view = self.view.clone();
        let in_view = |at: Point| view.square_at(at).is_some();
        let cursor =
            Some(view.center_of(self.cursor)).filter(|&at| self.cursor_visible && in_view(at));
        let middle = view.middle();
        if let Some(anchor) = anchor.or(cursor) {
            self.view.zoom(anchor, factor);
        } else if factor > 1.0
            && !view.can_aim()
            && let Some(rook) = self.rook_near(middle, in_view)
        {
            self.view.zoom(rook, factor);
            let part = 1.0 - 1.0 / factor;
            self.view.pan(Point { x: (middle.x - rook.x) * part, y: (middle.y - rook.y) * part });
        } else {
            self.view.zoom(middle, factor);
        }
    }

    /// The nearest extra rook, or else the nearest of the board's own, if it is `near_enough`.
    fn rook_near(&mut self, point: Point, near_enough: impl Fn(Point) -> bool) -> Option<Point> {
        self.refresh();
        let Board::Rooks(rooks) = self.board() else { return None };
        let square = self.view.nearest_square(point);
        let place = |rook| Some(self.view.center_of(rook)).filter(|&at| near_enough(at));
        let extra = nearest_extra(&self.shown().exhibit.figure.extras, square).and_then(place);
        extra.or_else(|| nearest_rook(rooks.squares(), square).and_then(place))
    }
}

/// The extra rooks run from top left to bottom right, so the nearest has about the same x + y.
fn nearest_extra(runs: &[Run], to: Square) -> Option<Square> {
    let sum = to.x + to.y;
    let run = runs.get(runs.partition_point(|run| run.x + run.y <= sum).saturating_sub(1))?;
    let step = (sum.saturating_sub(run.x + run.y) / 2).min(run.length.saturating_sub(1));
    Some(Square::new(run.x + step, run.y + step))
}

/// Looks up and down from `to`, until the rows alone are farther off than the best so far.
fn nearest_rook(rooks: &[Square], to: Square) -> Option<Square> {
    let squared = |a: u32, b: u32| u64::from(a.abs_diff(b)).pow(2);
    let (above, below) = rooks.split_at(rooks.partition_point(|&rook| rook < to));
    let (mut nearest, mut least) = (None, u64::MAX);
    for side in [&mut above.iter().rev() as &mut dyn Iterator<Item = &Square>, &mut below.iter()] {
        for &rook in side {
            let (across, down) = (squared(rook.x, to.x), squared(rook.y, to.y));
            if down >= least {
                break;
            }
            if across + down < least {
                (nearest, least) = (Some(rook), across + down);
            }
        }
    }
    nearest
}
