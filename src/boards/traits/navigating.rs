//! A board's places: where they are, and how the cursor gets from one to the next.

use crate::grid::{Place, Square};
use crate::scene::{Plane, Point, Rect, Viewport};

/// How the pointer and the cursor move on a board. The provided methods suit a board whose places
/// are the squares of its plane.
pub trait Navigable {
    fn plane(&self) -> Plane;
    /// Where the key `]` takes the cursor, or `[` if not `forward`: the next rook or country. After
    /// the last comes the first.
    fn next_stop(&self, from: Place, forward: bool) -> Option<Place>;
    /// The places after `from` that a drag to `to` passes over.
    fn path(&self, from: Place, to: Place) -> Vec<Place>;

    /// Where the cursor starts.
    fn first_stop(&self) -> Place {
        Place::Square(Square::new(1, 1))
    }

    /// The place that a pointer at `position` is meant for; off the board, the nearest one.
    fn place_at(&self, position: Point, _: &Viewport) -> Place {
        Place::Square(self.plane().square_near(position))
    }

    /// Where the cursor stands to point at `place`; `None` if that is not on the board.
    fn cursor_for(&self, place: Place) -> Option<Place> {
        self.plane().size.contains(place.square()?).then_some(place)
    }

    /// The part of the plane that the cursor frames when it is on `place`.
    fn bounds(&self, place: Place) -> Rect {
        place.square().map_or(self.plane().rect(), Rect::of_square)
    }

    /// The part of the plane that shows `place` well, on a board whose places differ in size.
    fn close_up(&self, _: Place) -> Option<Rect> {
        None
    }

    /// Where the arrow keys take the cursor. The result is on the board, even if `from` is not.
    /// Page Up and Page Down ask for ten rows, and Home and End for millions of columns.
    fn step(&self, from: Place, columns: i32, rows: i32) -> Place {
        let (Square { x, y }, size) =
            (from.square().unwrap_or(Square::new(1, 1)), self.plane().size);
        let moved = |line: u32, by, last| line.saturating_add_signed(by).clamp(1, last);
        Place::Square(Square::new(moved(x, columns, size.width), moved(y, rows, size.height)))
    }

    /// Two numbers for each of `places`, to be kept in a stored state. They must stay valid when
    /// the board is written as text and read back, even by a later release.
    fn store_places(&self, places: &[Place]) -> Vec<[u32; 2]> {
        Place::squares_among(places).into_iter().map(|it| [it.x, it.y]).collect()
    }

    /// The inverse of [`Self::store_places`]. A place that it returns may be off the board.
    fn restore_places(&self, stored: &[[u32; 2]]) -> Vec<Place> {
        stored.iter().map(|&[x, y]| Place::Square(Square::new(x, y))).collect()
    }
}

/// The ability of a board to name its places, and to find them by name.
pub trait Names {
    fn named(&self) -> Vec<(&str, Place)>;
    fn name_of(&self, place: Place) -> Option<&str>;
    /// The place whose name is most like what a user has `typed`.
    fn find(&self, typed: &str) -> Option<Place>;
}

/// The square after or before `here` among `stops`, which are in reading order. It wraps around.
pub fn neighboring_stop(stops: &[Square], here: Square, forward: bool) -> Option<Place> {
    let after = stops.partition_point(|&stop| if forward { stop <= here } else { stop < here });
    let index = if forward { after } else { after + stops.len().saturating_sub(1) };
    index.checked_rem(stops.len()).map(|index| Place::Square(stops[index]))
}
