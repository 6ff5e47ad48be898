//! Bindings for the exact solver.

use wasm_bindgen::prelude::*;

use crate::solve::{self, Solution};
use crate::wasm::convert::tree_from;

#[wasm_bindgen]
pub fn solve(flat: &[i32]) -> Result<Vec<u16>, JsValue> {
    Ok(pack(solve::solve(&tree_from(flat)?)))
}

/// `best`, `upper_bound`, then the route. Building the object from Rust would take longer than
/// solving a legal tree.
fn pack(Solution { route, best, upper_bound, .. }: Solution) -> Vec<u16> {
    [best as u16, upper_bound as u16].into_iter().chain(route.into_iter().map(u16::from)).collect()
}
