//! Works out what a click would do, by making it on a copy of the board.

use super::Session;
use crate::boards::{AnyFigure, Board, Pressed};
use crate::grid::Place;
use crate::message::{Message, message};
use crate::puzzles::{Certainty, Effort};

/// On a board of more bytes, solving a copy for each square would make the pointer lag.
const MOST_BYTES: usize = 8_000;

/// The board after a click, and its answer.
pub struct Foresight {
    pub place: Place,
    pub board: Box<dyn Board>,
    pub figure: AnyFigure,
    /// The new answer in a few words, unless a quick search can't settle it.
    pub outcome: Option<Message>,
}

/// The last foresight, under all that it depends on: the document's version, the place, the tool
/// and the country in hand.
pub type Foreseen = Option<((u32, Place, usize, String), Option<Foresight>)>;

impl Session {
    /// Brings [`Self::foresight`] up to date.
    pub(super) fn foresee(&mut self) {
        let is_wanted = self.modes.uses_tools(&self.document)
            && !self.modes.hides_answer()
            && !self.camera.is_distant()
            && self.board().has_strokes()
            && self.board().bytes() <= MOST_BYTES;
        let (version, hand) = (self.document.history().version(), &self.input.hand);
        let place = self.input.aimed_at().filter(|_| is_wanted);
        let sources = place.map(|place| (version, place, hand.tool, hand.label.clone()));
        if sources.as_ref() != self.foreseen.as_ref().map(|it| &it.0) {
            self.foreseen = sources.zip(place.map(|place| self.click_on_copy(place)));
        }
    }

    /// What a click under the pointer would lead to, if it would change the board.
    pub(super) fn foresight(&self) -> Option<&Foresight> {
        self.foreseen.as_ref()?.1.as_ref()
    }

    fn click_on_copy(&self, place: Place) -> Option<Foresight> {
        let mut board = self.board().boxed_clone();
        let edit = match board.press(&mut self.input.hand.clone(), place).ok()? {
            Pressed::Edit(edit) => edit,
            Pressed::Trail(stroke) | Pressed::Shape(stroke) => stroke.drag(&*board, &[place])?,
            Pressed::Line(_) | Pressed::Nothing => return None,
        };
        board.apply(&*edit)?;
        let solution = self.puzzle.solve(&*board, self.kept_colors(), Effort::Quick);
        let outcome = (solution.certainty() == Certainty::Final).then(|| {
            let headline = solution.headline(&*board);
            message!("pointed-outcome", number = headline.number, unit = headline.unit)
        });
        Some(Foresight { place, figure: solution.figure(&*board), outcome, board })
    }
}
