//! The bindings for counting.

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::{from_js, puzzle_named, to_js};
use crate::format::Options;
use crate::session::{CountStatus, Refusal};

#[wasm_bindgen(js_name = countText)]
pub fn count_text(
    puzzle: &str,
    bytes: Uint8Array,
    options: Ts<Options>,
    colors: Option<u32>,
) -> Result<Ts<CountStatus>, JsValue> {
    let mut input = Input::new(bytes, None);
    let counted = puzzle_named(puzzle)?.count_text(&mut input, from_js(&options)?, colors);
    Ok(to_js(&CountStatus::of(Some(counted.map_err(Refusal::Unreadable)?))))
}

/// A job for the worker: counts a backup's best answers, for `Playground.acceptCount`.
#[wasm_bindgen(js_name = countBackup)]
pub fn count_backup(
    puzzle: &str,
    snapshot: &[u32],
    edits: &[u32],
    effort: u32,
) -> Result<Vec<u32>, JsValue> {
    Ok(puzzle_named(puzzle)?.count_backup(snapshot, edits, effort).ok_or(Refusal::Damaged)?)
}
