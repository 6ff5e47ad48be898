//! Weighs a candidate's flocks against the solution's own numbers.
//!
//! A fault breaks the very agreement that is looked for, so the evidence on each probe is what
//! agrees *before* the first disagreement. Thousands of candidates are tried on small numbers, so
//! some agree here and there by chance; none does so from the start of every probe.

use super::counter::{Formula, Tally};
use super::{Sighting, count, stray};
use crate::node_set::NodeSet;
use crate::search::is_lost;
use crate::trace::format::Word;
use crate::trace::store::Trace;

/// No fault shows before the first move, so this many samples of each probe must agree.
const FAULTLESS: usize = 2;
/// The most nodes that a greedy search gathers at one go on a probe.
const LONGEST_LEAP: usize = 5;
/// What a counter must match: safe flocks with a wolf, and how many different values among them.
const LEAST_FLOCKS: usize = 7;
const LEAST_VALUES: u32 = 3;

/// The values of one gauge, for each sample.
pub type Numbers = (usize, Vec<Option<i32>>);

/// A flock, as the counters might have it: with, and without, the node being entered.
struct Sample {
    index: usize,
    counts: [(usize, usize); 2],
    /// Whether it has a wolf, and is met for the first time.
    is_news: [bool; 2],
    /// Not joined to the root. A faulty search does get there, but only its counters can say so.
    is_stray: bool,
}

#[derive(Default)]
pub struct Samples {
    /// Each probe's, up to the first that is far larger than any before.
    probes: Vec<Vec<Sample>>,
    is_cut: bool,
    starts_elsewhere: bool,
    is_left_over: bool,
    starts_twice: bool,
    /// What the solution returned on each probe.
    results: Vec<Option<i32>>,
    /// Whether some probe was seen to its end, and gave more sheep than any of its flocks had.
    misses_sheep: bool,
}

pub struct Evidence {
    /// Each a gauge and its formula.
    pub counters: Vec<(usize, Formula)>,
    /// The flocks that they match.
    pub weight: usize,
    /// Whether every flock is possible, and no counter ever disagrees.
    pub is_exact: bool,
    pub starts_at_root: bool,
    pub flocks: usize,
    /// Whether its first sample is missing or lacks its node, and whether that comes twice: signs
    /// of variables that still hold the round before.
    pub is_left_over: bool,
    pub starts_twice: bool,
}

#[derive(Clone, Copy)]
struct Agreement {
    flocks: usize,
    is_exact: bool,
    counter: (usize, Formula),
}

impl Samples {
    /// None if the very first flocks are impossible.
    pub fn add_probe(
        &mut self,
        trace: &Trace,
        is_whole: bool,
        sightings: impl Iterator<Item = (usize, Option<Sighting>)>,
    ) -> Option<()> {
        let tree = &trace.tree;
        self.results.push(trace.result().and_then(Word::as_integer));
        let mut samples = Vec::new();
        let mut met: [Vec<NodeSet>; 2] = Default::default();
        let mut largest = 0;
        let mut sightings = sightings.peekable();
        while let Some((index, sighting)) = sightings.next() {
            let next = sightings.peek().and_then(|&(_, next)| next).filter(|_| samples.is_empty());
            self.is_left_over |= next.is_some_and(|next| {
                sighting.is_none_or(|first| first.node.is_none() && next.node.is_some())
            });
            self.starts_twice |= next.is_some() && sighting == next;
            let Some(Sighting { flock, node }) = sighting else { continue };
            self.starts_elsewhere |= samples.is_empty() && flock.len() > 1;
            let is_stray = stray(tree, flock).is_some();
            let is_leap = flock.len() > largest + LONGEST_LEAP;
            if (is_stray || is_leap) && samples.len() < FAULTLESS {
                return None;
            }
            if is_leap {
                self.is_cut = true;
                break;
            }
            largest = largest.max(flock.len());
            let flocks = [flock, flock - node.into_iter().collect()];
            let counts = flocks.map(|flock| count(tree, flock));
            let is_news =
                [0, 1].map(|it| !is_stray && counts[it].1 > 0 && !met[it].contains(&flocks[it]));
            (0..2).filter(|&it| is_news[it]).for_each(|it| met[it].push(flocks[it]));
            samples.push(Sample { index, counts, is_news, is_stray });
        }
        let most = samples.iter().map(|sample| sample.counts[0].0 as i32).max();
        self.misses_sheep |= is_whole && most < *self.results.last()?;
        self.probes.push(samples);
        Some(())
    }

    /// Of counters that agree alike, the first in `numbers` is taken. A plain set, which is the
    /// flock just as it stands, can do without any, though it then weighs little.
    pub fn weigh(&self, numbers: &[&Numbers], is_plain: bool) -> Option<Evidence> {
        let flocks = self.probes.iter().flatten().filter(|sample| sample.is_news[0]).count();
        let best = |tally: Tally| {
            let formulas =
                Formula::all().filter(|formula| formula.tally == tally && flocks >= LEAST_FLOCKS);
            let all = formulas.flat_map(|formula| {
                numbers.iter().filter_map(move |numbers| self.agreement(numbers, formula))
            });
            all.reduce(|best, next| {
                if (next.flocks, next.is_exact) > (best.flocks, best.is_exact) {
                    next
                } else {
                    best
                }
            })
        };
        let pair: Vec<_> = [Tally::Sheep, Tally::Wolves].into_iter().filter_map(best).collect();
        let mut pair = (pair.iter().map(|it| it.flocks).sum::<usize>(), pair);
        // The best so far agrees with the sheep on the way down, and is no evidence beyond that.
        if let [sheep, wolves] = pair.1[..]
            && wolves.is_exact
            && !sheep.is_exact
        {
            let is_a_count = 2 * sheep.flocks >= wolves.flocks;
            pair =
                (wolves.flocks, is_a_count.then_some(sheep).into_iter().chain([wolves]).collect());
        }
        let lead = best(Tally::Lead).map(|lead| (2 * lead.flocks, vec![lead]));
        let (weight, chosen) = lead.filter(|lead| lead.0 > pair.0).unwrap_or(pair);
        // Wolves alone say nothing of the sheep that are gathered between them.
        if self.misses_sheep && chosen.iter().all(|it| it.counter.1.tally == Tally::Wolves) {
            return None;
        }
        let is_lawful = || is_plain && flocks >= LEAST_FLOCKS && self.keeps_the_rules();
        let weight = if weight == 0 && is_lawful() { flocks / 4 } else { weight };
        (weight > 0).then(|| Evidence {
            counters: chosen.iter().map(|it| it.counter).collect(),
            weight,
            is_exact: !self.is_cut && chosen.iter().all(|it| it.is_exact),
            starts_at_root: !self.starts_elsewhere,
            flocks,
            is_left_over: self.is_left_over,
            starts_twice: self.starts_twice,
        })
    }

    /// Whether it stops where the wolves say so, and holds the sheep that are returned.
    fn keeps_the_rules(&self) -> bool {
        let most_sheep = |probe: &[Sample]| {
            let safe = probe
                .iter()
                .map(|sample| sample.counts[0])
                .filter(|&(sheep, wolves)| !is_lost(sheep as u16, wolves as u16));
            safe.map(|(sheep, _)| sheep as i32).max()
        };
        let mut probes = self.probes.iter().zip(&self.results);
        let is_possible =
            |sample: &Sample| !sample.is_stray && sample.counts[0].1 <= sample.counts[0].0;
        !self.is_cut
            && self.probes.iter().flatten().all(is_possible)
            && probes.clone().all(|(probe, &result)| most_sheep(probe) <= result)
            && probes.any(|(probe, &result)| most_sheep(probe) == result)
    }

    fn agreement(&self, (gauge, column): &Numbers, formula: Formula) -> Option<Agreement> {
        let lags = usize::from(formula.lags);
        let (mut flocks, mut is_exact, mut values) = (0, true, 0u64);
        for probe in &self.probes {
            is_exact &=
                !probe.iter().any(|sample| sample.is_stray && column[sample.index].is_none());
            let read = probe.iter().filter_map(|sample| Some((sample, column[sample.index]?)));
            for (nth, (sample, value)) in read.enumerate() {
                if value != formula.of_counts(sample.counts[lags]) {
                    (nth >= FAULTLESS).then_some(())?;
                    is_exact = false;
                    break;
                }
                // Lost flocks would favour a line that only considers its moves.
                let (sheep, wolves) = sample.counts[lags];
                flocks +=
                    usize::from(sample.is_news[lags] && !is_lost(sheep as u16, wolves as u16));
                values |= 1 << (value & 63);
            }
        }
        let is_enough = flocks >= LEAST_FLOCKS && values.count_ones() >= LEAST_VALUES;
        is_enough.then_some(Agreement { flocks, is_exact, counter: (*gauge, formula) })
    }
}
