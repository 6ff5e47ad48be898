//! Random trees and puzzles.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use sheep_and_wolves::generate::{puzzle, random_tree};
use sheep_and_wolves::solve::solve;
use sheep_and_wolves::tree::Tree;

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

/// Plays every greedy game, finding sheep by a breadth-first walk from the shepherd.
fn greedy_best(tree: &Tree, route: &[u8], counts_steps: bool) -> usize {
    let wolves = route.iter().filter(|&&node| tree.is_wolf(node)).count();
    let sheep = route.len() - wolves;
    let mut found = Vec::new();
    let mut reached = HashSet::new();
    let mut queue = VecDeque::from([(*route.last().unwrap(), 0, route.to_vec())]);
    while let Some((node, steps, mut longer)) = queue.pop_front() {
        if !reached.insert(node) {
            continue;
        }
        if !route.contains(&node) {
            longer.push(node);
            let entered = longer.len() - route.len();
            if !tree.is_wolf(node) {
                found.push((if counts_steps { steps } else { entered }, longer));
                continue;
            }
            if wolves + entered >= sheep {
                continue;
            }
        }
        let neighbours = tree.children(node).iter().copied().chain(tree.parent(node));
        queue.extend(neighbours.map(|next| (next, steps + 1, longer.clone())));
    }
    let least = found.iter().map(|(distance, _)| *distance).min();
    let tied = found.iter().filter(|(distance, _)| Some(*distance) == least);
    tied.map(|(_, longer)| greedy_best(tree, longer, counts_steps)).max().unwrap_or(sheep)
}

#[test]
fn no_greedy_game_solves_a_puzzle() {
    let mut different = HashSet::new();
    for seed in 0..60 {
        let tree = puzzle(&mut Rng::with_seed(seed));
        assert!(tree.node_count() <= 17);
        for counts_steps in [false, true] {
            assert!(greedy_best(&tree, &[0], counts_steps) < solve(&tree).best, "seed {seed}");
        }
        different.insert(tree.edges().to_vec());
    }
    assert_eq!(different.len(), 60);
}
