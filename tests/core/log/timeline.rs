use proptest::prelude::*;
use sheep_and_wolves::log::Log;
use sheep_and_wolves::strategy::Strategy;
use sheep_and_wolves::timeline::{MARK_GAP, Timeline};

use crate::support::{any_tree, seeded};

proptest! {
    #![proptest_config(seeded(60))]

    /// With an odd span and a power of two of columns, no sample falls on the border of two steps.
    #[test]
    fn each_column_shows_the_stack_of_its_middle_step(
        tree in any_tree(2..=22),
        strategy in prop::sample::select(&Strategy::ALL[..]),
        start_share in 0.0..1.0,
        zoom in 0..40u32,
    ) {
        const COLUMNS: u32 = 128;
        let log = Log::record(&tree, strategy);
        let steps = log.totals().steps;
        let span = ((steps - 1).min(1 << 40) >> (zoom % steps.ilog2())) | 1;
        let start = ((steps - span) as f64 * start_share) as u64;
        let timeline = Timeline::new(&log, start..start + span, COLUMNS);

        for column in 0..COLUMNS {
            let step = start + (2 * u64::from(column) + 1) * span / (2 * u64::from(COLUMNS));
            let stack = log.at(step).unwrap().stack;
            let bars: Vec<_> = timeline.rows.iter().flatten().filter(|bar| bar.columns.contains(&column)).collect();
            prop_assert_eq!(timeline.folded + bars.len(), stack.len());
            for (bar, call) in bars.iter().zip(&stack[timeline.folded..]) {
                prop_assert_eq!(bar.kind, call.kind);
                prop_assert!(bar.node.is_none_or(|node| node == call.node));
            }
        }

        prop_assert_eq!(&Timeline::unpack(&timeline.pack()), &timeline);

        let marks = timeline.marks;
        prop_assert!(marks.windows(2).all(|pair| pair[0].column + MARK_GAP <= pair[1].column));
        for rise in log.rises() {
            let is_marked = marks.iter().any(|mark| (mark.lowest..=mark.highest).contains(&rise.best));
            prop_assert_eq!(is_marked, (start..start + span).contains(&rise.step));
        }
    }
}
