//! Commands that put a board made from this one in its place.

use super::{Refusal, Session, Work};
use crate::board::{Editable, Storable, Viewable};
use crate::grid::{BoardError, Size};
use crate::puzzle::Puzzle;
use crate::scene::Ruling;

type Make<'a, B> = &'a dyn Fn(&B) -> Result<B, BoardError>;

impl<P: Puzzle> Session<P> {
    /// Swaps the new board in as one step, unless it is the same.
    pub(super) fn reshape(&mut self, make: Make<P::Board>) -> Result<(), Refusal> {
        let board = self.permitted(make)?;
        if board != *self.board() {
            self.swap_in(board, self.work().lineage);
        }
        Ok(())
    }

    /// Like [`Self::reshape`], for a board that keeps nothing of the user's drawing or marks.
    pub(super) fn start_another(&mut self, make: Make<P::Board>) -> Result<(), Refusal> {
        let board = self.permitted(make)?;
        self.start_with(board);
        Ok(())
    }

    pub(super) fn start_with(&mut self, board: P::Board) {
        if board != *self.board() || !self.work().marks.is_empty() {
            self.swap_in(board, self.next_lineage());
        }
        self.ready_tools(false);
    }

    /// The size for a board that is to take this one's place, as a blank or a random one.
    pub(super) fn fresh_size(&self) -> Size {
        if self.board().ruling() == Ruling::Hidden {
            P::Board::FIRST_SIZE
        } else {
            self.board().size()
        }
    }

    /// No board before has had it, since every new board raises the revision.
    pub(super) fn next_lineage(&self) -> u32 {
        self.history.revision() + 1
    }

    pub(super) fn ready_tools(&mut self, anew: bool) {
        self.history.board().ready_tools(&mut self.input.tools, anew);
        self.input.color = P::MARK_COLORS.start;
    }

    pub(super) fn check_editable(&self) -> Result<(), Refusal> {
        if self.readonly { Err(Refusal::ReadOnly) } else { Ok(()) }
    }

    fn permitted(&self, make: Make<P::Board>) -> Result<P::Board, Refusal> {
        self.check_editable()?;
        let board = make(self.board()).map_err(Refusal::ImpossibleBoard)?;
        if !self.work().challenge.goal.is_empty() && board.size() != self.board().size() {
            return Err(Refusal::SizeIsPartOfChallenge);
        }
        Ok(board)
    }

    pub(super) fn swap_in(&mut self, board: P::Board, lineage: u32) {
        let (kept_colors, challenge) = (self.kept_colors().into(), self.work().challenge.clone());
        self.history.replace(board, Work { kept_colors, challenge, lineage, ..Work::default() });
        (self.setting.chosen, self.setting.step) = Default::default();
    }
}
