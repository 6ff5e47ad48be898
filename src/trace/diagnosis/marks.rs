//! A solution's marks and counters, where they contradict the flock that it has.

use super::case::Case;
use super::{Diagnosis, Finding};
use crate::node_set::Node;
use crate::trace::calls::CallId;
use crate::trace::format::Word;
use crate::trace::reading::{Counter, Meaning, Reading, Tally, Way, count};
use crate::trace::store::{Event, Line, SOLUTION, Step};

/// How far back to look for the write to a counter.
const LOOK_BACK: Step = 5_000;

/// A write from another route that bars the move from `call` to `node`, or that wrongly allows it.
pub fn not_undone(
    case: &Case,
    call: CallId,
    step: Step,
    node: Node,
    is_allowed: bool,
) -> Option<Diagnosis> {
    let parent = case.tree.parent(node)?;
    let mut sets = case.study.readings.iter().filter(|reading| holds_marks(case, reading, step));
    sets.find_map(|reading| {
        // Each is a node, and whether the variable would have it if that were the cause.
        let mut suspects = match reading.meaning {
            Meaning::Flock => vec![(node, !is_allowed), (parent, is_allowed)],
            Meaning::Remaining => vec![(node, is_allowed), (parent, !is_allowed)],
            Meaning::Enterable => vec![(node, is_allowed)],
            Meaning::Targets => Vec::new(),
        };
        let flock = case.calls.flock(call);
        // Where a call marks its own node, it may not have done so yet.
        let own = case.calls.all[call].node.filter(|_| reading.current.is_some());
        let is_pending = |mark, has| {
            own == Some(parent) && has == (reading.meaning == Meaning::Remaining && mark == parent)
        };
        let should_have = |mark| match reading.meaning {
            Meaning::Enterable => flock.contains(parent) && !flock.contains(node),
            meaning => flock.contains(mark) == (meaning == Meaning::Flock),
        };
        // A move's own node is marked just before it is made.
        let is_own_mark =
            |mark| is_allowed && mark == node && reading.meaning != Meaning::Enterable;
        suspects.retain(|&(mark, has)| {
            has != should_have(mark) && !is_own_mark(mark) && !is_pending(mark, has)
        });
        // Or the call finds its own node marked already, and turns back for that.
        let marked = own.filter(|&own| {
            !is_allowed && reading.meaning == Meaning::Flock && case.fresh(call).contains(own)
        });
        let before_call =
            |own| write_of(case, reading, call, case.calls.all[call].enter, own, true);
        let turned_back = marked.filter(|_| {
            case.calls.all[call].moves.is_empty()
                && case.source.mentions(case.trace.line(step), &reading.holder.place.name)
        });
        let mut stale = suspects.into_iter();
        let (mark, is_added, written) = stale
            .find_map(|(mark, has)| {
                Some((mark, has, write_of(case, reading, call, step, mark, has)?))
            })
            .or_else(|| Some((turned_back?, true, before_call(turned_back?)?)))?;

        let place = &reading.holder.place;
        let header = case.trace.line(case.trace.frame(case.calls.all[call].frame).call);
        let is_argument =
            case.source.mentions(header, &place.name) && case.calls.all[call].frame > SOLUTION;
        let finding = Finding::NotUndone {
            node,
            name: place.to_string(),
            mark,
            is_added,
            is_argument,
            is_missed: !is_allowed,
            best: case.best,
        };
        let writer = case.trace.line_before(written);
        let next_call = case.calls.all.iter().position(|call| call.enter >= written);
        let lines =
            [Some(writer), next_call.map(|next| case.move_line(next)), Some(case.trace.line(step))];
        case.found(finding, call, step, lines.into_iter().flatten())
    })
}

/// A table with a count or a row for each node is a memo, and is not meant to be undone.
fn holds_marks(case: &Case, Reading { holder, .. }: &Reading, step: Step) -> bool {
    let Case { trace, tree, .. } = case;
    let is_table = matches!(holder.way, Way::Flags | Way::Changed) && holder.each.is_none();
    let table = holder.place.read(trace, step).filter(|_| is_table);
    let is_a_mark = |entry: Word| {
        let is_a_count = holder.way == Way::Flags && entry.as_integer() > Some(1);
        !is_a_count && !trace.values.is_container(entry)
    };
    holder.way.is_whole()
        && tree.nodes().filter_map(|node| trace.values.entry(table?, node.into())).all(is_a_mark)
}

/// The step at which the variable came to have `mark`, or to lack it, if it still does at `step`.
/// A copy has no such step of its own, so the search goes on in the caller.
fn write_of(
    case: &Case,
    reading: &Reading,
    call: CallId,
    step: Step,
    mark: Node,
    has: bool,
) -> Option<Step> {
    let Reading { holder, .. } = reading;
    let first = holder.place.read(case.trace, case.calls.all[0].enter)?;
    let is_so = |value| Some(holder.set_in(case.trace, value, first)?.contains(mark) == has);
    let callers = case.calls.up_from(call).map(|call| case.calls.all[call].enter.saturating_sub(1));
    for step in [step].into_iter().chain(callers) {
        let mut since = None;
        for (at, value) in holder.place.values_until(case.trace, step) {
            if !is_so(value)? {
                // Taking the next state from a queue is no write to the one before.
                return since.filter(|&since| {
                    case.calls.at(since).is_some() && is_in_place(case, reading, since)
                });
            }
            since = Some(at);
        }
        since?;
    }
    None
}

fn is_in_place(case: &Case, reading: &Reading, step: Step) -> bool {
    let place = &reading.holder.place;
    let is_container =
        place.read(case.trace, step).is_some_and(|value| case.trace.values.is_container(value));
    case.is_nested()
        || is_container
            && place
                .frames(case.trace, step)
                .any(|frame| case.trace.container(frame, &place.name, step).is_some())
}

/// A counter that is not what `call`'s flock makes it.
pub fn miscount(case: &Case, call: CallId) -> Option<Diagnosis> {
    let Case { trace, calls, tree, .. } = *case;
    let here = &calls.all[call];
    let before = here.parent.map(|parent| calls.flock(parent)).unwrap_or_default();
    case.reading.counters.iter().filter(|counter| is_a_count(case, counter)).find_map(|counter| {
        let (step, value) = counter.read(trace, case.reading.anchor, here.enter)?;
        let [now, earlier] =
            [calls.flock(call), before].map(|flock| counter.formula.of_counts(count(tree, flock)));
        if value == now || value == earlier && (counter.formula.lags || case.fresh(call).len() > 1)
        {
            return None;
        }
        let place = counter.gauge.place.as_ref()?;
        let writer = last_write(case, &place.name, step);
        let lines = writer.into_iter().chain([case.move_line(call)]);
        let caller = here.outer.or(here.parent).zip(here.node);
        if let Some(stale) =
            caller.and_then(|(caller, node)| not_undone(case, caller, here.enter - 1, node, true))
        {
            return Some(stale);
        }
        if let Some(node) = here.node.filter(|&node| before.contains(node)) {
            let header = case.mover.as_ref().map(|mover| mover.header);
            // The line that should have taken the node off the list of moves.
            let way = calls.up_from(call).skip(1).flat_map(|call| case.own_steps(call));
            let remover = way.map(|step| trace.line(step)).find(|&line| case.source.removes(line));
            let lines =
                remover.into_iter().chain([case.move_line(call)]).chain(header).chain(writer);
            return case.found(Finding::CountsTwice { node }, call, step, lines);
        }
        let formula = counter.formula;
        let (says, has) = (formula.tally_in(value), formula.tally_in(now));
        let finding =
            Finding::Miscounts { name: place.to_string(), tally: formula.tally, says, has };
        // A counter that lags is about the flock before this one, which is not what is drawn.
        case.found(finding, call, step, lines).filter(|_| {
            !formula.lags
                || tree.is_wolf(here.node.unwrap_or(0)) == (formula.tally == Tally::Sheep)
                    && formula.tally != Tally::Lead
        })
    })
}

pub fn counters_agree(case: &Case) -> bool {
    (0..case.calls.all.len()).all(|call| miscount(case, call).is_none())
}

/// The best so far agrees with the sheep too, on the way down. Only a count is set against wolves.
fn is_a_count(case: &Case, counter: &Counter) -> bool {
    let name =
        |counter: &Counter| counter.gauge.place.as_ref().map(|place| place.last_name().to_owned());
    let wolves = case.reading.counters.iter().find(|other| other.formula.tally == Tally::Wolves);
    counter.formula.tally != Tally::Sheep
        || name(counter).zip(wolves.and_then(name)).is_some_and(|(sheep, wolves)| {
            case.source.lines().any(|line| {
                case.source.compares(line)
                    && case.source.mentions(line, &sheep)
                    && case.source.mentions(line, &wolves)
            })
        })
}

/// The last line before `step` that changed a variable of this name, in any frame.
fn last_write(case: &Case, name: &str, step: Step) -> Option<Line> {
    let trace = case.trace;
    let is_write = |&step: &Step| {
        let changes_now = |frame| trace.written_at(frame, name, step) == Some(step);
        trace.event(step) != Event::Call
            && case.source.counts(trace.line_before(step))
            && trace.frames_at(step).any(changes_now)
    };
    (step.saturating_sub(LOOK_BACK)..=step).rfind(is_write).map(|step| trace.line_before(step))
}
