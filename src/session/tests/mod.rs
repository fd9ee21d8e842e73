mod drawing;
mod editing;
mod fills;
mod graph;
mod jobs;
mod keeping;
mod knife;
mod pictures;
mod repairing;
mod requirements;
mod saving;
mod sharing;
mod showing;
mod swapping;
mod teaching;
mod torus;
mod updates;

use super::challenge::{goal_text, parse_goal};
use super::jobs::{BoardTask, Job};
use super::*;
use crate::boards::grid_map::GridMap;
use crate::boards::{ToolChoice, countries, rooks};
use crate::format::Options;
use crate::grid::{Mark, Place, Square};
use crate::message::Message;
use crate::pack::Packer;
use crate::puzzles::{Effort, Grade};
use crate::scene::{DrawOptions, Theme};
use crate::{Rooks, Size};

const FRIENDLY: &dyn Puzzle = PUZZLES[0];
const RAGING: &dyn Puzzle = PUZZLES[1];
const MAP: &dyn Puzzle = PUZZLES[2];

fn session(puzzle: &'static dyn Puzzle, text: &str) -> Session {
    let mut session = Session::new(puzzle);
    session.open_text(text);
    session.run_all([Command::ForgetHistory]);
    session
}

fn tool(name: &str) -> Command {
    Command::Choose(ToolChoice::Tool(name.to_owned()))
}

fn label(text: impl ToString) -> Command {
    Command::Choose(ToolChoice::Label(text.to_string()))
}

const NEW_COUNTRY: Command = Command::Choose(ToolChoice::NewLabel);

fn challenge(puzzle: &'static dyn Puzzle, goal: &str, prompt: &str) -> Command {
    Command::Challenge(parse_goal(puzzle, goal).unwrap(), prompt.to_owned())
}

fn english(messages: &[Message]) -> String {
    messages.iter().map(Message::to_string).collect::<Vec<_>>().join("\n")
}

/// A small rectangular board. A map's countries are scattered, so that some are split, and one map in
/// three wraps.
fn random_text(puzzle: &'static dyn Puzzle, rng: &mut fastrand::Rng) -> String {
    let cells = if puzzle.about().name == "map" { "AABBCDEF." } else { "R...." }.as_bytes();
    let (width, height) = (rng.u32(2..=6), rng.u32(2..=5));
    let mut row =
        || (0..width).map(|_| char::from(*rng.choice(cells).unwrap())).collect::<String>() + "\n";
    let rows: String = (0..height).map(|_| row()).collect();
    if cells.len() > 5 && rng.u32(..3) == 0 { format!("# wrap\n{rows}") } else { rows }
}

impl Session {
    fn open_text(&mut self, text: &str) {
        self.open(Source::Text(&mut text.as_bytes(), Options::default()), Opening::default())
            .unwrap();
    }

    /// The board's text.
    fn text(&self) -> String {
        self.board().to_string()
    }

    fn rooks(&self) -> &Rooks {
        self.board().downcast()
    }

    fn grid_map(&self) -> &GridMap {
        self.board().downcast()
    }

    fn rook_figure(&mut self) -> rooks::Figure {
        self.refresh();
        self.modes.figure().clone().into_owned()
    }

    fn map_figure(&mut self) -> countries::Figure {
        self.refresh();
        self.modes.figure().clone().into_owned()
    }

    /// What the worker gives for a task, from the same words that the shell would hand it.
    fn ask_worker(&self, task: BoardTask) -> Vec<u32> {
        let arrays = [&self.snapshot(), &[][..], self.kept_colors()];
        let words = arrays.map(|array| [&[array.len() as u32], array].concat()).concat();
        work(self.puzzle, Task::OnBoard(task), &mut bytemuck::cast_slice(&words), &|_| {}).unwrap()
    }

    /// Does the listed job that is `wanted`, and tells whether there was one.
    fn do_job(&mut self, wanted: fn(&BoardTask) -> bool) -> bool {
        let job = self.status().jobs.into_iter().find(|job| wanted(&job.task));
        job.map(|Job { id, task }| self.finish_job(id, &self.ask_worker(task)).unwrap()).is_some()
    }

    /// Has the worker solve the board if that is due, and tells whether it was.
    fn settle(&mut self) -> bool {
        self.do_job(|task| matches!(task, BoardTask::Solve(_)))
    }

    fn snapshot(&self) -> Vec<u32> {
        let mut packer = Packer::default();
        self.board().pack(&mut packer);
        packer.0
    }

    fn refusal(&mut self, command: Command) -> String {
        self.run(command).unwrap_err().message().to_string()
    }

    fn svg(&mut self) -> String {
        self.scene([800.0, 600.0, 1.0], &Theme::PAPER, DrawOptions::default()).to_svg("")
    }

    fn printout(&mut self, solved: bool) -> String {
        let caption = english(&self.picture_words(solved));
        self.picture(&Picture { solved, explained: true, caption, ..Picture::default() }, 1.0)
            .to_svg("")
    }

    fn run_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let needs_worker = matches!(command, Command::MakePuzzle(..));
            self.run(command).unwrap();
            assert!(!needs_worker || self.do_job(|task| matches!(task, BoardTask::MakePuzzle(..))));
        }
    }

    fn click(&mut self, square: Square) {
        self.click_on(Place::Square(square));
    }

    fn click_on(&mut self, place: Place) {
        self.follow_board();
        let center = self.board().bounds(self.board().cursor_for(place).unwrap()).center();
        self.run_all([Command::Press(self.camera.view().to_screen(center)), Command::Release]);
    }

    fn random_square(&self, rng: &mut fastrand::Rng) -> Square {
        let size = self.board().plane().size;
        Square::new(rng.u32(1..=size.width), rng.u32(1..=size.height))
    }
}
