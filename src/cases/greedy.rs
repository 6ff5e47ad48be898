//! A family of greedy shepherds. A tree that misleads one of them misleads many real solutions.

use fastrand::Rng;

use crate::node_set::NodeSet;
use crate::tree::{MAX_LEGAL_NODES, ROOT, Tree};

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
        let mut visited = NodeSet::EMPTY.with(ROOT);
        loop {
            let sheep = (visited - tree.wolves()).len();
            let lead = (2 * sheep - visited.len()) as i32;
            // The wolves that must be met on the way to each node's children.
            let mut toll = [0; MAX_LEGAL_NODES];
            let mut choice = None;
            for &node in tree.top_down().iter().filter(|&&node| !visited.contains(node)) {
                let wolves = tree.parent(node).map_or(0, |parent| toll[usize::from(parent)]);
                toll[usize::from(node)] = if tree.is_wolf(node) { wolves + 1 } else { lead };
                if !tree.is_wolf(node) && wolves < lead {
                    let score = liking[usize::from(node)] - WOLF * wolves;
                    choice = choice.max(Some((wolves == 0, score, node)));
                }
            }
            let Some((.., target)) = choice else { return sheep };
            visited |= tree.up_from(target).collect();
        }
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
