//! A wrong run whose flock can be read, and the questions that every finding asks of it.

use super::offers::{Mover, own_steps};
use super::{Diagnosis, Finding};
use crate::node_set::NodeSet;
use crate::solve::solve_from;
use crate::trace::calls::{CallId, Calls};
use crate::trace::reading::{Reading, count};
use crate::trace::source::Source;
use crate::trace::store::{Event, Line, Step, Trace};
use crate::trace::study::{Run, Study};
use crate::tree::Tree;

pub struct Case<'a> {
    pub study: &'a Study,
    pub source: &'a Source,
    pub reading: &'a Reading,
    pub run: &'a Run,
    pub trace: &'a Trace,
    pub calls: &'a Calls,
    pub tree: &'a Tree,
    pub best: usize,
    pub got: i32,
    /// Whether it ever tries two moves from one flock.
    pub branches: bool,
    pub mover: Option<Mover>,
}

impl<'a> Case<'a> {
    pub fn new(
        study: &'a Study,
        reading: &'a Reading,
        run: &'a Run,
        best: usize,
        got: i32,
    ) -> Self {
        let Run { trace, calls } = run;
        let forks = |run: &Run| run.calls.all.iter().any(|call| call.moves.len() > 1);
        let branches = study.probes.iter().chain([run]).any(forks);
        let (source, tree, mover) = (&study.source, &trace.tree, Mover::learn(study, branches));
        Self { study, source, reading, run, trace, calls, tree, best, got, branches, mover }
    }

    /// This run, and those on the probes.
    pub fn runs(&self) -> impl Iterator<Item = &'a Run> {
        [self.run].into_iter().chain(&self.study.probes)
    }

    /// Whether any call is made inside another, as in a recursion and unlike a queue's.
    pub fn is_nested(&self) -> bool {
        self.calls.all.iter().any(|call| call.outer.is_some())
    }

    pub fn sheep(&self, call: CallId) -> usize {
        count(self.tree, self.calls.flock(call)).0
    }

    /// The most sheep that can be gathered from `call` on; None if its route breaks a rule.
    pub fn outlook(&self, call: CallId) -> Option<usize> {
        let route = self.calls.route(self.trace, call, self.calls.flock(call));
        solve_from(self.tree, &route).ok().map(|solution| solution.best)
    }

    pub fn own_steps(&self, call: CallId) -> Vec<Step> {
        own_steps(self.run, call, self.branches)
    }

    pub fn lines_of(&self, steps: &[Step]) -> impl DoubleEndedIterator<Item = Line> + Clone {
        steps.iter().map(|&step| self.trace.line(step))
    }

    pub fn last_test(&self, steps: &[Step]) -> Option<Step> {
        let is_test = |&step: &Step| {
            self.trace.event(step) == Event::Line && self.source.is_test(self.trace.line(step))
        };
        steps.iter().copied().rfind(is_test)
    }

    /// The line that led to `call`.
    pub fn move_line(&self, call: CallId) -> Line {
        let call = &self.calls.all[call];
        let nested = call.outer.map(|_| self.trace.frame(call.frame).called_from);
        nested
            .or_else(|| self.mover.as_ref()?.move_lines.first().copied())
            .unwrap_or(self.trace.line(call.enter))
    }

    /// The nodes that `call` adds to the flock.
    pub fn fresh(&self, call: CallId) -> NodeSet {
        let before = self.calls.all[call].parent.map(|parent| self.calls.flock(parent));
        self.calls.flock(call) - before.unwrap_or_default()
    }

    /// A diagnosis at `step`, or at the start of `call` if the flock is not that call's by then.
    pub fn found(
        &self,
        finding: Finding,
        call: CallId,
        step: Step,
        lines: impl IntoIterator<Item = Line>,
    ) -> Option<Diagnosis> {
        let call = &self.calls.all[call];
        let is_shown = self.calls.flock_at(self.trace, self.reading, step) == call.flock;
        Diagnosis::new(finding, if is_shown { step } else { call.enter }, lines)
    }
}
