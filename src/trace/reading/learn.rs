//! Finds the readings that the probes bear out.
//!
//! A fault breaks the very agreement that is looked for, so the evidence on each probe is what
//! agrees *before* the first disagreement. Every candidate gets a glance at the first few steps,
//! and only the promising ones a full look.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::counter::{Formula, Gauges, span};
use super::way::Held;
use super::*;
use crate::trace::source::Source;

/// How many of an anchor's steps are looked at, on each probe.
const GLANCE: usize = 10;
const FULL_LOOK: usize = 160;
/// The anchors that get a full look, besides calls.
const PROMISING_ANCHORS: usize = 8;
/// Flocks with a wolf whose counts must match, over all probes and counters.
const LEAST_EVIDENCE: usize = 8;

struct Candidate {
    reading: Reading,
    evidence: usize,
    /// Whether its counters never disagreed with it.
    is_exact: bool,
    flocks: usize,
    samples: usize,
}

/// The readings, surest first and one for each variable. They share an anchor.
pub fn learn(probes: &[Trace], source: &Source) -> Vec<Reading> {
    let mut gauges = Gauges::new(probes, source);
    let mut glances: Vec<_> = anchors(probes, source)
        .map(|anchor| Survey::new(probes, anchor, GLANCE))
        .map(|survey| survey.candidates(&survey.holders(), &mut gauges, source))
        .filter(|found| !found.is_empty())
        .collect();
    glances.sort_by_key(|found| Reverse(found[0].evidence));
    let is_call = |found: &[Candidate]| found[0].reading.anchor.event == Event::Call;
    let mut looks: Vec<_> = (glances.iter().enumerate())
        .filter(|(rank, found)| *rank < PROMISING_ANCHORS || is_call(found))
        .map(|(_, found)| {
            let survey = Survey::new(probes, found[0].reading.anchor, FULL_LOOK);
            survey.candidates(&holders_in(found), &mut gauges, source)
        })
        .filter(|found| !found.is_empty())
        .collect();
    looks.sort_by_key(|found| (rank(&found[0]), found[0].reading.anchor));

    // A call shows the flocks that are turned away at once too, which a later line never sees.
    let most = looks.first().map_or(0, |found| found[0].evidence);
    let is_good_call = |found: &Vec<Candidate>| {
        is_call(found)
            && (found[0].is_exact || !looks[0][0].is_exact)
            && 3 * found[0].evidence >= 2 * most
    };
    let chosen = looks.iter().position(is_good_call).unwrap_or(0);
    let mut variables = BTreeSet::new();
    let readings = looks.into_iter().nth(chosen).into_iter().flatten().map(|it| it.reading);
    readings.filter(|reading| variables.insert(reading.holder.place.name.clone())).collect()
}

fn rank(candidate: &Candidate) -> impl Ord + use<> {
    let Candidate { reading, evidence, is_exact, flocks, samples } = candidate;
    let plainness = (reading.meaning, reading.holder.way, reading.current.is_some());
    (
        Reverse((*evidence, *is_exact, *flocks)),
        *samples,
        plainness,
        reading.holder.place.parts.len(),
    )
}

fn anchors(probes: &[Trace], source: &Source) -> impl Iterator<Item = Anchor> {
    let mut seen = BTreeMap::new();
    for trace in probes {
        for step in 0..trace.steps() {
            *seen.entry((trace.event(step), trace.line(step))).or_insert(0) += 1;
        }
    }
    seen.retain(|&(event, _), times| event <= Event::Line && *times > probes.len());
    let mut anchors: Vec<_> =
        seen.into_keys().map(|(event, line)| Anchor { event, lines: [line; 2] }).collect();
    // Code that keeps no set may count its sheep on one line and its wolves on another.
    let is_counting = |it: &&Anchor| it.event == Event::Line && source.counts(it.lines[0]);
    let counting: Vec<_> = anchors.iter().filter(is_counting).map(|it| it.lines[0]).collect();
    for (index, &first) in counting.iter().enumerate() {
        let pair = |&second| Anchor { event: Event::Line, lines: [first, second] };
        anchors.extend(counting[index + 1..].iter().take(2).map(pair));
    }
    anchors.into_iter()
}

fn holders_in(found: &[Candidate]) -> BTreeSet<Holder> {
    let holders = |Candidate { reading, .. }: &Candidate| {
        let current =
            reading.current.clone().map(|place| Holder { way: Way::Node, each: None, place });
        current.into_iter().chain([reading.holder.clone()])
    };
    found.iter().flat_map(holders).collect()
}

/// One anchor's steps on every probe. A column has an entry for each, probe after probe.
struct Survey<'a> {
    probes: &'a [Trace],
    anchor: Anchor,
    steps: Vec<Vec<Step>>,
}

/// A flock's sample, as the counters might have it.
struct Sample {
    index: usize,
    /// The sheep and wolves, with and without the node being entered.
    counts: [(usize, usize); 2],
    /// Whether each of those is a flock with a wolf, met for the first time.
    is_news: [bool; 2],
}

impl<'a> Survey<'a> {
    fn new(probes: &'a [Trace], anchor: Anchor, limit: usize) -> Self {
        let steps = probes.iter().map(|trace| anchor.steps(trace).take(limit).collect()).collect();
        Self { probes, anchor, steps }
    }

    fn holders(&self) -> BTreeSet<Holder> {
        let mut holders = BTreeSet::new();
        for (trace, steps) in self.probes.iter().zip(&self.steps).take(2) {
            for &step in steps.iter().skip(1).step_by(4) {
                for (place, value) in Place::all_at(trace, step, |_| true) {
                    holders.extend(Holder::all_of(trace, &place, value));
                }
            }
        }
        holders
    }

    fn column(&self, holder: &Holder) -> Vec<Option<Held>> {
        self.probes
            .iter()
            .zip(&self.steps)
            .flat_map(|(trace, steps)| holder.read(trace, steps))
            .collect()
    }

    /// The last value of each gauge after each step.
    fn numbers(&self, gauges: &mut Gauges) -> BTreeMap<usize, Vec<Option<i32>>> {
        let samples = self
            .steps
            .iter()
            .enumerate()
            .flat_map(|(probe, steps)| steps.iter().map(move |&step| (probe, step)));
        let length = samples.clone().count();
        let mut columns = BTreeMap::new();
        for (index, (probe, step)) in samples.enumerate() {
            for later in span(&self.probes[probe], self.anchor, step) {
                for &(gauge, value) in gauges.at(probe, later) {
                    columns.entry(gauge).or_insert_with(|| vec![None; length])[index] = Some(value);
                }
            }
        }
        columns
    }

    fn varies(&self, column: &[Option<Held>]) -> bool {
        let mut rest = column;
        self.steps.iter().any(|steps| {
            let mut held = rest.split_off(..steps.len()).unwrap_or_default().iter().flatten();
            held.next().is_some_and(|first| held.any(|other| other != first))
        })
    }

    /// Those with enough evidence, best first.
    fn candidates(
        &self,
        holders: &BTreeSet<Holder>,
        gauges: &mut Gauges,
        source: &Source,
    ) -> Vec<Candidate> {
        let columns: Vec<_> = (holders.iter().map(|holder| (holder, self.column(holder))))
            .filter(|(_, column)| self.varies(column))
            .collect();
        if columns.is_empty() {
            return Vec::new();
        }
        let mut numbers: Vec<_> = self.numbers(gauges).into_iter().collect();
        // Of counters that agree alike, the one in a test says most about a fault.
        numbers.sort_by_key(|&(gauge, _)| {
            let gauge = &gauges.all[gauge];
            (gauge.place.is_none(), !source.compares(gauge.line))
        });
        let mut distinct = BTreeSet::new();
        numbers.retain(|(_, column)| distinct.insert(column.clone()));

        let nodes = columns.iter().filter(|(holder, _)| holder.way == Way::Node);
        let currents: Vec<_> = [None].into_iter().chain(nodes.map(Some)).collect();
        let mut found = Vec::new();
        for (holder, column) in &columns {
            for meaning in Meaning::ALL.into_iter().filter(|&meaning| fits(holder.way, meaning)) {
                for current in &currents[..if holder.way.is_whole() { currents.len() } else { 1 }] {
                    let node = |index: usize| current.and_then(|(_, nodes)| nodes[index]?.1);
                    let (samples, is_whole) = self.samples(|tree, index| {
                        Sighting::of(tree, meaning, column[index], node(index))
                    });
                    let Some((counters, evidence, is_exact)) = weigh(&samples, &numbers) else {
                        continue;
                    };
                    let counter = |(gauge, formula): (usize, _)| Counter {
                        gauge: gauges.all[gauge].clone(),
                        formula,
                    };
                    let reading = Reading {
                        anchor: self.anchor,
                        holder: (*holder).clone(),
                        meaning,
                        current: current.map(|(holder, _)| holder.place.clone()),
                        counters: counters.into_iter().map(counter).collect(),
                    };
                    let flocks =
                        samples.iter().flatten().filter(|sample| sample.is_news[0]).count();
                    let is_exact = is_exact && is_whole;
                    found.push(Candidate {
                        reading,
                        evidence,
                        is_exact,
                        flocks,
                        samples: column.len(),
                    });
                }
            }
        }
        found.sort_by_cached_key(rank);
        found
    }

    /// Each probe's samples up to the first that is not joined to the root, and whether all are.
    fn samples(
        &self,
        sighting: impl Fn(&Tree, usize) -> Option<Sighting>,
    ) -> (Vec<Vec<Sample>>, bool) {
        let (mut all, mut is_whole, mut start) = (Vec::new(), true, 0);
        for (Trace { tree, .. }, steps) in self.probes.iter().zip(&self.steps) {
            let mut samples = Vec::new();
            let mut met = [BTreeSet::new(), BTreeSet::new()];
            for index in start..start + steps.len() {
                let Some(Sighting { flock, node }) = sighting(tree, index) else { continue };
                if stray(tree, flock).is_some() {
                    is_whole = false;
                    break;
                }
                let flocks = [flock, flock - node.into_iter().collect()];
                let counts = flocks.map(|flock| count(tree, flock));
                let is_news =
                    [0, 1].map(|it| counts[it].1 > 0 && met[it].insert(flocks[it].hash()));
                samples.push(Sample { index, counts, is_news });
            }
            start += steps.len();
            all.push(samples);
        }
        (all, is_whole)
    }
}

fn fits(way: Way, meaning: Meaning) -> bool {
    match way {
        Way::Node => meaning == Meaning::Targets,
        Way::Stack | Way::History => matches!(meaning, Meaning::Flock | Meaning::Targets),
        Way::Changed => meaning != Meaning::Remaining,
        _ => true,
    }
}

type Witness = (usize, Formula);

/// The counters that agree best, how much evidence they give, and whether they always agree.
fn weigh(
    samples: &[Vec<Sample>],
    numbers: &[(usize, Vec<Option<i32>>)],
) -> Option<(Vec<Witness>, usize, bool)> {
    if 2 * samples.iter().flatten().filter(|sample| sample.is_news[0]).count() < LEAST_EVIDENCE {
        return None;
    }
    let mut best: [Option<((usize, bool), Witness)>; 3] = [None; 3];
    for formula in Formula::all() {
        let lags = usize::from(formula.lags);
        for (gauge, column) in numbers {
            let (mut evidence, mut is_exact) = (0, true);
            for probe in samples {
                for sample in probe {
                    let Some(value) = column[sample.index] else { continue };
                    if value != formula.of_counts(sample.counts[lags]) {
                        is_exact = false;
                        break;
                    }
                    evidence += usize::from(sample.is_news[lags]);
                }
            }
            let best = &mut best[formula.tally as usize];
            if 2 * evidence >= LEAST_EVIDENCE
                && best.is_none_or(|(most, _)| (evidence, is_exact) > most)
            {
                *best = Some(((evidence, is_exact), (*gauge, formula)));
            }
        }
    }
    let evidence = |found: &[Option<((usize, bool), Witness)>]| {
        found.iter().flatten().map(|it| it.0.0).sum::<usize>()
    };
    let (pair, lead) = (evidence(&best[..2]), 2 * evidence(&best[2..]));
    let chosen = if pair >= lead { &best[..2] } else { &best[2..] };
    // A weak second counter is chance, or the best so far, and not a count of this flock.
    let strongest = chosen.iter().flatten().map(|it| it.0.0).max()?;
    let chosen =
        chosen.iter().flatten().filter(|it| 3 * it.0.0 >= strongest.min(3 * LEAST_EVIDENCE));
    let is_exact = chosen.clone().all(|it| it.0.1);
    Some((chosen.map(|it| it.1).collect(), pair.max(lead), is_exact))
        .filter(|it| it.1 >= LEAST_EVIDENCE)
}
