//! Parses one line of a list of rooks, with any separator and with or without brackets.

use std::borrow::Cow;

use super::number::{self, Fault};
use crate::format::cells::{Layout, bare_row, is_missing_value, stands_in};
use crate::format::lines::{Line, trim};

/// The two positions on `line`, in the order in which they are written.
pub fn parse(line: Line) -> Result<[u32; 2], Fault> {
    let (mut fields, decimal_comma) = fields(line.text);
    let mut position = || number::position(&fields.next().ok_or(Fault::TooFew)?, decimal_comma);
    let pair = [position()?, position()?];
    match fields.next() {
        None => Ok(pair),
        Some(third) if starts_like_number(&third) => Err(Fault::Third),
        Some(_) => Err(Fault::NotANumber),
    }
}

/// The number on a line that holds nothing else.
pub fn lone_number(text: &str) -> Option<u32> {
    let (mut fields, decimal_comma) = fields(text);
    let number = number::whole(&fields.next()?, decimal_comma).ok();
    // ",3" is a pair that has lost its first half.
    number.filter(|_| fields.next().is_none() && !trim(text).starts_with([',', ';']))
}

/// Whether `text` looks more like a pair, perhaps with a typo, than like a title such as "8 rooks".
pub fn resembles_pair(text: &str) -> bool {
    let numbers = fields(text).0.take(2).filter(|field| starts_like_number(field)).count();
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    // "NaN,3" has two cells, where "Exercise 3" has one.
    let has_two_cells = fields(text).0.count() == 2 && bare_row(text).contains([',', ';', '\t']);
    numbers == 2
        || numbers == 1 && (!has_word || has_two_cells && !text.contains(':'))
        || has_lost_its_numbers(text)
}

/// Whether `text` is a line such as `#N/A,#N/A` or `?,?`.
fn has_lost_its_numbers(text: &str) -> bool {
    let cells: Vec<Cow<str>> = fields(text).0.take(3).collect();
    let is_mark = |cell: &str| cells.len() == 2 && !cell.contains(char::is_alphanumeric);
    !cells.is_empty() && cells.iter().all(|cell| is_missing_value(cell) || is_mark(cell))
}

fn starts_like_number(field: &str) -> bool {
    let unsigned = field.trim_start_matches(['(', '-', '−', '+', '.']);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
}

/// A line up to its `# remark`. A spreadsheet's `#N/A` doesn't start a remark.
pub fn without_remark(text: &str) -> &str {
    let starts_remark = |&at: &usize| {
        text[..at].ends_with([' ', '\t'])
            && !text[at..].split([' ', '\t', ',', ';']).next().is_some_and(is_missing_value)
    };
    &text[..text.find('#').filter(starts_remark).unwrap_or(text.len())]
}

/// The cells that are not empty, and whether a comma inside one would be a decimal comma.
fn fields(text: &str) -> (impl Iterator<Item = Cow<'_, str>>, bool) {
    let (text, layout) = cut(without_remark(text));
    (layout.cells(text).filter(|cell| !cell.is_empty()), layout == Layout::Parted(b';'))
}

/// Returns a line without its padding and brackets, and how its cells are separated.
pub fn cut(text: &str) -> (&str, Layout) {
    let text = bare_row(text);
    let enclosed = |(open, close)| text.strip_prefix::<char>(open)?.strip_suffix::<char>(close);
    let text =
        [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find_map(enclosed).map_or(text, trim);

    // In "1,\t2" the tab is only space, while in "1,234\t5" it is the separator.
    let has_loose_comma =
        text.split_once(',').is_some_and(|(_, after)| after.starts_with([' ', '\t', '\r', '\n']));
    let separators = if has_loose_comma { b";,\t" } else { b";\t," };
    let separator = separators.iter().copied().find(|&separator| stands_in(text, separator));
    (text, separator.map_or(Layout::Spaced, Layout::Parted))
}
