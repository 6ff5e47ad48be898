//! Bindings for the named trees and the checker's cases.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::cases;

/// `[id, tree]` pairs.
#[wasm_bindgen(js_name = namedTrees)]
pub fn named_trees() -> JsValue {
    to_js(&cases::named_trees().collect::<Vec<_>>())
}
