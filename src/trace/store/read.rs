//! Reads a runtime's words into the store. They come from the learner's side, so none is trusted.

use super::containers::Holdings;
use super::frames::{Draft, Frame, Frames};
use super::packed::Packed;
use super::pool::Pool;
use super::{Event, FrameId, GLOBALS, Line, Step, Trace, UNSET, Values};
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
        let mut reader = Reader::new(tree);
        reader.feed(words)?;
        reader.finish()
    }
}

struct Variable {
    name: Word,
    /// That of the container which it holds, or 0.
    identity: i32,
    /// For each change, the steps since the frame's call.
    delays: Vec<Word>,
    values: Vec<Word>,
}

struct OpenFrame {
    id: FrameId,
    call: Step,
    line: Line,
    variables: Vec<Variable>,
}

/// Takes a trace in pieces of any size.
pub struct Reader {
    tree: Tree,
    /// The start of a record whose end has not come yet, and how many words came before it.
    waiting: Vec<i32>,
    position: usize,
    is_cut: bool,
    values: Values,
    /// The stored value of each definition.
    stored: Vec<Word>,
    steps: Vec<u32>,
    frames: Vec<Draft>,
    schedules: Pool,
    /// Those of the changes in each closed frame's schedule.
    variable_values: Vec<Word>,
    open: Vec<OpenFrame>,
    holdings: Holdings,
    printed: String,
    prints: Vec<(Step, u32)>,
    /// Kept to save allocations: a trace has millions of records and variables.
    scratch: Vec<Word>,
    spare_variables: Vec<Variable>,
}

/// How many words follow a record's first.
fn body_length(op: Op, operand: usize) -> usize {
    match op {
        Op::Line | Op::Call => 0,
        Op::Open | Op::Return | Op::Throw | Op::Unset => 1,
        Op::Set => 3,
        Op::Print | Op::Text | Op::Number | Op::Opaque => operand,
        Op::List | Op::Members => 2 + operand,
        Op::Map => 2 + 2 * operand,
        Op::Object => 1 + 2 * operand,
        Op::More => operand.checked_sub(1).map_or(0, |pairs| 4 + 2 * pairs),
    }
}

impl Reader {
    pub fn new(tree: Tree) -> Self {
        let mut reader = Self {
            tree,
            waiting: Vec::new(),
            position: 0,
            is_cut: false,
            values: Values::default(),
            stored: (0..Word::GIVEN).map(Word::definition).collect(),
            steps: Vec::new(),
            frames: Vec::new(),
            schedules: Pool::default(),
            variable_values: Vec::new(),
            open: Vec::new(),
            holdings: Holdings::default(),
            printed: String::new(),
            prints: Vec::new(),
            scratch: Vec::new(),
            spare_variables: Vec::new(),
        };
        reader.open_frame(Word::NONE);
        reader
    }

    pub fn feed(&mut self, words: &[i32]) -> Result<(), TraceError> {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.extend_from_slice(words);
        let mut rest = &waiting[..];
        while let Some((&first, after)) = rest.split_first().filter(|_| !self.is_cut) {
            let (op, operand) = Op::split(first);
            let Some((body, after)) = after.split_at_checked(body_length(op, operand)) else {
                break;
            };
            self.record(op, operand, body).ok_or(TraceError::BadTrace { word: self.position })?;
            self.position += 1 + body.len();
            rest = after;
        }
        waiting.drain(..waiting.len() - rest.len());
        self.waiting = waiting;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Trace, TraceError> {
        if !self.is_cut && !self.waiting.is_empty() {
            return Err(TraceError::BadTrace { word: self.position });
        }
        if self.steps.is_empty() {
            return Err(TraceError::EmptyTrace);
        }
        while self.close_frame().is_some() {}
        // A cut may fall between a frame's opening and its first step.
        let started = self.frames.partition_point(|draft| draft.frame.call < self.now());
        let containers = self.holdings.finish(&mut self.variable_values);
        self.values.seal();
        Ok(Trace {
            tree: self.tree,
            values: self.values,
            complete: !self.is_cut,
            steps: Packed::new(&self.steps, |&step| step as i32),
            frames: Frames::new(&self.frames[..started], self.schedules, &self.variable_values),
            containers,
            printed: self.printed,
            prints: self.prints,
        })
    }

    /// The number of the next step.
    fn now(&self) -> Step {
        self.steps.len() as Step
    }

    fn record(&mut self, op: Op, operand: usize, body: &[i32]) -> Option<()> {
        let value = |at: usize| stored_value(&self.stored, body[at]);
        match op {
            Op::Line => self.step(Event::Line, operand)?,
            Op::Call => self.step(Event::Call, operand)?,
            Op::Open => self.open_frame(value(0)?),
            Op::Return | Op::Throw => {
                let (result, end) = (value(0)?, self.now());
                self.step(if op == Op::Return { Event::Return } else { Event::Throw }, operand)?;
                let frame = self.close_frame()?;
                (frame.end, frame.result) = (end, result);
            }
            Op::Set => self.set(operand, value(0)?, value(1)?, body[2])?,
            Op::Unset => self.set(operand, value(0)?, UNSET, 0)?,
            Op::Print => {
                let character = |&point| char::from_u32(point as u32).unwrap_or('\u{fffd}');
                self.printed.extend(body.iter().map(character));
                self.prints.push((self.now(), self.printed.len() as u32));
            }
            Op::More if operand == 0 => self.is_cut = true,
            _ => self.define(op, body)?,
        }
        Some(())
    }

    fn define(&mut self, op: Op, body: &[i32]) -> Option<()> {
        let value = |word| stored_value(&self.stored, word);
        let size = |word| (word >= 0).then_some(Word(word));
        let (kind, length, rest) = match op {
            Op::Text | Op::Number | Op::Opaque => (Word::NONE, Word(0), body),
            Op::Object => (value(body[0])?, Word(0), &body[1..]),
            _ => (value(body[0])?, size(body[1])?, &body[2..]),
        };
        self.scratch.resize(rest.len(), Word::NONE);
        let mut contents = self.scratch.iter_mut().zip(rest.iter().copied());
        match op {
            Op::Text | Op::Number | Op::Opaque => {
                contents.try_for_each(|(slot, point)| size(point).map(|point| *slot = point))?;
            }
            // The fill and the count, then an index and a value in turn.
            Op::More => {
                for (at, (slot, word)) in contents.enumerate() {
                    *slot = match at {
                        1 => size(word)?,
                        2.. if at % 2 == 0 => Word::integer(size(word)?.0.into())?,
                        _ => value(word)?,
                    };
                }
            }
            _ => contents.try_for_each(|(slot, word)| value(word).map(|word| *slot = word))?,
        }
        self.stored.push(self.values.add(op, kind, length, &self.scratch));
        Some(())
    }

    fn step(&mut self, event: Event, line: usize) -> Option<()> {
        let frame = self.open.last_mut().filter(|frame| frame.id != GLOBALS)?;
        frame.line = line as Line;
        self.steps.push(frame.line << 2 | event as u32);
        Some(())
    }

    fn open_frame(&mut self, name: Word) {
        let (caller, called_from) = self.open.last().map_or((GLOBALS, 0), |it| (it.id, it.line));
        let (id, call) = (self.frames.len() as FrameId, self.now());
        let frame = Frame { name, caller, called_from, call, end: Step::MAX, result: Word::NONE };
        self.frames.push(Draft { frame, schedule: 0, values: 0 });
        self.open.push(OpenFrame { id, call, line: 0, variables: Vec::new() });
    }

    fn close_frame(&mut self) -> Option<&mut Frame> {
        let OpenFrame { id, variables, .. } = self.open.pop()?;
        let draft = &mut self.frames[id as usize];
        draft.values = self.variable_values.len();
        let schedule = &mut self.scratch;
        schedule.clear();
        schedule.push(Word(variables.len() as i32));
        for mut variable in variables {
            if variable.identity != 0 {
                self.holdings.release(std::mem::take(&mut variable.identity));
            }
            schedule.extend([variable.name, Word(variable.delays.len() as i32)]);
            schedule.append(&mut variable.delays);
            self.variable_values.append(&mut variable.values);
            self.spare_variables.push(variable);
        }
        draft.schedule = self.schedules.add(schedule);
        Some(&mut draft.frame)
    }

    fn set(&mut self, depth: usize, name: Word, value: Word, identity: i32) -> Option<()> {
        let step = self.now();
        let OpenFrame { call, variables, .. } = self.open.get_mut(depth)?;
        let at = variables.iter().position(|variable| variable.name == name).unwrap_or_else(|| {
            let fresh = || Variable { name, identity: 0, delays: Vec::new(), values: Vec::new() };
            variables.push(Variable { name, ..self.spare_variables.pop().unwrap_or_else(fresh) });
            variables.len() - 1
        });
        let variable = &mut variables[at];
        let value = if identity == 0 { value } else { self.holdings.hold(identity, value, step) };
        let before = std::mem::replace(&mut variable.identity, identity);
        if identity == 0 || identity != before {
            variable.delays.push(Word((step - *call) as i32));
            variable.values.push(value);
        }
        if before != 0 {
            self.holdings.release(before);
        }
        Some(())
    }
}

/// Nothing if the word names a definition that has not been made.
#[inline]
fn stored_value(stored: &[Word], word: i32) -> Option<Word> {
    Word(word).as_definition().map_or(Some(Word(word)), |number| stored.get(number).copied())
}
