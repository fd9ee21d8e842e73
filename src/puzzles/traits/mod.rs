//! What a puzzle must provide. A [`Puzzle`] solves a board and returns a [`Solved`], which supplies
//! what the page shows in each mode. An ability that only some puzzles have is a trait object that
//! they may return.
//!
//! Every board passed to these traits was made by the puzzle's own [`About::boards`], and every
//! method of a solution takes the board that was solved.

mod abilities;
mod about;
mod counting;
mod explaining;
mod judging;

use std::any::Any;
use std::ops::RangeInclusive;

use serde::Serialize;

pub use abilities::{Chains, GivenColors, KeptColors, Streaming, Swap};
pub use about::{About, Download, MarkShape, Measure, UNBOUNDED, Wanted, exactly};
pub use counting::{Count, CountError, Counted, Counting, Others};
pub use explaining::{Explaining, Explanation, Headline, Playback, Step};
pub use judging::{Exercise, Grade, Hint, Judging, Judgment, Level, Review, Stage, Verdict};

use crate::boards::{AnyFigure, Board, Remark};
use crate::format::Export;
use crate::grid::{Overwritten, Size};
use crate::message::Message;
use crate::pack::{Packer, Unpacker};
use crate::scene::Palette;

pub trait Puzzle: Exercise + Sync {
    fn about(&self) -> &'static About;
    /// Solves `board`. Where there is a choice of colors, it stays close to the `kept` ones.
    fn solve(&self, board: &dyn Board, kept: &[u32], effort: Effort) -> Box<dyn Solved>;
    /// Whether `board` is solved quickly enough for the page's main thread.
    fn is_quick(&self, board: &dyn Board) -> bool;
    /// The inverse of [`Solved::pack`].
    fn unpack(&self, board: &dyn Board, packed: &mut Unpacker) -> Option<Box<dyn Solved>>;

    /// Whether simple bounds prove that no board of this `size` meets a goal. `wanted` takes the
    /// name of a measure, and returns the values that the goal allows.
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

    fn chains(&self) -> Option<&dyn Chains> {
        None
    }

    fn streaming(&self) -> Option<&dyn Streaming> {
        None
    }
}

/// A board's solution.
pub trait Solved: Any + Explaining + Judging {
    fn headline(&self, board: &dyn Board) -> Headline;
    /// What the Edit mode draws on the board.
    fn figure(&self, board: &dyn Board) -> AnyFigure;
    /// The documented result as JSON, without its notices.
    fn report(&self, board: &dyn Board) -> String;
    /// The proven lower and upper bounds of the measure `name`, one of [`About::measures`].
    fn measure(&self, board: &dyn Board, name: &str) -> RangeInclusive<u64>;
    /// Writes the solution as words, so that the worker can send it to the page.
    fn pack(&self, packer: &mut Packer);

    /// Updates the solution after a small edit, where that is quicker than solving again. Returns
    /// whether it did; if not, the solution is unchanged.
    fn repair(&mut self, _: &dyn Board, _: &Overwritten) -> bool {
        false
    }

    fn certainty(&self) -> Certainty {
        Certainty::Final
    }

    /// The colors that the next solution should stay close to. See [`KeptColors`].
    fn colors_to_keep(&self) -> Option<&[u32]> {
        None
    }

    /// A warning about something on the board that its author may not have meant.
    fn warning(&self, _: &dyn Board) -> Option<Remark> {
        None
    }

    /// The warning as worded for a printed result, whose reader has no button to press.
    fn notice(&self, _: &dyn Board) -> Option<Message> {
        None
    }

    /// Writes one of [`Puzzle::downloads`]. A file that can hold colors gets those of the palette.
    fn download(&self, _: &dyn Board, _file_name: &str, _: Option<&Palette>) -> Option<Export> {
        None
    }

    /// The ability to count best answers; `None` if the puzzle always has exactly one.
    fn counting(&self) -> Option<&dyn Counting> {
        None
    }
}

impl dyn Solved {
    /// The solution as its concrete type.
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

    /// The result as JSON, with `notices` from reading the board and then the puzzle's own notice.
    pub fn report_with(&self, board: &dyn Board, mut notices: Vec<Message>) -> Report {
        notices.extend(self.notice(board));
        Report { json: self.report(board), notices }
    }
}

/// How much work a solver that searches may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Little enough to fit in one frame while the user paints.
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
