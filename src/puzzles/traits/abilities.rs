//! What only some puzzles can do.

use std::io::Read;

use super::judging::Level;
use super::{Report, Solved};
use crate::boards::{AnyFigure, Board, Edit};
use crate::format::{Options, ReadError, Reading};
use crate::grid::Place;
use crate::message::Message;

/// The ability of a puzzle in which an author can fix some colors of the answer.
pub trait GivenColors {
    /// How many colors the author can choose from.
    fn palette(&self) -> u32;
    fn has_any(&self, board: &dyn Board) -> bool;
    /// Gives `color` to what is at `place`, or takes it away if that has just this one.
    fn toggle(&self, board: &dyn Board, place: Place, color: u32) -> Option<Box<dyn Edit>>;
    fn clear(&self, board: &dyn Board) -> Box<dyn Edit>;
    /// Chooses colors that leave exactly one answer, or says why there are none.
    fn generate(
        &self,
        board: &dyn Board,
        level: Level,
        seed: u64,
    ) -> Result<Box<dyn Edit>, Message>;
    /// Says whether no answer, one or many are left; nothing if no color is given.
    fn outlook(&self, solution: &dyn Solved) -> Option<Message>;
}

/// The ability of a puzzle with a choice of colors to hold them still through edits. The kept colors
/// are the last [`Solved::colors_to_keep`], however much the board has changed since.
pub trait KeptColors {
    /// What to show while the worker solves.
    fn figure(&self, kept: &[u32]) -> AnyFigure;
    /// The colors as a stored state holds them.
    fn write(&self, board: &dyn Board, kept: &[u32]) -> String;
    /// The inverse of [`Self::write`].
    fn read(&self, board: &dyn Board, written: &str) -> Vec<u32>;
}

/// The ability of a puzzle to find its answer while the text goes by.
pub trait Streaming {
    /// Solves a text without storing its board.
    fn solve_text(&self, input: &mut dyn Read, options: Options) -> Result<Report, ReadError>;
    /// Reads a text, and `tell`s its answer as soon as that is known, long before the board is ready.
    fn read_telling(
        &self,
        input: &mut dyn Read,
        options: Options,
        tell: &dyn Fn(Message),
    ) -> Result<Reading<Box<dyn Board>>, ReadError>;
}
