//! Bindings for seeded trees. `www/core/generate.js` checks the arguments.

use fastrand::Rng;
use wasm_bindgen::prelude::*;

use crate::generate;
use crate::wasm::convert::to_js;

#[wasm_bindgen(js_name = randomTree)]
pub fn random_tree(nodes: usize, wolf_percent: u32, seed: u32) -> Result<JsValue, JsValue> {
    to_js(&generate::random_tree(&mut Rng::with_seed(seed.into()), nodes, wolf_percent))
}

#[wasm_bindgen]
pub fn puzzle(seed: u32) -> Result<JsValue, JsValue> {
    to_js(&generate::puzzle(&mut Rng::with_seed(seed.into())))
}

#[wasm_bindgen(js_name = allSheepTree)]
pub fn all_sheep_tree(nodes: usize) -> Result<JsValue, JsValue> {
    to_js(&generate::all_sheep_tree(nodes))
}
