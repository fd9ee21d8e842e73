//! The outcome of a check that failed.

use crate::message::Message;

/// What a checker found wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(Message);

impl Flaw {
    /// Passes if `holds`; otherwise `describe` says what is wrong.
    pub(super) fn unless(holds: bool, describe: impl FnOnce() -> Message) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(Flaw(describe())) }
    }
}
