//! The error that a puzzle's `check` function returns.

use crate::message::Message;

/// What a checker found wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(Message);

impl Flaw {
    /// Returns `Ok` if `holds`, and otherwise a flaw with the message from `describe`.
    pub(super) fn unless(holds: bool, describe: impl FnOnce() -> Message) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(Flaw(describe())) }
    }
}
