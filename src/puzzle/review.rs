//! The judgment of an answer that was worked out elsewhere.

use std::fmt;

use serde::Serialize;

use super::{Grade, Mark};
use crate::grid::Square;
use crate::message::{Message, message};

/// A grade and its reason. It displays as the line that `--check` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Verdict {
    pub(crate) grade: Grade,
    pub(crate) reason: Message,
}

impl Verdict {
    /// How good the answer is.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grade = ["unfinished", "mistake", "valid", "best"][self.grade as usize];
        write!(f, "{grade}: {}", self.reason)
    }
}

/// A verdict, and what shows it on the board.
pub struct Review<F> {
    pub verdict: Verdict,
    /// Where it is wrong.
    pub faults: Vec<Square>,
    /// Missing if there is nothing of the answer to draw.
    pub figure: Option<F>,
    /// The answer as a learner's work, if Try it can hold it.
    pub marks: Option<Vec<Mark>>,
}

impl<F> Review<F> {
    pub fn new(grade: Grade, reason: Message, faults: Vec<Square>) -> Self {
        Self { verdict: Verdict { grade, reason }, faults, figure: None, marks: None }
    }

    pub fn mistake(reason: Message, faults: Vec<Square>) -> Self {
        Self::new(Grade::Mistake, reason, faults)
    }

    /// Of a lone number. The right one is not given away.
    pub fn of_number(number: u64, answer: u32, is_proven: bool) -> Self {
        match (number == u64::from(answer), is_proven) {
            (true, true) => {
                Self::new(Grade::Best, message!("review-number-right", number = number), Vec::new())
            }
            (true, false) => Self::new(
                Grade::Valid,
                message!("review-number-unproven", number = number),
                Vec::new(),
            ),
            (false, _) => Self::mistake(
                message!("review-number-wrong", number = number, proven = is_proven),
                Vec::new(),
            ),
        }
    }
}
