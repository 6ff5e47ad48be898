//! One call of the search, and the walk from a call to the calls that it makes.

use std::ops::Range;

use super::Log;
use super::sets::SetRecord;
use crate::node_set::{Node, NodeSet};
use crate::search::{Position, Reason};
use crate::tree::ROOT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The first unpruned call with its set.
    First,
    /// Explores a set again.
    Repeat,
    Pruned(Reason),
}

#[derive(Clone, Copy)]
pub struct Call<'log> {
    pub node: Node,
    /// 0 for the root.
    pub depth: u16,
    /// From 1.
    pub number: u64,
    pub kind: Kind,
    /// From its `enter` to its `leave`, itself included.
    pub calls: u64,
    pub pruned: u64,
    pub(super) pruned_before: u64,
    record: Option<&'log SetRecord>,
}

impl Call<'_> {
    pub fn is_pruned(&self) -> bool {
        matches!(self.kind, Kind::Pruned(_))
    }

    /// The number of the earlier call that had this set.
    pub fn first_call(&self) -> Option<u64> {
        self.record.map(|record| record.first_call).filter(|&first| first != self.number)
    }

    /// Earlier calls gave two ticks each, apart from the ancestors, which have not been left.
    /// For a call left open by a cut, the range runs past the end of the log.
    #[inline]
    pub(crate) fn ticks(&self) -> Range<u64> {
        let enter = 2 * (self.number - 1) + self.pruned_before - u64::from(self.depth);
        enter..enter + 2 * self.calls + self.pruned
    }

    /// Whether it, or a call beneath it, enters one of `nodes`.
    pub(super) fn reaches(&self, nodes: NodeSet) -> bool {
        let explored = self.record.filter(|_| !self.is_pruned());
        let entered = explored.map_or(NodeSet::EMPTY, |record| record.beneath).with(self.node);
        !(entered & nodes).is_empty()
    }
}

impl Log {
    pub fn root(&self) -> (Call<'_>, Position) {
        let outside = Position::outside();
        (self.call_entering(&outside, ROOT, 0, 1, 0), self.search.entered(&outside, ROOT))
    }

    /// The position of `call`, given that of its caller.
    pub fn position_of(&self, call: &Call, caller: &Position) -> Position {
        self.search.entered(caller, call.node)
    }

    /// The recorded calls that `call`, standing at `position`, makes.
    #[inline]
    pub fn moves<'log, 'a>(
        &'log self,
        call: &Call,
        position: &'a Position,
    ) -> impl Iterator<Item = Call<'log>> + use<'log, 'a> {
        let nodes = if call.is_pruned() { &[] } else { self.search.moves(position) };
        let (depth, mut number, mut pruned_before) =
            (call.depth + 1, call.number + 1, call.pruned_before);
        nodes.iter().map_while(move |&node| {
            let is_recorded = number <= self.totals.calls;
            let next = is_recorded
                .then(|| self.call_entering(position, node, depth, number, pruned_before))?;
            number += next.calls;
            pruned_before += next.pruned;
            Some(next)
        })
    }

    #[inline]
    fn call_entering(
        &self,
        from: &Position,
        node: Node,
        depth: u16,
        number: u64,
        pruned_before: u64,
    ) -> Call<'_> {
        let pruned = |reason, record| {
            let kind = Kind::Pruned(reason);
            Call { node, depth, number, kind, calls: 1, pruned: 1, pruned_before, record }
        };
        if let Some(reason) = self.search.reason_to_prune(from, node) {
            return pruned(reason, None);
        }
        let record = self.sets.find(&from.flock.with(node)).expect("every recorded set is stored");
        let kind = if record.first_call == number { Kind::First } else { Kind::Repeat };
        if kind == Kind::Repeat && self.search.rules.prunes_seen {
            return pruned(Reason::Seen, Some(record));
        }
        let (calls, pruned) = (record.calls, record.pruned);
        Call { node, depth, number, kind, calls, pruned, pruned_before, record: Some(record) }
    }

    pub fn enter_step(&self, call: &Call) -> u64 {
        self.step_of_tick(call.ticks().start)
    }

    /// None for a call that a cut left open.
    pub fn leave_step(&self, call: &Call) -> Option<u64> {
        let end = call.ticks().end;
        (end <= self.ticks()).then(|| self.step_of_tick(end - 1))
    }
}
