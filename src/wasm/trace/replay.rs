use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::trace::calls::CallId;
use crate::trace::format::Word;
use crate::trace::replay::Replay;
use crate::trace::store::Step;
use crate::wasm::convert::{to_error, to_js, whole_in};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
enum ReplayError {
    #[error("the step must be a whole number from 0 to {last}")]
    BadStep { last: u32 },
    #[error("the call must be a whole number from 1 to {last}")]
    BadCall { last: usize },
}

#[wasm_bindgen]
pub struct TraceHandle(pub(super) Replay);

#[wasm_bindgen]
impl TraceHandle {
    pub fn totals(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.totals())
    }

    pub fn choose(&mut self, reading: Option<usize>) {
        self.0.choose(reading);
    }

    pub fn diagnose(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.0.diagnose())
    }

    pub fn at(&self, step: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.at(self.step(step)?))
    }

    pub fn call(&self, call: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.view(self.call_id(call)?))
    }

    /// The calls that lead to `call`, root first and itself last, and at most `limit` of them.
    pub fn way(&self, call: f64, limit: usize) -> Result<JsValue, JsValue> {
        let up = self.0.calls().up_from(self.call_id(call)?).take(limit);
        let mut calls: Vec<_> = up.map(|id| self.0.view(id)).collect();
        calls.reverse();
        to_js(&calls)
    }

    /// How many calls its whole way has.
    pub fn depth(&self, call: f64) -> Result<usize, JsValue> {
        Ok(self.0.calls().up_from(self.call_id(call)?).count())
    }

    /// The number and first step of each, in turn: a loop may make a hundred thousand.
    pub fn moves(&self, call: f64) -> Result<Vec<u32>, JsValue> {
        let calls = &self.0.calls().all;
        let moves = &calls[self.call_id(call)?].moves;
        Ok(moves.iter().flat_map(|&id| [id as u32 + 1, calls[id].enter]).collect())
    }

    pub fn jump(
        &self,
        step: f64,
        jump: JsValue,
        forward: bool,
        stops: JsValue,
    ) -> Result<Option<Step>, JsValue> {
        Ok(self.0.jump(self.step(step)?, from_value(jump)?, forward, &from_value(stops)?))
    }

    pub fn bars(&self, from: f64, to: f64, columns: u32) -> Vec<i32> {
        self.0.timeline(from as u64..to as u64, columns).pack()
    }

    pub fn frames(&self, step: f64, limit: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.frames(self.step(step)?, limit))
    }

    pub fn visible(&self, step: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.visible(self.step(step)?))
    }

    pub fn layer(&self, step: f64, name: &str) -> Result<JsValue, JsValue> {
        to_js(&self.0.layer(self.step(step)?, name))
    }

    pub fn describe(&self, word: i32) -> Result<JsValue, JsValue> {
        to_js(&self.0.describe(Word(word)))
    }

    /// The last `limit` bytes or so of what was printed before `step`.
    pub fn printed(&self, step: f64, limit: usize) -> Result<String, JsValue> {
        let printed = self.0.trace().printed(self.step(step)?);
        Ok(printed[printed.ceil_char_boundary(printed.len().saturating_sub(limit))..].into())
    }
}

impl TraceHandle {
    fn step(&self, step: f64) -> Result<Step, JsValue> {
        let last = self.0.trace().steps() - 1;
        let step = whole_in(step, 0..=last.into()).map(|step| step as Step);
        step.ok_or_else(|| to_error(&ReplayError::BadStep { last }))
    }

    fn call_id(&self, call: f64) -> Result<CallId, JsValue> {
        let last = self.0.calls().all.len();
        let id = whole_in(call, 1..=last as u64).map(|call| call as CallId - 1);
        id.ok_or_else(|| to_error(&ReplayError::BadCall { last }))
    }
}
