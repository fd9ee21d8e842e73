//! What all puzzles share for reading an answer that a user's program has printed.

mod grid;
mod printed;
mod surroundings;
mod words;

pub use self::grid::Grid;
pub use self::words::{COLORS, ROOKS, color, means_color, stated_number, whole_number};
use super::ReadError;
use super::cells::Layout;
use super::json::{Json, Members};
use super::lines::{Line, Lines, trim};
use crate::grid::Size;
use crate::message::message;

/// The number of rows from which the separator is detected.
const SAMPLE: usize = 200;

/// The lines that are neither empty nor comments.
pub fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    Lines::of(text).significant()
}

pub fn layout_of(text: &str) -> Layout {
    Layout::of(&rows(text).take(SAMPLE).collect::<Vec<_>>())
}

/// The members of a text that is a JSON object.
pub fn object(text: &str) -> Option<Members<'_>> {
    let text = Some(text.trim()).filter(|text| text.starts_with('{'))?;
    serde_json::from_str(text).ok().and_then(Json::members)
}

/// Calls `parse` with the answer for a board of this `size`, after removing what surrounds it and
/// turning arrays and dictionaries into rows.
pub fn as_rows<T>(
    text: &str,
    size: Size,
    parse: &dyn Fn(&str) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let text = surroundings::remove(text, size);
    let is_json = text.trim().strip_prefix('{').is_some_and(|rest| trim(rest).starts_with('"'));
    match printed::table(&text, size.height) {
        // The error comes from the original text, since the table's line numbers are not the
        // author's.
        Some(table) => parse(&table).map_err(|_| parse(&text).err().unwrap_or_else(unreadable)),
        None if is_json => Err(unreadable_json()),
        None => parse(&text),
    }
}

/// Whether a grid may use this cell for all of its empty squares: a zero, or a sign such as `#`.
pub fn may_be_blank(cell: &str) -> bool {
    whole_number(cell) == Some(0) || !cell.contains(char::is_alphanumeric)
}

pub fn unreadable() -> ReadError {
    ReadError::saying(message!("answer-unreadable"))
}

pub fn unreadable_json() -> ReadError {
    ReadError::saying(message!("answer-bad-json"))
}
