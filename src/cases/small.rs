//! Every small tree.

use super::Draft;
use crate::tree::Tree;

pub const SMALL_NODES: usize = 6;

/// Every shape of 2 to `most` nodes, children in either order, with every choice of
/// animals. Fewest nodes first, and numbered level by level.
pub fn small_trees(most: usize) -> Vec<Tree> {
    let mut trees = Vec::new();
    let mut shapes = vec![vec![[0, 1]]];
    let mut next = 0;
    while let Some(edges) = shapes.get(next).cloned() {
        next += 1;
        let nodes = edges.len() as i32 + 1;
        if edges.len() + 1 < most {
            // Level by level, parents never decrease. Shapes with three children fail below.
            for parent in edges[edges.len() - 1][0]..nodes {
                shapes.push([&edges[..], &[[parent, nodes]]].concat());
            }
        }
        let mut draft = Draft { info: Vec::new(), edges };
        for wolves in 0..1 << (nodes - 1) {
            draft.info = (0..nodes).map(|node| wolves << 1 >> node & 1).collect();
            trees.extend(draft.tree());
        }
    }
    trees
}
