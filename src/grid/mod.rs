//! The basic geometry of boards: squares, sizes, runs of squares, and places that can be pointed
//! at.

mod digits;
mod error;
mod geometry;
mod place;
mod sides;
mod spans;

pub use digits::{decimal, plain_digits};
pub use error::{BoardError, MOST_ROOKS};
pub use geometry::{Size, Square};
pub use place::{Mark, Place};
pub use spans::{Overwritten, Runs, Span, enclosing, line, rectangle};
