//! Findings that need no flock: how a run ended.

use super::{Diagnosis, Finding};
use crate::solve::solve;
use crate::trace::format::Word;
use crate::trace::store::{Event, SOLUTION, Step, Trace, Value};
use crate::trace::study::Study;

/// Even a search that walks up and down a legal tree stays far short of this.
const RUNAWAY_DEPTH: usize = 400;

/// A run that threw, or was cut.
pub fn unfinished(trace: &Trace) -> Option<Diagnosis> {
    let is_throw = |&step: &Step| trace.event(step) == Event::Throw;
    let last = trace.steps() - 1;
    let thrown = (0..=last).rev().take_while(is_throw).last();
    let step = thrown.unwrap_or(last);
    let frames: Vec<_> = trace.frames_at(step).collect();
    if frames.len() > RUNAWAY_DEPTH {
        // The very last calls may be a helper's, which only happened to fill the stack.
        let lines = frames[RUNAWAY_DEPTH / 4..RUNAWAY_DEPTH / 2]
            .iter()
            .map(|&frame| trace.frame(frame).called_from);
        return Diagnosis::new(Finding::Recursion { depth: frames.len() - 1 }, step, lines);
    }
    if thrown.is_some() {
        let message = trace.values.text(trace.frame(frames[0]).result).to_string();
        let callers = frames.iter().map(|&frame| trace.frame(frame).called_from);
        return Diagnosis::new(
            Finding::Threw { message },
            step,
            [trace.line(step)].into_iter().chain(callers.take(1)),
        );
    }
    // The loop is in the innermost frame that has been open for the whole second half.
    let half = last / 2;
    let frame = frames.into_iter().find(|&frame| trace.frame(frame).call <= half)?;
    let own = trace.stretches(frame).flat_map(|stretch| stretch.start.max(half)..stretch.end);
    let own: Vec<_> = own.filter(|&step| trace.event(step) == Event::Line).collect();
    let lines = own.iter().map(|&step| trace.line(step));
    let (from, to) = (lines.clone().min()?, lines.max()?);
    let mut tops = own.into_iter().filter(|&step| trace.line(step) == from);
    let (top, goes_round) = (tops.next()?, tops.next().is_some());
    Diagnosis::new(Finding::Endless { from, to }, top, [from, to])
        .filter(|_| goes_round && !trace.complete)
}

pub fn no_number(trace: &Trace) -> Option<Diagnosis> {
    let end = trace.frame(SOLUTION).end;
    let is_number = matches!(trace.values.get(trace.result()?), Value::Number(_) | Value::Bool(_));
    Diagnosis::new(Finding::NoNumber, end, [trace.line(end)]).filter(|_| !is_number)
}

/// Code that does not search at all.
pub fn stub(study: &Study, trace: &Trace, got: i32) -> Option<Diagnosis> {
    let traces = study.probes.iter().map(|probe| &probe.trace).chain([trace]);
    let answers = traces.clone().map(|trace| solve(&trace.tree).best);
    let sheep = |Trace { tree, .. }: &Trace| {
        Word::integer((tree.node_count() - tree.wolves().len()) as i64)
    };
    let trees = traces.clone().count();
    let finding = if answers.clone().min() == answers.max() {
        return None;
    } else if traces.clone().all(|other| other.result() == trace.result()) {
        Finding::Constant { got, trees }
    } else {
        Some(Finding::EverySheep { trees })
            .filter(|_| traces.clone().all(|other| other.result() == sheep(other)))?
    };
    let end = trace.frame(SOLUTION).end;
    let line = trace.line(end);
    let written = study.source.words(line).filter_map(|name| trace.written_at(SOLUTION, name, end));
    let written = written.filter(|&step| step > 0).map(|step| trace.line_before(step));
    Diagnosis::new(finding, end, [line].into_iter().chain(written))
}
