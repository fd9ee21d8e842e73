//! Messages for the user, as ids with arguments. Their text is in the catalogs under `messages/`.

mod english;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// The id of a catalog's entry, and the values for its variables. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Message {
    pub id: Cow<'static, str>,
    pub args: Vec<(Cow<'static, str>, Argument)>,
}

/// Makes a [`Message`], such as `message!("rooks-left", rooks = 3)`. A test checks each use against
/// the catalogs.
macro_rules! message {
    ($id:literal) => {
        $crate::message::Message { id: std::borrow::Cow::Borrowed($id), args: Vec::new() }
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::message::Message::new($id)$(.with(stringify!($name), $value))+
    };
}
pub(crate) use message;

impl Message {
    // `new` and `with` are never inlined, since hundreds of messages would each carry a copy.
    #[inline(never)]
    pub(crate) fn new(id: &'static str) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.push((name.into(), value.into()));
        self
    }

    /// Joins two messages into one paragraph.
    pub fn followed_by(self, next: Self) -> Self {
        message!("two-sentences", first = self, second = next)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Argument {
    /// A quantity: it chooses a plural, and its digits are grouped.
    Number(u64),
    Text(String),
    /// Items that are joined as in "A, B and C".
    List(Vec<Argument>),
    Message(Message),
}

impl Argument {
    /// A number that names something, such as a row or a color, and so keeps its bare digits.
    pub fn digits(number: u32) -> Self {
        Self::Text(number.to_string())
    }

    pub fn whole_list(items: impl Iterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.map(Into::into).collect())
    }

    /// A list that, if it is long, ends in "and 12 more".
    pub fn list(items: impl ExactSizeIterator<Item = impl Into<Self>>) -> Self {
        let shown = Self::shown_of(items.len());
        let hidden = items.len() - shown;
        let more = (hidden > 0).then(|| message!("list-more", count = hidden).into());
        Self::List(items.take(shown).map(Into::into).chain(more).collect())
    }

    /// How many of `count` items a [list](Self::list) spells out.
    pub fn shown_of(count: usize) -> usize {
        const MOST: usize = 7;
        if count > MOST { MOST - 1 } else { count }
    }
}

macro_rules! arguments_from {
    ($($source:ty => $convert:expr,)*) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

arguments_from! {
    u64 => Self::Number,
    u32 => |number: u32| Self::Number(number.into()),
    usize => |number: usize| Self::Number(number as u64),
    String => Self::Text,
    &str => |text: &str| Self::Text(text.to_owned()),
    bool => |holds: bool| Self::from(if holds { "yes" } else { "no" }),
    Message => Self::Message,
}

/// Writes a number with `separator` between its thousands, as in "990,037".
pub fn grouped(number: u64, separator: char) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(separator);
        }
        grouped.push(digit);
    }
    grouped
}
