//! The traits behind the Try it mode: setting a learner's task, giving hints, and grading answers.

use std::fmt;
use std::io::Read;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::boards::{AnyFigure, Board};
use crate::format::ReadError;
use crate::grid::{Mark, Place};
use crate::message::{Message, message};

/// What a puzzle asks of a learner. None of this needs the solution.
pub trait Exercise {
    fn task(&self, board: &dyn Board) -> Message;
    /// The place that gets the mark when a learner clicks `place`, such as the country of a square.
    /// `None` if no mark can go there.
    fn mark_target(&self, board: &dyn Board, place: Place) -> Option<Place>;
    /// Generates a board to try. `size` is one of
    /// [`About::fresh_sizes`](super::About::fresh_sizes), and is ignored if there are none.
    fn fresh(&self, level: Level, size: u32, seed: u64) -> Box<dyn Board>;

    /// The board as a learner first sees it.
    fn worksheet(&self, _: &dyn Board) -> AnyFigure {
        AnyFigure::default()
    }
}

/// How a solution grades a learner's work. Each mark's place is an [`Exercise::mark_target`].
pub trait Judging {
    /// Judges the marks, or says why this board can't be tried. Unless `allowed_colors` is 0, any
    /// proper answer with no more colors than that is a best one.
    fn judge(
        &self,
        board: &dyn Board,
        marks: &[Mark],
        allowed_colors: u32,
    ) -> Result<Judgment, Message>;
    fn hint(&self, board: &dyn Board, marks: &[Mark]) -> Hint;
    /// Judges the text of an answer that was worked out elsewhere, on a board of any size.
    fn review(&self, board: &dyn Board, answer: &mut dyn Read) -> Result<Review, ReadError>;
}

/// How hard a puzzle is. On a map, it names the hardest deduction that the puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A country has one color left.
    Easy,
    /// Two neighbors have the same two colors left, so a country that touches both can have neither.
    Medium,
    /// A chain of forced colors rules one out.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// How good an answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Something has no color, or a square is still safe.
    Unfinished,
    /// The answer breaks a rule, or doesn't fit the board.
    Mistake,
    /// The answer is valid, but not shown to be the best.
    Valid,
    /// The answer is valid, and proven to be as good as any.
    Best,
}

pub struct Judgment {
    pub grade: Grade,
    /// The sentences of one paragraph.
    pub says: Vec<Message>,
    pub figure: AnyFigure,
    /// The colors to offer the learner.
    pub colors: Range<u32>,
}

pub struct Hint {
    /// Each press of Hint shows one stage, and the last stage makes the move. Never empty.
    pub stages: Vec<Stage>,
    /// The next move, unless the learner must first take one back.
    pub mark: Option<Mark>,
}

/// What one press of Hint says and shows.
pub struct Stage {
    pub says: Message,
    /// The places that the sentence is about.
    pub places: Vec<Place>,
    /// The colors that are still possible, where they matter.
    pub notes: Vec<Mark>,
}

impl Hint {
    /// A hint that makes no move.
    pub fn words(says: Message, places: Vec<Place>) -> Self {
        Self { stages: vec![Stage { says, places, notes: Vec::new() }], mark: None }
    }

    pub fn suggest(place: Place, color: u32, says: Message) -> Self {
        Self { mark: Some(Mark { place, color }), ..Self::words(says, vec![place]) }
    }

    pub fn nothing_left() -> Self {
        Self::words(message!("hint-nothing-left"), Vec::new())
    }
}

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

/// The verdict on an answer that came as text, and what to show of it on the board.
pub struct Review {
    pub verdict: Verdict,
    /// Where the answer is wrong.
    pub faults: Vec<Place>,
    /// The answer as drawn on the board; `None` if there is nothing to draw.
    pub figure: Option<AnyFigure>,
    /// The answer as a learner's marks, if the Try it mode can show it.
    pub marks: Option<Vec<Mark>>,
}

impl Review {
    pub fn new(grade: Grade, reason: Message, faults: Vec<Place>) -> Self {
        Self { verdict: Verdict { grade, reason }, faults, figure: None, marks: None }
    }

    pub fn mistake(reason: Message, faults: Vec<Place>) -> Self {
        Self::new(Grade::Mistake, reason, faults)
    }

    /// Judges an answer that is only a number, without giving the right number away.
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
