//! A debugger's moves through a trace.

use serde::Deserialize;

use super::Replay;
use crate::node_set::Node;
use crate::trace::calls::CallId;
use crate::trace::store::{Event, GLOBALS, Line, Step};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Jump {
    /// To the next step of this frame, past any call that its line makes.
    Over,
    /// To the caller's next step.
    Out,
    Prune,
    Best,
    Breakpoint,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Breakpoints {
    pub nodes: Vec<Node>,
    pub lines: Vec<Line>,
}

impl Replay {
    pub fn jump(&self, step: Step, jump: Jump, forward: bool, stops: &Breakpoints) -> Option<Step> {
        let (trace, calls) = (self.trace(), self.calls());
        let frame = trace.frame_at(step);
        let enter = |call: CallId| calls.all[call].enter;
        match jump {
            Jump::Over => self.next_own_step(step, frame, forward),
            Jump::Out => {
                let caller = Some(trace.frame(frame).caller).filter(|&caller| caller != GLOBALS)?;
                self.next_own_step(step, caller, forward)
            }
            Jump::Prune => nearest(calls.pruned.iter().copied().map(enter), step, forward),
            Jump::Best => nearest(calls.rises.iter().map(|&(call, _)| enter(call)), step, forward),
            Jump::Breakpoint => {
                let is_stop = |&at: &Step| {
                    trace.event(at) == Event::Line && stops.lines.contains(&trace.line(at))
                };
                let line = if forward {
                    (step + 1..trace.steps()).find(is_stop)
                } else {
                    (0..step).rfind(is_stop)
                };
                let entries = calls
                    .all
                    .iter()
                    .filter(|call| call.node.is_some_and(|node| stops.nodes.contains(&node)));
                let node = nearest(entries.map(|call| call.enter), step, forward);
                let both = [line, node].into_iter().flatten();
                if forward { both.min() } else { both.max() }
            }
        }
    }

    /// The nearest step that is not inside a frame which `frame` called.
    fn next_own_step(&self, mut step: Step, frame: u32, forward: bool) -> Option<Step> {
        let trace = self.trace();
        loop {
            step = if forward { step.checked_add(1)? } else { step.checked_sub(1)? };
            if step >= trace.steps() {
                return None;
            }
            // Frames are numbered as they are called, so those inside `frame` come after it.
            let inner = trace.frames_at(step).take_while(|&open| open > frame).last();
            match inner.map(|inner| trace.frame(inner)).filter(|inner| inner.caller == frame) {
                Some(inner) => step = if forward { inner.end } else { inner.call },
                None => return Some(step),
            }
        }
    }
}

/// `steps` ascend.
fn nearest(
    mut steps: impl DoubleEndedIterator<Item = Step>,
    from: Step,
    forward: bool,
) -> Option<Step> {
    if forward { steps.find(|&step| step > from) } else { steps.rfind(|&step| step < from) }
}
