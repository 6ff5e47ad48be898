//! Keeps a trace, and finds the frames and variables at any step by binary search.
//!
//! A variable is a list of changes. One that holds a container points to that container's own
//! list, so a write shows in every frame that shares it and is still stored once.

mod read;
mod values;

use std::ops::Range;

pub use read::TraceError;
pub use values::{Text, Value, Values};

use super::format::Word;
use crate::tree::Tree;

pub type Step = u32;
pub type Line = u32;
pub type FrameId = u32;
/// The frame that holds the globals, and has no steps.
pub const GLOBALS: FrameId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Call,
    Line,
    Return,
    Throw,
}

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
    changes: Range<u32>,
}

/// From `step` on, what `key` names has `value`. A key is a variable's name, or a container.
#[derive(Clone, Copy)]
struct Change {
    key: Word,
    step: Step,
    value: Word,
}

/// No value is written as a negative even word, so those are free to mean other things.
const UNSET: Word = Word(i32::MIN);

fn container_key(number: usize) -> Word {
    Word(-2 * (number as i32 + 1))
}

fn container_number(word: Word) -> Option<usize> {
    (word.0 < 0 && word.0 & 1 == 0 && word != UNSET).then(|| (-word.0 / 2 - 1) as usize)
}

pub struct Trace {
    pub tree: Tree,
    pub values: Values,
    /// False if it was cut at its budget.
    pub complete: bool,
    /// `line << 2 | event`.
    steps: Vec<u32>,
    /// In the order of their calls.
    frames: Vec<Frame>,
    /// Frame by frame, then variable by variable, then by step.
    changes: Vec<Change>,
    /// By key, then by step.
    container_changes: Vec<Change>,
    printed: String,
    /// How much of `printed` there is, from a step on.
    prints: Vec<(Step, u32)>,
}

impl Trace {
    pub fn steps(&self) -> Step {
        self.steps.len() as Step
    }

    pub fn line(&self, step: Step) -> Line {
        self.steps[step as usize] >> 2
    }

    pub fn event(&self, step: Step) -> Event {
        [Event::Call, Event::Line, Event::Return, Event::Throw]
            [self.steps[step as usize] as usize & 3]
    }

    pub fn frame(&self, id: FrameId) -> &Frame {
        &self.frames[id as usize]
    }

    /// Every frame but the globals, in the order of their calls.
    pub fn frame_ids(&self) -> Range<FrameId> {
        1..self.frames.len() as FrameId
    }

    /// The innermost frame.
    pub fn frame_at(&self, step: Step) -> FrameId {
        let mut id = self.frames.partition_point(|frame| frame.call <= step) as FrameId - 1;
        while self.frame(id).end < step {
            id = self.frame(id).caller;
        }
        id
    }

    /// The open frames, innermost first and the globals last.
    pub fn frames_at(&self, step: Step) -> impl Iterator<Item = FrameId> {
        let caller = |&id: &FrameId| (id != GLOBALS).then(|| self.frame(id).caller);
        std::iter::successors(Some(self.frame_at(step)), caller)
    }

    /// Empty for the globals.
    pub fn function(&self, frame: FrameId) -> Text<'_> {
        self.values.text(self.frame(frame).name)
    }

    /// A frame's variables, in the order in which they first had a value.
    pub fn variables(&self, frame: FrameId, step: Step) -> impl Iterator<Item = (Text<'_>, Word)> {
        self.histories(frame).filter_map(move |history| {
            Some((self.values.text(history[0].key), self.value_in(history, step)?))
        })
    }

    /// The variables of the innermost frame of each function, innermost first, and the globals.
    pub fn visible(&self, step: Step) -> impl Iterator<Item = (FrameId, Text<'_>, Word)> {
        let mut functions = Vec::new();
        let is_innermost = move |&frame: &FrameId| {
            let name = self.frame(frame).name;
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
        let own = until(self.history(frame, name).unwrap_or_default(), step);
        let shared = own.last().and_then(|change| self.container_history(change.value));
        let changes = shared.map_or(own, |history| until(history, step));
        changes
            .iter()
            .rev()
            .map_while(|change| Some((change.step, self.resolve(change, change.step)?)))
    }

    /// The container that a variable holds, if that ever changes in place, and since when it has.
    pub fn container(&self, frame: FrameId, name: &str, step: Step) -> Option<(usize, Step)> {
        let change = until(self.history(frame, name)?, step).last()?;
        Some((container_number(change.value)?, change.step))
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
        let end = self.frame(1).end;
        (end < self.steps() && self.event(end) == Event::Return).then(|| self.frame(1).result)
    }

    /// The memory that this trace holds.
    pub fn bytes(&self) -> usize {
        self.values.bytes()
            + size_of_val(&self.steps[..])
            + size_of_val(&self.frames[..])
            + size_of_val(&self.changes[..])
            + size_of_val(&self.container_changes[..])
            + size_of_val(&self.prints[..])
            + self.printed.len()
    }

    fn histories(&self, frame: FrameId) -> impl Iterator<Item = &[Change]> {
        let Range { start, end } = self.frame(frame).changes;
        let mut rest = &self.changes[start as usize..end as usize];
        std::iter::from_fn(move || {
            let key = rest.first()?.key;
            rest.split_off(..rest.partition_point(|change| change.key == key))
        })
    }

    fn history(&self, frame: FrameId, name: &str) -> Option<&[Change]> {
        self.histories(frame).find(|history| self.values.text(history[0].key).is(name))
    }

    fn container_history(&self, key: Word) -> Option<&[Change]> {
        container_number(key)?;
        let all = &self.container_changes;
        let from = &all[all.partition_point(|change| change.key < key)..];
        Some(&from[..from.partition_point(|change| change.key == key)])
    }

    fn value_in(&self, history: &[Change], step: Step) -> Option<Word> {
        self.resolve(until(history, step).last()?, step)
    }

    fn resolve(&self, change: &Change, step: Step) -> Option<Word> {
        match self.container_history(change.value) {
            Some(history) => Some(until(history, step).last()?.value),
            None => Some(change.value).filter(|&value| value != UNSET),
        }
    }
}

fn until(history: &[Change], step: Step) -> &[Change] {
    &history[..history.partition_point(|change| change.step <= step)]
}
