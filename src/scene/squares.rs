//! The methods of a viewport for boards that are made of squares.

use super::{Point, Rect, Viewport};
use crate::grid::Square;

/// In pixels, the smallest square that a pointer can aim at.
pub const SMALLEST_TARGET: f64 = 8.0;

impl Viewport {
    /// Whether the squares are large enough for a pointer to hit one.
    pub fn can_aim(&self) -> bool {
        self.scale() >= SMALLEST_TARGET
    }

    /// The first and the last visible square.
    pub fn corners(&self) -> [Square; 2] {
        self.visible().corners().map(|position| self.plane().square_near(position))
    }

    pub fn center_of(&self, square: Square) -> Point {
        self.to_screen(Rect::of_square(square).center())
    }

    /// The squares from `first` to `last`, on whole device pixels.
    pub fn rect_of(&self, first: Square, last: Square) -> Rect {
        self.rect_on_screen(Rect::of_squares([first, last]))
    }

    /// Where the lines after column `x` and row `y` cross, on whole device pixels.
    pub fn corner(&self, x: u32, y: u32) -> Point {
        self.to_device_pixel(Point { x: x.into(), y: y.into() })
    }
}
