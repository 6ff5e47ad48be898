//! The only Rust that knows JavaScript. `www/core/` wraps these bindings and gives them types.
//!
//! The crate is built into one WebAssembly module for each feature, so that the page fetches only
//! what it needs. Whatever a module's bindings do not reach is left out of it.

#[cfg_attr(feature = "java", allow(dead_code, reason = "alone, it takes no `Tree`"))]
mod convert;
#[cfg(feature = "core")]
mod core;
#[cfg(feature = "extras")]
mod extras;
#[cfg(feature = "java")]
mod java;
#[cfg(feature = "trace")]
mod trace;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
