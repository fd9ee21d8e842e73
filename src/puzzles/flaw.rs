//! The puzzles: pure functions from a board to a solution, each with a checker that shares no code
//! with its solver.

pub mod friendly;
pub mod map;
pub mod raging;

/// What a checker found wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(String);

impl Flaw {
    /// Passes if `holds`; otherwise `describe` says what is wrong.
    fn unless(holds: bool, describe: impl FnOnce() -> String) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(Flaw(describe())) }
    }
}
