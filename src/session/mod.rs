//! One board being played: [`Command`]s go in, and an [`Update`] tells what they have changed.
//!
//! A [`Session`] is made of parts that own their state. Its own methods only pass each command to the
//! parts that it concerns.

mod answer;
mod camera;
mod challenge;
mod command;
mod document;
mod editing;
mod foresight;
mod graph;
mod input;
mod jobs;
mod learning;
mod modes;
mod open;
mod picture;
mod refusal;
mod requirement;
mod state;
mod status;
mod swapping;
#[cfg(test)]
mod tests;
mod update;
mod worker;

pub use answer::CountStatus;
pub use challenge::Condition;
pub use command::{Command, Move};
pub use jobs::Task;
pub use learning::{Progress, Target};
pub use modes::Mode;
pub use open::{Opening, Source};
pub use picture::Picture;
pub use refusal::Refusal;
pub use requirement::Requirement;
pub use state::Shared;
pub use status::{Status, ViewStatus};
pub use update::Update;
pub use worker::{News, work};

use self::answer::Answer;
use self::camera::Camera;
use self::document::Document;
use self::foresight::Foreseen;
use self::graph::GraphView;
use self::input::Input;
use self::jobs::Jobs;
use self::modes::Modes;
use self::update::Reported;
use crate::boards::Board;
use crate::puzzles::{PUZZLES, Puzzle};

/// The puzzle with this name, in any letter case.
pub fn puzzle_named(name: &str) -> Result<&'static dyn Puzzle, Refusal> {
    let found = PUZZLES.iter().find(|puzzle| puzzle.about().name.eq_ignore_ascii_case(name.trim()));
    let names = || PUZZLES.iter().map(|puzzle| puzzle.about().name).collect();
    found.copied().ok_or_else(|| Refusal::UnknownPuzzle(name.to_owned(), names()))
}

pub struct Session {
    puzzle: &'static dyn Puzzle,
    /// The board with its undo history.
    document: Document,
    answer: Answer,
    modes: Modes,
    camera: Camera,
    graph: GraphView,
    input: Input,
    foreseen: Foreseen,
    /// What the worker is to do.
    jobs: Jobs,
    reported: Reported,
}

impl Session {
    /// A session with a blank board.
    pub fn new(puzzle: &'static dyn Puzzle) -> Self {
        let document = Document::new(puzzle);
        let mut session = Self {
            puzzle,
            answer: Answer::new(puzzle),
            modes: Modes::new(puzzle),
            camera: Camera::new(document.board().plane()),
            input: Input::new(document.board().first_stop()),
            graph: GraphView::default(),
            foreseen: None,
            jobs: Jobs::default(),
            reported: Reported::default(),
            document,
        };
        session.ready_tools(true);
        session
    }

    pub fn board(&self) -> &dyn Board {
        self.document.board()
    }

    /// Has every other part follow the board, if that has changed since the last call.
    fn follow_board(&mut self) {
        let Some(difference) = self.document.take_difference() else { return };
        self.jobs.follow_board();
        self.modes.follow_board();
        self.camera.follow_plane(self.document.board().plane());
        self.input.follow_board(self.document.board());
        self.answer.follow_board(&mut self.document, &difference);
    }

    /// Brings what the mode shows up to date.
    fn refresh(&mut self) {
        self.follow_board();
        self.modes.refresh(&self.document, &self.answer, self.input.selected(), self.input.color);
        self.input.keep_color_within(&self.modes.shown().colors);
    }
}
