use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use sheep_and_wolves::cases::{
    Case, FIRST_BATCHES, SMALL_NODES, batch, ladder_cases, named_trees, simpler_trees, small_trees,
};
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
    let trees = small_trees(SMALL_NODES);
    let pictures: BTreeSet<String> = trees.iter().map(|tree| picture(tree, 0)).collect();
    // Motzkin numbers count the shapes.
    assert_eq!(pictures.len(), 2 + 2 * 4 + 4 * 8 + 9 * 16 + 21 * 32);
    assert_eq!(trees.len(), pictures.len());
    assert!(trees.is_sorted_by_key(Tree::node_count));
}

fn batches(seed: u32, count: usize) -> Vec<Case> {
    (0..count).map_while(|index| batch(seed, index)).flatten().collect()
}

#[test]
fn cases_are_legal_shuffled_and_seeded() {
    let cases = batches(1, 30);
    assert_eq!(cases, batches(1, 30));
    assert_ne!(cases, batches(2, 30));
    for case in &cases {
        assert!((2..=17).contains(&case.tree.node_count()));
        assert_eq!(case.expected, naive_answer(&case.tree), "{case:?}");
    }
    let share = |test: fn(&Tree) -> bool| {
        100 * cases.iter().filter(|case| test(&case.tree)).count() / cases.len()
    };
    assert!(share(|tree| tree.edges().iter().any(|[parent, child]| parent > child)) > 80);
    assert!(share(|tree| tree.edges()[0][0] != 0) > 60);
}

#[test]
fn the_first_cases_are_cheap_and_have_every_size_depth_answer_and_run_of_wolves() {
    for seed in 0..3 {
        let cases = batches(seed, FIRST_BATCHES);
        assert!(cases.len() <= 200 && cases.iter().all(|case| case.calls <= 2000));
        let sizes: BTreeSet<usize> = cases.iter().map(|case| case.tree.node_count()).collect();
        assert_eq!(sizes, (2..=17).collect());

        let depth = |tree: &Tree| tree.nodes().map(|node| tree.up_from(node).count() - 1).max();
        let largest = || cases.iter().filter(|case| case.tree.node_count() == 17);
        let depths: BTreeSet<usize> = largest().filter_map(|case| depth(&case.tree)).collect();
        assert_eq!(depths, (4..=16).collect());
        let answers: BTreeSet<usize> = largest().map(|case| case.expected).collect();
        assert_eq!(answers, (1..=17).collect());

        // Where every sheep is gathered, each run of wolves above a sheep is crossed.
        let mut crossed = BTreeSet::new();
        for Case { tree, expected, .. } in &cases {
            let sheep: Vec<Node> = tree.nodes().filter(|&node| !tree.is_wolf(node)).collect();
            let run = |&node| tree.up_from(node).skip(1).take_while(|&up| tree.is_wolf(up)).count();
            crossed.extend(sheep.iter().map(run).filter(|_| *expected == sheep.len()));
        }
        assert_eq!(crossed, (0..=7).collect());
    }
}

#[test]
fn the_ladder_ends_with_the_worst_legal_tree() {
    let worst = named_trees().find(|(id, _)| *id == "worst").unwrap().1;
    let ladder = ladder_cases();
    assert!(ladder.is_sorted_by_key(|case| case.calls));
    assert_eq!(ladder.last().unwrap().tree, worst);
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
