//! Branch and bound over which sheep to walk to next.

use hashbrown::HashTable;

use super::bound::{Knapsack, Ranking};
use super::runs::{Runs, Standing};
use crate::node_set::{Node, NodeSet};

/// The best way on from a settled position.
pub struct Plan {
    /// The wolves to [`Runs::pay`] for, in order.
    pub wolves: Vec<Node>,
    pub sheep: u16,
    /// Equal to `sheep` unless the work budget ran out.
    pub upper_bound: u16,
}

pub fn plan(runs: &Runs, start: &Standing, budget: usize) -> Plan {
    let mut knapsack = Knapsack::default();
    let upper_bound = knapsack.bound(runs, start);
    let best = Plan { wolves: Vec::new(), sheep: start.sheep, upper_bound };
    let mut search =
        Planner { runs, knapsack, budget, seen: HashTable::new(), paid: Vec::new(), best };
    if search.explore(start, upper_bound).is_ok() {
        search.best.upper_bound = search.best.sheep;
    }
    search.best
}

/// Looking a position up takes about as long as this much knapsack work.
const WORK_PER_MOVE: usize = 120;

struct OutOfWork;

struct Planner<'a> {
    runs: &'a Runs<'a>,
    knapsack: Knapsack,
    budget: usize,
    /// Positions already bounded. The enterable nodes fix the visited ones, and so the position.
    seen: HashTable<NodeSet>,
    paid: Vec<Node>,
    best: Plan,
}

impl Planner<'_> {
    /// Expects `position` to be the one that the knapsack bounded last.
    fn explore(&mut self, position: &Standing, bound: u16) -> Result<(), OutOfWork> {
        if position.sheep > self.best.sheep {
            self.best.sheep = position.sheep;
            self.best.wolves.clone_from(&self.paid);
        }
        // The highest bound goes first. None is above this position's, so a move that matches it
        // is explored before the others are even bounded.
        let mut put_off = Ranking::default();
        for (_, wolf) in self.knapsack.moves() {
            if self.best.sheep >= bound {
                return Ok(());
            }
            let next = self.after(position, wolf);
            if !self.is_new(next.enterable) {
                continue;
            }
            match self.knapsack.bound(self.runs, &next) {
                next_bound if next_bound >= bound => self.descend(wolf, &next, bound)?,
                next_bound => put_off.add(next_bound, wolf),
            }
        }
        for (next_bound, wolf) in put_off {
            if self.best.sheep >= next_bound {
                break;
            }
            let next = self.after(position, wolf);
            self.knapsack.bound(self.runs, &next);
            self.descend(wolf, &next, next_bound)?;
        }
        Ok(())
    }

    fn descend(&mut self, wolf: Node, next: &Standing, bound: u16) -> Result<(), OutOfWork> {
        self.paid.push(wolf);
        self.explore(next, bound)?;
        self.paid.pop();
        // Checked on the way back only, so that the first route is always followed to its end.
        if self.knapsack.work > self.budget && self.best.sheep < self.best.upper_bound {
            return Err(OutOfWork);
        }
        Ok(())
    }

    fn after(&mut self, position: &Standing, wolf: Node) -> Standing {
        self.knapsack.work += WORK_PER_MOVE;
        let mut next = *position;
        self.runs.pay(&mut next, wolf, None);
        next
    }

    fn is_new(&mut self, enterable: NodeSet) -> bool {
        let hash = enterable.hash();
        let is_new = self.seen.find(hash, |&seen| seen == enterable).is_none();
        if is_new {
            self.seen.insert_unique(hash, enterable, NodeSet::hash);
        }
        is_new
    }
}
