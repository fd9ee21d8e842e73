//! What can be done to a board with a button or a field, as opposed to a stroke.

use serde::Serialize;

use crate::format::Reading;
use crate::grid::Square;
use crate::message::Message;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Actions {
    /// What they apply to, or how to choose that.
    pub about: Message,
    #[serde(skip)]
    pub selected: Vec<Square>,
    pub offered: Vec<Action>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Action {
    pub name: &'static str,
    pub title: Message,
    /// What its field holds, if it has one.
    pub text: Option<String>,
    /// All that the field can hold, unless it is for typing.
    pub options: Vec<String>,
}

impl Action {
    pub fn button(name: &'static str, title: Message) -> Self {
        Self { name, title, text: None, options: Vec::new() }
    }

    pub fn text(name: &'static str, title: Message, text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::button(name, title) }
    }

    pub fn choice<'a>(
        name: &'static str,
        title: Message,
        options: impl Iterator<Item = &'a str>,
        chosen: &str,
    ) -> Self {
        Self { options: options.map(str::to_owned).collect(), ..Self::text(name, title, chosen) }
    }
}

/// What an action has led to, on a board `B` that takes edits `E`.
pub enum Acted<E, B> {
    Nothing,
    Edit(E),
    Board(Reading<B>),
    /// The corners of something to look at.
    Show([Square; 2]),
}

impl<E, B> Acted<E, B> {
    pub fn map<F, C>(self, edit: impl FnOnce(E) -> F, board: impl FnOnce(B) -> C) -> Acted<F, C> {
        match self {
            Self::Nothing => Acted::Nothing,
            Self::Edit(it) => Acted::Edit(edit(it)),
            Self::Board(reading) => Acted::Board(reading.map(board)),
            Self::Show(corners) => Acted::Show(corners),
        }
    }
}
