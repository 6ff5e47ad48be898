//! The Java interpreter, for `www/check/java/`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::java::{Limits, Newer, Program};
use crate::trace::format::Budget;

#[wasm_bindgen]
pub struct JavaProgram {
    program: Program,
    trace: Option<Vec<i32>>,
}

#[derive(Serialize)]
struct Greeting<'a> {
    dropped: &'a [u32],
    newer: &'a [Newer],
}

#[wasm_bindgen]
impl JavaProgram {
    /// Throws the fault that stops the source from running, as a plain object.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, megabytes: usize, printed: usize) -> Result<JavaProgram, JsValue> {
        match Program::new(source, Limits { bytes: megabytes << 20, printed }) {
            Ok(program) => Ok(Self { program, trace: None }),
            Err(fault) => Err(to_js(&fault)?),
        }
    }

    pub fn greeting(&self) -> Result<JsValue, JsValue> {
        to_js(&Greeting { dropped: self.program.dropped(), newer: self.program.newer() })
    }

    /// `edges` is flat. A budget of no steps is a run without a trace.
    pub fn start(&mut self, info: &[i32], edges: &[i32], steps: usize, words: usize, items: usize) {
        self.program.start(
            info,
            edges.as_chunks().0,
            (steps > 0).then_some(Budget { steps, words, items }),
        );
    }

    pub fn resume(&mut self, work: u32) -> bool {
        self.program.resume(work)
    }

    /// `[ending, printed, milliseconds]`.
    pub fn finish(&mut self) -> Result<JsValue, JsValue> {
        let Some(outcome) = self.program.finish() else { return Ok(JsValue::UNDEFINED) };
        self.trace = outcome.trace;
        to_js(&(outcome.ending, outcome.printed, outcome.milliseconds))
    }

    /// The trace of the run that last finished.
    #[wasm_bindgen(js_name = takeTrace)]
    pub fn take_trace(&mut self) -> Option<Vec<i32>> {
        self.trace.take()
    }
}

/// For the test that compares the library with the JDK.
#[wasm_bindgen(js_name = auditLibrary)]
pub fn audit_library() -> String {
    crate::java::audit().join("\n")
}
