//! The shapes of the timeline: an icicle picture of a range of steps, with a row for each depth.
//!
//! Most calls are far narrower than a pixel, so each column shows the stack of one sampled step.
//! The walk enters only calls that hold a sample, and its cost follows the picture, not the range.

use std::ops::Range;

use crate::log::{Call, Kind, Log};
use crate::node_set::Node;
use crate::search::Position;

/// Calls narrower than this many columns run together with like neighbours.
const NARROW: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub columns: Range<u32>,
    pub kind: Kind,
    /// None where the bar stands for several calls, or is too narrow to tell apart.
    pub node: Option<Node>,
}

/// Rises of `best` that are too close to be marked one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub column: u32,
    pub lowest: u16,
    pub highest: u16,
}

pub struct Timeline<'log> {
    log: &'log Log,
    steps: Range<u64>,
    columns: u32,
    /// How many calls above the first row are left out because every column shares them.
    pub folded: usize,
    pub rows: Vec<Vec<Bar>>,
}

impl<'log> Timeline<'log> {
    /// `steps` is a part of the log, and neither it nor `columns` is empty.
    pub fn new(log: &'log Log, steps: Range<u64>, columns: u32) -> Self {
        let mut timeline = Self { log, steps, columns, folded: 0, rows: Vec::new() };
        let (root, position) = log.root();
        timeline.add(&root, &position, 0..columns);

        let is_shared = |row: &&Vec<Bar>| row[0].columns == (0..columns) && row[0].node.is_some();
        timeline.folded = timeline.rows.iter().take_while(is_shared).count().saturating_sub(1);
        timeline.rows.drain(..timeline.folded);
        timeline
    }

    /// The first column whose sample, taken at its middle, is `step` or later.
    fn column_from(&self, step: u64) -> u32 {
        let share = step.saturating_sub(self.steps.start) as f64
            / (self.steps.end - self.steps.start) as f64;
        ((share * f64::from(self.columns) - 0.5).ceil() as u32).min(self.columns)
    }

    fn add(&mut self, call: &Call, position: &Position, columns: Range<u32>) {
        let end = columns.end;
        self.add_bar(call, columns);
        let log = self.log;
        for next in log.moves(call, position) {
            let from = self.column_from(log.enter_step(&next));
            if from >= end {
                break;
            }
            let to = log.leave_step(&next).map_or(end, |leave| self.column_from(leave + 1));
            if from < to {
                self.add(&next, &log.position_of(&next, position), from..to);
            }
        }
    }

    fn add_bar(&mut self, call: &Call, columns: Range<u32>) {
        let depth = usize::from(call.depth);
        if self.rows.len() == depth {
            self.rows.push(Vec::new());
        }
        let node = (columns.end - columns.start >= NARROW).then_some(call.node);
        match self.rows[depth].last_mut() {
            Some(last)
                if (last.node, node, last.kind, last.columns.end)
                    == (None, None, call.kind, columns.start) =>
            {
                last.columns.end = columns.end;
            }
            _ => self.rows[depth].push(Bar { columns, kind: call.kind, node }),
        }
    }

    /// The rises in view, clustered so that marks are at least `gap` columns apart.
    pub fn marks(&self, gap: u32) -> Vec<Mark> {
        let mut marks: Vec<Mark> = Vec::new();
        for rise in self.log.rises().iter().filter(|rise| self.steps.contains(&rise.step)) {
            let column = (self.column_from(rise.step) + self.column_from(rise.step + 1)) / 2;
            match marks.last_mut() {
                Some(last) if column < last.column + gap => last.highest = rise.best,
                _ => marks.push(Mark { column, lowest: rise.best, highest: rise.best }),
            }
        }
        marks
    }
}
