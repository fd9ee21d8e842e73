//! What a reader says when it cannot go on.

use std::fmt::Display;

use crate::BoardError;
use crate::message::{Message, message};

/// Why a text is not a board. It displays as whole sentences, meant for the text's author.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    line: Option<u32>,
    message: String,
}

impl ReadError {
    /// The line at fault, from 1; `None` if the fault is with the input as a whole.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    pub(crate) fn message(&self) -> Message {
        message!("verbatim", text = self.message.clone())
    }

    pub(crate) fn new(message: &str) -> Self {
        Self { line: None, message: message.to_owned() }
    }

    pub(crate) fn at(line: u32, found: &str, expected: &str) -> Self {
        let message = format!("Line {line}: found {found}, expected {expected}.");
        Self { line: Some(line), message }
    }

    /// Adds a sentence that says what to do.
    pub(crate) fn advise(self, advice: &str) -> Self {
        Self { message: format!("{} {advice}", self.message), ..self }
    }

    pub(crate) fn because(what: &str, cause: &dyn Display) -> Self {
        Self::new(&format!("{what}: {cause}."))
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::because("This board is not possible", &error)
    }
}

/// Some input as a message shows it: in quotes, cut short, with nothing invisible.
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

/// Control characters, and the marks without width that come along with copied text.
pub(crate) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}
