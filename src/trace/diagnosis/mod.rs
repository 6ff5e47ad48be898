//! Finds the line at fault in a run that gave the wrong answer, or none.
//!
//! Right searches differ in order, so only flocks are compared. Every field of a [`Finding`] is a
//! fact that the trace shows; where none can be had, there is no diagnosis.

mod alias;
mod case;
mod dead_end;
mod ending;
mod kept;
mod marks;
mod memo;
mod missed;
mod offers;
mod rules;

use serde::Serialize;

use super::reading::{Tally, Way};
use super::store::{Line, Step};
use super::study::{Run, Study};
use crate::node_set::Node;
use crate::solve::solve;
use case::Case;

const MOST_LINES: usize = 3;

/// `node` is the move that is missed or illegal, and `best` the sheep that a missed one leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Finding {
    Threw {
        message: String,
    },
    /// The first line calls on and on, and `depth` calls are open.
    Recursion {
        depth: usize,
    },
    /// The trace ends going round these lines.
    Endless {
        from: Line,
        to: Line,
    },
    NoNumber,
    /// It returns `got` on all of `trees` trees, whose answers differ.
    Constant {
        got: i32,
        trees: usize,
    },
    /// It returns how many sheep there are on all of `trees` trees, though wolves keep some out of reach.
    EverySheep {
        trees: usize,
    },
    /// It goes on to `node` from a flock that is lost. `is_tested` if the first line tests its counts.
    GoesOnLost {
        node: Node,
        sheep: usize,
        wolves: usize,
        is_tested: bool,
    },
    /// It enters `node` without its parent.
    Leaps {
        node: Node,
        parent: Node,
    },
    CountsTwice {
        node: Node,
    },
    /// The counter `name` stands for `says`, where the flock has `has`.
    Miscounts {
        name: String,
        tally: Tally,
        says: i32,
        has: i32,
    },
    /// The first line put `mark` in `name`, or took it out, on another route, and it stayed so.
    NotUndone {
        node: Node,
        name: String,
        mark: Node,
        is_added: bool,
        is_argument: bool,
        is_missed: bool,
        best: usize,
    },
    /// The first line makes `name` a second name for `original`, and `written_at` changes both.
    NotCopied {
        name: String,
        original: String,
        written_at: Line,
    },
    /// It has the best flock. `is_skipped` if the first line never runs for that flock.
    NotKept {
        best: usize,
        got: i32,
        is_skipped: bool,
    },
    /// It returns more than any flock that it had.
    Overstates {
        most: usize,
        got: i32,
    },
    OnlyGoesDown {
        node: Node,
        from: Node,
        best: usize,
    },
    /// The first line finds in `name` what `stored_at` put there for the flock `other`.
    /// With no `node`, what it finds is a result, which it passes on as its own.
    SameKey {
        node: Option<Node>,
        best: usize,
        name: String,
        stored_at: Line,
        other: Vec<Node>,
        is_offer: bool,
    },
    /// After the test on the first line, it makes no move at all.
    TurnsBack {
        node: Node,
        best: usize,
    },
    /// The first line is the last test that `node` meets.
    Refuses {
        node: Node,
        best: usize,
    },
    NeverMoves {
        node: Node,
        best: usize,
    },
    /// It follows one route, and takes `taken`. `left` is the most left to gather, unless that loses the flock.
    OneRoute {
        node: Node,
        best: usize,
        taken: Vec<Node>,
        left: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnosis {
    /// The likeliest first.
    pub lines: Vec<Line>,
    pub step: Step,
    /// In the order gathered.
    pub flock: Option<Vec<Node>>,
    pub finding: Finding,
}

impl Diagnosis {
    fn new(
        finding: Finding,
        step: Step,
        candidates: impl IntoIterator<Item = Line>,
    ) -> Option<Self> {
        let mut lines = Vec::new();
        for line in candidates {
            if line > 0 && lines.len() < MOST_LINES && !lines.contains(&line) {
                lines.push(line);
            }
        }
        (!lines.is_empty()).then_some(Self { lines, step, flock: None, finding })
    }
}

/// `run` has the calls of the study's surest reading.
pub fn diagnose(study: &Study, run: &Run) -> Option<Diagnosis> {
    let mut diagnosis = match run.trace.result().map(|result| result.as_integer()) {
        None => ending::unfinished(&run.trace),
        Some(None) => ending::no_number(&run.trace),
        Some(Some(got)) => wrong_answer(study, run, got),
    }?;
    let flock = study
        .readings
        .first()
        .and_then(|reading| run.calls.route_at(&run.trace, reading, diagnosis.step));
    diagnosis.flock = flock;
    Some(diagnosis)
}

fn wrong_answer(study: &Study, run: &Run, got: i32) -> Option<Diagnosis> {
    let best = solve(&run.trace.tree).best;
    if got == best as i32 {
        return None;
    }
    let Some(reading) = study.readings.first().filter(|_| !run.calls.all.is_empty()) else {
        return ending::stub(study, &run.trace, got)
            .or_else(|| alias::not_copied(&study.source, &run.trace));
    };
    let case = Case::new(study, reading, run, best, got);
    // A history has no marks of its own to go wrong. If the counters contradict it, it is misread.
    if reading.holder.way == Way::History && !marks::counters_agree(&case) {
        return None;
    }
    if got > best as i32 {
        rules::too_many(&case)
            .or_else(|| kept::borrowed_result(&case))
            .or_else(|| kept::overstated(&case))
    } else {
        kept::borrowed_result(&case)
            .or_else(|| kept::not_kept(&case))
            .or_else(|| missed::too_few(&case))
    }
}
