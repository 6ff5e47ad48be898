//! Bindings for a game of Play.

use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::wasm::convert::{to_js, tree_from};

#[wasm_bindgen]
pub struct GameHandle(Game);

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &[i32]) -> Result<Self, JsValue> {
        Ok(Self(Game::new(tree_from(tree)?)))
    }

    pub fn pick(&mut self, node: usize) {
        self.0.pick(node);
    }

    pub fn hint(&mut self) {
        self.0.hint();
    }

    pub fn rewind(&mut self, moves: usize) {
        self.0.rewind(moves);
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn standing(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.standing())
    }
}
