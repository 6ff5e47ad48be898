//! Seeded legal trees, most of them chosen to mislead a greedy solution.

use fastrand::Rng;

use super::Draft;
use super::greedy::Greedy;
use crate::generate::random_tree;
use crate::solve::solve;
use crate::tree::{MAX_LEGAL_NODES, Tree};

/// Hostile trees are rare among random ones but common near each other, so each that is found
/// starts a walk of small changes, which yields this many.
const WALK: usize = 4;
/// Some shepherds are never misled at some sizes, so a hunt gives up after this many trees.
const HUNT: usize = 120;

/// Trees with shuffled labels and edges: one with twin branches, then two plainly random ones for
/// each walk of hostile ones.
pub fn generated_trees(rng: &mut Rng, count: usize) -> Vec<Tree> {
    let mut trees = Vec::new();
    trees.extend(twin_branches(rng).and_then(|tree| shuffled(rng, &tree)));
    while trees.len() < count {
        let Some(walk) = hostile_walk(rng) else { continue };
        for tree in walk.iter().chain(&[any_tree(rng), any_tree(rng)]) {
            trees.extend(shuffled(rng, tree));
        }
    }
    trees.truncate(count);
    trees
}

/// Often of the largest size, where arrays and masks that are one too short give way.
fn node_count(rng: &mut Rng, least: u8) -> usize {
    usize::from(rng.u8(least..=19)).min(MAX_LEGAL_NODES)
}

fn any_tree(rng: &mut Rng) -> Tree {
    let (nodes, wolf_percent) = (node_count(rng, 5), rng.u32(10..=75));
    random_tree(rng, nodes, wolf_percent)
}

fn hostile_walk(rng: &mut Rng) -> Option<Vec<Tree>> {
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
            return Some(walk);
        }
    }
    None
}

/// A memo keyed by node and counts, not by set, fails on about one random tree in 100,000. It takes
/// a tight lead and two equal branches, where half of each looks like the whole of one:
///
/// ```text
/// sheep - sheep - sheep - wolf - wolf - sheep - sheep
///           |
///          wolf - wolf - sheep - wolf - sheep
///           |
///          wolf - sheep - wolf - sheep
/// ```
///
/// Here each branch's second part hangs from the node shown or from the one before it.
fn twin_branches(rng: &mut Rng) -> Option<Tree> {
    let info = vec![0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0];
    let mut or_before = |node: i32| node - i32::from(rng.bool());
    let [a, b, c, d] = [or_before(5), or_before(1), or_before(9), or_before(13)];
    let parents = [0, 1, 2, 3, 4, a, b, 7, 8, c, 10, 7, 12, d, 14];
    Draft { info, edges: parents.into_iter().zip(1..).map(Into::into).collect() }.tree()
}

/// With one subtree moved and, at times, one animal switched.
fn changed(rng: &mut Rng, tree: &Tree) -> Option<Tree> {
    let mut draft = Draft::of(tree);
    let nodes = tree.node_count() as u8;
    draft.edges[usize::from(rng.u8(..nodes - 1))][0] = rng.u8(..nodes).into();
    draft.info[usize::from(rng.u8(1..nodes))] ^= i32::from(rng.bool());
    draft.tree()
}

fn shuffled(rng: &mut Rng, tree: &Tree) -> Option<Tree> {
    let mut order: Vec<i32> = tree.nodes().map(i32::from).collect();
    let mut draft = Draft::of(tree);
    // Not `Rng::shuffle`, which draws differently on 32-bit wasm than natively.
    for last in 1..draft.edges.len() {
        draft.edges.swap(last, rng.u8(..=last as u8).into());
        order[1..].swap(last, rng.u8(..=last as u8).into());
    }
    draft.renumbered(&order).tree()
}
