//! How a board differs from the one that was last solved.

use crate::boards::Edit;
use crate::grid::Square;

/// After an edit of more squares, a board is solved anew.
const MOST_SQUARES: usize = 256;

pub enum Difference {
    /// A few squares differ; see [`crate::grid::Overwritten`].
    Small(Vec<(Square, u32)>),
    Large,
    /// It is another board, on which the last one's colors may mean nothing.
    Replaced,
}

impl Difference {
    pub const NONE: Self = Self::Small(Vec::new());

    /// Adds an edit to the difference. `back` is the edit that would undo it.
    pub fn add(&mut self, back: &dyn Edit) {
        let Self::Small(overwritten) = self else { return };
        let Some(runs) = back.runs() else { return *self = Self::Large };
        for (square, old) in runs.squares() {
            if let Err(index) = overwritten.binary_search_by_key(&square, |it| it.0) {
                overwritten.insert(index, (square, old));
            }
            if overwritten.len() > MOST_SQUARES {
                return *self = Self::Large;
            }
        }
    }
}
