use proptest::prelude::*;
use sheep_and_wolves::generate::all_sheep_tree;
use sheep_and_wolves::log::{Event, Kind, Log, MAX_STEPS};
use sheep_and_wolves::search::Reason;
use sheep_and_wolves::solve::solve;
use sheep_and_wolves::strategy::Strategy;

use super::flat::Step;
use super::{any_budget, recordings};
use crate::support::{any_tree, cases, seeded, tree_of};

fn seek(log: &Log, step: u64) -> Step {
    let moment = log.at(step).unwrap();
    Step {
        event: moment.event,
        path: moment.stack.iter().map(|call| call.node).collect(),
        call: moment.call().number,
        kind: moment.call().kind,
        first_call: moment.call().first_call(),
        enterable: moment.enterable().iter().copied().collect(),
        sheep: moment.position.sheep,
        wolves: moment.position.wolves,
        calls: moment.calls,
        pruned: moment.pruned,
        best: moment.best,
    }
}

fn last_step(log: &Log) -> Step {
    seek(log, log.totals().steps - 1)
}

#[test]
fn totals_match_the_reference() {
    for case in cases("answers") {
        for strategy in Strategy::ALL {
            let log = Log::record(&tree_of(&case), strategy);
            let last = last_step(&log);
            assert!(log.totals().complete);
            assert_eq!(last.best, case["best"], "{case}");
            if !strategy.rules().prunes_seen {
                assert_eq!(last.calls, case["calls"], "{case}");
                assert_eq!(last.pruned, case["pruned"], "{case}");
            }
        }
    }
}

#[test]
fn calls_match_the_reference() {
    for case in cases("calls") {
        let log = Log::record(
            &tree_of(&case),
            Strategy::from_id(case["strategy"].as_str().unwrap()).unwrap(),
        );
        for sample in case["samples"].as_array().unwrap() {
            let step = seek(&log, log.step_of_call(sample["call"].as_u64().unwrap()).unwrap());
            let found = serde_json::json!({ "call": step.calls, "path": step.path, "pruned": step.pruned, "best": step.best });
            assert_eq!(&found, sample, "{}", case["strategy"]);
        }
    }
}

#[test]
fn the_worst_legal_tree_is_stored_as_its_sets() {
    let log = Log::record(&all_sheep_tree(17), Strategy::Frontier);
    assert_eq!((log.totals().calls, log.totals().sets), (2_240_792_613, 1456));
    assert!(log.bytes() < 256 * 1024);
}

/// Links hold steps of cut logs. These figures may rise, but must never fall.
#[test]
fn the_budget_does_not_shrink() {
    let steps = |nodes, strategy| Log::record(&all_sheep_tree(nodes), strategy).totals().steps;
    assert!(steps(256, Strategy::Frontier) >= 1_094_687_387_858);
    assert!(steps(256, Strategy::Memo) >= 572_105);
    assert!((8_080_603_277_337_480..=MAX_STEPS).contains(&steps(24, Strategy::Frontier)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_equals_the_flat_recording(tree in any_tree(1..=9), budget in any_budget()) {
        for (log, flat) in recordings(&tree, budget) {
            for (step, expected) in (0..).zip(&flat) {
                prop_assert_eq!(&seek(&log, step), expected);
                if expected.event == Event::Enter {
                    prop_assert_eq!(log.step_of_call(expected.call), Some(step));
                }
            }
            let totals = log.totals();
            prop_assert!(log.at(totals.steps).is_none());
            prop_assert_eq!((log.step_of_call(0), log.step_of_call(totals.calls + 1)), (None, None));

            let entered = || flat.iter().filter(|step| step.event == Event::Enter);
            let count = |kind| entered().filter(|step| step.kind == kind).count() as u64;
            prop_assert_eq!(totals.calls, entered().count() as u64);
            prop_assert_eq!(totals.sets, count(Kind::First));
            prop_assert_eq!(totals.pruned_wolves, count(Kind::Pruned(Reason::Wolves)));
            prop_assert_eq!(totals.pruned_no_sheep, count(Kind::Pruned(Reason::NoSheep)));
            prop_assert_eq!(totals.pruned_seen, count(Kind::Pruned(Reason::Seen)));
            prop_assert_eq!(totals.repeats, count(Kind::Repeat) + totals.pruned_seen);
        }
    }

    #[test]
    fn all_strategies_agree_with_solve(tree in any_tree(1..=17)) {
        for strategy in Strategy::ALL {
            prop_assert_eq!(usize::from(last_step(&Log::record(&tree, strategy)).best), solve(&tree).best as usize);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn large_logs_hold_together(tree in any_tree(100..=256), share in 0.0..1.0) {
        for strategy in Strategy::ALL {
            let log = Log::record(&tree, strategy);
            let totals = log.totals();
            prop_assert!(totals.steps <= MAX_STEPS);
            let last = last_step(&log);
            prop_assert_eq!((last.calls, last.pruned), (totals.calls, totals.pruned));

            let call = 1 + ((totals.calls - 1) as f64 * share) as u64;
            let entered = seek(&log, log.step_of_call(call).unwrap());
            prop_assert_eq!((entered.event, entered.calls), (Event::Enter, call));
        }
    }
}
