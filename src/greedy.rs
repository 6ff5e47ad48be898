//! The greedy shepherd, who always walks to the sheep that he likes best of those he can afford.
//! Puzzles and the checker's trees are chosen to mislead him.

use crate::node_set::{Node, NodeSet};
use crate::search::is_lost;
use crate::tree::{MAX_LEGAL_NODES, ROOT, Tree};

/// A walk to a sheep, with only wolves on the part of the way that is new.
#[derive(Clone, Copy)]
pub struct Trip {
    pub from: Node,
    pub to: Node,
    pub wolves: u16,
}

/// The most sheep that he ends with on a legal tree, over every way of breaking ties.
pub fn gathers<Liking: Ord>(tree: &Tree, liking: &impl Fn(Trip) -> Liking) -> usize {
    go_on(tree, liking, NodeSet::EMPTY.with(ROOT), ROOT)
}

fn go_on<Liking: Ord>(
    tree: &Tree,
    liking: &impl Fn(Trip) -> Liking,
    flock: NodeSet,
    from: Node,
) -> usize {
    let sheep = (flock - tree.wolves()).len() as u16;
    let wolves = flock.len() as u16 - sheep;
    // The wolves that must be met on the way to each node's children. A sheep bars the way.
    let mut toll = [0; MAX_LEGAL_NODES];
    let mut favourites = (None, NodeSet::EMPTY);
    for &to in tree.top_down().iter().filter(|&&node| !flock.contains(node)) {
        let met = tree.parent(to).map_or(0, |parent| toll[usize::from(parent)]);
        toll[usize::from(to)] = if tree.is_wolf(to) { met + 1 } else { sheep };
        if tree.is_wolf(to) || is_lost(sheep, wolves + met) {
            continue;
        }
        let liked = Some(liking(Trip { from, to, wolves: met }));
        if liked > favourites.0 {
            favourites = (liked, NodeSet::EMPTY.with(to));
        } else if liked == favourites.0 {
            favourites.1.insert(to);
        }
    }
    let ends = favourites.1.iter().map(|to| go_on(tree, liking, flock | tree.way_to(to), to));
    ends.fold(sheep.into(), usize::max)
}
