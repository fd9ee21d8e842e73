//! The arguments and the steps that all subcommands share. The doc comments on fields are the text of `--help`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Failure, Output, tell};
use crate::boards::{Board, Paper};
use crate::format::source::check_length;
use crate::format::{Options, ReadError, Reading};
use crate::message::{Message, message};
use crate::puzzles::{Effort, Grade, Puzzle, Solved};
use crate::scene::Palette;

#[derive(Args)]
pub(super) struct Common {
    /// The board as text [default: standard input]
    file: Option<PathBuf>,
    /// Print the whole result, or the verdict of --check, as JSON
    #[arg(long, conflicts_with = "output")]
    pub(super) json: bool,
    /// Print the solved board as an SVG picture
    #[arg(long, groups = ["output", "painted"])]
    pub(super) svg: bool,
    /// Paint with these CSS hex colors, such as '#e41a1c,#377eb8,#4daf4a,#984ea3'
    #[arg(long, requires = "painted", value_name = "COLORS", value_parser = palette)]
    palette: Option<Palette>,
    /// Judge the answer in this file instead, or in standard input if it is -
    #[arg(long, conflicts_with = "output", value_name = "ANSWER")]
    pub(super) check: Option<PathBuf>,
    /// Print the exact number of best answers instead
    #[arg(long, group = "output")]
    pub(super) count: bool,
}

fn palette(text: &str) -> Result<Palette, String> {
    text.parse().map_err(|reason: Message| reason.to_string())
}

/// A board that has been read and solved.
pub(super) struct Answered {
    pub(super) board: Box<dyn Board>,
    pub(super) solution: Box<dyn Solved>,
    notices: Vec<Message>,
}

impl Common {
    pub(super) fn open(&self) -> Result<Box<dyn Read>, Failure> {
        open(self.file.as_deref().unwrap_or(Path::new("-")))
    }

    /// Prints the verdict on the answer at `path`.
    pub(super) fn check(
        &self,
        puzzle: &dyn Puzzle,
        path: &Path,
        options: Options,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if path == Path::new("-") && self.file.as_deref().is_none_or(|board| board == path) {
            return Err(ReadError::saying(message!("cli-two-inputs")).into());
        }
        let Answered { board, solution, .. } = self.solve(puzzle, options)?;
        let named = |error: ReadError| {
            ReadError::saying(message!(
                "problem-in",
                name = path.display().to_string(),
                problem = error.message()
            ))
        };
        let verdict = solution.review(&*board, &mut open(path)?).map_err(named)?.verdict;
        if self.json {
            let reason = verdict.reason.to_string();
            writeln!(out, "{}", serde_json::json!({ "grade": verdict.grade, "reason": reason }))?;
        } else {
            writeln!(out, "{verdict}")?;
        }
        if matches!(verdict.grade(), Grade::Best | Grade::Valid) {
            Ok(())
        } else {
            Err(Failure::Rejected)
        }
    }

    /// Prints the number of answers.
    pub(super) fn count(
        &self,
        puzzle: &dyn Puzzle,
        options: Options,
        colors: Option<u32>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let effort = options.effort();
        let Answered { board, solution, .. } = self.solve(puzzle, options)?;
        let counted = solution.count(&*board, colors, effort);
        Ok(writeln!(out, "{}", counted.map_err(|error| Failure::Unsolved(error.message()))?)?)
    }

    /// Reads the board, and prints its notices to standard error.
    pub(super) fn read(
        &self,
        puzzle: &dyn Puzzle,
        options: Options,
    ) -> Result<Box<dyn Board>, Failure> {
        let Reading { board, notes } = puzzle.about().boards.read(&mut self.open()?, options)?;
        tell(&notes.notices);
        Ok(board)
    }

    /// Reads and solves the board, and prints its notices to standard error.
    pub(super) fn solve(&self, puzzle: &dyn Puzzle, options: Options) -> Result<Answered, Failure> {
        let effort = options.effort();
        let Reading { board, notes } = puzzle.about().boards.read(&mut self.open()?, options)?;
        let (solution, mut notices) =
            (puzzle.solve(&*board, &[], Effort::Times(effort)), notes.notices);
        notices.extend(solution.notice(&*board));
        tell(&notices);
        Ok(Answered { board, solution, notices })
    }

    /// The chosen palette, which must be long enough for an answer of this many `colors`.
    pub(super) fn palette(&self, colors: u32) -> Result<Option<Palette>, ReadError> {
        let Some(palette) = self.palette else { return Ok(None) };
        let (chosen, needed) = (palette.chosen, palette.colors.len().min(colors as usize));
        if chosen < needed {
            return Err(ReadError::saying(message!(
                "cli-few-colors",
                has = chosen,
                needs = needed
            )));
        }
        Ok(Some(palette))
    }

    /// Prints `report` for `--json`, a picture in that many `colors` for `--svg`, and otherwise calls
    /// `plain`.
    pub(super) fn print<R: Serialize>(
        &self,
        out: &mut Output,
        Answered { board, solution, notices }: &Answered,
        colors: u32,
        report: impl FnOnce() -> R,
        plain: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if self.json {
            print_json(out, report(), notices)?;
        } else if self.svg {
            let paper = Paper { palette: self.palette(colors)?, ..Paper::default() };
            let scene = paper.draw(&**board, &solution.figure(&**board));
            write!(out, "{}", scene.to_svg(&solution.headline(&**board).sentence().to_string()))?;
        } else {
            plain(out)?;
        }
        Ok(())
    }
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| Failure::Open(path.to_owned(), error))?;
    check_length(file.metadata().map_or(0, |metadata| metadata.len()))?;
    Ok(Box::new(file))
}

pub(super) fn print_json(
    out: &mut Output,
    report: impl Serialize,
    notices: &[Message],
) -> io::Result<()> {
    #[derive(Serialize)]
    struct WithNotices<R> {
        #[serde(flatten)]
        report: R,
        notices: Vec<String>,
    }
    let notices = notices.iter().map(Message::to_string).collect();
    serde_json::to_writer(&mut *out, &WithNotices { report, notices })?;
    writeln!(out)
}
