//! What the readers of all answers share.

use super::ReadError;
use super::cells::{Layout, bare_row};
use super::json::{Json, Members};
use super::lines::{Line, Lines};
use crate::message::message;

/// So many rows are enough to tell the separator.
const SAMPLE: usize = 200;

/// The lines that are neither empty nor comments.
pub fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    Lines::of(text).significant()
}

pub fn layout_of(text: &str) -> Layout {
    Layout::of(&rows(text).take(SAMPLE).collect::<Vec<_>>())
}

/// The digits of a text that is one whole number, in which thousands may be grouped by commas.
pub fn lone_digits(text: &str) -> Option<String> {
    let mut rows = rows(text);
    let row = bare_row(rows.next().filter(|_| rows.next().is_none())?.text);
    let mut groups = row.split(',');
    let (first, is_digits) =
        (groups.next()?, |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit()));
    let is_grouped = groups.all(|it| it.len() == 3 && first.len() <= 3 && is_digits(it));
    (is_digits(first) && is_grouped).then(|| row.replace(',', ""))
}

/// The members of a text that is a JSON object, or nothing if it doesn't start as one.
pub fn object(text: &str) -> Result<Option<Members<'_>>, ReadError> {
    let text = text.trim();
    let is_object =
        text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
    is_object
        .then(|| {
            serde_json::from_str(text).ok().and_then(Json::members).ok_or_else(unreadable_json)
        })
        .transpose()
}

pub fn unreadable_json() -> ReadError {
    ReadError::saying(message!("answer-bad-json"))
}

/// A whole number as a program or a spreadsheet writes it. One that is too large is the largest.
pub fn whole_number(cell: &str) -> Option<u32> {
    let digits = cell.strip_suffix(".0").unwrap_or(cell);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// Whether a cell stands for no color.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "?" | "-" | "null")
}
