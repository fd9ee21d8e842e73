//! A figure is what a puzzle shows on a board: colors, links, frames. Each kind of board has its
//! own type for that.

use std::any::Any;
use std::borrow::Cow;
use std::rc::Rc;

/// A figure with its type erased, so that shared code can pass it from a puzzle to its board. The
/// default shows the bare board.
#[derive(Clone, Default)]
pub struct AnyFigure(Option<Rc<dyn Any>>);

impl AnyFigure {
    pub fn new(figure: impl Any) -> Self {
        Self(Some(Rc::new(figure)))
    }

    /// The figure as the board's own type `F`; the default of `F` if it is empty or of another
    /// type.
    pub fn get<F: Any + Clone + Default>(&self) -> Cow<'_, F> {
        self.0.as_ref().and_then(|it| it.downcast_ref()).map_or_else(Cow::default, Cow::Borrowed)
    }

    /// Like [`Self::get`], but returns a figure that can be changed. It is copied only if it is
    /// shared.
    pub fn into_owned<F: Any + Clone + Default>(self) -> F {
        self.0.and_then(|it| it.downcast().ok()).map(Rc::unwrap_or_clone).unwrap_or_default()
    }
}
