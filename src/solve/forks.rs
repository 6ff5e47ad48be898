//! The points at which a route has subtrees to choose among, and what it can ask of each.
//!
//! A route comes to the top of few subtrees, since a run passes through many nodes at once. And it
//! comes to some only with little slack. Knowing that first saves listing choices that nothing reads.

use super::runs::{Runs, Standing};
use crate::node_set::{Node, NodeSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Start,
    ByRun,
    ByPaying,
}

#[derive(Clone, Copy)]
pub struct Fork {
    pub arrival: Arrival,
    /// The node whose run was taken, or that was paid for. Meaningless at the start.
    pub after: Node,
    /// The tops of the subtrees.
    pub heads: NodeSet,
    /// The most that a route has here.
    pub slack: u16,
    /// The greatest need of a run that is not beneath it, and can be on the same route.
    pub need_beside: u16,
}

pub struct Forks {
    /// The start, and then each after those that lead to it.
    pub all: Vec<Fork>,
    /// For each node, the greatest need of a run in its subtree that can be afforded.
    needs: Vec<u16>,
}

impl Forks {
    pub fn new(runs: &Runs, start: &Standing) -> Self {
        let mut forks = Self { all: Vec::new(), needs: vec![0; runs.tree.node_count()] };
        forks.find(runs, start);
        for fork in forks.all[1..].iter().rev() {
            let own = if fork.arrival == Arrival::ByRun { runs.run(fork.after).need } else { 0 };
            let need = forks.greatest_need(fork.heads.with(fork.after)).max(own);
            forks.needs[usize::from(fork.after)] = need;
        }
        let mut beside = vec![0; forks.needs.len()];
        for index in 0..forks.all.len() {
            let Fork { after, heads, .. } = forks.all[index];
            let outside = if index == 0 { 0 } else { beside[usize::from(after)] };
            forks.all[index].need_beside = outside;
            for head in heads.iter() {
                let others = forks.greatest_need(heads - NodeSet::EMPTY.with(head));
                beside[usize::from(head)] = beside[usize::from(head)].max(others).max(outside);
            }
        }
        forks
    }

    fn find(&mut self, runs: &Runs, start: &Standing) {
        let mut slacks = vec![None; self.needs.len()];
        let mut add = |slacks: &mut [Option<u16>], arrival, after, heads: NodeSet, slack| {
            for head in heads.iter().map(usize::from) {
                slacks[head] = slacks[head].max(Some(slack));
            }
            self.all.push(Fork { arrival, after, heads, slack, need_beside: 0 });
        };
        add(&mut slacks, Arrival::Start, 0, start.enterable, start.slack);
        for &node in runs.tree.top_down() {
            let Some(slack) = slacks[usize::from(node)] else { continue };
            let run = runs.run(node);
            if run.need <= slack {
                add(&mut slacks, Arrival::ByRun, node, run.exits, slack);
            }
            // Paying is of use only with too little slack for the run, and with some left over.
            if let Some(left @ 1..) = slack.min(run.need.saturating_sub(1)).checked_sub(1) {
                add(&mut slacks, Arrival::ByPaying, node, runs.useful_children(node), left);
            }
        }
    }

    pub fn need(&self, head: Node) -> u16 {
        self.needs[usize::from(head)]
    }

    fn greatest_need(&self, heads: NodeSet) -> u16 {
        heads.iter().map(|head| self.need(head)).fold(0, u16::max)
    }
}
