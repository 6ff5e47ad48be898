//! A family of greedy shepherds. A tree that misleads one of them misleads many real solutions.

use fastrand::Rng;

use crate::greedy::{Trip, gathers};
use crate::tree::{MAX_LEGAL_NODES, Tree};

/// Takes every free sheep, and otherwise walks to the sheep that it can afford and likes best.
pub struct Greedy {
    /// What it likes in a node, per sheep gathered there at no cost, and per sheep beneath it.
    free_sheep: i32,
    distant_sheep: i32,
}

/// What it dislikes, per wolf on the way.
const WOLF: i32 = 4;

impl Greedy {
    pub fn random(rng: &mut Rng) -> Self {
        Self { free_sheep: rng.i32(0..=WOLF), distant_sheep: rng.i32(-2..=3).max(0) }
    }

    /// The sheep that it ends with on a legal tree.
    pub fn gathers(&self, tree: &Tree) -> usize {
        let liking = self.liking(tree);
        gathers(tree, &|Trip { to, wolves, .. }| {
            (wolves == 0, liking[usize::from(to)] - WOLF * i32::from(wolves), to)
        })
    }

    fn liking(&self, tree: &Tree) -> [i32; MAX_LEGAL_NODES] {
        let [mut free, mut beneath] = [[0; MAX_LEGAL_NODES]; 2];
        for &node in tree.top_down().iter().rev() {
            let sum = |counts: &[i32]| -> i32 {
                tree.children(node).iter().map(|&child| counts[usize::from(child)]).sum()
            };
            let own = i32::from(!tree.is_wolf(node));
            free[usize::from(node)] = own * (1 + sum(&free));
            beneath[usize::from(node)] = own + sum(&beneath);
        }
        std::array::from_fn(|node| {
            free[node] * self.free_sheep + beneath[node] * self.distant_sheep
        })
    }
}
