//! A solution's own counts of its flock, which are the evidence for a reading.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::{Anchor, Place};
use crate::trace::format::Word;
use crate::trace::source::Source;
use crate::trace::store::{Event, Line, Step, Trace};

/// A count is looked for this many steps after the flock is seen.
const LONGEST_SPAN: Step = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tally {
    Sheep,
    Wolves,
    Lead,
}

/// A number that a line mentions, or with no place the one that it returns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gauge {
    /// None for any number at the very step at which the flock is seen.
    pub line: Option<Line>,
    pub event: Event,
    pub place: Option<Place>,
}

/// How a number follows from a flock.
#[derive(Clone, Copy, Debug)]
pub struct Formula {
    pub tally: Tally,
    /// Negative in a heap's key, and for wolves minus sheep.
    sign: i32,
    /// Some leave out the root's sheep, and some keep the room for wolves and not the lead.
    less: i32,
    /// Whether the node being entered is not counted yet.
    pub lags: bool,
}

#[derive(Clone, Debug)]
pub struct Counter {
    pub gauge: Gauge,
    pub formula: Formula,
}

impl Formula {
    pub fn all() -> impl Iterator<Item = Self> {
        use Tally::*;
        let shapes = [
            (Sheep, 1, 0),
            (Wolves, 1, 0),
            (Lead, 1, 0),
            (Sheep, 1, 1),
            (Sheep, -1, 0),
            (Lead, 1, 1),
            (Lead, -1, 0),
        ];
        let with = move |lags| shapes.map(|(tally, sign, less)| Self { tally, sign, less, lags });
        [false, true].into_iter().flat_map(with)
    }

    pub fn of_counts(self, (sheep, wolves): (usize, usize)) -> i32 {
        let tally = match self.tally {
            Tally::Sheep => sheep as i32,
            Tally::Wolves => wolves as i32,
            Tally::Lead => sheep as i32 - wolves as i32,
        };
        self.sign * (tally - self.less)
    }

    /// The tally that a counter's `value` stands for.
    pub fn tally_in(self, value: i32) -> i32 {
        self.sign * value + self.less
    }
}

/// The steps at which the counts of the flock seen at `step` may show.
pub fn span(trace: &Trace, anchor: Anchor, step: Step) -> Range<Step> {
    let frame_end = trace.frame(trace.frame_at(step)).end.saturating_add(1);
    let end = frame_end.min(step + LONGEST_SPAN).min(trace.steps());
    step..(step + 1..end).find(|&later| anchor.is_at(trace, later)).unwrap_or(end)
}

impl Counter {
    /// Its value for the flock seen at `step`, and the step at which it has that value.
    pub fn read(&self, trace: &Trace, anchor: Anchor, step: Step) -> Option<(Step, i32)> {
        let Gauge { line, event, place } = &self.gauge;
        let is_there = |&at: &Step| (Some(trace.line(at)), trace.event(at)) == (*line, *event);
        let at = line.map_or(Some(step), |_| span(trace, anchor, step).rfind(is_there))?;
        Some((at, place.as_ref()?.read(trace, at)?.as_integer()?))
    }
}

type Numbers = Vec<(usize, i32)>;

/// The numbers at each step of the probes, worked out once for all anchors.
pub struct Gauges<'a> {
    probes: &'a [Trace],
    source: &'a Source,
    ids: BTreeMap<Gauge, usize>,
    pub all: Vec<Gauge>,
    known: Vec<BTreeMap<(Step, bool), Numbers>>,
}

impl<'a> Gauges<'a> {
    pub fn new(probes: &'a [Trace], source: &'a Source) -> Self {
        let known = vec![BTreeMap::new(); probes.len()];
        Self { probes, source, ids: BTreeMap::new(), all: Vec::new(), known }
    }

    /// Each gauge's index in `all`, with its value.
    pub fn at(&mut self, probe: usize, step: Step, is_anchor: bool) -> &Numbers {
        let trace = &self.probes[probe];
        self.known[probe].entry((step, is_anchor)).or_insert_with(|| {
            let (line, event) = ((!is_anchor).then(|| trace.line(step)), trace.event(step));
            let values = if event == Event::Return {
                vec![(None, trace.frame(trace.frame_at(step)).result)]
            } else {
                let is_wanted =
                    |name: &str| line.is_none_or(|line| self.source.mentions(line, name));
                let places = Place::all_at(trace, step, is_wanted);
                places.into_iter().map(|(place, value)| (Some(place), value)).collect()
            };
            let number = |(place, value): (_, Word)| {
                let value = value.as_integer()?;
                let id = self.ids.entry(Gauge { line, event, place }).or_insert_with_key(|gauge| {
                    self.all.push(gauge.clone());
                    self.all.len() - 1
                });
                Some((*id, value))
            };
            values.into_iter().filter_map(number).collect()
        })
    }
}
