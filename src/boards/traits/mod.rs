//! What a board must provide. Shared code asks a board what it can do, never what it is.
//!
//! Every [`Board`] is [`Editable`], [`Navigable`] and [`Viewable`]. An ability that only some
//! boards have is a trait object that the board may return.

mod actions;
mod editing;
mod figure;
mod kind;
mod navigating;
mod paper;
mod tools;
mod viewing;

use std::any::Any;
use std::fmt::Display;

use serde::Serialize;

pub use actions::{Acted, Action, ActionMenu, Actions, Offer, Remark};
pub use editing::{Edit, Editable, Pressed, Stroke, Trail};
pub use figure::AnyFigure;
pub use kind::{BoardKind, KindInfo};
pub use navigating::{Names, Navigable, neighboring_stop};
pub use paper::Paper;
pub use tools::{Hand, Tool, ToolChoice, Toolbox, Tools};
pub use viewing::{Emphasis, Sign, Viewable, describe_square};

use crate::grid::{BoardError, Size};
use crate::message::Message;
use crate::pack::Packer;

/// A board. It displays as text that [`BoardKind::read`] reads back.
pub trait Board: Any + Display + BoardValue + Editable + Navigable + Viewable {
    /// About how much memory the board takes.
    fn bytes(&self) -> usize;
    /// Writes the words that [`BoardKind::unpack`] reads. The first word identifies the type of
    /// board; 1 to 5 are taken.
    fn pack(&self, packer: &mut Packer);
    /// A warning about the user's work on this board that `next`, which was made from it, would
    /// lose.
    fn missing_from(&self, next: &dyn Board) -> Option<Message>;

    fn tools(&self) -> Option<&dyn Tools> {
        None
    }

    fn actions(&self) -> Option<&dyn Actions> {
        None
    }

    fn grid(&self) -> Option<&dyn Grid> {
        None
    }

    fn names(&self) -> Option<&dyn Names> {
        None
    }

    fn recipe(&self) -> Option<Recipe> {
        None
    }
}

impl dyn Board {
    pub fn is_torus(&self) -> bool {
        self.grid().and_then(Grid::wraps) == Some(true)
    }

    /// The board as its own type, if that is `B`.
    pub fn as_type<B: Board>(&self) -> Option<&B> {
        (self as &dyn Any).downcast_ref()
    }

    /// The board as its own type.
    ///
    /// # Panics
    /// If that is not `B`. A puzzle only gets the boards that its own [`BoardKind`] has made.
    pub fn downcast<B: Board>(&self) -> &B {
        self.as_type().expect("the board is of the expected type")
    }
}

/// `Clone` and `PartialEq` for a `dyn Board`. Every board that derives those two has this.
pub trait BoardValue {
    fn boxed_clone(&self) -> Box<dyn Board>;
    fn equals(&self, other: &dyn Board) -> bool;
}

impl<B: Board + Clone + PartialEq> BoardValue for B {
    fn boxed_clone(&self) -> Box<dyn Board> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Board) -> bool {
        other.as_type() == Some(self)
    }
}

/// The ability of a board to be resized by columns and rows.
pub trait Grid {
    fn size(&self) -> Size;
    /// A board with the same top left corner, cut off or filled up to `size`.
    fn resized(&self, size: Size) -> Result<Box<dyn Board>, BoardError>;

    /// Whether each edge is joined to the opposite one; `None` if that can't be done.
    fn wraps(&self) -> Option<bool> {
        None
    }

    /// The same board with its edges joined, or apart.
    fn wrapped(&self, _wraps: bool) -> Option<Box<dyn Board>> {
        None
    }
}

/// A board as the text that it was read from, and the changes made to it since. If the receiver has
/// that text too, a link need carry only the changes. `docs/stored-formats.md` defines their words.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Recipe {
    pub text: String,
    pub changes: Vec<u32>,
}
