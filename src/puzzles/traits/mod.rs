//! What a puzzle must provide. A [`Puzzle`] solves a board, which gives a [`Solved`]; that says what
//! each mode shows. An ability that only some puzzles have is a trait object that they may return.
//!
//! Every board that these traits take was made by the puzzle's own [`About::boards`], and every
//! method of a solution takes the board that it answers.

mod abilities;
mod about;
mod counting;
mod explaining;
mod judging;

use std::any::Any;
use std::ops::RangeInclusive;

use serde::Serialize;

pub use abilities::{GivenColors, KeptColors, Streaming};
pub use about::{About, Download, MarkShape, Measure, UNBOUNDED, Wanted, exactly};
pub use counting::{Count, CountError, Counted, Counting, Others};
pub use explaining::{Explaining, Explanation, Headline, Playback, Step};
pub use judging::{Exercise, Grade, Hint, Judging, Judgment, Level, Review, Stage, Verdict};

use crate::boards::{AnyFigure, Board, Remark};
use crate::format::Export;
use crate::grid::{Overwritten, Size};
use crate::message::Message;
use crate::pack::{Packer, Unpacker};

pub trait Puzzle: Exercise + Sync {
    fn about(&self) -> &'static About;
    /// Solves `board`. Where there is a choice of colors, it stays close to the `kept` ones.
    fn solve(&self, board: &dyn Board, kept: &[u32], effort: Effort) -> Box<dyn Solved>;
    /// Whether `board` can be solved on the main thread.
    fn is_quick(&self, board: &dyn Board) -> bool;
    /// The inverse of [`Solved::pack`].
    fn unpack(&self, board: &dyn Board, packed: &mut Unpacker) -> Option<Box<dyn Solved>>;

    /// Whether simple bounds show that no board of this `size` has the measures that are `wanted`.
    fn rules_out(&self, _size: Size, _wanted: &dyn Fn(&str) -> Wanted) -> bool {
        false
    }

    /// The files that can be made of a solution of `board`.
    fn downloads(&self, _: &dyn Board) -> Vec<Download> {
        Vec::new()
    }

    fn given_colors(&self) -> Option<&dyn GivenColors> {
        None
    }

    fn kept_colors(&self) -> Option<&dyn KeptColors> {
        None
    }

    fn streaming(&self) -> Option<&dyn Streaming> {
        None
    }
}

/// A board's solution.
pub trait Solved: Any + Explaining + Judging {
    fn headline(&self, board: &dyn Board) -> Headline;
    /// What Edit shows on the board.
    fn figure(&self, board: &dyn Board) -> AnyFigure;
    /// The documented result as JSON, without its notices.
    fn report(&self, board: &dyn Board) -> String;
    /// The least and the most that one of [`About::measures`] is proven to be.
    fn measure(&self, board: &dyn Board, name: &str) -> RangeInclusive<u64>;
    /// Writes the solution as words, for the way back from the worker.
    fn pack(&self, packer: &mut Packer);

    /// Makes the solution from before a small edit fit the board, where that is quicker than solving.
    /// Tells whether it has; if not, the solution is as it was.
    fn repair(&mut self, _: &dyn Board, _: &Overwritten) -> bool {
        false
    }

    fn certainty(&self) -> Certainty {
        Certainty::Final
    }

    /// The colors that the next solution is to stay close to. See [`KeptColors`].
    fn colors_to_keep(&self) -> Option<&[u32]> {
        None
    }

    /// Something about the board that its author may not have meant.
    fn warning(&self, _: &dyn Board) -> Option<Remark> {
        None
    }

    /// The warning as it goes into a result, whose reader has no button to press.
    fn notice(&self, _: &dyn Board) -> Option<Message> {
        None
    }

    /// Writes one of [`Puzzle::downloads`].
    fn download(&self, _: &dyn Board, _file_name: &str) -> Option<Export> {
        None
    }

    /// Nothing if the puzzle always has exactly one best answer.
    fn counting(&self) -> Option<&dyn Counting> {
        None
    }
}

impl dyn Solved {
    /// The solution as its own type.
    ///
    /// # Panics
    /// If that is not `S`. A puzzle only gets back the solutions that it has made.
    pub fn downcast<S: Solved>(&self) -> &S {
        (self as &dyn Any).downcast_ref().expect("the solution is of the expected type")
    }

    /// The number of best answers, which may take seconds. See [`Counting::count`].
    pub fn count(&self, board: &dyn Board, colors: Option<u32>, effort: u32) -> Counted {
        self.counting().map_or(Ok(1.into()), |it| it.count(board, colors, effort))
    }

    /// The result, with the puzzle's own notice after the reader's `notices`.
    pub fn report_with(&self, board: &dyn Board, mut notices: Vec<Message>) -> Report {
        notices.extend(self.notice(board));
        Report { json: self.report(board), notices }
    }
}

/// How hard a solver that searches is to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Fits within a frame, between two dabs of a brush.
    Quick,
    /// This many times the default, at which a search takes up to a few seconds.
    Times(u32),
}

impl Effort {
    pub const FULL: Self = Self::Times(1);
}

/// Whether more effort might give a better solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// [`Effort::Quick`] has run out of steps, so the worker is to solve the board again.
    Provisional,
    /// A full search has run out of steps. The user may ask for a longer one.
    Open,
    Final,
}

/// A result as JSON, and the notices that belong in it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Report {
    pub json: String,
    pub notices: Vec<Message>,
}

pub fn to_json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a result is plain data")
}
