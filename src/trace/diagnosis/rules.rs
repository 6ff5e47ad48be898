//! A run that gathers too many has broken a rule on the way.

use std::cmp::Reverse;

use super::case::Case;
use super::marks::{miscount, not_undone};
use super::{Diagnosis, Finding};
use crate::trace::calls::CallId;
use crate::trace::format::Word;
use crate::trace::reading::{Place, Tally, count, is_lost, stray};
use crate::trace::store::Step;

pub fn too_many(case: &Case) -> Option<Diagnosis> {
    let counter =
        case.reading.counters.iter().find(|counter| counter.formula.tally == Tally::Sheep);
    let claimed = |call: CallId| {
        let counted = counter.and_then(|counter| {
            let (_, value) =
                counter.read(case.trace, case.reading.anchor, case.calls.all[call].enter)?;
            Some(counter.formula.tally_in(value))
        });
        counted.unwrap_or(0).max(case.sheep(call) as i32).min(case.got)
    };
    let richest = (0..case.calls.all.len()).max_by_key(|&call| (claimed(call), Reverse(call)))?;
    broken_on_the_way(case, richest).filter(|_| claimed(richest) > case.best as i32)
}

/// The first thing that goes wrong between the root and `last`.
pub fn broken_on_the_way(case: &Case, last: CallId) -> Option<Diagnosis> {
    let mut way: Vec<_> = case.calls.up_from(last).collect();
    way.reverse();
    let goes_on = |(index, &call)| {
        let later: &[CallId] = &way[index + 1..];
        goes_on_lost(case, call, *later.iter().find(|&&next| !case.fresh(next).is_empty())?)
    };
    // Wrong marks or counts can make a sound test pass, so they come first.
    let contradiction =
        way.iter().find_map(|&call| leap(case, call).or_else(|| miscount(case, call)));
    contradiction.or_else(|| way.iter().enumerate().find_map(goes_on))
}

fn leap(case: &Case, call: CallId) -> Option<Diagnosis> {
    let node = stray(case.tree, case.calls.flock(call))?;
    let here = &case.calls.all[call];
    let stale = here.parent.and_then(|parent| not_undone(case, parent, here.enter - 1, node, true));
    stale.or_else(|| {
        let steps = here.parent.map_or(Vec::new(), |parent| case.own_steps(parent));
        let test = case.last_test(&steps[..steps.partition_point(|&step| step < here.enter)]);
        let header = case.mover.as_ref().map(|mover| mover.header);
        let lines = [Some(case.move_line(call)), header, test.map(|step| case.trace.line(step))];
        let finding = Finding::Leaps { node, parent: case.tree.parent(node)? };
        case.found(finding, call, here.enter, lines.into_iter().flatten())
    })
}

fn goes_on_lost(case: &Case, call: CallId, next: CallId) -> Option<Diagnosis> {
    let flock = Some(case.calls.flock(call)).filter(|&flock| is_lost(case.tree, flock))?;
    // Under recursion the trace shows which call made the move, and it must be this one.
    let after = &case.calls.all[next];
    if after.outer.is_some() && after.outer != after.parent {
        return None;
    }
    let (sheep, wolves) = count(case.tree, flock);
    // The test may come before the move or after it.
    let mut steps = case.own_steps(call);
    steps.extend(case.calls.all[call].parent.into_iter().flat_map(|parent| case.own_steps(parent)));
    let is_test = |&step: &Step| {
        let line = case.trace.line(step);
        case.source.compares(line) && (case.source.is_test(line) || case.source.is_loop(line))
    };
    let tests: Vec<_> = steps.into_iter().filter(is_test).collect();
    let names: Vec<_> = case
        .reading
        .counters
        .iter()
        .filter_map(|counter| counter.gauge.place.as_ref())
        .map(|place| place.last_name())
        .collect();
    let weight = |&step: &Step| {
        let line = case.trace.line(step);
        let direct = names.iter().filter(|name| case.source.mentions(line, name)).count();
        Reverse((2 * direct).max(derived_from(case, step, &names)))
    };
    let mut ranked = tests.clone();
    ranked.sort_by_cached_key(weight);
    ranked.retain(|step| weight(step).0 > 0);
    let is_tested = !ranked.is_empty();
    let tests = if ranked.is_empty() { tests } else { ranked };
    let lines = case.lines_of(&tests).chain([case.move_line(next)]);
    let step = tests.first().copied().unwrap_or(case.calls.all[call].enter);
    case.found(
        Finding::GoesOnLost { node: after.node?, sheep, wolves, is_tested },
        call,
        step,
        lines,
    )
}

/// How many variables on the line were worked out from a counter, as `next_wolves` is.
fn derived_from(case: &Case, step: Step, counters: &[&str]) -> usize {
    let is_derived = |(place, value): &(Place, Word)| {
        let written = place.written_at(case.trace, step).map(|at| case.trace.line_before(at));
        let from_counter = |line| {
            case.source.adds(line) && counters.iter().any(|name| case.source.mentions(line, name))
        };
        value.as_integer().is_some() && written.is_some_and(from_counter)
    };
    Place::mentioned_at(case.trace, case.source, step).iter().filter(|it| is_derived(it)).count()
}
