//! The kinds of board. Each owns its text, its tools, its drawing and what a screen reader hears.

pub mod countries;
pub mod grid_map;
pub mod map;
pub mod outlines;
pub mod rooks;
#[cfg(test)]
mod tests;
