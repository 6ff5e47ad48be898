//! The trees on which a reading is learnt.
//!
//! Each takes a plain search few calls, yet leads it deep and past several wolves. All but the
//! second have shuffled labels, so that a loop's index is not taken for a node. On the chain even
//! a solution that cannot walk back, or undo, is right to the end.

use crate::tree::Tree;

const PROBES: [(&[i32], &[[i32; 2]]); 5] = [
    (&[0, 1, 0, 1, 0, 0, 1, 0], &[[0, 5], [5, 2], [2, 6], [6, 4], [4, 1], [1, 3], [3, 7]]),
    (&[0, 0, 1, 0, 1, 1, 0, 0], &[[0, 1], [0, 2], [1, 3], [2, 4], [3, 5], [4, 6], [5, 7]]),
    (&[0, 0, 0, 1, 0, 0, 1, 1], &[[7, 1], [0, 5], [2, 7], [6, 4], [5, 2], [3, 6], [2, 3]]),
    (
        &[0, 1, 0, 1, 1, 1, 0, 0, 1, 0],
        &[[0, 4], [6, 3], [0, 6], [3, 1], [4, 2], [1, 7], [2, 5], [5, 8], [8, 9]],
    ),
    (
        &[0, 1, 1, 0, 0, 0, 0, 0, 1],
        &[[0, 7], [7, 3], [3, 6], [6, 2], [2, 8], [7, 1], [8, 4], [1, 5]],
    ),
];

pub fn probes() -> impl Iterator<Item = Tree> {
    PROBES.iter().map(|(info, edges)| Tree::new(info, edges).expect("every probe keeps the rules"))
}
