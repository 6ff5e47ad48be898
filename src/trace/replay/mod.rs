//! A run as the page and the command see it: the state at a step, its calls, and a debugger's moves.

mod bars;
mod jump;
mod variables;

use std::rc::Rc;

use serde::Serialize;

pub use jump::{Breakpoints, Jump};
pub use variables::{Described, FrameView};

use super::calls::{CallId, Calls, Finder};
use super::diagnosis::{Diagnosis, diagnose};
use super::reading::{Reading, count, is_lost};
use super::store::{Event, Line, Step, Trace};
use super::study::{Run, Study};
use crate::node_set::{Node, NodeSet};

pub struct Replay {
    study: Rc<Study>,
    run: Run,
    /// Which of the study's readings is drawn.
    chosen: Option<usize>,
}

/// A replay whose calls are still being found, so that a page can draw meanwhile.
pub struct Preparation {
    study: Rc<Study>,
    trace: Trace,
    finder: Finder,
}

impl Preparation {
    pub fn new(study: Rc<Study>, trace: Trace) -> Self {
        Self { study, trace, finder: Finder::default() }
    }

    /// Looks at up to `steps` more steps, and says whether any are left.
    pub fn advance(&mut self, steps: Step) -> bool {
        self.finder.advance(&self.trace, self.study.readings.first(), steps)
    }

    pub fn finish(self) -> Replay {
        let Self { study, trace, finder } = self;
        let calls = finder.finish(&trace, study.readings.first());
        let chosen = (!study.readings.is_empty()).then_some(0);
        Replay { study, run: Run { trace, calls }, chosen }
    }
}

#[derive(Debug, Serialize)]
pub struct Totals {
    pub complete: bool,
    pub steps: Step,
    pub calls: usize,
    pub pruned: usize,
    pub sets: usize,
    pub repeats: usize,
    pub rises: Vec<Rise>,
    pub reading: Option<usize>,
    pub bytes: usize,
}

#[derive(Debug, Serialize)]
pub struct Rise {
    pub step: Step,
    pub call: usize,
    pub best: usize,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub step: Step,
    pub event: Event,
    pub line: Line,
    /// How many frames are open.
    pub depth: usize,
    /// In the order gathered.
    pub flock: Option<Vec<Node>>,
    pub sheep: usize,
    pub wolves: usize,
    pub enterable: Vec<Node>,
    /// The call that is under way.
    pub call: Option<CallView>,
    /// Calls entered so far, and those of them that are pruned.
    pub calls: usize,
    pub pruned: usize,
    /// The most sheep in a safe flock so far, whatever the solution itself has kept.
    pub best: usize,
    /// What is returned or thrown.
    pub value: Option<i32>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CallView {
    /// From 1.
    pub call: usize,
    pub node: Option<Node>,
    pub name: String,
    pub kind: Kind,
    pub first_call: Option<usize>,
    pub enter: Step,
    pub leave: Option<Step>,
    pub calls: u32,
    pub pruned: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    First,
    Repeat,
    /// Its flock is lost.
    Wolves,
}

impl Replay {
    pub fn trace(&self) -> &Trace {
        &self.run.trace
    }

    pub fn calls(&self) -> &Calls {
        &self.run.calls
    }

    pub fn totals(&self) -> Totals {
        let Run { trace, calls } = &self.run;
        let rise = |&(call, best): &(CallId, usize)| Rise {
            step: calls.all[call].enter,
            call: call + 1,
            best,
        };
        let repeats = (0..calls.all.len()).filter(|&call| self.kind(call) == Kind::Repeat).count();
        Totals {
            complete: trace.complete,
            steps: trace.steps(),
            calls: calls.all.len(),
            pruned: calls.pruned.len(),
            sets: calls.all.len() - calls.pruned.len() - repeats,
            repeats,
            rises: calls.rises.iter().map(rise).collect(),
            reading: self.chosen,
            bytes: trace.bytes(),
        }
    }

    /// Draws another of the study's readings, or none.
    pub fn choose(&mut self, reading: Option<usize>) {
        if reading != self.chosen {
            self.chosen = reading.filter(|&index| index < self.study.readings.len());
            self.run.calls = Calls::new(&self.run.trace, self.reading());
        }
    }

    fn reading(&self) -> Option<&Reading> {
        self.study.readings.get(self.chosen?)
    }

    /// By the surest reading, whichever is drawn.
    pub fn diagnose(&mut self) -> Option<Diagnosis> {
        let drawn = self.chosen;
        self.choose(Some(0));
        let diagnosis = diagnose(&self.study, &self.run);
        self.choose(drawn);
        diagnosis
    }

    pub fn flock(&self, step: Step) -> Option<Vec<Node>> {
        self.calls().route_at(self.trace(), self.reading()?, step)
    }

    pub fn at(&self, step: Step) -> Moment {
        let Run { trace, calls } = &self.run;
        let tree = &trace.tree;
        let flock = self.flock(step);
        let set: NodeSet = flock.iter().flatten().copied().collect();
        let (sheep, wolves) = count(tree, set);
        let below = set.iter().flat_map(|node| tree.children(node)).copied();
        let entered = calls.all.partition_point(|call| call.enter <= step);
        let event = trace.event(step);
        Moment {
            step,
            event,
            line: trace.line(step),
            depth: trace.frames_at(step).count() - 1,
            flock,
            sheep,
            wolves,
            enterable: below.filter(|&node| !set.contains(node) && !is_lost(tree, set)).collect(),
            call: calls.at(step).map(|call| self.view(call)),
            calls: entered,
            pruned: calls.pruned.partition_point(|&call| call < entered),
            best: calls.rises.iter().rfind(|&&(call, _)| call < entered).map_or(0, |rise| rise.1),
            value: (event > Event::Line).then(|| trace.frame(trace.frame_at(step)).result.0),
        }
    }

    pub fn kind(&self, id: CallId) -> Kind {
        match &self.calls().all[id] {
            call if call.is_pruned => Kind::Wolves,
            call if call.first != id => Kind::Repeat,
            _ => Kind::First,
        }
    }

    pub fn view(&self, id: CallId) -> CallView {
        let call = &self.calls().all[id];
        CallView {
            call: id + 1,
            node: call.node,
            name: self.trace().function(call.frame).to_string(),
            kind: self.kind(id),
            first_call: (call.first != id).then_some(call.first + 1),
            enter: call.enter,
            leave: Some(call.leave).filter(|&leave| leave < self.trace().steps()),
            calls: call.calls,
            pruned: call.pruned,
        }
    }
}
