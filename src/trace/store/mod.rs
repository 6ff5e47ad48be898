//! Keeps a trace, and finds the frames and variables at any step by binary search.
//!
//! A variable is a list of changes. One that holds a container points to that container's own
//! list, so a write shows in every frame that shares it and is still stored once.

mod containers;
mod frames;
mod packed;
mod pool;
mod read;
mod values;

use std::ops::Range;

pub use frames::Frame;
pub use read::{Reader, TraceError};
pub use values::{Text, Value, Values};

use super::format::Word;
use crate::tree::Tree;
use containers::{Containers, container_in};
use frames::{Frames, History};
use packed::Packed;

pub type Step = u32;
pub type Line = u32;
pub type FrameId = u32;
/// The frame that holds the globals, and has no steps.
pub const GLOBALS: FrameId = 0;
/// The frame of `solution`, with which a trace starts.
pub const SOLUTION: FrameId = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Call,
    Line,
    Return,
    Throw,
}

/// No value is written as a negative even word, so those are free to mean other things.
const UNSET: Word = Word(-2);

pub struct Trace {
    pub tree: Tree,
    pub values: Values,
    /// False if it was cut at its budget.
    pub complete: bool,
    /// `line << 2 | event`.
    steps: Packed,
    frames: Frames,
    containers: Containers,
    printed: String,
    /// How much of `printed` there is, from a step on.
    prints: Vec<(Step, u32)>,
}

impl Trace {
    pub fn steps(&self) -> Step {
        self.steps.len() as Step
    }

    pub fn line(&self, step: Step) -> Line {
        self.steps.get(step as usize) as Line >> 2
    }

    pub fn event(&self, step: Step) -> Event {
        [Event::Call, Event::Line, Event::Return, Event::Throw]
            [self.steps.get(step as usize) as usize & 3]
    }

    pub fn frame(&self, id: FrameId) -> Frame {
        self.frames.get(id)
    }

    /// Every frame but the globals, in the order of their calls.
    pub fn frame_ids(&self) -> Range<FrameId> {
        SOLUTION..self.frames.len() as FrameId
    }

    /// The innermost frame.
    pub fn frame_at(&self, step: Step) -> FrameId {
        self.frames.innermost(step)
    }

    /// The open frames, innermost first and the globals last.
    pub fn frames_at(&self, step: Step) -> impl Iterator<Item = FrameId> {
        let caller = |&id: &FrameId| (id != GLOBALS).then(|| self.frames.caller(id));
        std::iter::successors(Some(self.frame_at(step)), caller)
    }

    /// The stretches of steps in which `frame` is the innermost.
    pub fn stretches(&self, frame: FrameId) -> impl Iterator<Item = Range<Step>> {
        let after = |id| self.frame(id).end.saturating_add(1).min(self.steps());
        let inner =
            (frame + 1..self.frame_ids().end).filter(move |&id| self.frames.caller(id) == frame);
        let gaps = inner.map(move |id| self.frame(id).call..after(id));
        let mut start = self.frame(frame).call;
        gaps.chain(std::iter::once(after(frame)..after(frame)))
            .map(move |gap| std::mem::replace(&mut start, gap.end)..gap.start)
    }

    /// Empty for the globals.
    pub fn function(&self, frame: FrameId) -> Text<'_> {
        self.values.text(self.frames.name(frame))
    }

    /// A frame's variables, in the order in which they first had a value.
    pub fn variables(&self, frame: FrameId, step: Step) -> impl Iterator<Item = (Text<'_>, Word)> {
        self.frames.histories(frame).filter_map(move |history| {
            Some((self.values.text(history.name), self.value_in(history, step)?))
        })
    }

    /// For each of [`Self::variables`], whether `step` is the first to show its value.
    pub fn changes(&self, frame: FrameId, step: Step) -> impl Iterator<Item = bool> {
        self.frames.histories(frame).filter_map(move |history| {
            let value = self.value_in(history, step)?;
            Some(step > 0 && self.value_in(history, step - 1) != Some(value))
        })
    }

    /// The variables of the innermost frame of each function, innermost first, and the globals.
    pub fn visible(&self, step: Step) -> impl Iterator<Item = (FrameId, Text<'_>, Word)> {
        let mut functions = Vec::new();
        let is_innermost = move |&frame: &FrameId| {
            let name = self.frames.name(frame);
            !functions.contains(&name) && {
                functions.push(name);
                true
            }
        };
        self.frames_at(step).filter(is_innermost).flat_map(move |frame| {
            self.variables(frame, step).map(move |(name, value)| (frame, name, value))
        })
    }

    pub fn value(&self, frame: FrameId, name: &str, step: Step) -> Option<Word> {
        self.value_in(self.history(frame, name)?, step)
    }

    /// The values that a variable has had up to `step`, newest first, each with the step at which
    /// it first showed. For a container they go back to its making, whoever held it then.
    pub fn values_until(
        &self,
        frame: FrameId,
        name: &str,
        step: Step,
    ) -> impl Iterator<Item = (Step, Word)> {
        let container = self.container(frame, name, step).map(|(container, _)| container);
        let shared = container.into_iter().flat_map(move |container| {
            self.containers
                .changes_until(container, step)
                .rev()
                .map(|at| self.containers.change(at))
        });
        let own = self.history(frame, name).filter(|_| container.is_none());
        let own = own.into_iter().flat_map(move |history| history.until(step));
        shared.chain(own.map_while(|(since, held)| Some((since, self.resolve(held, since)?))))
    }

    /// The step at which the value that a variable has at `step` was written.
    pub fn written_at(&self, frame: FrameId, name: &str, step: Step) -> Option<Step> {
        self.values_until(frame, name, step).next().map(|(since, _)| since)
    }

    /// The container that a variable holds, if that ever changes in place, and since when it has.
    pub fn container(&self, frame: FrameId, name: &str, step: Step) -> Option<(usize, Step)> {
        let (since, held) = self.history(frame, name)?.until(step).next()?;
        Some((container_in(held)?, since))
    }

    /// The line whose work first shows at `step`.
    pub fn line_before(&self, step: Step) -> Line {
        let before = step.saturating_sub(1);
        match self.event(before) {
            Event::Call | Event::Line => self.line(before),
            Event::Return | Event::Throw => self.frame(self.frame_at(before)).called_from,
        }
    }

    /// All that was printed before `step`.
    pub fn printed(&self, step: Step) -> &str {
        let prints = &self.prints[..self.prints.partition_point(|&(from, _)| from <= step)];
        &self.printed[..prints.last().map_or(0, |&(_, end)| end as usize)]
    }

    /// What `solution` returned, if it did.
    pub fn result(&self) -> Option<Word> {
        let end = self.frame(SOLUTION).end;
        (end < self.steps() && self.event(end) == Event::Return)
            .then(|| self.frame(SOLUTION).result)
    }

    /// The memory that this trace holds.
    pub fn bytes(&self) -> usize {
        self.values.bytes()
            + self.steps.bytes()
            + self.frames.bytes()
            + self.containers.bytes()
            + size_of_val(&self.prints[..])
            + self.printed.len()
    }

    fn history(&self, frame: FrameId, name: &str) -> Option<History<'_>> {
        self.frames.histories(frame).find(|history| self.values.text(history.name).is(name))
    }

    fn value_in(&self, history: History, step: Step) -> Option<Word> {
        self.resolve(history.until(step).next()?.1, step)
    }

    /// The value that what a variable holds has at `step`.
    fn resolve(&self, held: Word, step: Step) -> Option<Word> {
        let Some(container) = container_in(held) else { return (held != UNSET).then_some(held) };
        Some(self.containers.change(self.containers.changes_until(container, step).next_back()?).1)
    }
}
