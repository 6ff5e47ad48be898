//! Random trees and puzzles.

use fastrand::Rng;
use sheep_and_wolves::generate::random_tree;
use sheep_and_wolves::solve::solve;

#[test]
fn a_random_tree_has_the_size_and_share_asked_for() {
    let mut rng = Rng::with_seed(1);
    for (nodes, percent, wolves) in
        [(1, 100, 0), (2, 100, 1), (2, 0, 0), (11, 90, 9), (17, 50, 8), (256, 40, 102)]
    {
        let tree = random_tree(&mut rng, nodes, percent);
        assert_eq!((tree.node_count(), tree.wolves().len()), (nodes, wolves));
        assert_eq!(solve(&tree).best > 1, wolves < nodes - 1);
    }
}

#[test]
fn the_seed_decides_the_tree() {
    let tree = |seed| random_tree(&mut Rng::with_seed(seed), 17, 40);
    assert_eq!(tree(1), tree(1));
    assert_ne!(tree(1), tree(2));
}
