//! Shapes that are written out, since random trees almost never take them.

use fastrand::Rng;

use super::Draft;
use crate::tree::{MAX_LEGAL_NODES, Tree};

/// One line of animals. It costs a plain search a call for each node, whatever its answer.
fn chain(info: Vec<i32>) -> Tree {
    let parents: Vec<i32> = (0..info.len() as i32 - 1).collect();
    Draft::from_parents(info, &parents).finish()
}

/// Sheep alone, longest first: every size, depth and answer past those of the tiny trees.
pub fn sheep_chains() -> Vec<Tree> {
    (4..=MAX_LEGAL_NODES).rev().map(|nodes| chain(vec![0; nodes])).collect()
}

/// For each length of a run of wolves, a flock that can just cross it and one that just cannot.
pub fn wolf_runs() -> Vec<Tree> {
    let run = |sheep: usize, wolves: usize| [vec![0; sheep], vec![1; wolves], vec![0]].concat();
    let mut trees = vec![chain(run(1, MAX_LEGAL_NODES - 2)), chain(run(8, 8))];
    for wolves in (2..=7).rev() {
        let mut parents: Vec<i32> = (0..=2 * wolves as i32).collect();
        // Where that stays cheap, the run hangs from the root, and the flock is on the other side.
        if wolves <= 5 {
            parents[wolves] = 0;
        }
        trees.push(Draft::from_parents(run(wolves + 1, wolves), &parents).finish());
        trees.push(chain(run(wolves, wolves)));
    }
    trees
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
/// Here each branch's second part hangs from the node shown or from the one before it. Whether a
/// search falls in depends on its order of moves, so it takes several of these, shuffled.
pub fn twin_branches(rng: &mut Rng) -> Tree {
    let info = vec![0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0];
    loop {
        let mut or_before = |node: i32| node - i32::from(rng.bool());
        let [a, b, c, d] = [or_before(5), or_before(1), or_before(9), or_before(13)];
        let parents = [0, 1, 2, 3, 4, a, b, 7, 8, c, 10, 7, 12, d, 14];
        if let Some(tree) = Draft::from_parents(info.clone(), &parents).tree() {
            return tree;
        }
    }
}
