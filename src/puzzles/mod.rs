//! The puzzles. Each has a solver, a checker that shares no code with it, its modes and its command.

mod flaw;
pub mod friendly;
pub mod map;
mod natural;
pub mod raging;
#[cfg(test)]
mod tests;

pub use flaw::Flaw;

/// Makes the lists that the shells choose from, and the type of the puzzles' names.
macro_rules! puzzles {
    ($($name:literal => $puzzle:expr,)*) => {
        #[cfg(feature = "cli")]
        pub(crate) const COMMANDS: &[&dyn crate::cli::AnySubcommand] = &[$(&$puzzle),*];

        #[cfg(feature = "web")]
        pub(crate) const PLAYABLE: &[&dyn crate::session::AnyPuzzle] = &[$(&$puzzle),*];

        #[cfg(feature = "web")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const NAMES: &str = concat!("export type Puzzle =", $(" | \"", $name, "\"",)* ";");
    };
}

puzzles! {
    "friendly" => friendly::Friendly,
    "raging" => raging::Raging,
    "map" => map::Coloring::<crate::Map>::PUZZLE,
}
