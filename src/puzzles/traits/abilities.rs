//! Traits for the abilities that only some puzzles have.

use std::io::Read;

use super::judging::Level;
use super::{Report, Solved};
use crate::boards::{AnyFigure, Board, Edit};
use crate::format::{Options, ReadError, Reading};
use crate::grid::{Mark, Place};
use crate::message::Message;

/// The ability of a puzzle in which an author can fix some colors of the answer.
pub trait GivenColors {
    /// How many colors the author can choose from.
    fn palette(&self) -> u32;
    fn has_any(&self, board: &dyn Board) -> bool;
    /// The edit that gives `color` to what is at `place`, or removes it if it is already given
    /// there. `None` if nothing at `place` can take a color.
    fn toggle(&self, board: &dyn Board, place: Place, color: u32) -> Option<Box<dyn Edit>>;
    fn clear(&self, board: &dyn Board) -> Box<dyn Edit>;
    /// Chooses colors that leave exactly one answer, or says why there are none.
    fn generate(
        &self,
        board: &dyn Board,
        level: Level,
        seed: u64,
    ) -> Result<Box<dyn Edit>, Message>;
    /// Says whether the given colors leave no answer, one or many; `None` if no color is given.
    fn outlook(&self, solution: &dyn Solved) -> Option<Message>;
}

/// The ability of a puzzle to keep its colors stable while the board is edited. `kept` is the last
/// [`Solved::colors_to_keep`], however much the board has changed since.
pub trait KeptColors {
    /// The figure to show while the worker solves the edited board.
    fn figure(&self, kept: &[u32]) -> AnyFigure;
    /// Writes the colors as text, for a stored state.
    fn write(&self, board: &dyn Board, kept: &[u32]) -> String;
    /// The inverse of [`Self::write`].
    fn read(&self, board: &dyn Board, written: &str) -> Vec<u32>;
}

/// The ability of a puzzle to let the user swap two colors along a chain of neighbors.
pub trait Chains {
    /// How many colors a best answer may use.
    fn palette(&self, solution: &dyn Solved) -> u32;
    /// The chain through `place`, in its color in `figure` and in `color`. `None` if it has no color.
    fn chain(
        &self,
        board: &dyn Board,
        figure: &AnyFigure,
        place: Place,
        color: u32,
    ) -> Option<Swap>;
}

/// A chain that the user has chosen.
pub struct Swap {
    /// The figure with the chain lit up.
    pub figure: AnyFigure,
    pub says: Message,
    /// The members with their colors after the swap; empty if there can be no swap.
    pub marks: Vec<Mark>,
    /// All colors after the swap, as [`Solved::colors_to_keep`] has them.
    pub colors: Vec<u32>,
}

/// The ability of a puzzle to find its answer while it reads the board's text.
pub trait Streaming {
    /// Solves a text without storing its board.
    fn solve_text(&self, input: &mut dyn Read, options: Options) -> Result<Report, ReadError>;
    /// Reads a board, and passes its answer to `tell` as soon as that is known, which is long
    /// before a large board is ready.
    fn read_telling(
        &self,
        input: &mut dyn Read,
        options: Options,
        tell: &dyn Fn(Message),
    ) -> Result<Reading<Box<dyn Board>>, ReadError>;
}
