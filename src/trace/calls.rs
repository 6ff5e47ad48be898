//! A trace's search tree. With a reading, a call is each arrival at a flock, whether by recursion,
//! from a queue or in a loop. Without one, it is a call of a function.

use std::collections::BTreeMap;

use super::reading::{Meaning, Past, Reading, Sighting, Way, count, is_lost};
use super::store::{Event, FrameId, SOLUTION, Step, Trace};
use crate::node_set::{Node, NodeSet};
use crate::tree::{ROOT, Tree};

/// An index into [`Calls::all`].
pub type CallId = usize;

/// How far back to look for the flock that a leap of several nodes set out from.
const LOOK_BACK: usize = 64;

pub struct Call {
    pub flock: Option<NodeSet>,
    pub node: Option<Node>,
    pub frame: FrameId,
    pub enter: Step,
    /// Its last step; `Step::MAX` if the trace is cut before that.
    pub leave: Step,
    /// The call that it moved on from.
    pub parent: Option<CallId>,
    /// The call that was under way around it. A queue's calls have none.
    pub outer: Option<CallId>,
    /// The first call that had the same flock.
    pub first: CallId,
    pub moves: Vec<CallId>,
    /// From it down, itself included.
    pub calls: u32,
    pub pruned: u32,
    /// Whether its flock is lost, and it goes no further.
    pub is_pruned: bool,
}

#[derive(Default)]
pub struct Calls {
    /// In the order that they are entered.
    pub all: Vec<Call>,
    /// Each call whose flock is safe and has more sheep than any before, with those sheep.
    pub rises: Vec<(CallId, usize)>,
    pub pruned: Vec<CallId>,
    /// The calls that had each flock, by its hash.
    by_flock: BTreeMap<u64, Vec<CallId>>,
}

/// Finds a trace's calls, a stretch of steps at a time.
#[derive(Default)]
pub struct Finder {
    calls: Calls,
    next: Step,
    past: Past,
    /// How often each node has been entered from each flock, by its hash.
    moves_made: BTreeMap<(u64, Node), usize>,
}

impl Finder {
    /// Looks at up to `steps` more steps, and says whether any are left.
    pub fn advance(&mut self, trace: &Trace, reading: Option<&Reading>, steps: Step) -> bool {
        let stretch = self.next..self.next.saturating_add(steps).min(trace.steps());
        self.next = stretch.end;
        if let Some(reading) = reading {
            for step in stretch.filter(|&step| reading.anchor.is_at(trace, step)) {
                if let Some(sighting) = reading.read_next(trace, step, &mut self.past) {
                    self.calls.add_flock(trace, reading, step, sighting, &mut self.moves_made);
                }
            }
        } else {
            let frames = trace.frame_ids().skip(self.calls.all.len());
            for frame in frames.take_while(|&frame| trace.frame(frame).call < stretch.end) {
                self.calls.add_frame(trace, frame);
            }
        }
        self.next < trace.steps()
    }

    pub fn finish(mut self, trace: &Trace, reading: Option<&Reading>) -> Calls {
        self.advance(trace, reading, Step::MAX);
        self.calls.add_totals(trace);
        self.calls
    }
}

impl Calls {
    pub fn new(trace: &Trace, reading: Option<&Reading>) -> Self {
        Finder::default().finish(trace, reading)
    }

    /// The innermost call that is under way.
    pub fn at(&self, step: Step) -> Option<CallId> {
        let last = self.all.partition_point(|call| call.enter <= step).checked_sub(1);
        self.around(last, step)
    }

    /// `last` is the last call that is entered by `step`.
    fn around(&self, last: Option<CallId>, step: Step) -> Option<CallId> {
        std::iter::successors(last, |&id| self.all[id].outer).find(|&id| self.all[id].leave >= step)
    }

    /// `id`, the call that it moved on from, and so on.
    pub fn up_from(&self, id: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(Some(id), |&id| self.all[id].parent)
    }

    pub fn with_flock(&self, flock: NodeSet) -> &[CallId] {
        self.by_flock.get(&flock.hash()).map_or(&[], Vec::as_slice)
    }

    /// Empty without a reading.
    pub fn flock(&self, id: CallId) -> NodeSet {
        self.all[id].flock.unwrap_or_default()
    }

    /// A variable that is marked and unmarked around a call is followed line by line.
    pub fn flock_at(&self, trace: &Trace, reading: &Reading, step: Step) -> Option<NodeSet> {
        let call = &self.all[self.at(step)?];
        let is_marked = reading.anchor.event == Event::Call
            && reading.meaning == Meaning::Flock
            && reading.holder.way.is_whole();
        let read_now = || {
            // The first call's step is where `Way::Changed` finds what the entries were.
            let mut past = Past::default();
            reading.read_next(trace, self.all[0].enter, &mut past);
            reading.read_next(trace, step, &mut past)
        };
        is_marked.then(read_now).flatten().map(|sighting| sighting.flock).or(call.flock)
    }

    /// As [`Self::flock_at`], in the order gathered.
    pub fn route_at(&self, trace: &Trace, reading: &Reading, step: Step) -> Option<Vec<Node>> {
        Some(self.route(trace, self.at(step)?, self.flock_at(trace, reading, step)?))
    }

    /// The nodes of `id`'s flock, in the order gathered. Within a leap, parents come first.
    pub fn route(&self, trace: &Trace, id: CallId, flock: NodeSet) -> Vec<Node> {
        let mut stages: Vec<_> = self.up_from(id).map(|id| self.flock(id) & flock).collect();
        stages.reverse();
        let (mut route, mut gathered) = (Vec::new(), NodeSet::EMPTY);
        for stage in stages.into_iter().chain([flock]) {
            let fresh = stage - gathered;
            let in_order = trace.tree.top_down().iter().filter(|&&node| fresh.contains(node));
            route.extend(in_order.take(fresh.len()));
            gathered |= stage;
        }
        route
    }

    fn add_frame(&mut self, trace: &Trace, id: FrameId) {
        let frame = trace.frame(id);
        let caller = (frame.caller as CallId).checked_sub(1);
        self.push(id, frame.call, frame.end, caller, caller);
    }

    fn push(
        &mut self,
        frame: FrameId,
        enter: Step,
        leave: Step,
        parent: Option<CallId>,
        outer: Option<CallId>,
    ) -> &mut Call {
        let first = self.all.len();
        if let Some(parent) = parent {
            self.all[parent].moves.push(first);
        }
        let (flock, node, moves) = (None, None, Vec::new());
        let (calls, pruned, is_pruned) = (1, 0, false);
        self.all.push(Call {
            flock,
            node,
            frame,
            enter,
            leave,
            parent,
            outer,
            first,
            moves,
            calls,
            pruned,
            is_pruned,
        });
        &mut self.all[first]
    }

    fn add_flock(
        &mut self,
        trace: &Trace,
        reading: &Reading,
        step: Step,
        sighting @ Sighting { flock, node }: Sighting,
        moves_made: &mut BTreeMap<(u64, Node), usize>,
    ) {
        // A history only grows: returning from a function gives nothing up.
        let outlives_frames = reading.holder.way == Way::History;
        let frame = trace.frame_at(step);
        let mut outer = self.around(self.all.len().checked_sub(1), step);
        if let Some(last) =
            outer.map(|id| &mut self.all[id]).filter(|last| outlives_frames || last.frame == frame)
        {
            if last.flock == Some(flock)
                && (outlives_frames || node.is_none_or(|_| node == last.node))
            {
                return;
            }
            (last.leave, outer) = (step - 1, last.outer);
        }
        let parent = self.parent_of(&trace.tree, sighting, outer, moves_made);
        let fresh = flock - parent.map_or(NodeSet::EMPTY, |parent| self.flock(parent));
        let newest = trace.tree.top_down().iter().rfind(|&&node| fresh.contains(node)).copied();
        let named = node.filter(|&node| fresh.is_empty() || fresh.contains(node));
        let leave = trace.frame(if outlives_frames { SOLUTION } else { frame }).end;
        let same = self.by_flock.entry(flock.hash()).or_default();
        same.push(self.all.len());
        let first = same[0];
        let call = self.push(frame, step, leave, parent, outer);
        (call.flock, call.first, call.node) = (Some(flock), first, named.or(newest));
    }

    /// A trace does not say who put a state in a queue. But equal flocks have equal moves, so
    /// each call with the flock before it is given each move once.
    fn parent_of(
        &self,
        tree: &Tree,
        Sighting { flock, node }: Sighting,
        outer: Option<CallId>,
        moves_made: &mut BTreeMap<(u64, Node), usize>,
    ) -> Option<CallId> {
        if outer.is_some_and(|outer| (flock - self.flock(outer)).len() <= 1) {
            return outer;
        }
        let nodes =
            node.map_or(flock, |node| NodeSet::EMPTY.with(node)) - NodeSet::EMPTY.with(ROOT);
        let before = |node| flock - NodeSet::EMPTY.with(node);
        let choices = nodes.iter().filter_map(|node| {
            let (key, callers) = ((before(node).hash(), node), self.with_flock(before(node)));
            let made = moves_made.get(&key).copied().unwrap_or(0);
            Some((
                (is_lost(tree, before(node)), made >= callers.len()),
                *callers.get(made).or(callers.last())?,
                key,
            ))
        });
        if let Some((_, parent, key)) = choices.min() {
            *moves_made.entry(key).or_default() += 1;
            return Some(parent);
        }
        let mut recent = (0..self.all.len()).rev().take(LOOK_BACK);
        let same = self.with_flock(flock).first().copied();
        outer.or(same).or_else(|| recent.find(|&id| (self.flock(id) - flock).is_empty()))
    }

    fn add_totals(&mut self, trace: &Trace) {
        for id in (0..self.all.len()).rev() {
            let call = &mut self.all[id];
            call.is_pruned = call.moves.is_empty()
                && call.flock.is_some_and(|flock| is_lost(&trace.tree, flock));
            call.pruned += u32::from(call.is_pruned);
            let (calls, pruned) = (call.calls, call.pruned);
            if let Some(parent) = call.parent {
                self.all[parent].calls += calls;
                self.all[parent].pruned += pruned;
            }
        }
        for id in 0..self.all.len() {
            self.pruned.extend(self.all[id].is_pruned.then_some(id));
            let (sheep, _) = count(&trace.tree, self.flock(id));
            if !is_lost(&trace.tree, self.flock(id))
                && self.rises.last().is_none_or(|&(_, best)| sheep > best)
            {
                self.rises.push((id, sheep));
            }
        }
    }
}
