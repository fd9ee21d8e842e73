//! The puzzles. Each has a solver, a checker that shares no code with the solver, and a `play`
//! module that explains the solution and grades a learner's work.
//!
//! `traits/` says what a puzzle must provide.

#[cfg(any(test, feature = "web"))]
pub mod experiment;
mod flaw;
pub mod friendly;
pub mod map;
mod natural;
pub mod raging;
#[cfg(test)]
mod tests;
mod traits;

pub use flaw::Flaw;
pub use traits::*;

/// Defines `PUZZLES`, and the TypeScript type of the puzzles' names.
macro_rules! puzzles {
    ($($name:literal => $puzzle:expr,)*) => {
        pub const PUZZLES: &[&dyn Puzzle] = &[$(&$puzzle),*];

        #[cfg(feature = "web")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const NAMES: &str = concat!("export type Puzzle =", $(" | \"", $name, "\"",)* ";");
    };
}

puzzles! {
    "friendly" => friendly::Friendly,
    "raging" => raging::Raging,
    "map" => map::MapColoring,
}
