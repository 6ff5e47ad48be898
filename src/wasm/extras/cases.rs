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
    to_cases(cases::small_trees(cases::SMALL_NODES))
}

#[wasm_bindgen(js_name = batchOfCases)]
pub fn batch_of_cases(seed: u32, index: usize) -> Result<JsValue, JsValue> {
    to_js(&cases::batch(seed, index))
}

#[wasm_bindgen(js_name = ladderCases)]
pub fn ladder_cases() -> Result<JsValue, JsValue> {
    to_js(&cases::ladder_cases())
}

#[wasm_bindgen(js_name = simplerCases)]
pub fn simpler_cases(flat: &[i32]) -> Result<JsValue, JsValue> {
    to_cases(cases::simpler_trees(&tree_from(flat)?))
}
