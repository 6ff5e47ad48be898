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

/// A binding returns this `Result` and never a bare `JsValue`. Node 20's V8 inlines a call that
/// returns one reference, and aborts the process if the caller is deoptimised during it. A
/// `Result` crosses as several values, and such a call is not inlined.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::json_compatible();
    Ok(value.serialize(&SERIALIZER)?)
}

/// An `Error` with an English message, plus the `code` and details that other languages need.
pub fn to_error(error: &(impl Serialize + Display)) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    js_sys::Object::assign(&thrown, to_js(error).unwrap_throw().unchecked_ref()).into()
}

/// A number from JavaScript, if it is a whole one within `range`.
#[cfg(any(feature = "core", feature = "trace"))]
pub fn whole_in(number: f64, range: std::ops::RangeInclusive<u64>) -> Option<u64> {
    Some(number as u64).filter(|whole| *whole as f64 == number && range.contains(whole))
}
