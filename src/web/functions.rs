//! The bindings behind the public functions of `www/index.ts`, which need no session.

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::{from_js, puzzle_named, to_js};
use crate::boards::Board;
use crate::format::picture::Picture;
use crate::format::{Options, Reading};
use crate::grid::Size;
use crate::message::Message;
use crate::puzzles::experiment::Sample;
use crate::puzzles::{Effort, Level, Puzzle, Report, Solved, Verdict};
use crate::session::{CountStatus, Refusal};

/// A board and its solution. Each method consumes it, so JavaScript has nothing to free.
#[wasm_bindgen]
pub struct SolvedBoard {
    board: Box<dyn Board>,
    solution: Box<dyn Solved>,
    notices: Vec<Message>,
    effort: u32,
}

#[wasm_bindgen]
impl SolvedBoard {
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(
        puzzle: &str,
        text: Uint8Array,
        options: Ts<Options>,
    ) -> Result<SolvedBoard, JsValue> {
        let (puzzle, options) = (puzzle_named(puzzle)?, from_js(&options)?);
        let effort = options.effort();
        Ok(Self::new(puzzle, read(puzzle, text, options)?, effort))
    }

    #[wasm_bindgen(js_name = ofPixels)]
    pub fn of_pixels(
        puzzle: &str,
        width: u32,
        height: u32,
        rgba: &[u8],
        options: Ts<Options>,
    ) -> Result<SolvedBoard, JsValue> {
        let options = from_js(&options)?;
        options.refuse_wrap().map_err(Refusal::from)?;
        let (puzzle, picture) =
            (puzzle_named(puzzle)?, Picture::new(Size::new(width, height), rgba));
        let traced = puzzle.about().boards.trace(&picture, &|_| {}).map_err(Refusal::from)?;
        Ok(Self::new(puzzle, traced.board.into(), options.effort()))
    }

    pub fn report(self) -> Ts<Report> {
        to_js(&self.solution.report_with(&*self.board, self.notices))
    }

    pub fn count(self, colors: Option<u32>) -> Ts<CountStatus> {
        to_js(&CountStatus::of(Some(self.solution.count(&*self.board, colors, self.effort))))
    }

    pub fn check(self, answer: Uint8Array) -> Result<Ts<Verdict>, JsValue> {
        let review = self.solution.review(&*self.board, &mut Input::new(answer));
        Ok(to_js(&review.map_err(Refusal::from)?.verdict))
    }

    /// The text of the download with this name, if the board has one.
    pub fn download(self, file_name: &str) -> Option<String> {
        Some(self.solution.download(&*self.board, file_name, None)?.text)
    }
}

impl SolvedBoard {
    fn new(
        puzzle: &dyn Puzzle,
        Reading { board, notes }: Reading<Box<dyn Board>>,
        effort: u32,
    ) -> Self {
        let solution = puzzle.solve(&*board, &[], Effort::Times(effort));
        Self { board, solution, notices: notes.notices, effort }
    }
}

/// The result for a text. A puzzle that needs no stored board finds it while the text goes by.
#[wasm_bindgen(js_name = solveText)]
pub fn solve_text(
    puzzle: &str,
    text: Uint8Array,
    options: Ts<Options>,
) -> Result<Ts<Report>, JsValue> {
    let Some(streaming) = puzzle_named(puzzle)?.streaming() else {
        return Ok(SolvedBoard::of_text(puzzle, text, options)?.report());
    };
    let report = streaming.solve_text(&mut Input::new(text), from_js(&options)?);
    Ok(to_js(&report.map_err(Refusal::from)?))
}

/// The board's text with generated clues; nothing if there is no such puzzle.
#[wasm_bindgen(js_name = withClues)]
pub fn with_clues(
    puzzle: &str,
    text: Uint8Array,
    options: Ts<Options>,
    level: Ts<Level>,
    seed: u64,
) -> Result<Option<String>, JsValue> {
    let (puzzle, level) = (puzzle_named(puzzle)?, from_js(&level)?);
    let mut board = read(puzzle, text, from_js(&options)?)?.board;
    let clues = puzzle.given_colors().and_then(|given| given.generate(&*board, level, seed).ok());
    Ok(clues.map(|clues| {
        board.apply(&*clues);
        board.to_string()
    }))
}

/// The answers for `boards` boards of an experiment, from the seed `first` on; -1 for an unproven one.
#[wasm_bindgen(js_name = sampleAnswers)]
pub fn sample_answers(sample: Ts<Sample>, first: u32, boards: u32) -> Result<Vec<i32>, JsValue> {
    let sample = from_js(&sample)?;
    let answer = |index| {
        Ok(sample
            .answer(first.wrapping_add(index))
            .map_err(Refusal::from)?
            .map_or(-1, |it| it as i32))
    };
    (0..boards).map(answer).collect()
}

/// The text of one board of an experiment.
#[wasm_bindgen(js_name = sampleBoard)]
pub fn sample_board(sample: Ts<Sample>, seed: u32) -> Result<String, JsValue> {
    Ok(from_js(&sample)?.board(seed).map_err(Refusal::from)?.to_string())
}

fn read(
    puzzle: &dyn Puzzle,
    text: Uint8Array,
    options: Options,
) -> Result<Reading<Box<dyn Board>>, Refusal> {
    Ok(puzzle.about().boards.read(&mut Input::new(text), options)?)
}
