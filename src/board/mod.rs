//! What a kind of board must provide. Shared code asks a board what it can do, never what it is.

mod actions;
mod editing;
mod picture;
mod storing;
mod viewing;

pub use actions::{Acted, Action, Actions};
pub use editing::{Edit, Editable, Offer, Pressed, Remark, Tool, ToolChoice, Toolbox, Trail};
pub use picture::on_paper;
pub use storing::{Recipe, Storable};
pub use viewing::{Sign, Traits, Viewable, neighboring_stop};

/// A kind of board. Places on every kind are the squares of a grid, however fine.
pub trait Board: Storable + Editable + Viewable + 'static {}

impl<B: Storable + Editable + Viewable + 'static> Board for B {}
