//! Bindings for the exact solver.

use wasm_bindgen::prelude::*;

use crate::solve::{self, Solution};
use crate::wasm::convert::{to_error, tree_from};

#[wasm_bindgen]
pub fn solve(flat: &[i32]) -> Result<Vec<u8>, JsValue> {
    Ok(pack(solve::solve(&tree_from(flat)?)))
}

#[wasm_bindgen(js_name = solveFrom)]
pub fn solve_from(flat: &[i32], start: &[u8]) -> Result<Vec<u8>, JsValue> {
    solve::solve_from(&tree_from(flat)?, start).map(pack).map_err(|error| to_error(&error))
}

/// The route, then `best` and `upper_bound` less the root, so that each fits a byte. Building the
/// object from Rust would take longer than solving a legal tree.
fn pack(Solution { mut route, best, upper_bound, .. }: Solution) -> Vec<u8> {
    route.extend([(best - 1) as u8, (upper_bound - 1) as u8]);
    route
}
