//! Runs: the moves that cost nothing in the end, and so never need a choice.
//!
//! The *slack* is how many more wolves the flock can take: sheep - wolves - 1. A run starts at an
//! enterable node and ends as soon as the slack is back to at least where it began. A sheep is a
//! run by itself and gains 1. A wolf's run gains 0: the wolf, then the least needy runs below it,
//! up to the first that is a single sheep. No part of a run gains more than the whole, so taking
//! one that can be afforded leaves every later move at least as safe.

use crate::node_set::{Node, NodeSet};
use crate::tree::{MAX_NODES, Tree};

/// The need of a wolf whose subtree never pays it back.
const NO_RUN: u16 = u16::MAX;

/// All that the rest of a route depends on.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// Leaves out the nodes that lead to no sheep.
    pub enterable: NodeSet,
    pub sheep: u16,
    pub slack: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    /// The slack that it takes to get through.
    pub need: u16,
    pub sheep: u16,
    last: Node,
    /// What it makes enterable.
    pub exits: NodeSet,
}

/// The run that starts at each node.
pub struct Runs<'a> {
    pub tree: &'a Tree,
    leading_to_sheep: NodeSet,
    runs: Vec<Run>,
    /// The nodes of a run are a linked list, of which the runs inside it are stretches.
    next: [Node; MAX_NODES],
}

impl<'a> Runs<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let runs = vec![Run::default(); tree.node_count()];
        let mut all =
            Self { tree, leading_to_sheep: tree.leading_to_sheep(), runs, next: [0; MAX_NODES] };
        for &node in tree.top_down().iter().rev() {
            all.runs[usize::from(node)] = all.merge(node);
        }
        all
    }

    fn merge(&mut self, node: Node) -> Run {
        let mut run = Run { last: node, exits: self.useful_children(node), ..Run::default() };
        if !self.tree.is_wolf(node) {
            return Run { sheep: 1, ..run };
        }
        while let Some(head) = self.least_needy(run.exits) {
            let inner = *self.run(head);
            if inner.need == NO_RUN {
                break;
            }
            self.next[usize::from(run.last)] = head;
            run.last = inner.last;
            run.need = run.need.max(inner.need + 1);
            run.sheep += inner.sheep;
            run.exits.remove(head);
            run.exits |= inner.exits;
            if !self.tree.is_wolf(head) {
                return run;
            }
        }
        Run { need: NO_RUN, ..run }
    }

    #[inline]
    pub fn run(&self, node: Node) -> &Run {
        &self.runs[usize::from(node)]
    }

    #[inline]
    fn least_needy(&self, heads: NodeSet) -> Option<Node> {
        let sheep = (heads - self.tree.wolves()).iter().next();
        sheep.or_else(|| heads.iter().min_by_key(|&head| self.run(head).need))
    }

    #[inline]
    pub fn useful_children(&self, node: Node) -> NodeSet {
        self.tree.children(node).iter().copied().collect::<NodeSet>() & self.leading_to_sheep
    }

    /// Takes every run that can be afforded, and returns the greatest need among them.
    #[inline]
    pub fn settle(&self, position: &mut Standing, mut route: Option<&mut Vec<Node>>) -> u16 {
        let mut greatest_need = 0;
        while let Some(head) = self.least_needy(position.enterable) {
            let run = self.run(head);
            if run.need > position.slack {
                break;
            }
            greatest_need = greatest_need.max(run.need);
            position.enterable.remove(head);
            position.enterable |= run.exits;
            position.sheep += run.sheep;
            position.slack += u16::from(run.need == 0);
            if let Some(route) = &mut route {
                let after = |&node: &Node| (node != run.last).then(|| self.next[usize::from(node)]);
                route.extend(std::iter::successors(Some(head), after));
            }
        }
        greatest_need
    }

    /// From a settled position, enters the wolves on the way to `wolf`, then `wolf`, and settles.
    /// None of them had a run that could be afforded, so each costs one slack for good.
    pub fn pay(&self, position: &mut Standing, wolf: Node, mut route: Option<&mut Vec<Node>>) {
        if !position.enterable.contains(wolf)
            && let Some(parent) = self.tree.parent(wolf)
        {
            self.pay(position, parent, route.as_deref_mut());
        }
        if let Some(route) = &mut route {
            route.push(wolf);
        }
        position.enterable.remove(wolf);
        // The slack only falls, so what could not be afforded before needs no second look.
        let waiting = std::mem::replace(&mut position.enterable, self.useful_children(wolf));
        position.slack -= 1;
        self.settle(position, route);
        position.enterable |= waiting;
    }
}
