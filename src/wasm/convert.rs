//! Values and errors on their way across the boundary.

use std::fmt::Display;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::tree::Tree;

/// Reads what `flatten` in `www/core/tree.js` writes: the node count, `info`, then the edges.
pub fn tree_from(flat: &[i32]) -> Result<Tree, JsValue> {
    let (info, edges) = flat[1..].split_at(flat[0] as usize);
    Tree::new(info, edges.as_chunks().0).map_err(|error| to_error(&error))
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&SERIALIZER).unwrap_throw()
}

/// An `Error` with an English message, plus the `code` and details that other languages need.
pub fn to_error(error: &(impl Serialize + Display)) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    js_sys::Object::assign(&thrown, to_js(error).unchecked_ref()).into()
}
