//! A board's coordinate system, and its limits on zooming.

use super::{Point, Rect};
use crate::grid::{Size, Square};

/// All that a viewport knows of a board. Positions are in the board's own units, from its top left
/// corner, and a scale is in pixels per unit. On a board of squares, a unit is one square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    pub size: Size,
    /// Zooming in stops at this scale.
    pub largest_scale: f64,
    /// Below this scale a click zooms in, instead of editing.
    pub editable_scale: f64,
    /// Below this scale the view zooms in when the cursor moves.
    pub walkable_scale: f64,
    /// The view zooms in on a proof that spans fewer pixels than this.
    pub smallest_proof: f64,
    /// Whether the numbers of the columns and rows stand beside the board.
    pub has_rulers: bool,
    /// On a torus, how many units of the picture repeat past each edge.
    pub rim: u32,
}

impl Plane {
    /// The plane of a board of squares that takes edits and cursor moves at `scale` and above.
    pub const fn of_squares(size: Size, scale: f64) -> Self {
        Self {
            size,
            largest_scale: 112.0,
            editable_scale: scale,
            walkable_scale: scale,
            smallest_proof: 0.0,
            has_rulers: false,
            rim: 0,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.size.width.into(), bottom: self.size.height.into() }
    }

    /// All that is drawn of the board, which on a torus reaches past its edges.
    pub fn rect_with_rim(&self) -> Rect {
        self.rect().grown(self.rim.into())
    }

    /// The square at `position`, or the nearest one if that is off the board.
    pub fn square_near(&self, Point { x, y }: Point) -> Square {
        let line = |position: f64, count: u32| (position as u32).min(count - 1) + 1;
        Square::new(line(x, self.size.width), line(y, self.size.height))
    }
}

impl Rect {
    /// The area of a square. Square (1, 1) reaches from position (0, 0) to (1, 1).
    pub fn of_square(square: Square) -> Self {
        Self::of_squares([square; 2])
    }

    /// The rectangle that has two squares in opposite corners.
    pub fn of_squares([a, b]: [Square; 2]) -> Self {
        let [left, top] = [a.x.min(b.x), a.y.min(b.y)].map(|line| f64::from(line) - 1.0);
        Self { left, top, right: a.x.max(b.x).into(), bottom: a.y.max(b.y).into() }
    }
}
