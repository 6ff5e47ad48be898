use proptest::prelude::*;
use sheep_and_wolves::log::{Direction, Event, Jump};

use super::flat::Step;
use super::{any_budget, recordings};
use crate::support::{any_tree, seeded};

fn scan(flat: &[Step], from: usize, jump: Jump, direction: Direction) -> Option<u64> {
    let here = &flat[from];
    let far_end = if direction == Direction::Forward { Event::Leave } else { Event::Enter };
    let stops = |&index: &usize| {
        let step = &flat[index];
        match jump {
            Jump::Over => {
                here.event == far_end || (step.event == far_end && step.call == here.call)
            }
            Jump::Out => step.event == far_end && step.path.len() < here.path.len(),
            Jump::Prune => step.event == Event::Prune,
            Jump::Best => step.event == Event::Best,
            Jump::Breakpoint(nodes) => {
                step.event == Event::Enter && nodes.contains(step.path[step.path.len() - 1])
            }
        }
    };
    let found = match direction {
        Direction::Forward => (from + 1..flat.len()).find(stops),
        Direction::Back => (0..from).rev().find(stops),
    };
    found.map(|index| index as u64)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn jumps_equal_a_plain_scan(
        tree in any_tree(1..=8),
        budget in any_budget(),
        breakpoints in prop::collection::vec(0..9u8, 0..3),
    ) {
        let breakpoint = Jump::Breakpoint(breakpoints.into_iter().collect());
        for (log, flat) in recordings(&tree, budget) {
            for step in 0..flat.len() {
                for jump in [Jump::Over, Jump::Out, Jump::Prune, Jump::Best, breakpoint] {
                    for direction in [Direction::Forward, Direction::Back] {
                        let expected = scan(&flat, step, jump, direction);
                        prop_assert_eq!(log.jump(step as u64, jump, direction), expected, "{:?} from {}", jump, step);
                    }
                }
            }
        }
    }
}
