//! Swapping a Kempe chain by hand: on the answer in Edit, and on the learner's marks in Try it.

use serde::Serialize;

use super::Session;
use super::modes::{Help, Mode};
use crate::grid::Place;
use crate::message::{Message, message};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SwapStatus {
    /// Whether a press chooses a chain.
    pub on: bool,
    /// What there is to say about the chosen chain, or else about the one just swapped.
    pub says: Option<Message>,
    pub can_swap: bool,
}

impl Session {
    pub(super) fn swap_status(&self) -> Option<SwapStatus> {
        self.modes.chains(&self.document)?;
        let swap = self.modes.shown().swap.as_ref();
        let can_swap = swap.is_some_and(|it| !it.marks.is_empty());
        let done = if let Help::Swap(says) = self.modes.help() { Some(says) } else { None };
        Some(SwapStatus {
            on: self.modes.settings.swapping,
            says: swap.map(|it| &it.says).or(done).cloned(),
            can_swap,
        })
    }

    /// Chooses the chain through `place`, or swaps it if it is chosen already. Returns false for a
    /// place without a color, which the learner may then color as usual.
    pub(super) fn press_to_swap(&mut self, place: Place) -> bool {
        self.refresh();
        let target = self.puzzle.mark_target(self.board(), place);
        let chosen = self.modes.shown().swap.as_ref();
        if chosen.is_some_and(|swap| swap.marks.iter().any(|it| Some(it.place) == target)) {
            self.swap();
            return true;
        }
        self.modes.settings.clicked = vec![place];
        self.modes.replace_help(Help::None);
        self.refresh();
        let has_color = self.modes.shown().swap.is_some();
        self.modes.settings.clicked.retain(|_| has_color);
        has_color || self.modes.settings.mode == Mode::Edit
    }

    pub(super) fn swap(&mut self) {
        self.refresh();
        let Some(swap) = self.modes.shown().swap.as_ref().filter(|it| !it.marks.is_empty()) else {
            return;
        };
        let mut says = message!("swap-done", chain = swap.says.clone());
        if self.modes.settings.mode == Mode::Try {
            for mark in &swap.marks {
                self.document.mark(mark.place, Some(mark.color));
            }
            self.document.commit();
        } else if !self.recolor(swap.colors.clone(), true) {
            says = message!("swap-no-answer");
        }
        self.modes.replace_help(Help::Swap(says));
        self.modes.settings.clicked.clear();
    }

    /// Gives the answer other colors, perhaps as a step of undo. Returns false if they are no best answer.
    pub(super) fn recolor(&mut self, colors: Vec<u32>, is_step: bool) -> bool {
        let counting = self.answer.solution().and_then(|it| it.counting());
        let Some(recolored) = counting.and_then(|it| it.recolored(self.board(), colors)) else {
            return false;
        };
        if is_step {
            self.document.note_swap();
        }
        self.answer.set_solution(Some(recolored), self.answer.effort(), &mut self.document);
        true
    }
}
