//! Exact solvers for three grid puzzles, each with the reason why no better answer exists.
//!
//! ```
//! use gridproof::{MapOptions, Square, map, read_map};
//!
//! let board = read_map("BBCC\nFAAD\nFEED".as_bytes(), MapOptions::default())?.board;
//! let solution = map::solve(&board);
//! assert_eq!((solution.colors(), solution.minimal()), (4, true));
//! assert!(solution.color_at(&board, Square::new(1, 1)).is_some());
//! map::check(&board, &solution)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`read_rooks`] or [`Rooks::new`] makes a board for [`friendly`] and [`raging`]. Turn off default
//! features to leave out the command line.

// Each module may use only those listed above it, which `tests/imports.rs` checks.
mod sort_key;

mod message;

mod grid;

mod pack;

mod format;

mod scene;

mod boards;

mod puzzles;

// The session serves the WebAssembly bindings, and may change in any release.
#[doc(hidden)]
pub mod session;

#[cfg(any(feature = "cli", feature = "web-tester"))]
mod tester;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "web")]
mod web;

#[cfg(feature = "web-tester")]
mod web_tester;

#[cfg(test)]
mod testing;

pub use boards::map::{Map, MapOptions, MapRead, OutlineOptions, read_map, read_outlines};
pub use boards::rooks::Rooks;
pub use boards::rooks::format::{RookOptions, RooksRead, read_rooks};
pub use format::ReadError;
pub use grid::{BoardError, Size, Square};
pub use puzzles::{Count, CountError, Flaw, Grade, Verdict, friendly, map, raging};

/// Seeded boards for the benchmarks and the examples.
#[cfg(feature = "generators")]
#[doc(hidden)]
pub mod generate {
    pub use crate::boards::grid_map::generate::*;
    pub use crate::boards::rooks::random_rooks;
    pub use crate::puzzles::map::dabs::recolored_by_dabs;

    pub use crate::puzzles::map::map_puzzle;
}

/// Runs the program `gridproof` with the arguments of this process.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::main()
}
