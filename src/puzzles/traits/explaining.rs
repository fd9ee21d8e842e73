//! How a solution explains itself: its headline, its proof (the Why? mode), and the run of an
//! algorithm (the Steps mode).

use serde::Serialize;

use crate::boards::{AnyFigure, Board};
use crate::grid::Place;
use crate::message::{Argument, Message, message};
use crate::scene::Rect;

pub trait Explaining {
    /// The proof, given the places that the reader has `clicked`, oldest first.
    fn why(&self, board: &dyn Board, clicked: &[Place]) -> Explanation;
    /// Runs the algorithm at this index of [`About::algorithms`](super::About::algorithms), or says
    /// why this board can't be stepped through.
    fn steps(&self, board: &dyn Board, algorithm: usize) -> Result<Playback, Message>;
}

/// The answer as one sentence that starts with a number.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Headline {
    pub number: u32,
    pub unit: Message,
    pub rest: Message,
    pub facts: Vec<(Message, Argument)>,
}

impl Headline {
    pub fn sentence(self) -> Message {
        message!("headline", number = self.number, unit = self.unit, rest = self.rest)
    }
}

/// A figure and the paragraphs that go with it.
pub struct Explanation {
    pub figure: AnyFigure,
    pub text: Vec<Message>,
    /// The part of the board that matters, for boards too large to see at once.
    pub subject: Option<Rect>,
}

impl Explanation {
    pub fn new(figure: impl Into<AnyFigure>, text: Vec<Message>) -> Self {
        Self { figure: figure.into(), text, subject: None }
    }
}

/// The recorded run of an algorithm, which the Steps mode plays back.
pub struct Playback {
    /// The algorithm's pseudocode, as one message of several lines.
    pub pseudocode: Message,
    pub steps: Vec<Step>,
    /// For an algorithm that may miss the best answer, makes a headline from a step's figure. That
    /// headline is shown in place of the solution's.
    pub tally: Option<fn(&AnyFigure) -> Headline>,
}

pub struct Step {
    /// The line of the pseudocode, from 0.
    pub line: u32,
    pub says: Message,
    pub figure: AnyFigure,
}

impl Step {
    pub fn new(line: u32, says: Message, figure: impl Into<AnyFigure>) -> Self {
        Self { line, says, figure: figure.into() }
    }
}
