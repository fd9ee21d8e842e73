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
    /// This and the next two have what was asked for, and the names that there are.
    UnknownPuzzle(String, Vec<&'static str>),
    UnknownAlgorithm(String, Vec<&'static str>),
    UnreadableGoal(String, Vec<&'static str>),
    /// The board or the puzzle has given this reason.
    Explained(Message),
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::ImpossibleBoard(error)
    }
}

impl From<Message> for Refusal {
    fn from(reason: Message) -> Self {
        Self::Explained(reason)
    }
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
            Self::Explained(message) => message.clone(),
        }
    }
}
