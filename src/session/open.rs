//! Putting a board that has been read into a session.

use super::{Opened, Session, State, Work};
use crate::board::{Board, SEA};

impl Session {
    /// Opens a board as one step. Without a `state` the mode stays, and at the same size the challenge.
    ///
    /// # Errors
    /// If the state's goal can't be read, or the board is of the wrong kind. Nothing has changed then.
    pub fn open(
        &mut self,
        Opened { board, origin }: Opened,
        state: Option<State>,
    ) -> Result<(), String> {
        if std::mem::discriminant(&board) != std::mem::discriminant(self.board()) {
            return Err("That board belongs to another puzzle.".to_owned());
        }
        let mut work = Work { origin, lineage: self.next_lineage(), ..Work::default() };
        let restored = state
            .map(|state| super::state::restore(state, self.game, &board, &mut work))
            .transpose()?;
        if restored.is_none() && board.size() == self.board().size() {
            work.challenge = self.editor.attached.challenge.clone();
        }

        self.release();
        self.view.set_board(board.size());
        (self.cursor, self.hover) = (crate::Square::new(1, 1), None);
        self.editor.replace(board, work);
        self.reset_tools();
        (self.setting.chosen, self.setting.step, self.setting.revealed) = Default::default();
        if let Some((setting, _)) = &restored {
            self.setting = setting.clone();
        }
        match restored.and_then(|(_, corners)| corners) {
            Some(corners) => self.view.show(corners),
            None => self.find_subject(),
        }
        if let Board::Map(map) = self.editor.board() {
            let first = map.cells().iter().find(|&&cell| cell != SEA);
            self.label = first.map_or("A", |&country| map.label(country)).to_owned();
        }
        Ok(())
    }
}
