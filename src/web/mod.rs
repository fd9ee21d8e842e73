//! The WebAssembly bindings. Only `www/` calls these; they are not a public interface.

mod count;
mod input;
mod picture;
mod playground;

use js_sys::{Function, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::input::Input;
use crate::format::Options;
use crate::format::source::MAX_BYTES;
use crate::grid::Size;
use crate::message::Message;
use crate::puzzle::{Level, Report, Verdict};
use crate::puzzles::PLAYABLE;
use crate::session::{AnyPuzzle, Chore, PuzzleInfo, Refusal};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// An `Error` named `Refusal`, with a [`Message`] as `reason` and perhaps a `line`. Anything else
/// that is thrown is a fault of ours.
impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let line = if let Refusal::Unreadable(error) = &refusal { error.line() } else { None };
        let error = js_sys::Error::new("");
        error.set_name("Refusal");
        _ = Reflect::set(&error, &"reason".into(), &to_js(&refusal.message()).js_value());
        _ = Reflect::set(&error, &"line".into(), &line.into());
        error.into()
    }
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("it is plain data")
}

fn from_js<T: Tsify<JsType: Clone> + serde::de::DeserializeOwned>(
    value: &Ts<T>,
) -> Result<T, Refusal> {
    value.to_rust().map_err(|_| Refusal::OutOfRange)
}

fn puzzle_named(name: &str) -> Result<&'static dyn AnyPuzzle, Refusal> {
    let found = PLAYABLE.iter().find(|puzzle| puzzle.name().eq_ignore_ascii_case(name.trim()));
    let names = || PLAYABLE.iter().map(|puzzle| puzzle.name()).collect();
    found.copied().ok_or_else(|| Refusal::UnknownPuzzle(name.to_owned(), names()))
}

#[wasm_bindgen]
pub fn puzzles() -> Vec<Ts<PuzzleInfo>> {
    PLAYABLE.iter().map(|puzzle| to_js(&puzzle.info())).collect()
}

/// The puzzle that a file is plainly meant for, going by its first bytes.
#[wasm_bindgen(js_name = puzzleFor)]
pub fn puzzle_for(start: &[u8]) -> Option<String> {
    PLAYABLE.iter().find(|puzzle| puzzle.claims(start)).map(|puzzle| puzzle.name().to_owned())
}

/// In bytes.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> f64 {
    MAX_BYTES as f64
}

#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: &str) -> Result<Ts<Size>, JsValue> {
    Ok(to_js(&text.parse().map_err(|error| Refusal::UnreadableSize(text.to_owned(), error))?))
}

#[wasm_bindgen(js_name = solveText)]
pub fn solve_text(
    puzzle: &str,
    bytes: Uint8Array,
    options: Ts<Options>,
) -> Result<Ts<Report>, JsValue> {
    let report = puzzle_named(puzzle)?.solve_text(&mut Input::new(bytes, None), from_js(&options)?);
    Ok(to_js(&report.map_err(Refusal::Unreadable)?))
}

/// The download of this name for a text, if it has one.
#[wasm_bindgen(js_name = solveToFile)]
pub fn solve_to_file(
    puzzle: &str,
    bytes: Uint8Array,
    options: Ts<Options>,
    name: &str,
) -> Result<Option<Vec<u8>>, JsValue> {
    let file =
        puzzle_named(puzzle)?.solve_to_file(&mut Input::new(bytes, None), from_js(&options)?, name);
    Ok(file.map_err(Refusal::Unreadable)?)
}

#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(
    puzzle: &str,
    board: Uint8Array,
    options: Ts<Options>,
    answer: Uint8Array,
) -> Result<Ts<Verdict>, JsValue> {
    let [mut board, mut answer] = [board, answer].map(|bytes| Input::new(bytes, None));
    let verdict = puzzle_named(puzzle)?.check_answer(&mut board, from_js(&options)?, &mut answer);
    Ok(to_js(&verdict.map_err(Refusal::Unreadable)?))
}

#[wasm_bindgen(js_name = withClues)]
pub fn with_clues(
    puzzle: &str,
    bytes: Uint8Array,
    options: Ts<Options>,
    level: Ts<Level>,
    seed: u64,
) -> Result<Option<String>, JsValue> {
    let text = puzzle_named(puzzle)?.with_clues(
        &mut Input::new(bytes, None),
        from_js(&options)?,
        from_js(&level)?,
        seed,
    );
    Ok(text.map_err(Refusal::Unreadable)?)
}

/// A job for the worker: reads a text into what `Playground.openPacked` takes. `news` hears
/// the answer, if the puzzle can tell it long before the board is ready to edit.
#[wasm_bindgen(js_name = readPacked)]
pub fn read_packed(
    puzzle: &str,
    bytes: Uint8Array,
    options: Ts<Options>,
    progress: Function,
    news: Function,
) -> Result<Vec<u32>, JsValue> {
    let mut input = Input::new(bytes, Some(progress));
    let tell = |answer: Message| _ = news.call1(&JsValue::NULL, &to_js(&answer).js_value());
    Ok(puzzle_named(puzzle)?
        .read_packed(&mut input, from_js(&options)?, &tell)
        .map_err(Refusal::Unreadable)?)
}

/// A job for the worker: makes a square board of `count` rooks or countries, for `Playground.openPacked`.
#[wasm_bindgen(js_name = generatePacked)]
pub fn generate_packed(
    puzzle: &str,
    side: u32,
    count: u32,
    seed: u32,
) -> Result<Vec<u32>, JsValue> {
    let packed = puzzle_named(puzzle)?.generate_packed(Size::new(side, side), count, seed.into());
    Ok(packed.map_err(Refusal::ImpossibleBoard)?)
}

/// A job for the worker: solves a backup, with `Playground.keptColors`, into what `Playground.accept` takes.
#[wasm_bindgen(js_name = solveBackup)]
pub fn solve_backup(
    puzzle: &str,
    snapshot: &[u32],
    edits: &[u32],
    kept: &[u32],
    effort: u32,
) -> Result<Vec<u32>, JsValue> {
    Ok(puzzle_named(puzzle)?.solve_backup(snapshot, edits, kept, effort).ok_or(Refusal::Damaged)?)
}

/// A job for the worker: does a chore on a backup, for `Playground.acceptChore`.
#[wasm_bindgen(js_name = doChore)]
pub fn do_chore(
    puzzle: &str,
    snapshot: &[u32],
    edits: &[u32],
    chore: Ts<Chore>,
) -> Result<Vec<u32>, JsValue> {
    Ok(puzzle_named(puzzle)?.do_chore(snapshot, edits, &from_js(&chore)?)?)
}
