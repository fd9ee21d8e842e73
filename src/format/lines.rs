//! Splits a text into numbered lines, and recognizes comments, sizes and empty rows.

use super::ReadError;
use super::error::{is_invisible, quote};
use super::filler::{count_breaks, leading, trailing};
use crate::Size;
use crate::message::{Argument, Message, message};

/// The most lines of title on top of a board.
pub const MAX_TITLES: usize = 3;

/// A line without its line break.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The text without the space around it.
    pub fn content(self) -> &'a str {
        trim(self.text)
    }

    /// Whether the line holds only separators, as an empty row of a spreadsheet does.
    pub fn is_padding(self) -> bool {
        unpad(self.text).is_empty()
    }

    /// The words of a comment, even one that a spreadsheet has quoted or padded.
    pub fn comment(self) -> Option<&'a str> {
        let content = self.content();
        let cell = content.strip_prefix('"').and_then(|rest| unpad(rest).strip_suffix('"'));
        match cell.filter(|cell| !cell.contains('"')).unwrap_or(content) {
            "#" => Some(""),
            // Excel writes this line to name its separator.
            "sep=" | "sep=," | "sep=;" => Some(content),
            text if is_code_fence(text) => Some(text),
            text if text.starts_with("#given:") && text.contains('=') => {
                Some(trim(unpad(&text[1..])))
            }
            text if unpad(text).eq_ignore_ascii_case("#wrap") => Some(super::WRAP),
            text => text.strip_prefix("# ").map(|words| trim(unpad(words))),
        }
    }

    /// What follows `# size:`, if this is such a line.
    pub fn stated_size(self) -> Option<&'a str> {
        let words = self.comment().or_else(|| unpad(self.content()).strip_prefix('#'))?;
        let (name, rest) = words.split_at_checked("size".len())?;
        let value = trim(rest).strip_prefix([':', '=']);
        let bare = Some(trim(rest)).filter(|bare| bare.parse::<Size>().is_ok());
        value.or(bare).filter(|_| name.eq_ignore_ascii_case("size")).map(trim)
    }

    /// Whether the line is neither a comment nor empty.
    pub fn is_significant(self) -> bool {
        !self.is_padding() && self.comment().is_none()
    }

    pub fn unexpected(self, expected: Message) -> ReadError {
        ReadError::at(self.number, quote(self.content()), expected)
    }

    pub fn title_notice(self) -> Message {
        message!("notice-title", line = self.name(), text = quote(unpad(self.content())))
    }

    /// The line's number, as an argument for a message.
    pub fn name(self) -> Argument {
        Argument::digits(self.number)
    }
}

/// The lines of a text, each ending in LF, CRLF or CR. Empty lines after the first line are
/// skipped, but counted in the numbering.
#[derive(Clone)]
pub struct Lines<'a> {
    /// The text that is still to come.
    pub rest: &'a str,
    /// The number of the first line in `rest`.
    pub number: u32,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// The lines that hold more than separators. The others are skipped in bulk.
    pub fn filled(mut self) -> impl Iterator<Item = Line<'a>> + Clone {
        std::iter::from_fn(move || {
            let (lines, bytes) = padding_lines(self.rest.as_bytes());
            self = Self { rest: &self.rest[bytes..], number: self.number + lines };
            self.next()
        })
        .filter(|line| !line.is_padding())
    }

    /// The lines that are neither comments nor empty.
    pub fn significant(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.filled().filter(|line| line.comment().is_none())
    }

    /// The text from the start of line `number`.
    pub fn starting_at(mut self, number: u32) -> Self {
        while self.number < number && self.next().is_some() {}
        self
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let (end, next) = first_line(self.rest.as_bytes())?;
        let line = Line { number: self.number, text: &self.rest[..end] };
        let (rest, number) = (&self.rest[next..], self.number + 1);
        *self = Self { rest, number };
        if rest.starts_with(['\n', '\r']) {
            let breaks = &rest[..leading(rest.as_bytes(), *b"\n\r")];
            *self = Self {
                rest: &rest[breaks.len()..],
                number: number + count_breaks(breaks.as_bytes()),
            };
        }
        Some(line)
    }
}

/// Where the first line ends, and where the next one starts.
pub fn first_line(bytes: &[u8]) -> Option<(usize, usize)> {
    match memchr::memchr2(b'\n', b'\r', bytes) {
        Some(end) => Some((end, end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 })),
        None => (!bytes.is_empty()).then_some((bytes.len(), bytes.len())),
    }
}

/// How many lines of only separators `bytes` starts with, and how many bytes those lines take.
pub fn padding_lines(bytes: &[u8]) -> (u32, usize) {
    let padding = &bytes[..leading(bytes, *b"\n\r,;\t ")];
    let length = memchr::memrchr2(b'\n', b'\r', padding).map_or(0, |last| last + 1);
    (count_breaks(&bytes[..length]), length)
}

/// Whether `line` is a Markdown code fence, which often gets copied with the block inside it.
fn is_code_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()))
}

pub fn is_space(character: char) -> bool {
    !character.is_ascii_graphic() && (character.is_whitespace() || is_invisible(character))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Drops the empty cells with which a spreadsheet fills up a line.
pub fn unpad(mut text: &str) -> &str {
    loop {
        text = &text[..text.len() - trailing(text.as_bytes(), *b",;\t ")];
        text = text.trim_end_matches(|c| c == ',' || c == ';' || is_space(c));
        match text.strip_suffix("\"\"") {
            Some(rest) if rest.is_empty() || rest.ends_with([',', ';', '\t']) => text = rest,
            _ => return text,
        }
    }
}
