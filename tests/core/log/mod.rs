mod flat;
mod jumps;
mod seeking;
mod timeline;

use proptest::prelude::*;
use proptest::strategy::Strategy as _;
use sheep_and_wolves::log::{Budget, Log, MAX_STEPS};
use sheep_and_wolves::strategy::Strategy;
use sheep_and_wolves::tree::Tree;

use flat::{Step, flat_log};

/// The default budget, or one that is likely to cut a small search by moves or by steps.
fn any_budget() -> impl proptest::strategy::Strategy<Value = Budget> {
    prop_oneof![
        2 => Just(Budget::DEFAULT),
        1 => (0..60u32).prop_map(|moves| Budget { moves, steps: MAX_STEPS }),
        1 => (260..900u64).prop_map(|steps| Budget { steps, ..Budget::DEFAULT }),
    ]
}

/// Each strategy's log, beside the same stretch of the flat recording.
fn recordings(tree: &Tree, budget: Budget) -> impl Iterator<Item = (Log, Vec<Step>)> {
    Strategy::ALL.into_iter().map(move |strategy| {
        let log = Log::record_within(tree, strategy, budget);
        let mut flat = flat_log(tree, strategy);
        let totals = log.totals();
        assert!(totals.steps <= budget.steps.min(flat.len() as u64));
        assert_eq!(totals.complete, totals.steps == flat.len() as u64);
        flat.truncate(totals.steps as usize);
        (log, flat)
    })
}
