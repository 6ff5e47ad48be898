//! The log's bindings. Moments and calls cross as flat lists of numbers, which `www/core/log.js`
//! unpacks: building their objects from here would cost several times the seek.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::log::{Call, Direction, Jump, Log, Moment};
use crate::node_set::Node;
use crate::program;
use crate::strategy::Strategy;
use crate::timeline::{Timeline, kind_number};
use crate::wasm::convert::{to_error, to_js, tree_from, whole_in};

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
#[expect(clippy::enum_variant_names, reason = "the names are the public error codes")]
enum LogError {
    #[error("the step must be a whole number from 0 to {last}")]
    BadStep { last: u64 },
    #[error("the call must be a whole number from 1 to {last}")]
    BadCall { last: u64 },
    #[error("the strategy must be one of {}", strategies.join(", "))]
    BadStrategy { strategies: Vec<&'static str> },
}

#[wasm_bindgen]
pub struct LogHandle {
    log: Log,
    strategy: Strategy,
    /// What `at` last wrote.
    moment: Vec<f64>,
}

#[wasm_bindgen]
impl LogHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &[i32], strategy: &str) -> Result<Self, JsValue> {
        let tree = tree_from(tree)?;
        let strategy = strategy_from(strategy)?;
        Ok(Self { log: Log::record(&tree, strategy), strategy, moment: Vec::new() })
    }

    pub fn totals(&self) -> Result<JsValue, JsValue> {
        to_js(&self.log.totals())
    }

    pub fn rises(&self) -> Result<JsValue, JsValue> {
        to_js(&self.log.rises())
    }

    #[wasm_bindgen(js_name = bestOnLeaving)]
    pub fn best_on_leaving(&self) -> bool {
        self.log.rules().best_on_leaving
    }

    pub fn bytes(&self) -> usize {
        self.log.bytes()
    }

    /// Gives the index of the moment's numbers in [`memory`], where they stay until the next call.
    /// Making an array for them would take half as long as the seek.
    pub fn at(&mut self, step: f64) -> Result<usize, JsValue> {
        let mut numbers = std::mem::take(&mut self.moment);
        let moment = self.moment(step)?;
        let call = moment.call();
        let head = [
            f64::from(moment.event as u8),
            kind_number(call.kind) as f64,
            call.number as f64,
            call.first_call().unwrap_or(0) as f64,
            moment.position.sheep.into(),
            moment.position.wolves.into(),
            moment.calls as f64,
            moment.pruned as f64,
            moment.best.into(),
            moment.stack.len() as f64,
            moment.enterable().len() as f64,
        ];
        let nodes =
            moment.stack.iter().map(|call| call.node).chain(moment.enterable().iter().copied());
        numbers.clear();
        numbers.extend(head.into_iter().chain(nodes.map(f64::from)));
        self.moment = numbers;
        Ok(self.moment.as_ptr().addr() / size_of::<f64>())
    }

    #[wasm_bindgen(js_name = stepOfCall)]
    pub fn step_of_call(&self, call: f64) -> Result<f64, JsValue> {
        let last = self.log.totals().calls;
        let step = whole_in(call, 1..=last).and_then(|call| self.log.step_of_call(call));
        Ok(step.ok_or_else(|| to_error(&LogError::BadCall { last }))? as f64)
    }

    pub fn stack(&self, step: f64) -> Result<Vec<f64>, JsValue> {
        Ok(self.pack(&mut self.moment(step)?.stack.into_iter()))
    }

    pub fn moves(&self, step: f64) -> Result<Vec<f64>, JsValue> {
        let moment = self.moment(step)?;
        Ok(self.pack(&mut self.log.moves(moment.call(), &moment.position)))
    }

    /// `jump` is an index into `JUMPS` in `www/core/log.js`, which checks it.
    pub fn jump(
        &self,
        step: f64,
        jump: usize,
        forward: bool,
        breakpoints: &[Node],
    ) -> Result<Option<f64>, JsValue> {
        let step = self.step(step)?;
        let breakpoint = Jump::Breakpoint(breakpoints.iter().copied().collect());
        let jump = [Jump::Over, Jump::Out, Jump::Prune, Jump::Best, breakpoint][jump];
        let direction = if forward { Direction::Forward } else { Direction::Back };
        Ok(self.log.jump(step, jump, direction).map(|step| step as f64))
    }

    /// The strategy's listing at a step, or at one of its lines.
    pub fn place(
        &self,
        step: f64,
        line: Option<usize>,
        frame: Option<usize>,
    ) -> Result<JsValue, JsValue> {
        let step = self.step(step)?;
        to_js(&program::place(&self.log, self.strategy, step, line, frame))
    }

    /// The timeline of the steps from `from` up to `to`, for the painter.
    pub fn bars(&self, from: f64, to: f64, columns: u32) -> Vec<i32> {
        Timeline::new(&self.log, from as u64..to as u64, columns).pack()
    }

    #[wasm_bindgen(js_name = seenSets)]
    pub fn seen_sets(&self, step: f64, limit: usize) -> Result<JsValue, JsValue> {
        #[derive(Serialize)]
        struct Seen {
            count: usize,
            latest: Vec<Vec<Node>>,
        }
        let sets = self.log.sets_until(self.moment(step)?.calls);
        let count = sets.len();
        let latest =
            sets.skip(count.saturating_sub(limit)).map(|set| set.iter().collect()).collect();
        to_js(&Seen { count, latest })
    }
}

impl LogHandle {
    fn step(&self, step: f64) -> Result<u64, JsValue> {
        let last = self.log.totals().steps - 1;
        whole_in(step, 0..=last).ok_or_else(|| to_error(&LogError::BadStep { last }))
    }

    fn moment(&self, step: f64) -> Result<Moment<'_>, JsValue> {
        Ok(self.log.at(self.step(step)?).expect("the step is in the log"))
    }

    fn pack(&self, calls: &mut dyn Iterator<Item = Call>) -> Vec<f64> {
        let mut packed = Vec::new();
        for call in calls {
            packed.extend([
                call.node.into(),
                kind_number(call.kind) as f64,
                call.number as f64,
                call.first_call().unwrap_or(0) as f64,
                self.log.enter_step(&call) as f64,
                self.log.leave_step(&call).unwrap_or(0) as f64,
                call.calls as f64,
                call.pruned as f64,
            ]);
        }
        packed
    }
}

#[wasm_bindgen(js_name = coreMemory)]
pub fn memory() -> Result<JsValue, JsValue> {
    Ok(wasm_bindgen::memory())
}

#[wasm_bindgen]
pub fn listing(strategy: &str) -> Result<JsValue, JsValue> {
    to_js(&program::listing(strategy_from(strategy)?))
}

#[wasm_bindgen(js_name = statementRows)]
pub fn statement_rows(source: &str) -> Result<JsValue, JsValue> {
    to_js(&program::statement_rows(source))
}

fn strategy_from(id: &str) -> Result<Strategy, JsValue> {
    let strategies = || Strategy::ALL.map(Strategy::id).into();
    Strategy::from_id(id)
        .ok_or_else(|| to_error(&LogError::BadStrategy { strategies: strategies() }))
}
