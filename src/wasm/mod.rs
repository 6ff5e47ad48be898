//! The only Rust that knows JavaScript. `www/core/` wraps these bindings and gives them types.

mod cases;
mod convert;
mod generate;
mod log;
mod painter;
mod parse;
mod solve;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Throws unless `flat` is a tree.
#[wasm_bindgen]
pub fn validate(flat: &[i32]) -> Result<(), JsValue> {
    convert::tree_from(flat).map(drop)
}
