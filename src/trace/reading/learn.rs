//! Finds the readings that the probes bear out. Every candidate gets a glance at its first few
//! steps, and only those that pass get a full look.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::counter::Gauges;
use super::place::Part;
use super::survey::{Candidate, Survey};
use super::{Anchor, Holder, Meaning, Reading, Way};
use crate::trace::source::Source;
use crate::trace::store::{Event, Step, Trace};

/// How many of an anchor's steps are looked at, on each probe.
const GLANCE: usize = 9;
const FULL_LOOK: usize = 300;
/// A full look covers the same stretch for every anchor, or the rarest would seem to see the most.
const STRETCH: Step = 1_500;
/// The anchors that get a full look, besides recursive calls.
const PROMISING_ANCHORS: usize = 10;

/// The readings, surest first and one for each variable. They share an anchor.
pub fn learn(probes: &[Trace], source: &Source) -> Vec<Reading> {
    let mut gauges = Gauges::new(probes, source);
    let glances = anchors(probes, source).into_iter().map(|anchor| {
        // A search that walks up and down makes many calls for each new flock.
        let limit = if anchor.event == Event::Call { 4 * GLANCE } else { GLANCE };
        let survey = Survey::new(probes, anchor, limit, &vec![Step::MAX; probes.len()]);
        survey.candidates(&survey.holders(), &mut gauges, source)
    });
    let mut promising = best_first(glances.collect());
    let mut ranks = 0..;
    promising.retain(|found| ranks.next() < Some(PROMISING_ANCHORS) || found[0].recurses);
    // The search may start late, after a table has been filled.
    let start =
        |trace| promising.first().and_then(|found| found[0].reading.anchor.steps(trace).next());
    let ends: Vec<_> = probes.iter().map(|trace| start(trace).unwrap_or(0) + STRETCH).collect();
    let looks = promising.iter().map(|found| {
        let survey = Survey::new(probes, found[0].reading.anchor, FULL_LOOK, &ends);
        survey.candidates(&holders_in(found), &mut gauges, source)
    });
    let found = best_first(looks.collect()).into_iter().next().unwrap_or_default();
    let mut variables = BTreeSet::new();
    let kept = found
        .into_iter()
        .enumerate()
        .filter(|(rank, found)| *rank == 0 || is_worth_offering(found));
    let readings = kept.map(|(_, candidate)| candidate.reading);
    readings.filter(|reading| variables.insert(reading.holder.place.name.clone())).collect()
}

/// A second reading may go wrong later only if it is a set of marks, which is how a missing undo
/// shows. The keys of a memo look like such a set on the way down, and are none.
fn is_worth_offering(Candidate { reading, evidence, .. }: &Candidate) -> bool {
    let Holder { way, each, .. } = &reading.holder;
    let is_keys = matches!(each, Some(Part::Index(_))) && reading.meaning == Meaning::Flock;
    let is_counted = !evidence.counters.is_empty();
    is_counted
        && (evidence.is_exact
            || (way.is_whole() && reading.meaning != Meaning::Targets && !is_keys))
}

/// Sorts each anchor's candidates, and the anchors by their best.
fn best_first(mut anchors: Vec<Vec<Candidate>>) -> Vec<Vec<Candidate>> {
    anchors.retain(|found| !found.is_empty());
    anchors.iter_mut().for_each(|found| found.sort_by_key(rank));
    anchors.sort_by_key(|found| rank(&found[0]));
    anchors
}

fn rank(Candidate { reading, evidence, start, recurses }: &Candidate) -> impl Ord + use<> {
    let times = |is: bool, percent: u64| if is { percent } else { 100 };
    // A line that works out the next flock sees some that are never entered, and misses the root.
    // A recursive call sees the flocks that are turned away at once, which a later line does not;
    // a helper is also asked about flocks that are only considered.
    // So does a loop's variable added to a set, which no counter ever comes to count.
    let is_a_line = reading.anchor.event == Event::Line;
    let is_only_considered =
        reading.current.is_some() && reading.counters.iter().all(|it| it.formula.lags);
    let weight = evidence.weight as u64
        * times(is_a_line && (is_only_considered || evidence.is_left_over), 45)
        * times(evidence.is_exact, 140)
        * times(evidence.starts_at_root, 220)
        * times(
            reading.anchor.event == Event::Call,
            if *recurses && reading.holder.way != Way::History { 170 } else { 40 },
        );
    let Holder { way, place, .. } = &reading.holder;
    let plainness = (reading.meaning, *way, reading.current.is_some(), place.parts.len());
    (Reverse((weight, evidence.flocks)), *start, plainness, reading.anchor)
}

fn anchors(probes: &[Trace], source: &Source) -> Vec<Anchor> {
    let mut seen = BTreeMap::new();
    for trace in probes {
        for step in 0..trace.steps() {
            *seen.entry((trace.event(step), trace.line(step))).or_insert(0) += 1;
        }
    }
    seen.retain(|&(event, _), times| event <= Event::Line && *times > probes.len());
    let mut anchors: Vec<_> = seen
        .into_keys()
        .map(|(event, line)| Anchor { event, lines: [line; 2], every_round: true })
        .collect();
    let is_loop = |it: &&Anchor| it.event == Event::Line && source.is_loop(it.lines[0]);
    let loops: Vec<_> =
        anchors.iter().filter(is_loop).map(|&it| Anchor { every_round: false, ..it }).collect();
    anchors.extend(loops);
    // Code that keeps no set may count its sheep on one line and its wolves on another.
    let is_counting = |it: &&Anchor| it.event == Event::Line && source.counts(it.lines[0]);
    let counting: Vec<_> = anchors.iter().filter(is_counting).map(|it| it.lines[0]).collect();
    for (index, &first) in counting.iter().enumerate() {
        let pair =
            |&second| Anchor { event: Event::Line, lines: [first, second], every_round: true };
        anchors.extend(counting[index + 1..].iter().take(2).map(pair));
    }
    anchors
}

fn holders_in(found: &[Candidate]) -> BTreeSet<Holder> {
    let holders = |Candidate { reading, .. }: &Candidate| {
        let current =
            reading.current.clone().map(|place| Holder { way: Way::Node, each: None, place });
        current.into_iter().chain([reading.holder.clone()])
    };
    found.iter().flat_map(holders).collect()
}
