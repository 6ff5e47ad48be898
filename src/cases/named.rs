//! The trees that have a name: the official examples, and small trees that break real solutions.

use super::Case;
use crate::tree::Tree;

struct Named {
    id: &'static str,
    info: &'static [u8],
    /// Parent, child, parent, child, ...
    edges: &'static [u8],
}

const NAMED: [Named; 9] = [
    Named {
        id: "example-1",
        info: &[0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1],
        edges: &[0, 1, 1, 2, 1, 4, 0, 8, 8, 7, 9, 10, 9, 11, 4, 3, 6, 5, 4, 6, 8, 9],
    },
    Named {
        id: "example-2",
        info: &[0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
        edges: &[0, 1, 0, 2, 1, 3, 1, 4, 2, 5, 2, 6, 3, 7, 4, 8, 6, 9, 9, 10],
    },
    Named {
        id: "worst",
        info: &[0; 17],
        edges: &[
            0, 1, 0, 2, 1, 3, 1, 4, 2, 5, 2, 6, 3, 7, 3, 8, 4, 9, 4, 10, 5, 11, 5, 12, 6, 13, 6,
            14, 7, 15, 7, 16,
        ],
    },
    Named { id: "smallest", info: &[0, 1], edges: &[0, 1] },
    Named { id: "one-wolf-too-many", info: &[0, 1, 0], edges: &[0, 1, 1, 2] },
    Named { id: "best-per-node", info: &[0, 0, 0, 0], edges: &[0, 1, 0, 2, 1, 3] },
    Named { id: "go-back-up", info: &[0, 0, 0, 1, 0], edges: &[0, 1, 0, 2, 2, 3, 3, 4] },
    Named {
        id: "greedy-lookahead",
        info: &[0, 0, 0, 1, 1, 1, 1, 0],
        edges: &[0, 1, 1, 2, 2, 3, 2, 4, 3, 5, 4, 6, 6, 7],
    },
    Named {
        id: "greedy-stale",
        info: &[0, 0, 1, 1, 1, 0, 1, 0, 0],
        edges: &[0, 1, 1, 2, 1, 3, 2, 4, 3, 5, 3, 6, 4, 7, 6, 8],
    },
];

/// Two that the generator made, for faults that none of the above shows. They are too tangled to
/// learn from, so only the checker has them.
const TANGLED: [Named; 2] = [
    Named {
        id: "equal-counts",
        info: &[0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1],
        edges: &[
            10, 15, 15, 7, 10, 12, 15, 1, 7, 14, 4, 3, 12, 11, 12, 9, 11, 6, 0, 13, 0, 10, 13, 8,
            8, 5, 4, 2, 5, 4,
        ],
    },
    Named {
        id: "shuffled",
        info: &[0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1],
        edges: &[
            12, 16, 10, 8, 13, 1, 16, 13, 6, 9, 0, 3, 11, 5, 9, 14, 13, 4, 0, 6, 4, 7, 14, 11, 3,
            12, 3, 2, 9, 10, 2, 15,
        ],
    },
];

impl Named {
    fn with_id(&self) -> (&'static str, Tree) {
        let widen = |bytes: &[u8]| bytes.iter().map(|&byte| byte.into()).collect::<Vec<i32>>();
        let tree = Tree::new(&widen(self.info), widen(self.edges).as_chunks().0);
        (self.id, tree.expect("every named tree keeps the rules"))
    }
}

/// The gallery's trees, each with its id.
pub fn named_trees() -> impl Iterator<Item = (&'static str, Tree)> {
    NAMED.iter().map(Named::with_id)
}

/// The gallery's trees and the checker's own, each with its id.
pub fn named_cases() -> impl Iterator<Item = (&'static str, Case)> {
    named_trees().chain(TANGLED.iter().map(Named::with_id)).map(|(id, tree)| (id, tree.into()))
}
