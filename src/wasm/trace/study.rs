use std::rc::Rc;

use js_sys::Int32Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::trace::reading::{Meaning, Reading, Way, probes};
use crate::trace::store::Trace;
use crate::trace::study::Study;
use crate::wasm::convert::to_js;

#[wasm_bindgen(js_name = probeTrees)]
pub fn probe_trees() -> Result<JsValue, JsValue> {
    to_js(&probes().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub struct StudyHandle(pub(super) Rc<Study>);

#[wasm_bindgen]
impl StudyHandle {
    /// `traces` are those of the first probes, in order. One that cannot be read is no evidence.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, traces: Vec<Int32Array>) -> Self {
        let read = |(tree, words): (_, Int32Array)| Trace::read(tree, &words.to_vec()).ok();
        Self(Rc::new(Study::new(source, probes().zip(traces).filter_map(read).collect())))
    }

    pub fn readings(&self) -> Result<JsValue, JsValue> {
        #[derive(Serialize)]
        struct Named {
            variable: String,
            way: Way,
            meaning: Meaning,
            current: Option<String>,
        }
        let named = |Reading { holder, meaning, current, .. }: &Reading| Named {
            variable: holder.place.to_string(),
            way: holder.way,
            meaning: *meaning,
            current: current.as_ref().map(ToString::to_string),
        };
        to_js(&self.0.readings.iter().map(named).collect::<Vec<_>>())
    }
}
