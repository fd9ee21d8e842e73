//! JSON that stays text until a part of it is asked for, so that it can be written back as it came.

use std::borrow::Cow;

use memchr::{memchr2, memchr3};
use serde::de::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// The text of a value that is known to be well formed.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

/// The members of an object, in their order.
#[derive(Clone, Default)]
pub struct Members<'a>(pub Vec<(Json<'a>, Json<'a>)>);

impl<'a> Json<'a> {
    pub const NULL: Self = Self("null");

    pub fn is_null(self) -> bool {
        self.0 == Self::NULL.0
    }

    pub fn members(self) -> Option<Members<'a>> {
        let parts = self.0.starts_with('{').then(|| self.parts())?;
        Some(Members(parts.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()))
    }

    pub fn items(self) -> Option<Vec<Json<'a>>> {
        self.0.starts_with('[').then(|| self.parts())
    }

    /// The values in an array, or the keys and values of an object. It doesn't use serde_json,
    /// which would validate the text again at each level: two thirds of the time for a file of
    /// coordinates.
    fn parts(self) -> Vec<Self> {
        let (mut parts, mut rest) = (Vec::new(), &self.0[1..]);
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
            let Some((value, after)) =
                length_of_value(rest.as_bytes()).and_then(|it| rest.split_at_checked(it))
            else {
                return parts;
            };
            parts.push(Self(value));
            rest = after;
        }
    }

    /// A string's content, or a number as it was written.
    pub fn text(self) -> Option<Cow<'a, str>> {
        match self.0.as_bytes() {
            [b'"', ..] if self.0.contains('\\') => {
                serde_json::from_str(self.0).ok().map(Cow::Owned)
            }
            [b'"', .., b'"'] => Some(self.0[1..self.0.len() - 1].into()),
            [b'-' | b'0'..=b'9', ..] => Some(self.0.into()),
            _ => None,
        }
    }

    /// Whether it is the string `word`, in any letter case.
    pub fn is(self, word: &str) -> bool {
        self.0.len() >= word.len()
            && self.text().is_some_and(|text| text.eq_ignore_ascii_case(word))
    }

    /// The byte range of this value in `whole`; `[0, 0]` if it is not a slice of `whole`.
    pub fn span_in(self, whole: &str) -> [u32; 2] {
        let start = (self.0.as_ptr() as usize).wrapping_sub(whole.as_ptr() as usize);
        if start < whole.len() { [start as u32, (start + self.0.len()) as u32] } else { [0, 0] }
    }
}

impl<'a> Members<'a> {
    /// The member of this name, or else of this name in another letter case, or else null.
    pub fn get(&self, name: &str) -> Json<'a> {
        let exact = self.0.iter().find(|(key, _)| key.0.get(1..key.0.len() - 1) == Some(name));
        exact.or_else(|| self.0.iter().find(|(key, _)| key.is(name))).map_or(Json::NULL, |it| it.1)
    }
}

/// The length in bytes of the value that `json` starts with; `None` at a closing bracket or brace.
fn length_of_value(json: &[u8]) -> Option<usize> {
    let (open, close) = match *json.first()? {
        b']' | b'}' => return None,
        b'"' => return length_of_string(json),
        b'[' => (b'[', b']'),
        b'{' => (b'{', b'}'),
        _ => return json.iter().position(|byte| b",]} \t\r\n".contains(byte)),
    };
    let (mut depth, mut at) = (1, 1);
    while depth > 0 {
        at += memchr3(b'"', open, close, &json[at..])?;
        depth += i32::from(json[at] == open) - i32::from(json[at] == close);
        at += if json[at] == b'"' { length_of_string(&json[at..])? } else { 1 };
    }
    Some(at)
}

fn length_of_string(json: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += memchr2(b'"', b'\\', json.get(at..)?)?;
        if json[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// Replaces each `NaN` and `Infinity` outside strings. Python and GDAL write those, though JSON
/// forbids them.
pub fn replace_non_numbers(json: &str, replacement: fn(&str) -> String) -> Cow<'_, str> {
    const WORDS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
    let bytes = json.as_bytes();
    if WORDS[..2].iter().all(|word| !json.contains(word)) {
        return json.into();
    }
    let (mut replaced, mut copied, mut at) = (String::with_capacity(json.len()), 0, 0);
    while at < bytes.len() {
        if bytes[at] == b'"' {
            at += length_of_string(&bytes[at..]).unwrap_or(bytes.len());
        } else if let Some(word) = WORDS.iter().find(|it| bytes[at..].starts_with(it.as_bytes())) {
            replaced.extend([&json[copied..at], &replacement(word)]);
            at += word.len();
            copied = at;
        } else {
            at += 1;
        }
    }
    (replaced + &json[copied..]).into()
}

pub fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("a string is plain data")
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(deserializer)?.get()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_quotes_inside_strings_end_nothing() {
        let members =
            Json(r#"{ "a\"]" : [1 , {"}":"\\"}, "[", null],"é":-2.5e3}"#).members().unwrap();
        let items: Vec<_> =
            members.get("a\"]").items().unwrap().into_iter().map(|it| it.0).collect();
        assert_eq!(items, ["1", r#"{"}":"\\"}"#, r#""[""#, "null"]);
        assert_eq!(members.get("é").0, "-2.5e3");
    }
}
