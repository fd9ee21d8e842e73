//! JSON that stays text until a part of it is asked for, so that it can be written back as it came.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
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
        self.0.starts_with('{').then(|| serde_json::from_str(self.0).ok())?
    }

    pub fn items(self) -> Option<Vec<Json<'a>>> {
        self.0.starts_with('[').then(|| serde_json::from_str(self.0).ok())?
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
        self.text().is_some_and(|text| text.eq_ignore_ascii_case(word))
    }

    /// Where it starts and ends in `whole`, of which it is a part.
    pub fn span_in(self, whole: &str) -> [u32; 2] {
        let start = (self.0.as_ptr() as usize).wrapping_sub(whole.as_ptr() as usize);
        if start < whole.len() { [start as u32, (start + self.0.len()) as u32] } else { [0, 0] }
    }
}

impl<'a> Members<'a> {
    /// The member of this name, or else of this name in another letter case, or else null.
    pub fn get(&self, name: &str) -> Json<'a> {
        let exact = self.0.iter().find(|(key, _)| key.text().as_deref() == Some(name));
        exact.or_else(|| self.0.iter().find(|(key, _)| key.is(name))).map_or(Json::NULL, |it| it.1)
    }
}

pub fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("a string is plain data")
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(deserializer)?.get()))
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
