//! Writes a module's glue, as `wasm-bindgen MODULE --target no-modules --out-dir FOLDER` does.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("Usage: bindgen MODULE FOLDER".into());
    };
    Ok(Bindgen::new().input_path(module).no_modules(true)?.typescript(true).generate(folder)?)
}
