use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use proptest::prelude::*;
use sheep_and_wolves::cases::{Case, generated_trees, named_trees, simpler_trees, small_trees};
use sheep_and_wolves::node_set::Node;
use sheep_and_wolves::tree::Tree;

use crate::support::{any_tree, cases, seeded, tree_of};

/// The same for trees that differ only in their labels.
fn picture(tree: &Tree, node: Node) -> String {
    let children: String = tree.children(node).iter().map(|&child| picture(tree, child)).collect();
    format!("({}{children})", u8::from(tree.is_wolf(node)))
}

fn naive_answer(tree: &Tree) -> usize {
    let mut seen = HashSet::from([1u32]);
    let mut open = vec![(1u32, 1, 0)];
    let mut best = 0;
    while let Some((mask, sheep, wolves)) = open.pop() {
        best = best.max(sheep);
        for &[parent, child] in tree.edges() {
            let wolf = usize::from(tree.is_wolf(child));
            let next = (mask | 1 << child, sheep + 1 - wolf, wolves + wolf);
            if mask >> parent & 1 == 1 && next.1 > next.2 && seen.insert(next.0) {
                open.push(next);
            }
        }
    }
    best
}

#[test]
fn named_trees_are_those_of_the_reference() {
    let mut reference = cases("answers");
    reference.retain(|case| case["name"].is_string());
    assert_eq!(named_trees().count(), reference.len());
    for ((id, tree), expected) in named_trees().zip(&reference) {
        assert_eq!(tree, tree_of(expected), "{id}");
        let case = Case::from(tree);
        assert_eq!(case.expected, expected["best"], "{id}");
        assert_eq!(case.calls, expected["calls"], "{id}");
    }
}

#[test]
fn small_trees_are_each_tree_once() {
    let trees = small_trees();
    let pictures: BTreeSet<String> = trees.iter().map(|tree| picture(tree, 0)).collect();
    // Motzkin numbers count the shapes.
    assert_eq!(pictures.len(), 2 + 2 * 4 + 4 * 8 + 9 * 16 + 21 * 32);
    assert_eq!(trees.len(), pictures.len());
    assert!(trees.is_sorted_by_key(Tree::node_count));
}

#[test]
fn generated_trees_are_legal_shuffled_and_seeded() {
    let generate = |seed| generated_trees(&mut Rng::with_seed(seed), 300);
    let trees = generate(1);
    assert_eq!(trees.len(), 300);
    assert_eq!(trees, generate(1));
    assert_ne!(trees, generate(2));
    for tree in &trees {
        assert!((2..=17).contains(&tree.node_count()));
        assert_eq!(Case::from(tree.clone()).expected, naive_answer(tree), "{tree:?}");
    }
    let count = |test: fn(&Tree) -> bool| trees.iter().filter(|tree| test(tree)).count();
    assert!(count(|tree| tree.edges().iter().any(|[parent, child]| parent > child)) > 250);
    assert!(count(|tree| tree.edges()[0][0] != 0) > 200);
    assert!(count(|tree| tree.node_count() == 17) > 30);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_simpler_tree_is_smaller_or_the_last_tidying(tree in any_tree(2..=17)) {
        for simpler in simpler_trees(&tree) {
            prop_assert!((2..=tree.node_count()).contains(&simpler.node_count()));
            if simpler.node_count() == tree.node_count() {
                prop_assert_eq!(picture(&simpler, 0), picture(&tree, 0));
                let next = simpler_trees(&simpler);
                prop_assert!(next.iter().all(|next| next.node_count() < tree.node_count()));
            }
        }
    }

    #[test]
    fn any_leaf_can_be_removed(tree in any_tree(3..=17)) {
        let simpler = simpler_trees(&tree);
        for leaf in tree.nodes().filter(|&node| tree.children(node).is_empty()) {
            let mut info: Vec<i32> = tree.info().into_iter().map(i32::from).collect();
            info.remove(leaf.into());
            let kept = tree.edges().iter().filter(|edge| edge[1] != leaf);
            let edges: Vec<[i32; 2]> = kept.map(|edge| edge.map(|node| i32::from(node) - i32::from(node > leaf))).collect();
            prop_assert!(simpler.contains(&Tree::new(&info, &edges).unwrap()));
        }
    }
}
