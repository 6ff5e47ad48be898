//! Reads a runtime's words into the store. They come from the learner's side, so none is trusted.

use hashbrown::HashTable;

use super::values::Index;
use super::{Change, Event, Frame, FrameId, GLOBALS, Line, Step, Trace, UNSET};
use super::{container_key, container_number};
use crate::trace::format::{Op, Word};
use crate::tree::Tree;

#[derive(Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum TraceError {
    #[error("the trace breaks its format at word {word}")]
    BadTrace { word: usize },
    #[error("the trace has no steps")]
    EmptyTrace,
}

impl Trace {
    pub fn read(tree: Tree, words: &[i32]) -> Result<Self, TraceError> {
        let mut reader = Reader::new(tree, words);
        while !reader.rest.is_empty() && reader.trace.complete {
            let word = words.len() - reader.rest.len();
            reader.record().ok_or(TraceError::BadTrace { word })?;
        }
        Some(reader.finish()).filter(|trace| trace.steps() > 0).ok_or(TraceError::EmptyTrace)
    }
}

struct OpenFrame {
    id: FrameId,
    line: Line,
    /// Each name, with the identity of the container that it holds, or 0.
    variables: Vec<(Word, i32)>,
    /// Each with its variable's place in `variables`.
    changes: Vec<(usize, Change)>,
}

/// A container that some variable holds. Once none does, its identity may mean another.
struct Held {
    identity: i32,
    key: Word,
    value: Word,
    holders: u32,
}

struct Reader<'a> {
    rest: &'a [i32],
    trace: Trace,
    index: Index,
    /// The stored value of each definition.
    stored: Vec<Word>,
    record: Vec<Word>,
    open: Vec<OpenFrame>,
    held: HashTable<Held>,
    containers: usize,
}

fn hash(identity: i32) -> u64 {
    (identity as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
}

impl<'a> Reader<'a> {
    fn new(tree: Tree, words: &'a [i32]) -> Self {
        let trace = Trace {
            tree,
            values: Default::default(),
            complete: true,
            steps: Vec::new(),
            frames: Vec::new(),
            changes: Vec::new(),
            container_changes: Vec::new(),
            printed: String::new(),
            prints: Vec::new(),
        };
        let mut reader = Self {
            rest: words,
            trace,
            index: Index::default(),
            stored: (0..Word::GIVEN).map(Word::definition).collect(),
            record: Vec::new(),
            open: Vec::new(),
            held: HashTable::new(),
            containers: 0,
        };
        reader.open_frame(Word::NONE);
        reader
    }

    fn record(&mut self) -> Option<()> {
        let first = self.plain()?;
        let (op, operand) = Op::split(first);
        match op {
            Op::Line => self.step(Event::Line, operand)?,
            Op::Call => self.step(Event::Call, operand)?,
            Op::Open => {
                let name = self.value()?;
                self.open_frame(name);
            }
            Op::Return | Op::Throw => {
                let (result, end) = (self.value()?, self.trace.steps());
                self.step(if op == Op::Return { Event::Return } else { Event::Throw }, operand)?;
                let frame = self.close_frame()?;
                (frame.end, frame.result) = (end, result);
            }
            Op::Set => {
                let (name, value, identity) = (self.value()?, self.value()?, self.plain()?);
                self.set(operand, name, value, identity)?;
            }
            Op::Unset => {
                let name = self.value()?;
                self.set(operand, name, UNSET, 0)?;
            }
            Op::Print => {
                let points = self.rest.split_off(..operand)?;
                let character = |&point| char::from_u32(point as u32).unwrap_or('\u{fffd}');
                self.trace.printed.extend(points.iter().map(character));
                self.trace.prints.push((self.trace.steps(), self.trace.printed.len() as u32));
            }
            Op::More if operand == 0 => self.trace.complete = false,
            _ => self.define(op, operand, first)?,
        }
        Some(())
    }

    fn plain(&mut self) -> Option<i32> {
        self.rest.split_off_first().copied()
    }

    fn size(&mut self) -> Option<Word> {
        self.plain().filter(|&size| size >= 0).map(Word)
    }

    fn value(&mut self) -> Option<Word> {
        let word = Word(self.plain()?);
        word.as_definition().map_or(Some(word), |number| self.stored.get(number).copied())
    }

    fn define(&mut self, op: Op, count: usize, first: i32) -> Option<()> {
        type Part<'a> = fn(&mut Reader<'a>) -> Option<Word>;
        let (value, size): (Part, Part) = (Self::value, Self::size);
        let index: Part = |reader| Word::integer(reader.size()?.0.into());
        let (head, each, count): (&[Part], &[Part], _) = match op {
            Op::List | Op::Members => (&[value, size], &[value], count),
            Op::Map => (&[value, size], &[value, value], count),
            Op::Object => (&[value], &[value, value], count),
            Op::More => (&[value, size, value, size], &[index, value], count - 1),
            _ => (&[], &[size], count),
        };
        self.record.clear();
        self.record.push(Word(first));
        for part in head.iter().chain(std::iter::repeat_n(each, count).flatten()) {
            let word = part(self)?;
            self.record.push(word);
        }
        self.stored.push(self.trace.values.add(&mut self.index, &self.record));
        Some(())
    }

    fn step(&mut self, event: Event, line: usize) -> Option<()> {
        let frame = self.open.last_mut().filter(|frame| frame.id != GLOBALS)?;
        frame.line = line as Line;
        self.trace.steps.push(frame.line << 2 | event as u32);
        Some(())
    }

    fn open_frame(&mut self, name: Word) {
        let (caller, called_from) = self.open.last().map_or((GLOBALS, 0), |it| (it.id, it.line));
        let (id, call) = (self.trace.frames.len() as FrameId, self.trace.steps());
        let (end, result) = (Step::MAX, Word::NONE);
        self.trace.frames.push(Frame {
            name,
            caller,
            called_from,
            call,
            end,
            result,
            changes: 0..0,
        });
        self.open.push(OpenFrame { id, line: 0, variables: Vec::new(), changes: Vec::new() });
    }

    fn close_frame(&mut self) -> Option<&mut Frame> {
        let OpenFrame { id, variables, mut changes, .. } = self.open.pop()?;
        for (_, identity) in variables {
            self.release(identity);
        }
        changes.sort_by_key(|&(variable, _)| variable);
        let start = self.trace.changes.len() as u32;
        self.trace.changes.extend(changes.into_iter().map(|(_, change)| change));
        let frame = &mut self.trace.frames[id as usize];
        frame.changes = start..self.trace.changes.len() as u32;
        Some(frame)
    }

    fn set(&mut self, depth: usize, name: Word, value: Word, identity: i32) -> Option<()> {
        let step = self.trace.steps();
        let value = if identity == 0 { value } else { self.hold(identity, value) };
        let frame = self.open.get_mut(depth)?;
        let variable = frame.variables.iter().position(|&(other, _)| other == name);
        let variable = variable.unwrap_or_else(|| {
            frame.variables.push((name, 0));
            frame.variables.len() - 1
        });
        let before = std::mem::replace(&mut frame.variables[variable].1, identity);
        if identity == 0 || identity != before {
            frame.changes.push((variable, Change { key: name, step, value }));
        }
        self.release(before);
        Some(())
    }

    /// Gives a container its value, and returns its key.
    fn hold(&mut self, identity: i32, value: Word) -> Word {
        let is_it = |held: &Held| held.identity == identity;
        let entry = self.held.entry(hash(identity), is_it, |held| hash(held.identity));
        let held = entry
            .or_insert_with(|| {
                self.containers += 1;
                Held { identity, key: container_key(self.containers - 1), value: UNSET, holders: 0 }
            })
            .into_mut();
        held.holders += 1;
        if std::mem::replace(&mut held.value, value) != value {
            let step = self.trace.steps();
            self.trace.container_changes.push(Change { key: held.key, step, value });
        }
        held.key
    }

    fn release(&mut self, identity: i32) {
        if let Ok(mut entry) = self.held.find_entry(hash(identity), |it| it.identity == identity) {
            entry.get_mut().holders -= 1;
            if entry.get().holders == 0 {
                entry.remove();
            }
        }
    }

    fn finish(mut self) -> Trace {
        while self.close_frame().is_some() {}
        let mut trace = self.trace;
        // A cut may fall between a frame's opening and its first step.
        let steps = trace.steps();
        trace.frames.truncate(trace.frames.partition_point(|frame| frame.call < steps));
        inline_unchanged_containers(&mut trace, self.containers);
        trace.values.shrink();
        trace.steps.shrink_to_fit();
        trace.frames.shrink_to_fit();
        trace.changes.shrink_to_fit();
        trace.container_changes.shrink_to_fit();
        trace
    }
}

/// Most containers never change, and those need no list of their own.
fn inline_unchanged_containers(trace: &mut Trace, containers: usize) {
    trace.container_changes.sort_by_key(|change| change.key);
    let mut only_values = vec![None; containers];
    for history in trace.container_changes.chunk_by(|a, b| a.key == b.key) {
        if let ([only], Some(number)) = (history, container_number(history[0].key)) {
            only_values[number] = Some(only.value);
        }
    }
    let only_value = |word| only_values[container_number(word)?];
    for change in &mut trace.changes {
        change.value = only_value(change.value).unwrap_or(change.value);
    }
    trace.container_changes.retain(|change| only_value(change.key).is_none());
}
