//! How a board differs from the one that was last solved.

use crate::board::Edit;
use crate::grid::Square;

/// After an edit of more squares, a board is solved anew.
const MOST_SQUARES: usize = 256;

pub enum Difference {
    /// In a few squares, which are [`crate::grid::Overwritten`].
    Small(Vec<(Square, u32)>),
    Large,
    /// It is another board, on which the last one's colors may mean nothing.
    Replaced,
}

impl Difference {
    pub const NONE: Self = Self::Small(Vec::new());

    /// Takes in an edit, by the one that would take it back.
    pub fn add(&mut self, back: &impl Edit) {
        let Self::Small(overwritten) = self else { return };
        let Some(runs) = back.runs() else { return *self = Self::Large };
        for (square, old) in runs.squares() {
            if let Err(place) = overwritten.binary_search_by_key(&square, |it| it.0) {
                overwritten.insert(place, (square, old));
            }
            if overwritten.len() > MOST_SQUARES {
                return *self = Self::Large;
            }
        }
    }
}
