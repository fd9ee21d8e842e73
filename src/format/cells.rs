//! Splits a line of text into cells.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::brackets::{self, Split};
use super::lines::{Line, is_space, trim, unpad};

/// The separators, in order of precedence: each may occur inside cells that an earlier one
/// separates.
const SEPARATORS: [u8; 3] = *b"\t;,";
const JOINER: char = '\u{200d}';

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The commas of a JSON array.
    Json,
    /// A tab, a semicolon or a comma. Cells may hold spaces, or nothing.
    Parted(u8),
    /// Any amount of space.
    Spaced,
    /// No separator: a cell is a character with its accents and other combining marks.
    Characters,
    /// No separator, and even a combining mark is a cell, as it may be in a saved map.
    CodePoints,
    /// No separator: a cell is all that looks like one character, such as a flag or a syllable.
    Graphemes,
}

impl Layout {
    /// Detects the layout of `rows`: the separator that most rows have, or else spaces, or else
    /// none.
    pub fn of(rows: &[Line]) -> Self {
        let mut most = (0, Self::Characters);
        for separator in SEPARATORS {
            let parted = rows.iter().filter(|row| stands_in(row.content(), separator)).count();
            if parted > most.0 {
                most = (parted, Self::Parted(separator));
            }
        }
        match most.1 {
            Self::Parted(_) if !is_one_padded_column(rows) => most.1,
            _ if is_scattered_by_tabs(rows) => Self::Parted(b'\t'),
            _ if rows.iter().any(|row| bare_row(row.text).contains(is_space)) => Self::Spaced,
            _ => Self::Characters,
        }
    }

    pub fn cells(self, row: &str) -> Cells<'_> {
        let row = match self {
            Self::Json | Self::Parted(_) => row,
            _ => bare_row(row),
        };
        Cells { layout: self, rest: Some(row).filter(|row| !row.is_empty()) }
    }

    pub fn without_first_cell(self, row: &str) -> &str {
        let mut cells = self.cells(row);
        cells.next();
        cells.rest.unwrap_or("")
    }
}

/// Whether `separator` occurs in `text` outside of quoted cells.
pub fn stands_in(text: &str, separator: u8) -> bool {
    let mut rest = text;
    while let Some(at) = memchr::memchr2(separator, b'"', rest.as_bytes()) {
        if rest.as_bytes()[at] == separator {
            return true;
        }
        let opens_cell = at == 0 || rest[..at].ends_with([' ', '\t', ',', ';']);
        let quoted = split_quoted(&rest[at..]).filter(|_| opens_cell);
        rest = quoted.map_or(&rest[at + 1..], |(_, after)| after);
    }
    false
}

/// Whether whole rows, such as `AABB`, sit in a spreadsheet's first column with nothing beside
/// them.
fn is_one_padded_column(rows: &[Line]) -> bool {
    let length = |row: &Line| {
        let text = bare_row(row.text);
        let is_row = !text.contains([' ', '\t', ',', ';', '"']) && !is_name(text);
        is_row.then(|| text.chars().count())
    };
    let mut lengths = rows.iter().filter(|row| !row.is_padding()).map(length);
    let first = lengths.next().flatten();
    rows.len() > 1 && first > Some(1) && lengths.all(|length| length == first)
}

/// Whether `text` is written as `Spain` is: a capital, and then small letters.
pub fn is_name(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.take(2).filter(|letter| letter.is_lowercase()).count() == 2
}

/// Whether `cell` is what a spreadsheet or a program writes for a value that it does not have.
pub fn is_missing_value(cell: &str) -> bool {
    const WORDS: [&str; 10] =
        ["NA", "N/A", "<NA>", "NaN", "nan", "None", "null", "NULL", "#N/A", "#NV"];
    let is_error =
        cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase);
    is_error && cell.len() > 2 || cell.starts_with("Err:") || WORDS.contains(&cell)
}

/// Whether the rows have one filled cell each, so that their tabs could pass for indentation.
fn is_scattered_by_tabs(rows: &[Line]) -> bool {
    let tabs = |text: &str| text.bytes().filter(|&byte| byte == b'\t').count();
    rows.windows(2).any(|pair| leading_tabs(pair[0].text) != leading_tabs(pair[1].text))
        && rows.windows(2).all(|pair| tabs(pair[0].text) == tabs(pair[1].text))
}

fn leading_tabs(text: &str) -> usize {
    text.trim_start_matches(' ').bytes().take_while(|&byte| byte == b'\t').count()
}

/// A row without padding, and without quotes if it is all one quoted cell.
pub fn bare_row(text: &str) -> &str {
    let row = trim(unpad(text));
    let inner = row.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.is_empty() && !inner.contains('"')).map_or(row, trim)
}

/// The cells of one row, without their quotes and the space around them.
#[derive(Clone)]
pub struct Cells<'a> {
    layout: Layout,
    rest: Option<&'a str>,
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cow<'a, str>;

    #[inline(always)]
    fn next(&mut self) -> Option<Cow<'a, str>> {
        let text = self.rest?;
        let cell;
        (cell, self.rest) = match split_plain(text, self.layout) {
            Some((cell, rest)) => (cell.into(), Some(rest)),
            None => split(text, self.layout),
        };
        Some(cell)
    }
}

/// A fast path for the usual cell: empty, or ASCII and unquoted, and followed by one separator and
/// another cell. Returns `None` for anything else.
#[inline(always)]
fn split_plain(text: &str, layout: Layout) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let separator = match layout {
        Layout::Json => return None,
        Layout::Characters | Layout::CodePoints | Layout::Graphemes => {
            return bytes.get(..2)?.is_ascii().then(|| text.split_at(1));
        }
        Layout::Spaced => b' ',
        Layout::Parted(separator) if bytes.first() == Some(&separator) => {
            return Some(("", &text[1..]));
        }
        Layout::Parted(separator) => separator,
    };
    let is_plain = |byte: u8| matches!(byte, b'#'..=b'~') && byte != separator;
    let end = bytes.iter().position(|&byte| !is_plain(byte))?;
    (bytes[end] == separator && is_plain(*bytes.get(end + 1)?))
        .then(|| (&text[..end], &text[end + 1..]))
}

#[inline(never)]
fn split(text: &str, layout: Layout) -> Split<'_> {
    match layout {
        Layout::Json => brackets::split_value(text),
        Layout::Parted(separator) => split_parted(text, separator),
        Layout::Spaced => split_spaced(text),
        Layout::Characters => split_before(text, is_no_mark),
        Layout::CodePoints => split_before(text, |_| true),
        Layout::Graphemes => split_grapheme(text),
    }
}

fn split_parted(text: &str, separator: u8) -> Split<'_> {
    let until_separator = |text| match str::bytes(text).position(|byte| byte == separator) {
        Some(end) => (trim(&text[..end]), Some(&text[end + 1..])),
        None => (trim(text), None),
    };
    if let Some((cell, after)) = split_quoted(text.trim_start_matches(' '))
        && let ("", rest) = until_separator(after)
    {
        return (cell, rest);
    }
    let (cell, rest) = until_separator(text);
    (cell.into(), rest)
}

fn split_spaced(text: &str) -> Split<'_> {
    let quoted = split_quoted(text).filter(|(_, after)| after.chars().next().is_none_or(is_space));
    let (cell, after) = quoted.unwrap_or_else(|| {
        let (word, after) = text.split_at(text.find(is_space).unwrap_or(text.len()));
        (word.into(), after)
    });
    (cell, Some(after.trim_start_matches(is_space)).filter(|rest| !rest.is_empty()))
}

/// Whether `character` begins a grapheme of its own after a letter.
fn is_no_mark(character: char) -> bool {
    character.is_ascii() || format!("a{character}").graphemes(false).nth(1).is_some()
}

/// Ends the cell at the next character that `begins_cell`, unless a zero-width joiner precedes it.
fn split_before(text: &str, begins_cell: fn(char) -> bool) -> Split<'_> {
    let mut is_joined = true;
    let end = text.find(|character| {
        let joins = character == JOINER;
        !std::mem::replace(&mut is_joined, joins) && !joins && begins_cell(character)
    });
    (text[..end.unwrap_or(text.len())].into(), end.map(|end| &text[end..]))
}

/// Splits off one grapheme. A zero-width joiner holds any two characters together, not only emoji,
/// because saved maps rely on that.
fn split_grapheme(text: &str) -> Split<'_> {
    let last = text.grapheme_indices(true).find(|(_, grapheme)| !grapheme.ends_with(JOINER));
    let (cell, rest) = text.split_at(last.map_or(text.len(), |(at, grapheme)| at + grapheme.len()));
    (cell.into(), Some(rest).filter(|rest| !rest.is_empty()))
}

/// A cell in double quotes, inside which `""` is one quote, and what follows it.
fn split_quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let mut cell = Cow::from(trim(&inside[..end]));
    if cell.contains('"') {
        let mut is_first_of_two = false;
        cell.to_mut().retain(|character| {
            is_first_of_two = character == '"' && !is_first_of_two;
            !is_first_of_two
        });
    }
    Some((cell, &inside[end + 1..]))
}
