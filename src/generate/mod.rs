//! Seeded trees for the gallery and for Play.

use fastrand::Rng;

use crate::tree::{MAX_NODES, Tree};

/// A tree of random shape, numbered with parents before children, in which `wolf_percent` of the
/// nodes below the root are wolves. If any of those nodes is a sheep then node 1 is, since a root
/// with only wolves next to it ends the search at once.
///
/// # Panics
/// Unless `nodes` is 1 to 256 and `wolf_percent` is at most 100.
pub fn random_tree(rng: &mut Rng, nodes: usize, wolf_percent: u32) -> Tree {
    assert!((1..=MAX_NODES).contains(&nodes) && wolf_percent <= 100);
    let wolves = ((nodes - 1) * wolf_percent as usize + 50) / 100;
    let mut info = vec![0; nodes];
    let first_wolf = (nodes - wolves).min(2);
    // Not `Rng::shuffle` or `Rng::usize`, which draw differently on 32-bit wasm than natively.
    let mut places: Vec<usize> = (first_wolf..nodes).collect();
    for _ in 0..wolves {
        info[take_any(rng, &mut places)] = 1;
    }
    let mut free_slots = vec![0, 0];
    let mut edges = Vec::with_capacity(nodes);
    for child in 1..nodes {
        edges.push([take_any(rng, &mut free_slots) as i32, child as i32]);
        free_slots.extend([child, child]);
    }
    Tree::new(&info, &edges).unwrap_or_else(|_| unreachable!("each node took a free slot"))
}

fn take_any(rng: &mut Rng, items: &mut Vec<usize>) -> usize {
    items.swap_remove(rng.u32(..items.len() as u32) as usize)
}
