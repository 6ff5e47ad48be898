//! Trees for the gallery, Play and Compare.

mod puzzle;

use fastrand::Rng;

use crate::tree::{MAX_NODES, Tree};
pub use puzzle::puzzle;

/// A tree of random shape, numbered with parents before children, in which `wolf_percent` of the
/// nodes below the root are wolves. If any of those nodes is a sheep then node 1 is, since a root
/// with only wolves next to it ends the search at once.
///
/// # Panics
/// Unless `nodes` is 1 to 256 and `wolf_percent` is at most 100.
pub fn random_tree(rng: &mut Rng, nodes: usize, wolf_percent: u32) -> Tree {
    assert!((1..=MAX_NODES).contains(&nodes) && wolf_percent <= 100);
    let wolves = ((nodes - 1) * wolf_percent as usize + 50) / 100;
    let mut is_wolf = vec![false; nodes];
    let mut places: Vec<usize> = ((nodes - wolves).min(2)..nodes).collect();
    for _ in 0..wolves {
        is_wolf[take_any(rng, &mut places)] = true;
    }
    let mut sapling = Sapling::new();
    for &is_wolf in &is_wolf[1..] {
        let parent = sapling.take_slot(rng);
        sapling.add(parent, is_wolf);
    }
    sapling.finish()
}

/// The all-sheep tree that fills each level before the next, as the worst legal tree does.
///
/// # Panics
/// Unless `nodes` is 1 to 256.
pub fn all_sheep_tree(nodes: usize) -> Tree {
    let mut sapling = Sapling::new();
    for _ in 1..nodes {
        let parent = sapling.free_slots.remove(0);
        sapling.add(parent, false);
    }
    sapling.finish()
}

/// A tree that is still growing.
struct Sapling {
    info: Vec<i32>,
    edges: Vec<[i32; 2]>,
    /// Each node, once for every child that it can still take.
    free_slots: Vec<usize>,
}

impl Sapling {
    fn new() -> Self {
        Self { info: vec![0], edges: Vec::new(), free_slots: vec![0, 0] }
    }

    fn take_slot(&mut self, rng: &mut Rng) -> usize {
        take_any(rng, &mut self.free_slots)
    }

    /// Adds a node in a slot already taken from `parent`.
    fn add(&mut self, parent: usize, is_wolf: bool) -> usize {
        let node = self.info.len();
        self.info.push(is_wolf.into());
        self.edges.push([parent as i32, node as i32]);
        self.free_slots.extend([node, node]);
        node
    }

    fn finish(self) -> Tree {
        Tree::new(&self.info, &self.edges).unwrap_or_else(|_| unreachable!("each node had a slot"))
    }
}

/// Draws a `u32`, since `Rng::usize` and `Rng::shuffle` draw differently on 32-bit wasm.
fn take_any(rng: &mut Rng, items: &mut Vec<usize>) -> usize {
    items.swap_remove(rng.u32(..items.len() as u32) as usize)
}
