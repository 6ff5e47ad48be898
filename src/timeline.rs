//! The shapes of the timeline: an icicle picture of a range of steps, with a row for each depth.
//!
//! Most calls are far narrower than a pixel, so each column shows the stack of one sampled step.
//! The walk enters only calls that hold a sample, and its cost follows the picture, not the range.

use std::ops::Range;

use crate::log::{Call, Kind, Log};
use crate::node_set::Node;
use crate::search::{Position, Reason};

/// Calls narrower than this many columns run together with like neighbours.
const NARROW: u32 = 3;
/// Marks are at least this many columns apart, which leaves room for a label.
pub const MARK_GAP: u32 = 44;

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

/// Plain data, so that any kind of run can make one and the one painter can draw it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// How many calls above the first row are left out because every column shares them.
    pub folded: usize,
    pub rows: Vec<Vec<Bar>>,
    pub marks: Vec<Mark>,
}

/// How a kind is numbered where it crosses to JavaScript.
pub const KINDS: [Kind; 5] = [
    Kind::First,
    Kind::Repeat,
    Kind::Pruned(Reason::Wolves),
    Kind::Pruned(Reason::NoSheep),
    Kind::Pruned(Reason::Seen),
];

pub fn kind_number(kind: Kind) -> usize {
    KINDS.iter().take_while(|&&other| other != kind).count()
}

impl Timeline {
    /// `steps` is a part of the log, and neither it nor `columns` is empty.
    pub fn new(log: &Log, steps: Range<u64>, columns: u32) -> Self {
        let mut timeline = Self::default();
        let scale = Scale { steps, columns };
        let (root, position) = log.root();
        let samples: Vec<_> =
            (0..columns).map(|column| log.tick_of_step(scale.sample(column))).collect();
        timeline.add_call(log, &samples, &root, &position, 0..columns);
        timeline.fold(columns);
        for rise in log.rises().iter().filter(|rise| scale.steps.contains(&rise.step)) {
            timeline.add_rise(scale.column_of(rise.step), rise.best);
        }
        timeline
    }

    /// `samples` has the tick of each column.
    fn add_call(
        &mut self,
        log: &Log,
        samples: &[u64],
        call: &Call,
        position: &Position,
        columns: Range<u32>,
    ) {
        self.add_bar(call.depth.into(), columns.clone(), call.kind, Some(call.node));
        let Range { start: mut column, end } = columns;
        let mut skip_before = |tick| {
            while column < end && samples[column as usize] < tick {
                column += 1;
            }
            column
        };
        for next in log.moves(call, position) {
            let ticks = next.ticks();
            let (from, to) = (skip_before(ticks.start), skip_before(ticks.end));
            if from < to {
                self.add_call(log, samples, &next, &log.position_of(&next, position), from..to);
            }
            if to == end {
                break;
            }
        }
    }

    /// The bars of a row are added from left to right.
    pub fn add_bar(&mut self, depth: usize, columns: Range<u32>, kind: Kind, node: Option<Node>) {
        if self.rows.len() <= depth {
            self.rows.resize(depth + 1, Vec::new());
        }
        let node = node.filter(|_| columns.end - columns.start >= NARROW);
        match self.rows[depth].last_mut() {
            Some(last)
                if (last.node, node, last.kind, last.columns.end)
                    == (None, None, kind, columns.start) =>
            {
                last.columns.end = columns.end;
            }
            _ => self.rows[depth].push(Bar { columns, kind, node }),
        }
    }

    /// Rises are added from left to right, and close ones share a mark.
    pub fn add_rise(&mut self, column: u32, best: u16) {
        match self.marks.last_mut() {
            Some(last) if column < last.column + MARK_GAP => last.highest = best,
            _ => self.marks.push(Mark { column, lowest: best, highest: best }),
        }
    }

    /// Leaves out all but the last of the top rows that one call fills.
    pub fn fold(&mut self, columns: u32) {
        let is_shared = |row: &&Vec<Bar>| {
            row.first().is_some_and(|bar| bar.columns == (0..columns) && bar.node.is_some())
        };
        self.folded = self.rows.iter().take_while(is_shared).count().saturating_sub(1);
        self.rows.drain(..self.folded);
    }

    /// For the way from one WebAssembly module to another: `folded`, the number of marks, three
    /// numbers for each mark, and five for each bar.
    pub fn pack(&self) -> Vec<i32> {
        let mut packed = vec![self.folded as i32, self.marks.len() as i32];
        for &Mark { column, lowest, highest } in &self.marks {
            packed.extend([column as i32, lowest.into(), highest.into()]);
        }
        for (row, bars) in self.rows.iter().enumerate() {
            for Bar { columns: Range { start, end }, kind, node } in bars {
                let (kind, node) = (kind_number(*kind) as i32, node.map_or(-1, i32::from));
                packed.extend([row as i32, *start as i32, *end as i32, kind, node]);
            }
        }
        packed
    }

    pub fn unpack(packed: &[i32]) -> Self {
        let mut timeline = Self { folded: packed[0] as usize, ..Self::default() };
        let (marks, bars) = packed[2..].split_at(3 * packed[1] as usize);
        for &[column, lowest, highest] in marks.as_chunks().0 {
            let (lowest, highest) = (lowest as u16, highest as u16);
            timeline.marks.push(Mark { column: column as u32, lowest, highest });
        }
        for &[row, start, end, kind, node] in bars.as_chunks().0 {
            let columns = start as u32..end as u32;
            timeline.add_bar(row as usize, columns, KINDS[kind as usize], node.try_into().ok());
        }
        timeline
    }
}

/// A range of steps, spread over some columns.
pub struct Scale {
    pub steps: Range<u64>,
    pub columns: u32,
}

impl Scale {
    /// The step at the middle of a column.
    pub fn sample(&self, column: u32) -> u64 {
        let span = (self.steps.end - self.steps.start) as f64;
        self.steps.start + ((f64::from(column) + 0.5) * span / f64::from(self.columns)) as u64
    }

    /// The first column whose sample is `step` or later.
    fn column_from(&self, step: u64) -> u32 {
        let share = step.saturating_sub(self.steps.start) as f64
            / (self.steps.end - self.steps.start) as f64;
        ((share * f64::from(self.columns) - 0.5).ceil() as u32).min(self.columns)
    }

    /// The middle one of a step's columns.
    pub fn column_of(&self, step: u64) -> u32 {
        (self.column_from(step) + self.column_from(step + 1)) / 2
    }
}
