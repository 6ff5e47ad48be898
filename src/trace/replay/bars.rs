//! The timeline of a trace: each column shows the way to the call that is under way at its middle.

use std::ops::Range;

use super::{Kind, Replay};
use crate::log;
use crate::search::Reason;
use crate::timeline::{Scale, Timeline};
use crate::trace::calls::CallId;
use crate::trace::store::Step;

/// A runaway recursion is drawn only this deep.
const ROWS: usize = 256;

impl Replay {
    pub fn timeline(&self, steps: Range<u64>, columns: u32) -> Timeline {
        let calls = self.calls();
        let scale = Scale { steps, columns };
        let mut timeline = Timeline::default();
        // Each row's call, and the column where its bar began.
        let mut open: Vec<(CallId, u32)> = Vec::new();
        let mut way = Vec::new();
        for column in 0..=columns {
            let call = calls.at(scale.sample(column) as Step).filter(|_| column < columns);
            if call == open.last().map(|&(call, _)| call) {
                continue;
            }
            way.clear();
            way.extend(call.into_iter().flat_map(|call| calls.up_from(call)).take(ROWS));
            way.reverse();
            let kept = open.iter().zip(&way).take_while(|((open, _), call)| open == *call).count();
            for (row, (call, from)) in (kept..).zip(open.drain(kept..)) {
                let kind = match self.kind(call) {
                    Kind::First => log::Kind::First,
                    Kind::Repeat => log::Kind::Repeat,
                    Kind::Wolves => log::Kind::Pruned(Reason::Wolves),
                };
                timeline.add_bar(row, from..column, kind, calls.all[call].node);
            }
            open.extend(way[kept..].iter().map(|&call| (call, column)));
        }
        timeline.fold(columns);
        for &(call, best) in &calls.rises {
            let step = calls.all[call].enter.into();
            if scale.steps.contains(&step) {
                timeline.add_rise(scale.column_of(step), best as u16);
            }
        }
        timeline
    }
}
