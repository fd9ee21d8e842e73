//! What can be done to a board with a button or a field, as opposed to a stroke.

use serde::Serialize;

use super::{Board, Edit};
use crate::format::{ReaderNotes, Reading};
use crate::grid::Place;
use crate::message::Message;
use crate::scene::Rect;

/// The ability of a board to carry out actions. Each is offered in its menu or by a [`Remark`].
pub trait Actions {
    /// Carries out an action on the places that are `selected`, with the `text` of its field.
    ///
    /// # Errors
    /// What is wrong with that text or that selection.
    fn act(&self, action: &str, text: &str, selected: &[Place]) -> Result<Acted, Message>;

    /// Whether an action takes too long for the main thread. The worker then carries it out.
    fn takes_long(&self, _action: &str) -> bool {
        false
    }

    fn menu(&self, _selected: &[Place]) -> Option<ActionMenu> {
        None
    }

    /// A sentence for the user about how this board was read, such as the size that was assumed.
    fn remark(&self, _: &ReaderNotes) -> Option<Remark> {
        None
    }
}

/// The result of an action.
pub enum Acted {
    Nothing,
    Edit(Box<dyn Edit>),
    /// A new board that replaces this one.
    Board(Reading<Box<dyn Board>>),
    /// Places to select, and the part of the board to bring into view.
    Select(Vec<Place>, Option<Rect>),
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ActionMenu {
    /// A sentence that says what is selected, or how to select something.
    pub about: Message,
    pub offered: Vec<Action>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Action {
    pub name: &'static str,
    pub title: Message,
    /// What the action's field holds, if it has one.
    pub text: Option<String>,
    /// The choices for the field; empty if the user types into it.
    pub options: Vec<String>,
    /// Whether the action is so seldom wanted that it belongs under More.
    pub rare: bool,
}

impl Action {
    pub fn button(name: &'static str, title: Message) -> Self {
        Self { name, title, text: None, options: Vec::new(), rare: false }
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

/// A sentence about a board, perhaps with a way to change what it describes.
pub struct Remark {
    pub text: Message,
    pub offer: Option<Offer>,
}

/// A button beside a [`Remark`], which carries out an action.
pub struct Offer {
    pub title: Message,
    /// The name of the action to pass to [`Actions::act`].
    pub action: &'static str,
}
