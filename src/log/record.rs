//! The depth-first search itself, which fills a log.

use super::sets::Sets;
use super::{Log, Rise, Totals};
use crate::node_set::{Node, NodeSet};
use crate::search::{Position, Reason, Search};
use crate::strategy::Strategy;
use crate::tree::{MAX_NODES, ROOT, Tree};

/// Every step is a safe integer in JavaScript.
pub const MAX_STEPS: u64 = (1 << 53) - 1;

/// Where recording stops. It counts work and not time, so a link shows the same step everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Moves tried by first visits. The worst legal tree takes under 7,000.
    pub moves: u32,
    pub steps: u64,
}

impl Budget {
    /// Links point into logs cut at this budget, so it may grow but must never shrink.
    pub const DEFAULT: Self = Self { moves: 200_000, steps: MAX_STEPS };
}

impl Log {
    pub fn record(tree: &Tree, strategy: Strategy) -> Self {
        Self::record_within(tree, strategy, Budget::DEFAULT)
    }

    /// The root is always entered, whatever the budget.
    pub fn record_within(tree: &Tree, strategy: Strategy, budget: Budget) -> Self {
        let search = Search::new(tree, strategy);
        let mut recorder = Recorder {
            search: &search,
            sets: Sets::default(),
            rises: Vec::new(),
            totals: Totals { complete: true, calls: 1, ..Totals::default() },
            open_calls: 0,
            moves_left: budget.moves,
            // The rises are left out of the running count, and there is at most one for each node.
            max_ticks: budget.steps.saturating_sub(MAX_NODES as u64),
        };
        recorder.explore(&Position::outside(), ROOT);

        let steps = recorder.ticks() + recorder.rises.len() as u64;
        let Recorder { mut sets, rises, mut totals, .. } = recorder;
        sets.shrink_to_fit();
        totals.steps = steps;
        totals.sets = sets.count();
        totals.pruned_wolves = totals.pruned - totals.pruned_no_sheep - totals.pruned_seen;
        totals.repeats = totals.calls - totals.sets - totals.pruned_wolves - totals.pruned_no_sheep;
        Self { search, sets, rises, totals }
    }
}

struct Recorder<'a> {
    search: &'a Search,
    sets: Sets,
    rises: Vec<Rise>,
    totals: Totals,
    open_calls: u64,
    moves_left: u32,
    max_ticks: u64,
}

impl Recorder<'_> {
    /// Runs a call, already counted, whose set is new. Returns the nodes entered beneath it.
    /// The recursion is as deep as the tree has nodes.
    fn explore(&mut self, from: &Position, node: Node) -> NodeSet {
        let search = self.search;
        let position = search.entered(from, node);
        let (call, pruned_before) = (self.totals.calls, self.totals.pruned);
        let place = self.sets.open(position.flock, call);
        self.open_calls += 1;
        if !search.rules.best_on_leaving {
            self.raise_best(position.sheep, call);
        }

        let mut beneath = NodeSet::EMPTY;
        for &next in search.moves(&position) {
            self.try_move(&position, next, &mut beneath);
            if !self.totals.complete {
                break;
            }
        }

        if self.totals.complete {
            if search.rules.best_on_leaving {
                self.raise_best(position.sheep, call);
            }
            self.open_calls -= 1;
        }
        let record = self.sets.record_mut(place);
        record.calls = self.totals.calls - call + 1;
        record.pruned = self.totals.pruned - pruned_before;
        record.beneath = beneath;
        beneath
    }

    #[inline]
    fn try_move(&mut self, from: &Position, node: Node, entered: &mut NodeSet) {
        let mut reason = self.search.reason_to_prune(from, node);
        let earlier = if reason.is_none() { self.sets.find(&from.flock.with(node)) } else { None };
        if earlier.is_some() && self.search.rules.prunes_seen {
            reason = Some(Reason::Seen);
        }
        let (calls, pruned) = match (reason, earlier) {
            (Some(_), _) => (1, 1),
            (None, Some(record)) => (record.calls, record.pruned),
            (None, None) => (1, 0),
        };

        // Counting each call's `leave` in advance means that the log is only ever cut before an `enter`.
        let ticks = 2 * (self.totals.calls + calls) + self.totals.pruned + pruned;
        if self.moves_left == 0 || ticks > self.max_ticks {
            self.totals.complete = false;
            return;
        }
        self.moves_left -= 1;
        self.totals.calls += calls;
        self.totals.pruned += pruned;
        entered.insert(node);

        match (reason, earlier) {
            (Some(Reason::Wolves), _) => {}
            (Some(Reason::NoSheep), _) => self.totals.pruned_no_sheep += 1,
            (Some(Reason::Seen), _) => self.totals.pruned_seen += 1,
            (None, Some(record)) => *entered |= record.beneath,
            (None, None) => *entered |= self.explore(from, node),
        }
    }

    fn ticks(&self) -> u64 {
        2 * self.totals.calls + self.totals.pruned - self.open_calls
    }

    fn raise_best(&mut self, sheep: u16, call: u64) {
        if self.rises.last().is_none_or(|rise| sheep > rise.best) {
            let tick = self.ticks();
            self.rises.push(Rise { step: tick + self.rises.len() as u64, call, best: sheep, tick });
        }
    }
}
