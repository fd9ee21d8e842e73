//! The error for a text or a file that can't be read as a board.

use crate::grid::BoardError;
use crate::message::{Argument, Message, message};

/// Why a text is not a board. It displays as whole sentences, meant for the text's author.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError(Box<Cause>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A line has something wrong. `found` and `expected` are phrases, such as "a third number" and
    /// "only x and y".
    Unexpected {
        line: u32,
        found: Argument,
        expected: Message,
    },
    NoBoard,
    /// The input exceeds this limit, in megabytes.
    TooLong(u64),
    /// A fault of the file as a whole, in whole sentences.
    Described(Message),
    /// The input could not be read. This holds the operating system's message.
    InputFailed(String),
    Impossible(BoardError),
    /// Another error, followed by a sentence that says what to do.
    Advised(ReadError, Message),
}

impl ReadError {
    /// The line at fault, from 1; `None` if the fault is with the input as a whole.
    pub fn line(&self) -> Option<u32> {
        match &*self.0 {
            Cause::Unexpected { line, .. } => Some(*line),
            Cause::Advised(error, _) => error.line(),
            _ => None,
        }
    }

    pub(crate) fn of(cause: Cause) -> Self {
        Self(Box::new(cause))
    }

    pub(crate) fn saying(sentences: Message) -> Self {
        Self::of(Cause::Described(sentences))
    }

    /// For a board that is asked to be a torus, and has no edges to join.
    pub(crate) fn cannot_wrap() -> Self {
        Self::saying(message!("wrap-only-grids"))
    }

    pub(crate) fn at(line: u32, found: impl Into<Argument>, expected: Message) -> Self {
        Self::of(Cause::Unexpected { line, found: found.into(), expected })
    }

    pub(crate) fn advise(self, advice: Message) -> Self {
        Self::of(Cause::Advised(self, advice))
    }

    pub(crate) fn message(&self) -> Message {
        match *self.0.clone() {
            Cause::Unexpected { line, found, expected } => message!(
                "read-unexpected",
                line = Argument::digits(line),
                found = found,
                expected = expected
            ),
            Cause::NoBoard => message!("read-no-board"),
            Cause::TooLong(megabytes) => message!("read-too-long", megabytes = megabytes),
            Cause::Described(sentences) => sentences,
            Cause::InputFailed(cause) => message!("read-input-failed", cause = cause),
            Cause::Impossible(error) => message!("read-impossible", cause = error.message()),
            Cause::Advised(error, advice) => error.message().followed_by(advice),
        }
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::of(Cause::Impossible(error))
    }
}

/// Formats some input for a message: in quotes, shortened, and with invisible characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::from('"');
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == LONGEST => return quoted + "…\"",
            '\t' | '\r' | '\n' => quoted.push(' '),
            _ if is_invisible(character) => quoted.extend(character.escape_unicode()),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// Whether `character` is a control character, or a zero-width mark that comes with copied text.
pub(crate) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}
