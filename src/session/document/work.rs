//! All that belongs to a board, and comes back with it on undo.

use std::rc::Rc;

use crate::format::ReaderNotes;
use crate::grid::Mark;
use crate::session::challenge::Challenge;

#[derive(Clone, Default)]
pub struct Work {
    /// Edits keep this id. Opening a board, Clear, Random and a resize that cuts something off start
    /// another board, with a new one.
    pub board_id: u32,
    /// See [`crate::puzzles::KeptColors`]. Steps share them for as long as their solution is repaired.
    pub kept_colors: Rc<[u32]>,
    /// How many Kempe chains the user has swapped in those colors.
    pub swaps: u32,
    pub marks: Vec<Mark>,
    /// The colors that the learner has noted as still possible.
    pub pencil: Vec<Mark>,
    pub challenge: Challenge,
    pub notes: ReaderNotes,
}

impl Work {
    pub fn mark_count(&self) -> usize {
        self.marks.len() + self.pencil.len()
    }

    /// What a board that takes this one's place starts with.
    pub(super) fn handed_on(&self, board_id: u32) -> Self {
        let (kept_colors, challenge) = (self.kept_colors.clone(), self.challenge.clone());
        Self { board_id, kept_colors, challenge, ..Self::default() }
    }

    /// About how much memory a copy takes.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.kept_colors) / Rc::strong_count(&self.kept_colors)
            + size_of::<Mark>() * self.mark_count()
    }
}
