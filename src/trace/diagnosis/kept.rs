//! The search is right, and the number returned is not: where is the result kept?

use super::case::Case;
use super::memo::same_key;
use super::offers::commonest;
use super::rules::broken_on_the_way;
use super::{Diagnosis, Finding};
use crate::node_set::NodeSet;
use crate::trace::calls::CallId;
use crate::trace::format::Word;
use crate::trace::reading::{Place, count};
use crate::trace::store::{Line, SOLUTION, Step};
use crate::trace::study::Run;

/// How many calls that make no move are looked into.
const LOOKS: usize = 500;

pub fn not_kept(case: &Case) -> Option<Diagnosis> {
    let call = (0..case.calls.all.len())
        .find(|&call| case.sheep(call) == case.best && case.outlook(call).is_some())?;
    broken_on_the_way(case, call).or_else(|| {
        let lines = keeping_lines(case, call);
        let same = case.calls.with_flock(case.calls.flock(call));
        let runs_line = |&call: &CallId| {
            case.lines_of(&case.own_steps(call)).any(|line| Some(&line) == lines.first())
        };
        let is_skipped = !is_returned(case)
            && writers(case).first() == lines.first()
            && !same.iter().any(runs_line);
        let finding = Finding::NotKept { best: case.best, got: case.got, is_skipped };
        case.found(finding, call, case.calls.all[call].enter, lines)
    })
}

/// A call that returns what a memo holds for another flock, when its own flock leads to another result.
pub fn borrowed_result(case: &Case) -> Option<Diagnosis> {
    let has_best = case.calls.rises.last().is_some_and(|&(_, most)| most == case.best);
    let is_dead_end =
        |&call: &CallId| case.calls.all[call].moves.is_empty() && !case.calls.all[call].is_pruned;
    let mut ends = (0..case.calls.all.len()).filter(is_dead_end).filter(|_| has_best).take(LOOKS);
    ends.find_map(|call| {
        let test = case.last_test(&case.own_steps(call)).filter(|_| is_returned(case))?;
        let found = same_key(case, call, test, None, false)?;
        let Finding::SameKey { other, .. } = &found.finding else { return None };
        let gain = |flock, call| Some(case.outlook(call)? - count(case.tree, flock).0);
        let other: NodeSet = other.iter().copied().collect();
        (gain(other, *case.calls.with_flock(other).first()?) != gain(case.calls.flock(call), call))
            .then_some(found)
    })
}

pub fn overstated(case: &Case) -> Option<Diagnosis> {
    let &(call, most) = case.calls.rises.last()?;
    let is_most = (0..case.calls.all.len()).all(|call| (case.sheep(call) as i32) < case.got);
    // With fewer, it is as likely that the reading missed some flocks.
    let is_sure = is_most && most == case.best;
    let finding = Finding::Overstates { most, got: case.got };
    case.found(finding, call, case.calls.all[call].enter, keeping_lines(case, call))
        .filter(|_| is_sure)
}

/// Whether each call returns its best, as against writing it to a variable.
fn is_returned(case: &Case) -> bool {
    let root = case.calls.all[0].frame;
    root > SOLUTION
        && case
            .trace
            .frame(root)
            .result
            .as_integer()
            .is_some_and(|result| result != 0 || case.got == 0)
        && case.calls.all.iter().all(|call| call.frame > SOLUTION)
}

fn keeping_lines(case: &Case, best: CallId) -> Vec<Line> {
    let trace = case.trace;
    let end = trace.frame(SOLUTION).end;
    let answer = Word::integer(case.best as i64);
    if is_returned(case) {
        let result = |call: CallId| Some(trace.frame(case.calls.all[call].frame).result);
        let way: Vec<_> = case.calls.up_from(best).collect();
        let Some(at) = way.iter().position(|&call| result(call) != answer) else {
            return vec![trace.line(end)];
        };
        let steps = case.own_steps(way[at]);
        let returns = steps.last().map(|&step| trace.line(step));
        let rewrites = steps.last().into_iter().flat_map(|&step| last_writes(case, step));
        let test = case.last_test(&steps).map(|step| trace.line(step));
        let passed_up = at.checked_sub(1).map(|below| case.move_line(way[below]));
        return passed_up.into_iter().chain(rewrites).chain(returns).chain(test).collect();
    }
    let holds_answer = Place::mentioned_at(trace, case.source, end)
        .iter()
        .any(|&(_, value)| Some(value) == answer);
    let writers = writers(case);
    let guard = writers.first().and_then(|&writer| guard_of(case, writer));
    let first = holds_answer.then_some(trace.line(end));
    first
        .into_iter()
        .chain(writers.iter().take(1).copied())
        .chain(guard)
        .chain(writers.iter().skip(1).take(1).copied())
        .chain([trace.line(end)])
        .collect()
}

/// The lines that last wrote the variables on `step`'s line.
fn last_writes(case: &Case, step: Step) -> Vec<Line> {
    let places = Place::mentioned_at(case.trace, case.source, step);
    let written = places.iter().filter_map(|(place, _)| place.written_at(case.trace, step));
    let is_own = |&at: &Step| at > case.trace.frame(case.trace.frame_at(step)).call;
    written.filter(is_own).map(|at| case.trace.line_before(at)).collect()
}

/// The lines of the search that write what `solution` returns or, if none does, that mention it.
fn writers(case: &Case) -> Vec<Line> {
    let kept = Place::mentioned_at(case.trace, case.source, case.trace.frame(SOLUTION).end);
    let writes = case.runs().flat_map(|Run { trace, calls }| {
        let end = trace.frame(SOLUTION).end.min(trace.steps() - 1);
        let steps = kept
            .iter()
            .flat_map(move |(place, _)| place.values_until(trace, end))
            .map(|(step, _)| step);
        steps
            .filter(|&step| calls.at(step.saturating_sub(1)).is_some())
            .map(|step| trace.line_before(step))
    });
    let writers = commonest(writes);
    if !writers.is_empty() {
        return writers;
    }
    let first_line = case.trace.line(case.calls.all[0].enter);
    let mentions =
        |&line: &Line| kept.iter().any(|(place, _)| case.source.mentions(line, &place.name));
    case.source.lines().filter(|&line| line > first_line).filter(mentions).collect()
}

/// The test that comes just before `writer`, or that it is.
fn guard_of(case: &Case, writer: Line) -> Option<Line> {
    (writer.saturating_sub(2)..=writer).rfind(|&line| case.source.is_test(line))
}
