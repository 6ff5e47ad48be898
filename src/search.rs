//! What a strategy does on one tree: which moves a call has, and which of them are dead ends.
//! Recording and seeking both ask here, so they cannot disagree about the order of moves.

use serde::Serialize;

use crate::node_set::{Node, NodeSet, hash_key};
use crate::strategy::{Order, Rules, Strategy};
use crate::tree::{MAX_NODES, ROOT, Tree};

/// Enterable nodes head disjoint subtrees, so there are no more of them than leaves.
const MAX_ENTERABLE: usize = MAX_NODES / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wolves,
    NoSheep,
    Seen,
}

/// The problem's one rule.
#[inline]
pub fn is_lost(sheep: u16, wolves: u16) -> bool {
    wolves >= sheep
}

/// Why a list of nodes is not the start of a route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum RouteError {
    #[error("route[{index}] is not a node that can be entered at that point")]
    NotEnterable { index: usize },
    #[error("the flock is lost at route[{index}]")]
    FlockLost { index: usize },
}

/// Where the shepherd stands after `route`, with the enterable nodes in ascending order.
pub fn position_after(tree: &Tree, route: &[Node]) -> Result<Position, RouteError> {
    let search = Search::new(tree, Strategy::Memo);
    let mut position = Position::outside();
    for (index, &node) in route.iter().enumerate() {
        if !position.enterable().contains(&node) {
            return Err(RouteError::NotEnterable { index });
        }
        search.enter(&mut position, node);
        if is_lost(position.sheep, position.wolves) {
            return Err(RouteError::FlockLost { index });
        }
    }
    Ok(position)
}

/// A set of nodes with its hash.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flock {
    pub set: NodeSet,
    pub hash: u64,
}

impl Flock {
    #[inline]
    pub fn with(&self, node: Node) -> Self {
        Self { set: self.set.with(node), hash: self.hash ^ hash_key(node) }
    }
}

/// What one call knows once it has counted its own node.
#[derive(Clone, Debug)]
pub struct Position {
    pub flock: Flock,
    pub sheep: u16,
    pub wolves: u16,
    enterable: [Node; MAX_ENTERABLE],
    enterable_count: usize,
}

impl Position {
    /// Where the root's caller stands: nothing gathered, and the root as the one move.
    pub fn outside() -> Self {
        let enterable = [ROOT; MAX_ENTERABLE];
        Self { flock: Flock::default(), sheep: 0, wolves: 0, enterable, enterable_count: 1 }
    }

    /// The unvisited children of visited nodes, in the strategy's order.
    pub fn enterable(&self) -> &[Node] {
        &self.enterable[..self.enterable_count]
    }
}

pub struct Search {
    pub tree: Tree,
    pub rules: Rules,
    /// Moves are sorted by rank, and equal ranks stay in order of arrival.
    rank: [u8; MAX_NODES],
    dead_ends: NodeSet,
}

impl Search {
    pub fn new(tree: &Tree, strategy: Strategy) -> Self {
        let rules = strategy.rules();
        let mut rank = [0; MAX_NODES];
        for (index, &[parent, child]) in tree.edges().iter().enumerate() {
            rank[usize::from(child)] = match rules.order {
                Order::Arrival => 0,
                Order::ByParent => parent,
                Order::ByEdge => index as u8,
                Order::ByNode => child,
            };
        }
        let dead_ends = if rules.sheep_first {
            tree.wolves() - tree.leading_to_sheep()
        } else {
            NodeSet::EMPTY
        };
        Self { tree: tree.clone(), rules, rank, dead_ends }
    }

    /// The nodes that a call at `position` enters, in order.
    #[inline]
    pub fn moves<'a>(&self, position: &'a Position) -> &'a [Node] {
        let enterable = position.enterable();
        if self.rules.sheep_first
            && let Some(sheep) = enterable.iter().find(|&&node| !self.tree.is_wolf(node))
        {
            return std::slice::from_ref(sheep);
        }
        enterable
    }

    /// The reasons to prune that do not depend on earlier calls.
    #[inline]
    pub fn reason_to_prune(&self, from: &Position, node: Node) -> Option<Reason> {
        if !self.tree.is_wolf(node) {
            None
        } else if is_lost(from.sheep, from.wolves + 1) {
            Some(Reason::Wolves)
        } else {
            self.dead_ends.contains(node).then_some(Reason::NoSheep)
        }
    }

    /// Moves `position` on to the call that enters `node`.
    #[inline]
    pub fn enter(&self, position: &mut Position, node: Node) {
        position.flock = position.flock.with(node);
        *if self.tree.is_wolf(node) { &mut position.wolves } else { &mut position.sheep } += 1;

        let list = &mut position.enterable;
        let mut count = 0;
        for index in 0..position.enterable_count {
            let other = list[index];
            list[count] = other;
            count += usize::from(other != node);
        }
        for &child in self.tree.children(node) {
            let mut slot = count;
            while slot > 0 && self.rank[usize::from(list[slot - 1])] > self.rank[usize::from(child)]
            {
                list[slot] = list[slot - 1];
                slot -= 1;
            }
            list[slot] = child;
            count += 1;
        }
        position.enterable_count = count;
    }

    #[inline]
    pub fn entered(&self, from: &Position, node: Node) -> Position {
        let mut position = from.clone();
        self.enter(&mut position, node);
        position
    }
}
