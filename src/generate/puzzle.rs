//! Trees that punish grabbing the nearest sheep.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Sapling;
use crate::greedy::gathers;
use crate::solve::solve;
use crate::tree::{MAX_LEGAL_NODES, Tree};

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
        if gathers(&tree, &|trip| Reverse(trip.wolves)) < best
            && gathers(&tree, &|trip| Reverse(tree.walk(trip.from, trip.to).len())) < best
        {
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
