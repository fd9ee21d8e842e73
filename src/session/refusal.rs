//! Why a command was not carried out. Nothing has changed then.

use crate::format::ReadError;
use crate::grid::{BoardError, Size, Square};
use crate::message::{Argument, Message, message};

#[derive(Debug)]
pub enum Refusal {
    Unreadable(ReadError),
    Damaged,
    OutOfRange,
    UnreadableSize(String, BoardError),
    ReadOnly,
    SizeIsPartOfChallenge,
    ImpossibleBoard(BoardError),
    OffBoard(Square, Size),
    NotFound(String),
    /// What was asked for, and the names that there are. So for the next two.
    UnknownPuzzle(String, Vec<&'static str>),
    UnknownAlgorithm(String, Vec<&'static str>),
    UnreadableGoal(String, Vec<&'static str>),
    /// In the board's own words.
    ByBoard(Message),
}

impl Refusal {
    pub fn message(&self) -> Message {
        let list = |names: &[&str]| Argument::list(names.iter().copied());
        match self {
            Self::Unreadable(error) => error.message(),
            Self::Damaged => message!("refusal-damaged"),
            Self::OutOfRange => message!("refusal-out-of-range"),
            Self::UnreadableSize(text, error) => {
                message!("refusal-size", text = text.as_str(), cause = error.message())
            }
            Self::ReadOnly => message!("refusal-read-only"),
            Self::SizeIsPartOfChallenge => message!("refusal-size-fixed"),
            Self::ImpossibleBoard(error) => message!("refusal-impossible", cause = error.message()),
            Self::OffBoard(square, size) => {
                message!("refusal-off-board", square = *square, size = *size)
            }
            Self::NotFound(name) => message!("refusal-not-found", name = name.as_str()),
            Self::UnknownPuzzle(name, names) => {
                message!("refusal-puzzle", name = name.as_str(), names = list(names))
            }
            Self::UnknownAlgorithm(name, names) => {
                message!("refusal-algorithm", name = name.as_str(), names = list(names))
            }
            Self::UnreadableGoal(goal, names) => message!(
                "refusal-goal",
                goal = goal.as_str(),
                example = names[0],
                names = list(names)
            ),
            Self::ByBoard(message) => message.clone(),
        }
    }
}
