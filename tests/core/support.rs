//! Reference cases and random trees for every test.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use sheep_and_wolves::tree::Tree;

/// The lines of `tests/cases/<name>.jsonl`.
pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn tree_of(case: &Value) -> Tree {
    let info: Vec<i32> = serde_json::from_value(case["info"].clone()).unwrap();
    let edges: Vec<[i32; 2]> = serde_json::from_value(case["edges"].clone()).unwrap();
    Tree::new(&info, &edges).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(92343),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Trees of any shape, with shuffled labels and edges. Independent of the crate's own generator.
pub fn any_tree(nodes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Tree> {
    (nodes, 0..70u32, any::<u64>()).prop_map(|(nodes, wolf_percent, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut labels: Vec<i32> = (1..nodes as i32).collect();
        rng.shuffle(&mut labels);
        let mut free_slots = vec![0, 0];
        let mut edges = Vec::new();
        for child in labels {
            edges.push([free_slots.swap_remove(rng.usize(..free_slots.len())), child]);
            free_slots.extend([child, child]);
        }
        rng.shuffle(&mut edges);
        let info: Vec<i32> =
            (0..nodes).map(|node| (node > 0 && rng.u32(..100) < wolf_percent).into()).collect();
        Tree::new(&info, &edges).unwrap()
    })
}
