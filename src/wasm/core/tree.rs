//! Bindings for checking and editing a tree, for its rules, and for the named ones.

use wasm_bindgen::prelude::*;

use crate::cases;
use crate::edit::{Edit, edit};
use crate::node_set::Node;
use crate::search;
use crate::wasm::convert::{to_error, to_js, tree_from};

/// Throws unless `flat` is a tree.
#[wasm_bindgen]
pub fn validate(flat: &[i32]) -> Result<(), JsValue> {
    tree_from(flat).map(drop)
}

/// `kind` is an index into `EDITS` in `www/core/tree.js`, and both nodes are the tree's.
#[wasm_bindgen(js_name = editTree)]
pub fn edit_tree(flat: &[i32], kind: usize, node: Node, parent: Node) -> Result<JsValue, JsValue> {
    let kind = [Edit::Switch, Edit::Add, Edit::Swap, Edit::Move { parent }, Edit::Delete][kind];
    to_js(&edit(&tree_from(flat)?, node, kind).map_err(|refusal| to_error(&refusal))?)
}

#[wasm_bindgen(js_name = isLost)]
pub fn is_lost(sheep: u16, wolves: u16) -> bool {
    search::is_lost(sheep, wolves)
}

/// The nodes that the shepherd passes between two of the tree's nodes, both included.
#[wasm_bindgen(js_name = walkBetween)]
pub fn walk_between(flat: &[i32], from: Node, to: Node) -> Result<Vec<Node>, JsValue> {
    Ok(tree_from(flat)?.walk(from, to))
}

/// `[id, tree]` pairs.
#[wasm_bindgen(js_name = namedTrees)]
pub fn named_trees() -> Result<JsValue, JsValue> {
    to_js(&cases::named_trees().collect::<Vec<_>>())
}
