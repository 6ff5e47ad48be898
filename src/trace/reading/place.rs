//! Names a value in a way that holds from one trace of a solution to the next.

use crate::trace::format::{INSTANCE_NUMBER, Word};
use crate::trace::source::Source;
use crate::trace::store::{FrameId, Step, Trace, Value, Values};

/// A longer list is a table and not a packed state. Every probe has more edges than this.
const LONGEST_TUPLE: usize = 6;
const DEEPEST_PART: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Field(String),
    Index(usize),
}

impl Part {
    pub fn of(&self, values: &Values, whole: Word) -> Option<Word> {
        match (self, values.get(whole)) {
            (Self::Field(name), _) => values.field(whole, name),
            (Self::Index(index), Value::List { .. } | Value::Map { .. }) => {
                values.entry(whole, *index)
            }
            _ => None,
        }
    }

    pub fn all_of(values: &Values, whole: Word) -> Vec<Self> {
        match values.get(whole) {
            Value::Map { length: 2, .. }
                if (0..2).all(|key| values.entry(whole, key).is_some()) =>
            {
                vec![Self::Index(0), Self::Index(1)]
            }
            Value::Object { fields, .. } | Value::Map { entries: fields, .. } => fields
                .iter()
                .map(|[name, _]| values.text(*name).to_string())
                .filter(|name| name.starts_with(|first: char| !first.is_ascii_digit()))
                .map(Self::Field)
                .collect(),
            Value::List { length: 1..=LONGEST_TUPLE, items, .. } => {
                (0..items.len()).map(Self::Index).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A variable, or a part of one, in the innermost frame of a function.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// Empty for a global.
    pub function: String,
    pub name: String,
    pub parts: Vec<Part>,
}

impl Place {
    /// Every place that has a value at `step`, among the variables whose names are `wanted`.
    pub fn all_at(trace: &Trace, step: Step, wanted: impl Fn(&str) -> bool) -> Vec<(Self, Word)> {
        let mut places = Vec::new();
        for (frame, name, value) in trace.visible(step) {
            let name = name.to_string();
            if wanted(&name) {
                let function = trace.function(frame).to_string();
                let place = Self { function, name, parts: Vec::new() };
                place.add_with_parts(&trace.values, value, &mut places);
            }
        }
        places
    }

    /// Those whose variable is named on `step`'s line.
    pub fn mentioned_at(trace: &Trace, source: &Source, step: Step) -> Vec<(Self, Word)> {
        Self::all_at(trace, step, |name| source.mentions(trace.line(step), name))
    }

    fn add_with_parts(self, values: &Values, value: Word, places: &mut Vec<(Self, Word)>) {
        if self.parts.len() < DEEPEST_PART {
            for part in Part::all_of(values, value) {
                let Some(inner) = part.of(values, value) else { continue };
                let mut place = self.clone();
                place.parts.push(part);
                place.add_with_parts(values, inner, places);
            }
        }
        places.push((self, value));
    }

    /// The open frames of its function, innermost first.
    pub fn frames<'a>(&'a self, trace: &'a Trace, step: Step) -> impl Iterator<Item = FrameId> {
        trace.frames_at(step).filter(|&frame| trace.function(frame).is(&self.function))
    }

    pub fn read(&self, trace: &Trace, step: Step) -> Option<Word> {
        self.read_in(trace, self.frames(trace, step).next()?, step)
    }

    pub fn read_in(&self, trace: &Trace, frame: FrameId, step: Step) -> Option<Word> {
        self.within(trace, trace.value(frame, &self.name, step)?)
    }

    fn within(&self, trace: &Trace, variable: Word) -> Option<Word> {
        self.parts.iter().try_fold(variable, |whole, part| part.of(&trace.values, whole))
    }

    /// Its values up to `step`, newest first, each with the step at which it first showed.
    pub fn values_until<'a>(
        &'a self,
        trace: &'a Trace,
        step: Step,
    ) -> impl Iterator<Item = (Step, Word)> {
        let frame = self.frames(trace, step).next();
        let all =
            frame.into_iter().flat_map(move |frame| trace.values_until(frame, &self.name, step));
        let mut values = all
            .map_while(|(step, variable)| Some((step, self.within(trace, variable)?)))
            .peekable();
        std::iter::from_fn(move || {
            let mut since = values.next()?;
            while let Some(earlier) = values.next_if(|&(_, value)| value == since.1) {
                since = earlier;
            }
            Some(since)
        })
    }

    /// The step at which the value that it has at `step` first showed.
    pub fn written_at(&self, trace: &Trace, step: Step) -> Option<Step> {
        self.values_until(trace, step).next().map(|(since, _)| since)
    }

    /// The word by which a line would refer to it.
    pub fn last_name(&self) -> &str {
        match self.parts.last() {
            Some(Part::Field(name)) if name != INSTANCE_NUMBER => name,
            _ => &self.name,
        }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.name)?;
        self.parts.iter().try_for_each(|part| match part {
            Part::Field(name) if name == INSTANCE_NUMBER => Ok(()),
            Part::Field(name) => write!(out, ".{name}"),
            Part::Index(index) => write!(out, "[{index}]"),
        })
    }
}
