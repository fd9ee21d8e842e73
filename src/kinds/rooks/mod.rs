//! Rooks on a board of squares.

#[cfg(feature = "cli")]
mod arguments;
mod draw;
mod edit;
mod figure;
pub mod format;
mod lines;
mod sort;
mod store;
mod value;
mod view;

#[cfg(feature = "cli")]
pub use arguments::SizeArgument;
pub use figure::{Figure, Link, Run, Safety};
pub use lines::Lines;
pub use store::random_rooks;
pub use value::Rooks;
