//! What a puzzle must provide to be played.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use serde::Serialize;

use super::{Packer, Unpacker};
use crate::Square;
use crate::board::Board;
use crate::puzzle::map::Effort;
use crate::scene::Figure;

pub struct Game {
    pub name: &'static str,
    pub kind: Kind,
    /// Boards of more bytes than this are solved off the main thread.
    pub inline_bytes: usize,
    /// Takes the colors that were on the screen as a hint.
    pub solve: fn(&Board, &[u32], Effort) -> Box<dyn Answer>,
    /// The inverse of [`Answer::pack`].
    pub unpack: fn(&Board, &mut Unpacker) -> Option<Box<dyn Answer>>,
    /// The algorithms that Steps mode can play; the first is the default.
    pub algorithms: &'static [&'static str],
    /// What a challenge can ask about.
    pub measures: &'static [Measure],
    /// What the learner is to do in Try mode.
    pub task: &'static str,
    /// The board as a learner first sees it.
    pub worksheet: fn(&Board) -> Figure,
    /// What a mark on a square belongs to; marks on the same thing replace each other.
    pub markable: fn(&Board, Square) -> Option<u64>,
    /// As marks and figures count them, which is not always from 1.
    pub mark_colors: Range<u32>,
}

impl Game {
    /// The number of a color on the screen, where colors count from 1 in every puzzle.
    pub fn number_of(&self, color: u32) -> u32 {
        color + 1 - self.mark_colors.start
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rooks,
    Map,
}

/// A solution, with all that can be said about it. Each method takes the board that it answers.
pub trait Answer {
    fn headline(&self, board: &Board) -> Headline;
    fn figure(&self, board: &Board) -> Figure;
    /// The documented result, as JSON.
    fn report(&self, board: &Board, notices: &[String]) -> String;
    /// For the way back from the worker.
    fn pack(&self, packer: &mut Packer);
    /// What is known of one of the game's measures, by name.
    fn measure(&self, board: &Board, name: &str) -> RangeInclusive<u64>;

    /// The proof, given the squares that the reader has clicked, oldest first.
    fn why(&self, board: &Board, chosen: &[Square]) -> Exhibit;
    /// A run of an algorithm, or the reason why this board can't be stepped through.
    fn steps(&self, board: &Board, algorithm: &str) -> Result<Film, String>;
    /// Judges a learner's work, or says why this board can't be tried.
    fn judge(&self, board: &Board, marks: &[Mark]) -> Result<Verdict, String>;
    fn hint(&self, board: &Board, marks: &[Mark]) -> Hint;

    /// Something about the board that the reader may not have meant.
    fn warning(&self, _: &Board) -> Option<String> {
        None
    }

    /// The colors to keep through the next edit, where the puzzle leaves a choice.
    fn colors_to_keep(&self) -> &[u32] {
        &[]
    }

    /// Whether a search with [`Effort::Full`] might do better.
    fn is_provisional(&self) -> bool {
        false
    }
}

/// The answer as one sentence that starts with a number.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Headline {
    pub number: String,
    pub unit: String,
    pub rest: String,
    pub facts: Vec<(&'static str, String)>,
}

impl Headline {
    pub(super) fn new(count: u32, noun: &str, rest: String, facts: &[(&'static str, u64)]) -> Self {
        use crate::prose::{number, plural};
        let facts = facts.iter().map(|&(name, value)| (name, number(value))).collect();
        Self { number: number(count), unit: plural(count.into(), noun), rest, facts }
    }
}

impl fmt::Display for Headline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.number, self.unit, self.rest)
    }
}

/// Something about a board that can be counted.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Measure {
    pub name: &'static str,
    /// In the singular.
    pub noun: &'static str,
}

/// A figure and the sentences that go with it.
#[derive(Default)]
pub struct Exhibit {
    pub figure: Figure,
    pub text: Vec<String>,
    /// The corners of the part that matters, for boards too large to see at once.
    pub subject: Option<[Square; 2]>,
}

/// An algorithm's run, a frame per step.
pub struct Film {
    pub pseudocode: &'static [&'static str],
    pub frames: Vec<Frame>,
    /// For an algorithm that may miss the answer: its own count, to show in place of that.
    pub tally: Option<fn(&Figure) -> Headline>,
}

pub struct Frame {
    /// An index into the pseudocode.
    pub line: u32,
    pub says: String,
    pub figure: Figure,
}

/// A learner's color on a rook or a country, or an extra rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub square: Square,
    pub color: u32,
}

pub struct Verdict {
    pub grade: Grade,
    pub says: String,
    pub figure: Figure,
    /// The colors to offer the learner.
    pub colors: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Unfinished,
    Mistake,
    Valid,
    Best,
}

pub struct Hint {
    pub says: String,
    /// The next move, unless the learner must first take one back.
    pub mark: Option<Mark>,
    /// What the hint is about.
    pub squares: Vec<Square>,
}

impl Hint {
    pub(super) fn words(says: String, squares: Vec<Square>) -> Self {
        Self { says, mark: None, squares }
    }

    pub(super) fn suggest(square: Square, color: u32, says: String) -> Self {
        Self { says, mark: Some(Mark { square, color }), squares: vec![square] }
    }
}

pub(super) fn exactly(value: impl Into<u64>) -> RangeInclusive<u64> {
    let value = value.into();
    value..=value
}

pub fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report is plain data")
}
