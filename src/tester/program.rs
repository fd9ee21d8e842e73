//! The program under test, as the engine sees it.

use serde::{Deserialize, Serialize};

use crate::format::ReadError;

pub trait Program {
    /// Why the test can't go on.
    type Error: From<ReadError>;

    /// Runs the program on each input, and gives the replies in order, up to and including the first
    /// that `is_last`. So the result is the same, however many runs happen at once.
    async fn run(
        &mut self,
        inputs: &[&str],
        is_last: &(dyn Fn(usize, &Reply) -> bool + Sync),
        progress: Progress,
    ) -> Result<Vec<Reply>, Self::Error>;
}

/// What a program did with one input.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
pub struct Reply {
    pub output: String,
    /// The end of its standard error, or of what it logged.
    pub log: String,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum End {
    Finished,
    /// With this exit status, signal or exception.
    Failed(String),
    TimedOut,
    /// It was stopped for printing far more than any answer takes.
    Flooded,
}

/// How far a test has come: in boards, or while it shrinks one, in its effort.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub is_shrinking: bool,
    pub done: u32,
    pub most: u32,
}

impl Progress {
    pub fn after(self, runs: usize) -> Self {
        Self { done: self.most.min(self.done + runs as u32), ..self }
    }
}
