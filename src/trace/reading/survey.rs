//! Tries every variable, in every way, at one anchor's steps on the probes.

use std::collections::{BTreeMap, BTreeSet};

use super::counter::{Gauges, span};
use super::evidence::{Evidence, Numbers, Samples};
use super::way::Held;
use super::{Anchor, Counter, Holder, Meaning, Place, Reading, Sighting, Way};
use crate::trace::source::Source;
use crate::trace::store::{Event, GLOBALS, Step, Trace};

pub struct Candidate {
    pub reading: Reading,
    pub evidence: Evidence,
    /// The anchor's first step.
    pub start: Option<Step>,
    /// Whether the anchor is the call of a function that calls itself.
    pub recurses: bool,
}

/// A column has an entry for each step, probe after probe.
pub struct Survey<'a> {
    probes: &'a [Trace],
    anchor: Anchor,
    steps: Vec<Vec<Step>>,
    /// For each probe, whether those are all of the anchor's steps.
    is_whole: Vec<bool>,
}

impl<'a> Survey<'a> {
    /// On each probe, at most `limit` steps that come before its entry in `ends`.
    pub fn new(probes: &'a [Trace], anchor: Anchor, limit: usize, ends: &[Step]) -> Self {
        let of_probe = |(trace, &end)| {
            let mut all = anchor.steps(trace).peekable();
            let steps: Vec<_> =
                std::iter::from_fn(|| all.next_if(|&step| step < end)).take(limit).collect();
            (steps, all.peek().is_none())
        };
        let (steps, is_whole) = probes.iter().zip(ends).map(of_probe).unzip();
        Self { probes, anchor, steps, is_whole }
    }

    fn samples(&self) -> impl Iterator<Item = (usize, Step)> + Clone {
        self.steps
            .iter()
            .enumerate()
            .flat_map(|(probe, steps)| steps.iter().map(move |&step| (probe, step)))
    }

    pub fn holders(&self) -> BTreeSet<Holder> {
        let mut holders = BTreeSet::new();
        for (probe, step) in self.samples().filter(|&(probe, _)| probe < 2).step_by(3) {
            let trace = &self.probes[probe];
            // The node may be known only to the caller, as its loop's variable.
            let caller = step.checked_sub(1).filter(|_| self.anchor.event == Event::Call);
            for (place, value) in caller
                .into_iter()
                .chain([step])
                .flat_map(|step| Place::all_at(trace, step, |_| true))
            {
                holders.extend(Holder::all_of(trace, &place, value));
            }
        }
        let places: BTreeSet<_> = holders.iter().map(|holder| holder.place.clone()).collect();
        let steady: BTreeSet<_> =
            places.into_iter().filter(|place| self.is_steady(place)).collect();
        holders.retain(|holder| steady.contains(&holder.place));
        holders
    }

    /// A part of a packed state is always there. The head of a queue is not, and is no state yet.
    fn is_steady(&self, place: &Place) -> bool {
        let whole = Place { parts: Vec::new(), ..place.clone() };
        let shape = |(probe, step): (usize, Step)| {
            let trace = &self.probes[probe];
            let length = trace.values.length(whole.read(trace, step)?);
            Some((length, place.read(trace, step).is_some()))
        };
        let mut shapes = self.samples().filter_map(shape);
        place.parts.is_empty()
            || shapes.next().is_none_or(|first| first.1 && shapes.all(|other| other == first))
    }

    fn is_recursion(&self, (probe, step): (usize, Step)) -> bool {
        let trace = &self.probes[probe];
        let mut headers = trace.frames_at(step).filter(|&frame| frame != GLOBALS).skip(1);
        headers.any(|frame| trace.line(trace.frame(frame).call) == trace.line(step))
    }

    fn column(&self, holder: &Holder) -> Vec<Option<Held>> {
        self.probes
            .iter()
            .zip(&self.steps)
            .flat_map(|(trace, steps)| holder.read(trace, steps))
            .collect()
    }

    fn varies(&self, column: &[Option<Held>]) -> bool {
        let mut rest = column;
        self.steps.iter().any(|steps| {
            let mut held = rest.split_off(..steps.len()).unwrap_or_default().iter().flatten();
            held.next().is_some_and(|first| held.any(|other| other != first))
        })
    }

    /// The last value of each gauge after each step. Of equal gauges, one in a test says most.
    fn numbers(&self, gauges: &mut Gauges, source: &Source) -> Vec<Numbers> {
        let length = self.samples().count();
        let mut columns = BTreeMap::new();
        for (index, (probe, step)) in self.samples().enumerate() {
            let mut note = |&(gauge, value): &(usize, i32)| {
                columns.entry(gauge).or_insert_with(|| vec![None; length])[index] = Some(value);
            };
            gauges.at(probe, step, true).iter().for_each(&mut note);
            for later in span(&self.probes[probe], self.anchor, step) {
                gauges.at(probe, later, false).iter().for_each(&mut note);
            }
        }
        let mut numbers: Vec<Numbers> = columns.into_iter().collect();
        numbers.sort_by_cached_key(|&(gauge, _)| {
            let gauge = &gauges.all[gauge];
            (gauge.place.is_none(), !gauge.line.is_some_and(|line| source.compares(line)))
        });
        let mut distinct = BTreeSet::new();
        numbers.retain(|(_, column)| distinct.insert(column.clone()));
        numbers
    }

    /// Those with enough evidence.
    pub fn candidates(
        &self,
        holders: &BTreeSet<Holder>,
        gauges: &mut Gauges,
        source: &Source,
    ) -> Vec<Candidate> {
        let columns = holders.iter().map(|holder| (holder, self.column(holder)));
        let columns: Vec<_> = columns.filter(|(_, column)| self.varies(column)).collect();
        let nodes = columns.iter().filter(|(holder, _)| holder.way == Way::Node);
        let currents: Vec<_> = [None].into_iter().chain(nodes.map(Some)).collect();
        let recurses =
            self.anchor.event == Event::Call && self.samples().any(|it| self.is_recursion(it));
        let mut numbers = None;
        let mut found = Vec::new();
        for (holder, column) in &columns {
            let currents = &currents[..if holder.way.is_whole() { currents.len() } else { 1 }];
            for (&meaning, current) in holder
                .way
                .meanings()
                .iter()
                .flat_map(|meaning| currents.iter().map(move |current| (meaning, current)))
            {
                if current.is_some_and(|(node, _)| node.place == holder.place) {
                    continue;
                }
                let Some(samples) =
                    self.flocks(column, meaning, current.map(|(_, nodes)| &nodes[..]))
                else {
                    continue;
                };
                let current = current.map(|(holder, _)| holder.place.clone());
                // A number is no evidence for itself.
                let numbers = numbers.get_or_insert_with(|| self.numbers(gauges, source));
                let is_own =
                    |place: &Place| *place == holder.place || Some(place) == current.as_ref();
                let others: Vec<_> = numbers
                    .iter()
                    .filter(|(gauge, _)| !gauges.all[*gauge].place.as_ref().is_some_and(is_own))
                    .collect();
                let is_plain = meaning == Meaning::Flock && holder.way <= Way::Stack;
                let Some(mut evidence) = samples.weigh(&others, is_plain) else { continue };
                // A `for` line sees each flock once for each of its moves, and a history starts empty.
                evidence.is_left_over |=
                    evidence.starts_twice && !source.mentions(self.anchor.lines[0], "for");
                evidence.is_left_over &= holder.way != Way::History;
                let counter = |&(gauge, formula): &(usize, _)| Counter {
                    gauge: gauges.all[gauge].clone(),
                    formula,
                };
                let counters = evidence.counters.iter().map(counter).collect();
                let reading = Reading {
                    anchor: self.anchor,
                    holder: (*holder).clone(),
                    meaning,
                    current,
                    counters,
                };
                found.push(Candidate {
                    reading,
                    evidence,
                    start: self.samples().next().map(|(_, step)| step),
                    recurses,
                });
            }
        }
        found
    }

    fn flocks(
        &self,
        column: &[Option<Held>],
        meaning: Meaning,
        nodes: Option<&[Option<Held>]>,
    ) -> Option<Samples> {
        let (mut samples, mut start) = (Samples::default(), 0);
        for ((trace, steps), &is_whole) in self.probes.iter().zip(&self.steps).zip(&self.is_whole) {
            let node = |index: usize| nodes?[index]?.1;
            let sighting =
                |index| (index, Sighting::of(&trace.tree, meaning, column[index], node(index)));
            samples.add_probe(trace, is_whole, (start..start + steps.len()).map(sighting))?;
            start += steps.len();
        }
        Some(samples)
    }
}
