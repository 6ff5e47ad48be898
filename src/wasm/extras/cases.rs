//! Bindings for the checker's cases.

use wasm_bindgen::prelude::*;

use crate::cases::{self, Case};
use crate::tree::Tree;
use crate::wasm::convert::{to_js, tree_from};

fn to_cases(trees: Vec<Tree>) -> Result<JsValue, JsValue> {
    to_js(&trees.into_iter().map(Case::from).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = namedCases)]
pub fn named_cases() -> Result<JsValue, JsValue> {
    to_js(&cases::named_cases().collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = smallCases)]
pub fn small_cases() -> Result<JsValue, JsValue> {
    to_cases(cases::small_trees())
}

#[wasm_bindgen(js_name = generatedCases)]
pub fn generated_cases(seed: u32, batch: u32, count: usize) -> Result<JsValue, JsValue> {
    let mut rng = fastrand::Rng::with_seed(u64::from(seed) << 32 | u64::from(batch));
    to_cases(cases::generated_trees(&mut rng, count))
}

#[wasm_bindgen(js_name = simplerCases)]
pub fn simpler_cases(flat: &[i32]) -> Result<JsValue, JsValue> {
    to_cases(cases::simpler_trees(&tree_from(flat)?))
}
