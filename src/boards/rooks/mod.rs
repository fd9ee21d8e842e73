//! Rooks on a board of squares.

mod draw;
mod edit;
mod figure;
pub mod format;
mod kind;
mod lines;
mod sketch;
mod sort;
mod store;
mod value;
mod view;

pub use figure::{Figure, Link, Run, Safety};
pub use kind::RookKind;
#[cfg(any(test, feature = "web"))]
pub use kind::distinct_rooks;
#[cfg(any(test, feature = "generators"))]
pub use kind::random_rooks;
pub use lines::Lines;
pub use value::Rooks;
