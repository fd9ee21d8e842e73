//! The WebAssembly bindings. Only `www/` calls these; they are not a public interface.

mod functions;
mod input;
mod playground;

use js_sys::{Function, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::input::Input;
use crate::boards::KindInfo;
use crate::format::source::MAX_BYTES;
use crate::format::{foreign, picture};
use crate::grid::Size;
use crate::message::Message;
use crate::puzzles::{About, PUZZLES};
use crate::session::{self, News, Refusal, Task, puzzle_named};

/// All about a puzzle that stays the same.
#[derive(Serialize, Tsify)]
pub struct PuzzleInfo {
    about: &'static About,
    board: KindInfo,
    /// What a challenge can ask about, by name and by plural noun.
    measures: Vec<(&'static str, Message)>,
}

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

#[wasm_bindgen]
pub fn puzzles() -> Vec<Ts<PuzzleInfo>> {
    let info = |about: &'static About| PuzzleInfo {
        about,
        board: about.boards.info(),
        measures: about.measures.iter().map(|it| (it.name, (it.noun)(2))).collect(),
    };
    PUZZLES.iter().map(|puzzle| to_js(&info(puzzle.about()))).collect()
}

/// The puzzle that a file is plainly meant for, going by its first bytes.
#[wasm_bindgen(js_name = puzzleFor)]
pub fn puzzle_for(start: &[u8]) -> Option<String> {
    PUZZLES
        .iter()
        .find(|puzzle| puzzle.about().boards.claims(start))
        .map(|puzzle| puzzle.about().name.to_owned())
}

/// The most bytes that a file may have.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> f64 {
    MAX_BYTES as f64
}

#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: &str) -> Result<Ts<Size>, JsValue> {
    Ok(to_js(&text.parse().map_err(|error| Refusal::UnreadableSize(text.to_owned(), error))?))
}

#[wasm_bindgen(js_name = startsPicture)]
pub fn starts_picture(first_bytes: &[u8]) -> bool {
    foreign::is_picture(first_bytes)
}

#[wasm_bindgen(js_name = checkPictureSize)]
pub fn check_picture_size(width: u32, height: u32) -> Result<(), JsValue> {
    Ok(picture::check_size(Size::new(width, height)).map_err(Refusal::from)?)
}

/// Does a job; see [`session::work`]. `listener` is called with [`News`].
#[wasm_bindgen]
pub fn work(
    puzzle: &str,
    task: Ts<Task>,
    input: Uint8Array,
    listener: Function,
) -> Result<Vec<u32>, JsValue> {
    let task = from_js(&task)?;
    let tell = |news: News| _ = listener.call1(&JsValue::NULL, &to_js(&news).js_value());
    // Only for a file does the share of the input that has been read tell how far the work has come.
    let reads = matches!(task, Task::Read(_));
    let progress = |share| {
        if reads {
            tell(News::Progress(share))
        }
    };
    Ok(session::work(puzzle_named(puzzle)?, task, &mut Input::watched(input, &progress), &tell)?)
}
