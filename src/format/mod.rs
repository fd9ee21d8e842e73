//! What the readers of all boards share. `docs/formats.md` describes the forms.

pub mod answer;
pub mod brackets;
pub mod cells;
#[cfg(feature = "pictures")]
pub mod decode;
pub mod error;
pub mod filler;
pub mod foreign;
pub mod grid;
pub mod json;
pub mod letter_case;
pub mod lines;
pub mod misfit;
pub mod picture;
pub mod source;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use error::ReadError;

use crate::grid::Size;
use crate::message::Message;

/// The comment that stands for [`Options::wrap`].
pub const WRAP: &str = "wrap";

/// How to read a text. Each kind of board takes the options that it knows.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub size: Option<Size>,
    pub pieces: bool,
    pub match_case: bool,
    /// Joins each edge of a grid map to the opposite one.
    pub wrap: bool,
    /// Reads every row and column as part of the board, even what looks like a title.
    pub keep_all: bool,
    pub layer: Option<String>,
    pub name_property: Option<String>,
    /// The distance within which outlines are neighbors: in meters for degrees, else in the file's
    /// units.
    pub gap: Option<f64>,
    /// The changes to apply after reading, from a [`Recipe`](crate::boards::Recipe).
    pub changes: Vec<u32>,
    /// For a board that is solved as soon as it is read: multiplies the budget of every search.
    pub effort: Option<u32>,
}

impl Options {
    /// For a reader of boards that have no edges to join.
    pub fn refuse_wrap(&self) -> Result<(), ReadError> {
        if self.wrap { Err(ReadError::cannot_wrap()) } else { Ok(()) }
    }

    pub fn effort(&self) -> u32 {
        self.effort.unwrap_or(1)
    }
}

/// A file for the user to keep, and what they should know about it.
#[derive(Default)]
pub struct Export {
    pub text: String,
    pub notices: Vec<Message>,
}

impl From<String> for Export {
    fn from(text: String) -> Self {
        Self { text, notices: Vec::new() }
    }
}

/// A board, with the notes from reading it.
pub struct Reading<B> {
    pub board: B,
    pub notes: ReaderNotes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReaderNotes {
    /// A sentence for each thing that the author may not have meant.
    pub notices: Vec<Message>,
    /// How many entries of a list repeated an earlier one.
    pub repeats: u32,
    /// Whether the text gave no size.
    pub size_assumed: bool,
    /// Whether rows or columns were left out that [`Options::keep_all`] would keep.
    pub skipped: bool,
}

impl<B> From<B> for Reading<B> {
    fn from(board: B) -> Self {
        Self { board, notes: ReaderNotes::default() }
    }
}

impl<B> Reading<B> {
    pub fn map<C>(self, convert: impl FnOnce(B) -> C) -> Reading<C> {
        Reading { board: convert(self.board), notes: self.notes }
    }
}
