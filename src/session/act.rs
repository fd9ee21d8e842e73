//! The actions that a board offers in Edit.

use super::{Mode, Refusal, Session};
use crate::board::{Acted, Actions, Editable};
use crate::puzzle::Puzzle;

impl<P: Puzzle> Session<P> {
    pub(super) fn actions(&self) -> Option<Actions> {
        let edits = self.setting.mode == Mode::Edit && !self.readonly && !self.setting.giving;
        edits.then(|| self.board().actions(&self.input.tools))?
    }

    /// One that is not on offer is ignored.
    pub(super) fn act(&mut self, action: &str, text: &str) -> Result<(), Refusal> {
        if !self.actions().is_some_and(|all| all.offered.iter().any(|it| it.name == action)) {
            return Ok(());
        }
        match self
            .history
            .board()
            .act(&mut self.input.tools, action, text)
            .map_err(Refusal::ByBoard)?
        {
            Acted::Nothing => {}
            Acted::Edit(edit) => {
                self.edit(Some(edit));
                self.history.commit();
            }
            Acted::Board(reading) => {
                self.swap_in(reading.board, self.work().lineage);
                self.history.attached.notes = reading.notes;
            }
            Acted::Show(corners) => self.view.show(corners),
        }
        Ok(())
    }
}
