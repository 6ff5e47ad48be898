//! The frames of a trace, and what their variables held.
//!
//! A frame's *schedule* says which variables change and how long after its call:
//!
//! ```text
//! variables, then for each:  name, changes, then for each:  steps since the call
//! ```
//!
//! Most calls of a function share theirs with many others, and differ only in the values.

use super::packed::Packed;
use super::pool::{Pool, Start};
use super::{FrameId, Line, Step};
use crate::trace::format::Word;

#[derive(Clone, Copy)]
pub struct Frame {
    pub name: Word,
    pub caller: FrameId,
    /// The caller's line.
    pub called_from: Line,
    pub call: Step,
    /// Its `return` or `throw`; `Step::MAX` if the trace is cut before that.
    pub end: Step,
    /// What it returned or threw.
    pub result: Word,
}

/// A frame while the trace is read in.
pub struct Draft {
    pub frame: Frame,
    pub schedule: Start,
    /// The index of the value of its schedule's first change.
    pub values: usize,
}

/// A column for each field, in the order of the calls.
pub struct Frames {
    name: Packed,
    caller: Packed,
    called_from: Packed,
    call: Packed,
    end: Packed,
    result: Packed,
    schedule: Packed,
    first_value: Packed,
    schedules: Pool,
    values: Packed,
}

impl Frames {
    pub fn new(drafts: &[Draft], mut schedules: Pool, values: &[Word]) -> Self {
        schedules.seal();
        Self {
            name: Packed::new(drafts, |draft| draft.frame.name.0),
            caller: Packed::new(drafts, |draft| draft.frame.caller as i32),
            called_from: Packed::new(drafts, |draft| draft.frame.called_from as i32),
            call: Packed::new(drafts, |draft| draft.frame.call as i32),
            end: Packed::new(drafts, |draft| draft.frame.end as i32),
            result: Packed::new(drafts, |draft| draft.frame.result.0),
            schedule: Packed::new(drafts, |draft| draft.schedule as i32),
            first_value: Packed::new(drafts, |draft| draft.values as i32),
            schedules,
            values: Packed::new(values, |value| value.0),
        }
    }

    pub fn len(&self) -> usize {
        self.call.len()
    }

    pub fn get(&self, id: FrameId) -> Frame {
        Frame {
            name: self.name(id),
            caller: self.caller(id),
            called_from: self.called_from.get(id as usize) as Line,
            call: self.call.get(id as usize) as Step,
            end: self.end(id),
            result: Word(self.result.get(id as usize)),
        }
    }

    pub fn name(&self, id: FrameId) -> Word {
        Word(self.name.get(id as usize))
    }

    pub fn caller(&self, id: FrameId) -> FrameId {
        self.caller.get(id as usize) as FrameId
    }

    fn end(&self, id: FrameId) -> Step {
        self.end.get(id as usize) as Step
    }

    pub fn innermost(&self, step: Step) -> FrameId {
        let mut id = self.call.first_above(step as i32, 0..self.len()) as FrameId - 1;
        while self.end(id) < step {
            id = self.caller(id);
        }
        id
    }

    /// Its variables, in the order in which they first had a value.
    pub fn histories(&self, id: FrameId) -> impl Iterator<Item = History<'_>> {
        let call = self.call.get(id as usize) as Step;
        let schedule = self.schedules.from(self.schedule.get(id as usize) as Start);
        let (mut rest, mut next) = (&schedule[1..], self.first_value.get(id as usize) as usize);
        (0..schedule[0].0).map(move |_| {
            let (name, first, delays) = (rest[0], next, &rest[2..][..rest[1].0 as usize]);
            (rest, next) = (&rest[2 + delays.len()..], next + delays.len());
            History { name, call, delays, values: &self.values, first }
        })
    }

    pub fn bytes(&self) -> usize {
        let Self { name, caller, called_from, call, end, result, .. } = self;
        let fields = [name, caller, called_from, call, end, result];
        let columns = fields.into_iter().chain([&self.schedule, &self.first_value, &self.values]);
        self.schedules.bytes() + columns.map(Packed::bytes).sum::<usize>()
    }
}

/// The changes of one variable.
#[derive(Clone, Copy)]
pub struct History<'a> {
    pub name: Word,
    call: Step,
    delays: &'a [Word],
    values: &'a Packed,
    first: usize,
}

impl History<'_> {
    /// Those up to `step`, newest first: from which step on the variable held what.
    pub fn until(self, step: Step) -> impl Iterator<Item = (Step, Word)> {
        let step_of = move |delay: &Word| self.call + delay.0 as Step;
        let count = self.delays.partition_point(|delay| step_of(delay) <= step);
        let change = move |at| (step_of(&self.delays[at]), Word(self.values.get(self.first + at)));
        (0..count).rev().map(change)
    }
}
