//! When a task of an activity counts as done.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::Session;
use super::challenge::{Challenge, Condition};
use super::modes::Mode;
use crate::grid::Size;
use crate::puzzles::Grade;

/// What a task asks of the learner. It is taken from the task before any work, and is never stored.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Requirement {
    /// Meet the goal on a board of this size, and on a torus only if the flag is set. A real map has
    /// no size, and must stay a real map.
    Goal(Option<(Size, bool)>),
    /// Make the best attempt on the board whose text has this hash.
    Solve(u32),
    /// Only look at the board.
    Explore,
}

impl Session {
    /// What the board would ask for if it were given out as it stands.
    pub fn requirement(&self) -> Requirement {
        if !self.document.work().challenge.goal.is_empty() {
            Requirement::Goal(self.size_in_squares())
        } else if self.modes.settings.mode == Mode::Try {
            Requirement::Solve(self.board_hash())
        } else {
            Requirement::Explore
        }
    }

    /// Whether the session meets a task's requirement. False for as long as the answer is still being worked out.
    pub fn fulfills(&mut self, requirement: &Requirement) -> bool {
        let status = self.status();
        match *requirement {
            Requirement::Goal(size) => {
                status.answer.settled && status.challenge.is_met && self.size_in_squares() == size
            }
            Requirement::Solve(board) => {
                // A hand-in's state could allow any number of colors, so that setting doesn't count.
                status.answer.settled
                    && self.grade(0) == Some(Grade::Best)
                    && self.board_hash() == board
            }
            Requirement::Explore => true,
        }
    }

    /// Whether counting alone shows that no board of this one's size meets `goal`.
    pub fn rules_out(&self, goal: Vec<Condition>) -> bool {
        Challenge { goal, ..Challenge::default() }.is_hopeless(self.puzzle, self.board())
    }

    fn size_in_squares(&self) -> Option<(Size, bool)> {
        self.board().grid().map(|grid| (grid.size(), self.board().is_torus()))
    }

    fn board_hash(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        self.board().to_string().hash(&mut hasher);
        hasher.finish() as u32
    }
}
