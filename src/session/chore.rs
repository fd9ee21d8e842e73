//! The commands that may take long. The shell has the worker do their slow part, so that they can
//! show progress and be canceled.

use super::backup::{pack_reading, replay, unpack_reading};
use super::{Command, Refusal, Session};
use crate::board::{Acted, Editable, Storable, Viewable};
use crate::grid::Square;
use crate::pack::{Packer, Unpacker};
use crate::puzzle::{EditOf, Level, Puzzle};
use crate::scene::Ruling;

/// The last word of what the worker gives back. Nothing at all means that nothing has changed.
const EDIT: u32 = 0;
const BOARD: u32 = 1;

#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub enum Chore {
    /// An action, the text of its field, and the squares of what is selected.
    Act(String, String, Vec<Square>),
    Random(u32),
    MakePuzzle(Level, u32),
}

/// The worker's job: from a backup to what [`Session::accept_chore`] takes.
pub(super) fn do_chore<P: Puzzle>(
    snapshot: &[u32],
    edits: &[u32],
    chore: &Chore,
) -> Result<Vec<u32>, Refusal> {
    let board: P::Board = replay(snapshot, edits).ok_or(Refusal::Damaged)?;
    Ok(match chore.perform::<P>(&board)? {
        Acted::Edit(edit) => {
            let mut packer = Packer::default();
            board.pack_prepared(&edit, &mut packer);
            packer.words(&[EDIT]);
            packer.0
        }
        Acted::Board(reading) => [&pack_reading(&reading)[..], &[BOARD]].concat(),
        Acted::Nothing | Acted::Show(_) => Vec::new(),
    })
}

impl Chore {
    fn perform<P: Puzzle>(&self, board: &P::Board) -> Result<Acted<EditOf<P>, P::Board>, Refusal> {
        match *self {
            Self::Act(ref action, ref text, ref selected) => {
                let mut tools = Default::default();
                for &square in selected {
                    board.press(&mut tools, square).map_err(Refusal::ByBoard)?;
                }
                board.act(&mut tools, action, text).map_err(Refusal::ByBoard)
            }
            Self::Random(seed) => {
                let random = P::Board::random(board.size(), None, seed.into());
                Ok(Acted::Board(random.map_err(Refusal::ImpossibleBoard)?.into()))
            }
            Self::MakePuzzle(level, seed) => P::GIVING.map_or(Ok(Acted::Nothing), |giving| {
                (giving.make)(board, level, seed.into()).map(Acted::Edit).map_err(Refusal::ByBoard)
            }),
        }
    }
}

impl<P: Puzzle> Session<P> {
    /// What the worker is to do in place of `command`, unless that is quick to run or to refuse.
    pub fn chore_for(&self, command: &Command) -> Option<Chore> {
        self.check_editable().ok()?;
        let (action, text) = match *command {
            Command::Act(ref action, ref text) if self.offers_action(action) => {
                (&**action, &**text)
            }
            Command::TakeOffer(index) => (self.offer_at(index)?, ""),
            Command::Random(seed) => {
                let is_large = !self.solves_inline() && self.board().ruling() != Ruling::Hidden;
                return is_large.then_some(Chore::Random(seed));
            }
            Command::MakePuzzle(level, seed) => {
                return P::GIVING.map(|_| Chore::MakePuzzle(level, seed));
            }
            _ => return None,
        };
        self.board().takes_long(action).then(|| {
            let selected = self.actions().map(|all| all.selected).unwrap_or_default();
            Chore::Act(action.to_owned(), text.to_owned(), selected)
        })
    }

    /// Takes what the worker has made, unless the board has changed since it was asked.
    pub fn accept_chore(
        &mut self,
        revision: u32,
        chore: &Chore,
        packed: &[u32],
    ) -> Result<(), Refusal> {
        self.check_editable()?;
        self.release();
        if revision != self.history.revision() {
            return Ok(());
        }
        match (chore, self.unpack_outcome(packed).ok_or(Refusal::Damaged)?) {
            (Chore::Random(_), Acted::Board(reading)) => self.start_with(reading.board),
            (Chore::MakePuzzle(..), Acted::Edit(clues)) => self.pose(Some(clues)),
            (_, acted) => {
                self.take_outcome(acted);
                // The action has used up the selection.
                self.ready_tools(false);
            }
        }
        (self.answer.hint, self.answer.review, self.answer.shown) = (None, None, None);
        Ok(())
    }

    fn unpack_outcome(&self, packed: &[u32]) -> Option<Acted<EditOf<P>, P::Board>> {
        match packed {
            [edit @ .., EDIT] => self.board().unpack_prepared(&mut Unpacker(edit)).map(Acted::Edit),
            [reading @ .., BOARD] => unpack_reading(reading).map(Acted::Board),
            _ => Some(Acted::Nothing),
        }
    }
}
