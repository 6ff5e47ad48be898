//! Takes a trace in, in slices: first its words, and then its calls.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::replay::TraceHandle;
use super::study::StudyHandle;
use crate::trace::replay::Preparation;
use crate::trace::store::{Reader, Step, TraceError};
use crate::trace::study::Study;
use crate::wasm::convert::{to_error, tree_from};

#[wasm_bindgen]
pub struct ReaderHandle(Rc<Study>, Reader);

#[wasm_bindgen]
impl ReaderHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(study: &StudyHandle, tree: &[i32]) -> Result<Self, JsValue> {
        Ok(Self(study.0.clone(), Reader::new(tree_from(tree)?)))
    }

    pub fn feed(&mut self, words: &[i32]) -> Result<(), JsValue> {
        self.1.feed(words).map_err(|error| to_error(&error))
    }

    /// Nothing if the words held no step.
    pub fn finish(self) -> Result<Option<PreparationHandle>, JsValue> {
        match self.1.finish() {
            Ok(trace) => Ok(Some(PreparationHandle(Preparation::new(self.0, trace)))),
            Err(TraceError::EmptyTrace) => Ok(None),
            Err(error) => Err(to_error(&error)),
        }
    }
}

#[wasm_bindgen]
pub struct PreparationHandle(Preparation);

#[wasm_bindgen]
impl PreparationHandle {
    pub fn advance(&mut self, steps: Step) -> bool {
        self.0.advance(steps)
    }

    pub fn finish(self) -> TraceHandle {
        TraceHandle(self.0.finish())
    }
}
