//! Finds the JSON values in a file, among the titles, code and separators that people save with
//! them.

use std::borrow::Cow;

use crate::format::ReadError;
use crate::format::error::quote;
use crate::format::filler::count_breaks;
use crate::format::json::{Json, replace_non_numbers};
use crate::message::{Argument, message};

/// How many bytes of titles or code may come before the JSON.
const LONGEST_PREAMBLE: usize = 2000;
/// Stands before each feature of a GeoJSON text sequence (RFC 8142).
const RECORD_SEPARATOR: char = '\x1e';

/// Where the JSON starts: at the first `{"key":` outside a comment, or at a `[` just before that.
pub fn start_of(text: &str) -> Option<usize> {
    let mut braces =
        text.bytes().take(LONGEST_PREAMBLE).enumerate().filter(|&(_, byte)| byte == b'{');
    let (start, _) = braces.find(|&(at, _)| {
        let line = text[..at].rsplit(['\n', '\r']).next().unwrap_or_default();
        let key =
            text[at + 1..].trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let is_key = key.is_some_and(|(key, rest)| {
            !key.contains([',', '\n']) && rest.trim_start().starts_with(':')
        });
        is_key && !line.trim_start().starts_with('#')
    })?;
    Some(text[..start].trim_end().strip_suffix('[').map_or(start, str::len))
}

/// The one value of a file, the items of an array, or the values of a file that has one per line.
pub fn values_of(text: &str) -> Result<Vec<Json<'_>>, ReadError> {
    let start = start_of(text).unwrap_or(0);
    // Tutorials hand out GeoJSON as a script: `var states = {…};`.
    let json =
        text[start..].trim_end_matches(|it: char| it.is_whitespace() || matches!(it, ';' | '`'));
    let (strict, mut values) = (made_strict(json), Vec::new());
    for value in serde_json::Deserializer::from_str(&strict).into_iter::<Json>() {
        let value = value.map_err(|error| {
            let line = count_breaks(&text.as_bytes()[..start]) + error.line() as u32;
            let expected =
                message!("expected-json", column = Argument::digits(error.column() as u32));
            if error.is_eof() {
                return ReadError::at(
                    line,
                    message!("read-end"),
                    message!("expected-rest-of-json"),
                );
            }
            let row = json.split('\n').nth(error.line() - 1).unwrap_or_default();
            ReadError::at(
                line,
                quote(row.get(error.column().saturating_sub(1)..).unwrap_or(row)),
                expected,
            )
        })?;
        let [from, to] = value.span_in(&strict);
        let value = Json(&json[from as usize..to as usize]);
        values.extend(value.items().unwrap_or_else(|| vec![value]));
    }
    Ok(values)
}

/// A copy of `json` that a strict parser accepts, with every value at the same offset.
fn made_strict(json: &str) -> Cow<'_, str> {
    let json = replace_non_numbers(json, |word| format!("{:1$}", 0, word.len()));
    if json.contains(RECORD_SEPARATOR) { json.replace(RECORD_SEPARATOR, " ").into() } else { json }
}
