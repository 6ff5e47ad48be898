//! Frames and values for drawing. A value is named by its word, so a view can keep what it has drawn.

use serde::Serialize;

use super::Replay;
use crate::trace::format::{INSTANCE_NUMBER, Word};
use crate::trace::reading::{Holder, Place, Way, node_in};
use crate::trace::store::{FrameId, GLOBALS, Line, Step, Text, Value};

#[derive(Debug, Serialize)]
pub struct FrameView {
    /// Empty for the globals.
    pub name: String,
    pub line: Line,
    /// The step at which it was called.
    pub call: Step,
    pub variables: Vec<Variable>,
}

#[derive(Debug, Serialize)]
pub struct Variable {
    pub name: String,
    pub value: i32,
    /// Whether this step is the first to show that value.
    pub changed: bool,
}

/// One level of a value; what it holds is given by word.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "tag", rename_all = "kebab-case")]
pub enum Described {
    None,
    LeftOut,
    Bool { value: bool },
    Number { text: String },
    Text { text: String },
    Opaque { text: String },
    List { r#type: String, length: usize, items: Vec<i32> },
    Set { r#type: String, length: usize, items: Vec<i32> },
    Map { r#type: String, length: usize, entries: Vec<[i32; 2]> },
    Object { r#type: String, entries: Vec<[i32; 2]> },
    Sparse { r#type: String, length: usize, fill: i32, count: usize, entries: Vec<[i32; 2]> },
}

impl Replay {
    /// The globals, `solution`'s frame, and at most `limit` of the innermost after it.
    pub fn frames(&self, step: Step, limit: usize) -> Vec<FrameView> {
        let trace = self.trace();
        let mut line = trace.line(step);
        let mut frames = Vec::new();
        for frame in trace.frames_at(step) {
            if frames.len() < limit || frame == GLOBALS || trace.frame(frame).caller == GLOBALS {
                frames.push(self.frame_view(frame, line, step));
            }
            line = trace.frame(frame).called_from;
        }
        frames.reverse();
        frames
    }

    fn frame_view(&self, frame: FrameId, line: Line, step: Step) -> FrameView {
        let trace = self.trace();
        let variable = |((name, value), changed): ((Text, Word), bool)| Variable {
            name: name.to_string(),
            value: value.0,
            changed,
        };
        let variables = trace.variables(frame, step).zip(trace.changes(frame, step));
        FrameView {
            name: trace.function(frame).to_string(),
            line,
            call: trace.frame(frame).call,
            variables: variables.map(variable).collect(),
        }
    }

    /// What can be named at `step`: the innermost frame of each function, and the globals.
    pub fn visible(&self, step: Step) -> Vec<(String, i32)> {
        let mut visible: Vec<(String, i32)> = Vec::new();
        for (name, value) in
            self.trace().visible(step).map(|(_, name, value)| (name.to_string(), value))
        {
            if visible.iter().all(|(other, _)| *other != name) {
                visible.push((name, value.0));
            }
        }
        visible
    }

    pub fn describe(&self, word: Word) -> Option<Described> {
        let values = &self.trace().values;
        let name = |kind| values.text(kind).to_string();
        let words = |items: &[Word]| items.iter().map(|item| item.0).collect();
        let pairs =
            |entries: &[[Word; 2]]| entries.iter().map(|pair| pair.map(|word| word.0)).collect();
        Some(match values.has(word).then(|| values.get(word))? {
            Value::None => Described::None,
            Value::LeftOut => Described::LeftOut,
            Value::Bool(value) => Described::Bool { value },
            Value::Integer(number) => Described::Number { text: number.to_string() },
            Value::Number(text) => Described::Number { text: text.to_string() },
            Value::Text(text) => Described::Text { text: text.to_string() },
            Value::Opaque(text) => Described::Opaque { text: text.to_string() },
            Value::List { kind, length, items } => {
                Described::List { r#type: name(kind), length, items: words(items) }
            }
            Value::Members { kind, length, items } => {
                Described::Set { r#type: name(kind), length, items: words(items) }
            }
            Value::Map { kind, length, entries } => {
                Described::Map { r#type: name(kind), length, entries: pairs(entries) }
            }
            Value::Object { kind, fields } => {
                let is_number = |[name, _]: &[Word; 2]| values.text(*name).is(INSTANCE_NUMBER);
                let fields =
                    &fields[..fields.len() - usize::from(fields.last().is_some_and(is_number))];
                Described::Object { r#type: name(kind), entries: pairs(fields) }
            }
            Value::Sparse { kind, length, fill, count, entries } => Described::Sparse {
                r#type: name(kind),
                length,
                fill: fill.0,
                count,
                entries: pairs(entries),
            },
        })
    }

    /// What a visible variable says of each node, if it can be laid over the tree: its entry in a
    /// table, or `true` where it is one of a set of nodes.
    pub fn layer(&self, step: Step, name: &str) -> Option<Vec<Option<i32>>> {
        let trace = self.trace();
        let (tree, values) = (&trace.tree, &trace.values);
        let (frame, _, value) = trace.visible(step).find(|(_, other, _)| other.is(name))?;
        let place = Place {
            function: trace.function(frame).to_string(),
            name: name.into(),
            parts: Vec::new(),
        };
        let read = self
            .study
            .readings
            .iter()
            .map(|reading| &reading.holder)
            .find(|holder| holder.place == place);
        let marks = |way| {
            let set =
                Holder { way, each: None, place: place.clone() }.set_in(trace, value, value)?;
            Some(tree.nodes().map(|node| set.contains(node).then_some(Word::TRUE.0)).collect())
        };
        let entries =
            || Some(tree.nodes().map(|node| Some(values.entry(value, node.into())?.0)).collect());
        match (read.map(|holder| holder.way), values.get(value)) {
            (Some(way @ (Way::Members | Way::Mask | Way::ReversedMask)), _) => marks(way),
            (_, Value::List { length, .. } | Value::Sparse { length, .. })
                if length >= tree.node_count() =>
            {
                entries()
            }
            (_, Value::List { .. } | Value::Members { .. }) => marks(Way::Members),
            (_, Value::Map { entries: pairs, .. })
                if pairs.iter().all(|[key, _]| node_in(tree, *key).is_some()) =>
            {
                entries()
            }
            (_, Value::Object { .. })
                if tree.nodes().any(|node| values.entry(value, node.into()).is_some()) =>
            {
                entries()
            }
            _ => None,
        }
    }
}
