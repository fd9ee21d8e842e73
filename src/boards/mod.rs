//! The boards that puzzles are played on. Each implements its own text format, cursor movement,
//! editing, drawing and descriptions for screen readers.
//!
//! `traits/` says what a board must provide. `countries/` is what `grid_map/` and `outlines/`
//! share, and `map/` reads a map of either type.

pub mod countries;
pub mod grid_map;
pub mod map;
pub mod outlines;
pub mod rooks;
#[cfg(test)]
mod tests;
mod traits;

pub use traits::*;
