//! The learner's marks in Try it.

use super::Session;
use crate::grid::Square;
use crate::puzzle::{Mark, Puzzle};

impl<P: Puzzle> Session<P> {
    pub(super) fn mark_on(&self, square: Square) -> Option<usize> {
        let wanted = P::markable(self.board(), square)?;
        self.work()
            .marks
            .iter()
            .position(|mark| P::markable(self.board(), mark.square) == Some(wanted))
    }

    pub(super) fn mark(&mut self, square: Square, color: Option<u32>) {
        let old = self.mark_on(square);
        let is_unchanged = old.map(|index| self.work().marks[index].color) == color;
        if is_unchanged || P::markable(self.board(), square).is_none() {
            return;
        }
        let marks = &mut self.history.amend().marks;
        if let Some(index) = old {
            marks.remove(index);
        }
        marks.extend(color.map(|color| Mark { square, color }));
        (self.answer.shown, self.answer.hint) = (None, None);
    }

    /// Takes the number on the screen. One that the palette doesn't offer is ignored.
    pub(super) fn choose_color(&mut self, number: u32) {
        self.refresh();
        let color =
            number.checked_sub(1).and_then(|index| self.shown().colors.clone().nth(index as usize));
        self.input.color = color.unwrap_or(self.input.color);
    }
}
