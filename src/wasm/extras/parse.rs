use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::parse::{Cause, Place};
use crate::tree::Tree;
use crate::wasm::convert::to_js;

#[derive(Serialize)]
struct Problem<'a> {
    message: String,
    cause: &'a Cause,
    place: Option<Place>,
}

#[derive(Serialize)]
struct Reading<'a> {
    trees: &'a [Tree],
    problems: Vec<Problem<'a>>,
}

/// `{ trees, problems }`; `www/core/parse.js` turns the problems into errors.
#[wasm_bindgen]
pub fn parse(text: &str) -> Result<JsValue, JsValue> {
    let reading = crate::parse::parse(text);
    let problems = reading.problems.iter().map(|problem| Problem {
        message: problem.to_string(),
        cause: &problem.cause,
        place: problem.place,
    });
    to_js(&Reading { trees: &reading.trees, problems: problems.collect() })
}
