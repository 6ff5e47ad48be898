//! Bindings for checking a tree, and for the named ones.

use wasm_bindgen::prelude::*;

use crate::cases;
use crate::wasm::convert::{to_js, tree_from};

/// Throws unless `flat` is a tree.
#[wasm_bindgen]
pub fn validate(flat: &[i32]) -> Result<(), JsValue> {
    tree_from(flat).map(drop)
}

/// `[id, tree]` pairs.
#[wasm_bindgen(js_name = namedTrees)]
pub fn named_trees() -> Result<JsValue, JsValue> {
    to_js(&cases::named_trees().collect::<Vec<_>>())
}
