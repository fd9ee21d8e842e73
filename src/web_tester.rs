//! The bindings of the tester's own WebAssembly module. Only `www/tester/` calls these.

use js_sys::{Function, Promise, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::format::ReadError;
use crate::tester::{self, Finding, Program, Progress, Reply, Report, Settings};

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = r#"
type Message = import("../glue.js").Message;
type Square = import("../glue.js").Square;
"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What a call throws: the solver's own error, or an `Error` named `Refusal`, as the main module's are.
pub struct Thrown(JsValue);

impl From<ReadError> for Thrown {
    fn from(cause: ReadError) -> Self {
        let error = js_sys::Error::new("");
        error.set_name("Refusal");
        let reason = serde_json::to_string(&cause.message())
            .ok()
            .and_then(|it| js_sys::JSON::parse(&it).ok());
        _ = Reflect::set(&error, &"reason".into(), &reason.into());
        _ = Reflect::set(&error, &"line".into(), &cause.line().into());
        Self(error.into())
    }
}

impl From<tsify::Error> for Thrown {
    fn from(error: tsify::Error) -> Self {
        Self(JsError::from(error).into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// A function from an input and a [`Progress`] to the promise of a [`Reply`].
struct Callback(Function);

impl Program for Callback {
    type Error = Thrown;

    async fn run(
        &mut self,
        inputs: &[&str],
        is_last: &(dyn Fn(usize, &Reply) -> bool + Sync),
        progress: Progress,
    ) -> Result<Vec<Reply>, Thrown> {
        let mut replies = Vec::new();
        for (index, &input) in inputs.iter().enumerate() {
            let progress = Ts::from_rust(&progress.after(index))?.js_value();
            let promise = self.0.call2(&JsValue::NULL, &input.into(), &progress).map_err(Thrown)?;
            let reply = JsFuture::from(Promise::resolve(&promise)).await.map_err(Thrown)?;
            replies.push(Ts::<Reply>::new_unchecked(reply).to_rust()?);
            if is_last(index, &replies[index]) {
                break;
            }
        }
        Ok(replies)
    }
}

fn tester_for(puzzle: &str, settings: &Ts<Settings>) -> Result<tester::Tester, Thrown> {
    Ok(tester::Tester::new(puzzle, settings.to_rust()?)?)
}

#[wasm_bindgen(js_name = inputFor)]
pub fn input_for(puzzle: &str, settings: Ts<Settings>, board: &str) -> Result<String, Thrown> {
    Ok(tester_for(puzzle, &settings)?.input_for(board.as_bytes())?)
}

#[wasm_bindgen]
pub fn judge(
    puzzle: &str,
    settings: Ts<Settings>,
    input: &str,
    reply: Ts<Reply>,
) -> Result<Ts<Finding>, Thrown> {
    Ok(Ts::from_rust(&tester_for(puzzle, &settings)?.judge(input, &reply.to_rust()?)?)?)
}

#[wasm_bindgen]
pub async fn test(
    puzzle: String,
    settings: Ts<Settings>,
    first: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "(input: string, progress: Progress) => Promise<Reply>")]
    run: Function,
) -> Result<Ts<Report>, Thrown> {
    Ok(Ts::from_rust(&tester_for(&puzzle, &settings)?.test(&first, &mut Callback(run)).await?)?)
}
