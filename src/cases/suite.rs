//! Which trees a check tries, and in what order. They come in batches, each made within a frame or so.

use fastrand::Rng;

use super::generated::{
    any_tree, hostile_trees, node_count, shuffled, tight_tree, tree_of, wolves_last,
};
use super::written::{sheep_chains, twin_branches, wolf_runs};
use super::{Case, named_cases, small_trees};
use crate::generate::all_sheep_tree;
use crate::solve::solve;
use crate::tree::{MAX_LEGAL_NODES, Tree};

/// The batches of the most telling trees, which hold about 200 in all.
pub const FIRST_BATCHES: usize = 1 + MAX_LEGAL_NODES;
const LATER_BATCHES: usize = 50;
const LATER_BATCH: usize = 30;

/// Batch 0 has the named and the tiny trees. Each of the other first batches has one or two of every
/// kind, so that a check which gets through few trees has still met them all. A tree may come twice.
pub fn batch(seed: u32, index: usize) -> Option<Vec<Case>> {
    let rng = &mut Rng::with_seed(u64::from(seed) << 32 | index as u64);
    if index == 0 {
        let tiny = small_trees(3).into_iter().map(Case::from);
        Some(named_cases().map(|(_, case)| case).filter(|case| case.cheap).chain(tiny).collect())
    } else if index < FIRST_BATCHES {
        Some(round(rng, index - 1))
    } else {
        (index < FIRST_BATCHES + LATER_BATCHES).then(|| mixture(rng))
    }
}

/// Cheap trees only. From round to round, the answers and depths count down from the greatest.
fn round(rng: &mut Rng, index: usize) -> Vec<Case> {
    let tight = |rng: &mut Rng| Some(tight_tree(rng, MAX_LEGAL_NODES));
    let (answer, depth) = (MAX_LEGAL_NODES - index, MAX_LEGAL_NODES - 1 - index);
    let mut cases: Vec<Case> =
        sheep_chains().into_iter().nth(index).map(Case::from).into_iter().collect();
    cases.extend([cheap(rng, tight), cheap(rng, tight)]);
    cases.push(cheap(rng, |rng| Some(twin_branches(rng))));
    cases.extend(wolf_runs().get(index).map(|tree| shuffled(rng, tree).into()));
    cases.push(cheap(rng, |rng| with_answer(rng, answer)));
    cases.extend((depth >= 4).then(|| cheap(rng, |rng| with_depth(rng, depth))));
    // One tree from each hunt, since those of one hunt are much alike.
    cases.extend((0..4).map(|_| cheap(rng, |rng| hostile_trees(rng).pop())));
    for case in cases.iter_mut().rev().take(2) {
        case.tree = wolves_last(&case.tree);
    }
    cases
}

/// Some of these take a plain search long.
fn mixture(rng: &mut Rng) -> Vec<Case> {
    let mut trees: Vec<Tree> = rng.bool().then(|| twin_branches(rng)).into_iter().collect();
    while trees.len() < LATER_BATCH {
        let nodes = node_count(rng, 7);
        trees.extend([any_tree(rng), tight_tree(rng, nodes)]);
        trees.extend(hostile_trees(rng));
    }
    let relabelled = trees.iter().map(|tree| {
        let tree = shuffled(rng, tree);
        if rng.u8(..4) == 0 { wolves_last(&tree) } else { tree }
    });
    relabelled.map(Case::from).collect()
}

/// Ever larger trees of the worst legal tree's shape, and last that tree itself. How a solution's
/// time grows along them tells how long the last would take.
pub fn ladder_cases() -> Vec<Case> {
    (7..=MAX_LEGAL_NODES).map(|nodes| all_sheep_tree(nodes).into()).collect()
}

/// The first cheap tree that `attempt` yields, shuffled.
fn cheap(rng: &mut Rng, attempt: impl Fn(&mut Rng) -> Option<Tree>) -> Case {
    loop {
        let case = attempt(rng).map(|tree| Case::from(shuffled(rng, &tree)));
        if let Some(case) = case.filter(|case| case.cheap) {
            return case;
        }
    }
}

/// Of the largest size and with a branch, since the chains have this answer too.
fn with_answer(rng: &mut Rng, answer: usize) -> Option<Tree> {
    let others = (MAX_LEGAL_NODES - answer) as u8;
    // With few wolves to end its search, only a narrow tree is cheap.
    let (depth, wolves) = (rng.u8(answer.clamp(4, 14) as u8..16), rng.u8(others / 2..=others));
    let tree = tree_of(rng, MAX_LEGAL_NODES, depth.into(), wolves.into());
    (solve(&tree).best == answer).then_some(tree)
}

/// Of the largest size, and with enough to gather that a search goes some way down.
fn with_depth(rng: &mut Rng, depth: usize) -> Option<Tree> {
    let wolves = rng.u8(5..=10);
    let tree = tree_of(rng, MAX_LEGAL_NODES, depth, wolves.into());
    (solve(&tree).best >= depth.min(7)).then_some(tree)
}
