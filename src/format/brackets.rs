//! Reads JSON arrays, and their variants in source code: braces, tuples, single quotes and trailing
//! commas.

use std::borrow::Cow;

use super::ReadError;
use super::error::quote;
use super::filler::count_breaks;
use super::lines::{Line, Lines, is_space, trim};
use crate::message::{Message, message};

/// The first cell of a text, and the rest of the text if more cells follow.
pub type Split<'a> = (Cow<'a, str>, Option<&'a str>);

/// An element of the outer array.
pub enum Item<'a> {
    /// A string, decoded.
    Text(Cow<'a, str>),
    /// What stands between the brackets of an inner array.
    Array(&'a str),
    /// What stands between the braces of an object.
    Object(&'a str),
}

/// Whether `text` opens an array of strings or of arrays. `[AB]` doesn't: it is a row or a title.
pub fn opens(text: &str) -> bool {
    let Some(inside) = trim(text).strip_prefix(['[', '{']).map(trim) else { return false };
    let starts_value = |c: char| closing_quote(c).is_some() || c.is_ascii_digit() || c == '-';
    match inside.strip_prefix(['[', '{', '(']).map(trim) {
        Some(row) => {
            row.starts_with("null")
                || row.chars().next().is_none_or(|c| starts_value(c) || c == ']')
        }
        None => {
            matches!(inside, "" | "]" | "}")
                || inside.chars().next().and_then(closing_quote).is_some()
        }
    }
}

/// Hands each element of the array in `lines` to `take`, with the line on which it starts.
pub fn read<'a>(
    mut lines: Lines<'a>,
    take: &mut dyn FnMut(u32, Item<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    skip_space(&mut lines);
    let close = if eat(&mut lines, "{") { "}" } else { "]" };
    if close == "]" && !eat(&mut lines, "[") {
        return Err(unexpected(&lines, message!("verbatim", text = quote("["))));
    }
    while !eat(&mut lines, close) {
        let Some((item, after)) = split_item(lines.rest) else {
            return Err(unexpected(&lines, message!("expected-whole-row")));
        };
        take(lines.number, item)?;
        skip_to(&mut lines, after);
        skip_space(&mut lines);
        if !eat(&mut lines, ",") && !lines.rest.starts_with(close) {
            return Err(unexpected(&lines, message!("expected-comma-or", close = quote(close))));
        }
    }
    eat(&mut lines, ";");
    if lines.rest.is_empty() { Ok(()) } else { Err(unexpected(&lines, message!("read-end"))) }
}

/// Splits the first value off the contents of an inner array. `null` is an empty cell.
pub fn split_value(text: &str) -> Split<'_> {
    let until_comma = |text| match str::split_once(text, ',') {
        Some((value, rest)) => (trim(value), Some(rest).filter(|rest| !trim(rest).is_empty())),
        None => (trim(text), None),
    };
    if let Some((value, after)) = split_string(text.trim_start_matches(is_space))
        && let ("", rest) = until_comma(after)
    {
        return (value, rest);
    }
    let (value, rest) = until_comma(text);
    (if value == "null" || value == "None" { "" } else { value }.into(), rest)
}

fn split_item(text: &str) -> Option<(Item<'_>, &str)> {
    let close = match text.bytes().next()? {
        b'[' => ']',
        b'{' => '}',
        b'(' => ')',
        _ => return split_string(text).map(|(row, after)| (Item::Text(row), after)),
    };
    let (mut rest, mut is_object) = (&text[1..], false);
    loop {
        // Each token must be followed by a comma or the closing bracket, or the item is malformed.
        rest = split_token(rest).1;
        if let Some(value) = rest.strip_prefix(':').filter(|_| close == '}') {
            (rest, is_object) = (split_token(value).1, true);
        }
        if let Some(after) = rest.strip_prefix(close) {
            let inside = trim(&text[1..text.len() - rest.len()]);
            return Some((
                if is_object { Item::Object(inside) } else { Item::Array(inside) },
                after,
            ));
        }
        rest = rest.strip_prefix(',')?;
    }
}

/// The keys and values of an [`Item::Object`].
pub fn members(text: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (key, after) = split_token(rest?);
        let (value, after) = split_token(after.strip_prefix(':')?);
        rest = after.strip_prefix(',');
        Some((key, value))
    })
}

/// A string or a bare word, and what follows it, without the space around either.
fn split_token(text: &str) -> (Cow<'_, str>, &str) {
    let text = text.trim_start_matches(is_space);
    let (token, after) = split_string(text).unwrap_or_else(|| {
        let is_bare = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '+');
        let after = text.trim_start_matches(is_bare);
        (text[..text.len() - after.len()].into(), after)
    });
    (token, after.trim_start_matches(is_space))
}

/// The quote that closes `opening`. Curly quotes count, since word processors put them in.
fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

pub fn split_string(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut characters = text.chars();
    let close = closing_quote(characters.next()?)?;
    let inside = characters.as_str();
    let mut escaped = false;
    let end = inside.find(|character| {
        let ends = !escaped && character == close || character == '\n';
        escaped = !escaped && character == '\\';
        ends
    })?;
    let (raw, after) = (&inside[..end], inside[end..].strip_prefix(close)?);
    if raw.contains('\\') {
        return Some((unescape(raw)?.into(), after));
    }
    Some((raw.into(), after))
}

fn skip_to<'a>(lines: &mut Lines<'a>, rest: &'a str) {
    lines.number += count_breaks(&lines.rest.as_bytes()[..lines.rest.len() - rest.len()]);
    lines.rest = rest;
}

/// Skips space, comments and Markdown's code fences.
fn skip_space(lines: &mut Lines) {
    skip_to(lines, lines.rest.trim_start_matches(is_space));
    while lines.rest.starts_with('#') || lines.rest.starts_with("```") {
        let after = lines.rest.trim_start_matches(|c| c != '\n' && c != '\r');
        skip_to(lines, after.trim_start_matches(is_space));
    }
}

/// Moves past `token` and the space after it, if it comes next.
fn eat(lines: &mut Lines, token: &str) -> bool {
    let Some(rest) = lines.rest.strip_prefix(token) else { return false };
    lines.rest = rest;
    skip_space(lines);
    true
}

fn unexpected(lines: &Lines, expected: Message) -> ReadError {
    match lines.clone().next() {
        Some(line) => Line::unexpected(line, expected),
        None => ReadError::at(lines.number, message!("read-end"), expected),
    }
}

/// Decodes JSON's escapes, and the `\'` of other languages, which a JSON parser would refuse.
fn unescape(raw: &str) -> Option<String> {
    let mut units = Vec::new();
    let mut rest = raw;
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (letter, after) = escape.split_at_checked(1)?;
        rest = after;
        units.push(match letter {
            "u" => {
                let (digits, after) = rest.split_at_checked(4)?;
                rest = after;
                u16::from_str_radix(digits, 16).ok()?
            }
            _ => b"\"'\\/\x08\x0c\n\r\t"["\"'\\/bfnrt".find(letter)?].into(),
        });
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok()
}
