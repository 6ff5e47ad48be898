//! Trees that punish grabbing the nearest sheep.

use fastrand::Rng;

use super::Sapling;
use crate::node_set::{Node, NodeSet};
use crate::solve::solve;
use crate::tree::{MAX_LEGAL_NODES, ROOT, Tree};

/// A deeper tree is drawn too small to play on a phone.
const MAX_LEVELS: usize = 7;

/// A legal tree on which always fetching the nearest sheep that is safe to fetch misses the
/// answer, however ties are broken and whichever way "nearest" is meant.
pub fn puzzle(rng: &mut Rng) -> Tree {
    loop {
        let tree = candidate(rng);
        if tree.nodes().any(|node| tree.up_from(node).count() > MAX_LEVELS) {
            continue;
        }
        let best = solve(&tree).best;
        let start = NodeSet::EMPTY.with(ROOT);
        let fails = |nearest| greedy_best(&tree, nearest, start, ROOT) < best;
        if fails(Nearest::FewestWolves) && fails(Nearest::ShortestWalk) {
            return tree;
        }
    }
}

/// A few sheep at the root, then limbs of wolves that guard sheep. Greed fails on these far more
/// often than on trees whose animals are drawn one by one, where it almost never does.
fn candidate(rng: &mut Rng) -> Tree {
    let mut sapling = Sapling::new();
    for _ in 0..rng.u32(2..=4) {
        let parent = sapling.take_slot(rng);
        sapling.add(parent, false);
    }
    let enough = rng.u32(14..=16) as usize;
    while sapling.info.len() < enough {
        let (wolves, sheep) = (rng.u32(1..=3) as usize, rng.u32(1..=3) as usize);
        let mut tip = sapling.take_slot(rng);
        let room = MAX_LEGAL_NODES - sapling.info.len();
        for index in 0..(wolves + sheep).min(room) {
            if index > 0 {
                // The newest slots are the last ones. Wolves stand in a line, and sheep may fork.
                let back = if index > wolves { rng.u32(1..=3) as usize } else { 1 };
                tip = sapling.free_slots.remove(sapling.free_slots.len() - back);
            }
            sapling.add(tip, index < wolves);
        }
    }
    sapling.finish()
}

#[derive(Clone, Copy)]
enum Nearest {
    FewestWolves,
    ShortestWalk,
}

/// The most sheep that the greedy shepherd ends with, over every way of breaking ties.
fn greedy_best(tree: &Tree, nearest: Nearest, visited: NodeSet, shepherd: Node) -> usize {
    let sheep = (visited - tree.wolves()).len();
    let slack = 2 * sheep - visited.len() - 1;
    let way_to = |node| tree.up_from(node).collect::<NodeSet>();
    let distance = |target: Node| {
        let way = way_to(target);
        let wolves = (way - visited).len() - 1;
        let is_next_sheep = (way - visited - tree.wolves()).len() == 1;
        (is_next_sheep && wolves <= slack).then(|| match nearest {
            Nearest::FewestWolves => wolves,
            Nearest::ShortestWalk => {
                let back = way_to(shepherd);
                ((way | back) - (way & back)).len()
            }
        })
    };
    let targets = tree.nodes().collect::<NodeSet>() - visited - tree.wolves();
    let Some(least) = targets.iter().filter_map(distance).min() else { return sheep };
    let tied = targets.iter().filter(|&target| distance(target) == Some(least));
    tied.map(|target| greedy_best(tree, nearest, visited | way_to(target), target))
        .fold(sheep, usize::max)
}
