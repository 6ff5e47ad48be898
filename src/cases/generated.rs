//! Kinds of seeded legal trees, each good at showing a kind of fault.

use fastrand::Rng;

use super::Draft;
use super::greedy::Greedy;
use crate::generate::random_tree;
use crate::solve::solve;
use crate::tree::{MAX_LEGAL_NODES, Tree};

/// Hostile trees are rare among random ones but common near each other, so each that is found
/// starts a walk of small changes, which yields this many.
const WALK: usize = 3;
/// Some shepherds are never misled at some sizes, so a hunt gives up after this many trees.
const HUNT: usize = 120;

/// Often of the largest size, where arrays and masks that are one too short give way.
pub fn node_count(rng: &mut Rng, least: u8) -> usize {
    usize::from(rng.u8(least..=21)).min(MAX_LEGAL_NODES)
}

/// Of any size, depth and share of wolves.
pub fn any_tree(rng: &mut Rng) -> Tree {
    let nodes = node_count(rng, 7);
    let (depth, wolves) = (rng.u8(4..nodes as u8), rng.u8(..=nodes as u8 * 2 / 3));
    tree_of(rng, nodes, depth.into(), wolves.into())
}

/// A random tree with exactly this many nodes, edges on its longest way down, and wolves.
pub fn tree_of(rng: &mut Rng, nodes: usize, depth: usize, wolves: usize) -> Tree {
    let mut parents: Vec<i32> = (0..depth as i32).collect();
    let mut depths: Vec<usize> = (0..=depth).collect();
    while depths.len() < nodes {
        let parent = rng.u8(..depths.len() as u8);
        if depths[usize::from(parent)] < depth && has_room(&parents, parent.into()) {
            parents.push(parent.into());
            depths.push(depths[usize::from(parent)] + 1);
        }
    }
    let mut info: Vec<i32> = (0..nodes).map(|node| (node >= nodes - wolves).into()).collect();
    shuffle(rng, &mut info[1..]);
    Draft::from_parents(info, &parents).finish()
}

/// The best route takes every node, and never with a lead to spare. So a search fails here if it
/// overlooks any one node, or takes two different flocks for the same.
pub fn tight_tree(rng: &mut Rng, nodes: usize) -> Tree {
    let most_lead = rng.i32(2..=4);
    let (mut info, mut parents, mut lead) = (vec![0], Vec::new(), 1);
    for node in 1..nodes as i32 {
        let is_wolf = lead > 1 && node + 1 < nodes as i32 && (lead == most_lead || rng.bool());
        // A sheep that hung from an earlier node could be fetched earlier.
        let mut parent = node - 1;
        if is_wolf {
            let mut others = std::iter::repeat_with(|| rng.i32(0..node));
            parent = others.find(|&other| has_room(&parents, other)).unwrap_or(parent);
        }
        lead += if is_wolf { -1 } else { 1 };
        info.push(is_wolf.into());
        parents.push(parent);
    }
    Draft::from_parents(info, &parents).finish()
}

fn has_room(parents: &[i32], node: i32) -> bool {
    parents.iter().filter(|&&parent| parent == node).count() < 2
}

/// A few trees that mislead one greedy shepherd with random preferences.
pub fn hostile_trees(rng: &mut Rng) -> Vec<Tree> {
    let greedy = Greedy::random(rng);
    let nodes = node_count(rng, 10);
    let mut walk = Vec::new();
    for _ in 0..HUNT {
        let candidate = match walk.last() {
            Some(last) => changed(rng, last),
            None => Some(random_tree(rng, nodes, 55)),
        };
        walk.extend(candidate.filter(|tree| greedy.gathers(tree) < solve(tree).best));
        if walk.len() == WALK {
            break;
        }
    }
    walk
}

/// With one subtree moved and, at times, one animal switched.
fn changed(rng: &mut Rng, tree: &Tree) -> Option<Tree> {
    let mut draft = Draft::of(tree);
    let nodes = tree.node_count() as u8;
    draft.edges[usize::from(rng.u8(..nodes - 1))][0] = rng.u8(..nodes).into();
    draft.info[usize::from(rng.u8(1..nodes))] ^= i32::from(rng.bool());
    draft.tree()
}

/// With its labels and its edges in a random order.
pub fn shuffled(rng: &mut Rng, tree: &Tree) -> Tree {
    let mut order: Vec<i32> = tree.nodes().map(i32::from).collect();
    let mut draft = Draft::of(tree);
    shuffle(rng, &mut draft.edges);
    shuffle(rng, &mut order[1..]);
    draft.renumbered(&order).finish()
}

/// Renumbered so that the first wolves that a search meets have the highest numbers. A mask that
/// is too short then loses the very choices that matter, which is rare with shuffled labels.
pub fn wolves_last(tree: &Tree) -> Tree {
    let mut order = tree.top_down().to_vec();
    order[1..].reverse();
    order.sort_by_key(|&node| tree.is_wolf(node));
    Draft::of(tree).renumbered(&order.into_iter().map(i32::from).collect::<Vec<_>>()).finish()
}

/// Not `Rng::shuffle`, which draws differently on 32-bit wasm than natively.
fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, rng.u8(..=last as u8).into());
    }
}
