//! How a solution offers itself its moves: the variable that runs through them, and its loop.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::node_set::{Node, NodeSet};
use crate::trace::calls::CallId;
use crate::trace::reading::{Place, node_in};
use crate::trace::store::{Event, Line, Step};
use crate::trace::study::{Run, Study};

/// The calls of each probe that the mover is learnt from.
const CALLS_TO_LEARN_FROM: usize = 16;
const MOST_OWN_STEPS: usize = 20_000;

/// A call's steps, without those of the calls nested in it. Where a queue `branches`, they end
/// with the round of its loop: what is taken from it next is no move of this call's.
pub fn own_steps(Run { trace, calls }: &Run, id: CallId, branches: bool) -> Vec<Step> {
    let call = &calls.all[id];
    let is_next_round = |step| {
        branches && trace.frame_at(step) == call.frame && trace.line(step) < trace.line(call.enter)
    };
    let (mut steps, mut step) = (Vec::new(), call.enter);
    while step <= call.leave.min(trace.steps() - 1)
        && steps.len() < MOST_OWN_STEPS
        && !is_next_round(step)
    {
        match calls.at(step).filter(|&inner| inner != id) {
            Some(inner) => step = calls.all[inner].leave,
            None => steps.push(step),
        }
        step = step.saturating_add(1);
    }
    steps
}

pub struct Mover {
    pub place: Place,
    /// The line that gives it each node, and the line that runs next.
    pub writer: Line,
    body: Line,
    /// The loop that `writer` heads or is in.
    pub header: Line,
    /// The lines that make a move, or queue one; commonest first.
    pub move_lines: Vec<Line>,
}

/// The steps during which one node is considered.
pub struct Offer {
    pub node: Node,
    pub steps: Vec<Step>,
}

impl Mover {
    /// It has been each node moved to, and as few others as may be.
    pub fn learn(study: &Study, branches: bool) -> Option<Self> {
        let samples: Vec<_> = (study.probes.iter())
            .flat_map(|run| {
                (0..run.calls.all.len().min(CALLS_TO_LEARN_FROM)).map(move |call| (run, call))
            })
            .map(|(run, call)| (run, call, own_steps(run, call, branches)))
            .collect();
        let mut scores: BTreeMap<Place, (usize, Reverse<usize>)> = BTreeMap::new();
        let mut moves = 0;
        for (run, call, steps) in &samples {
            let made = moves_of(run, *call);
            moves += made.len();
            for (place, nodes) in nodes_mentioned(study, run, steps) {
                let (covered, Reverse(offered)) = scores.entry(place).or_default();
                *covered += (nodes & made).len();
                *offered += nodes.len();
            }
        }
        let (place, (covered, _)) =
            scores.into_iter().max_by_key(|(place, score)| (*score, Reverse(place.parts.len())))?;
        let writes = samples.iter().flat_map(|(Run { trace, .. }, _, steps)| {
            let is_written = |&&step: &&Step| place.written_at(trace, step) == Some(step);
            steps.iter().filter(is_written).map(|&step| (trace.line_before(step), trace.line(step)))
        });
        let (writer, body) = *commonest(writes).first().filter(|_| 5 * covered >= 4 * moves)?;
        let header = study.source.loop_above(writer).unwrap_or(writer);
        let mut mover = Self { place, writer, body, header, move_lines: Vec::new() };
        mover.move_lines = commonest(samples.iter().flat_map(|(run, call, steps)| {
            let made = moves_of(run, *call);
            let offers =
                mover.offers(run, steps).into_iter().filter(move |offer| made.contains(offer.node));
            offers.filter_map(|offer| Some(run.trace.line(*offer.steps.last()?)))
        }));
        Some(mover)
    }

    /// The offers among a call's own `steps`.
    pub fn offers(&self, Run { trace, .. }: &Run, steps: &[Step]) -> Vec<Offer> {
        let offer = |(index, &step): (usize, &Step)| {
            let starts = trace.line(step) == self.body && trace.line_before(step) == self.writer;
            let node = node_in(&trace.tree, self.place.read(trace, step).filter(|_| starts)?)?;
            let frame = trace.frame_at(step);
            // A callback's body starts on the very line that writes its argument.
            let is_callback = trace.event(step) == Event::Call;
            let is_within = |&&later: &&Step| {
                later <= trace.frame(frame).end
                    && (later == step
                        || is_callback
                        || trace.frame_at(later) != frame
                        || trace.line(later) > self.writer)
            };
            Some(Offer {
                node,
                steps: steps[index..].iter().take_while(is_within).copied().collect(),
            })
        };
        steps.iter().enumerate().filter_map(offer).collect()
    }
}

fn moves_of(Run { calls, .. }: &Run, call: CallId) -> NodeSet {
    let nodes: NodeSet =
        calls.all[call].moves.iter().filter_map(|&next| calls.all[next].node).collect();
    nodes - calls.flock(call)
}

/// The nodes that each place is, on the lines that mention it.
fn nodes_mentioned(
    study: &Study,
    Run { trace, .. }: &Run,
    steps: &[Step],
) -> BTreeMap<Place, NodeSet> {
    let mut nodes: BTreeMap<Place, NodeSet> = BTreeMap::new();
    for &step in steps {
        for (place, value) in Place::mentioned_at(trace, &study.source, step) {
            if let Some(node) = node_in(&trace.tree, value) {
                nodes.entry(place).or_default().insert(node);
            }
        }
    }
    nodes
}

/// The distinct items, commonest first.
pub fn commonest<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut times: BTreeMap<T, usize> = BTreeMap::new();
    items.for_each(|item| *times.entry(item).or_default() += 1);
    let mut distinct: Vec<_> = times.keys().copied().collect();
    distinct.sort_by_key(|item| Reverse(times[item]));
    distinct
}
