//! The outcome of a check that failed.

/// What a checker found wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(String);

impl Flaw {
    /// Passes if `holds`; otherwise `describe` says what is wrong.
    pub(super) fn unless(holds: bool, describe: impl FnOnce() -> String) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(Flaw(describe())) }
    }
}
