//! Places on a board: squares, runs of squares and countries; and sizes.

mod digits;
mod error;
mod geometry;
mod place;
mod sides;
mod spans;

pub use digits::plain_digits;
pub use error::{BoardError, MOST_ROOKS};
pub use geometry::{Size, Square};
pub use place::{Mark, Place};
pub use spans::{Overwritten, Runs, Span, enclosing, line, rectangle};
