//! The boards. Each owns its text, its places, its tools, its drawing and what a screen reader hears.
//!
//! `traits/` says what a board must provide. `countries/` is what `grid_map/` and `outlines/` share,
//! and `map/` reads a map of either type.

pub mod countries;
pub mod grid_map;
pub mod map;
pub mod outlines;
pub mod rooks;
#[cfg(test)]
mod tests;
mod traits;

pub use traits::*;
