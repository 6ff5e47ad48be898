//! Why one call never makes one move, and the lines that could have made it.

use super::case::Case;
use super::marks::{miscount, not_undone};
use super::memo::same_key;
use super::offers::{Offer, commonest};
use super::rules::broken_on_the_way;
use super::{Diagnosis, Finding};
use crate::node_set::Node;
use crate::trace::calls::CallId;
use crate::trace::reading::{Place, Way};
use crate::trace::store::{Event, Line, Step};
use crate::trace::study::Run;

/// A call from which the move to `node` leads to the best, and is never made.
pub struct DeadEnd<'a> {
    pub case: &'a Case<'a>,
    pub call: CallId,
    pub steps: &'a [Step],
    pub node: Node,
}

impl DeadEnd<'_> {
    /// What the trace shows to have kept the move from being made.
    pub fn cause(&self) -> Option<Diagnosis> {
        let Self { case, call, node, .. } = *self;
        let test = self.refusal().or(self.turning_back());
        let at = test.or(self.loop_steps().last()).unwrap_or(case.calls.all[call].enter);
        let moves = &case.calls.all[call].moves;
        self.only_goes_down()
            .or_else(|| {
                not_undone(case, call, at, node, false)
                    .filter(|_| case.branches || self.case.is_nested())
            })
            .or_else(|| broken_on_the_way(case, call))
            .or_else(|| moves.iter().find_map(|&next| miscount(case, next)))
            .or_else(|| same_key(case, call, test?, Some(node), self.refusal().is_some()))
    }

    /// With no cause to be seen, where the move is lost.
    pub fn symptom(&self) -> Option<Diagnosis> {
        let Self { case, call, node, .. } = *self;
        let best = case.best;
        let next =
            case.calls.all[call].moves.first().filter(|&&next| !case.calls.all[next].is_pruned);
        if let (false, Some(&next)) = (case.branches, next) {
            return self.one_route(next);
        }
        let (finding, test) = match (self.refusal(), self.turning_back()) {
            (Some(test), _) => (Finding::Refuses { node, best }, test),
            (_, Some(test)) => (Finding::TurnsBack { node, best }, test),
            _ => return self.never_moves(),
        };
        let earlier = self
            .steps
            .iter()
            .rev()
            .filter(|&&step| step < test)
            .filter_map(|&step| case.last_test(&[step]));
        let tests: Vec<_> = [test].into_iter().chain(earlier.take(1)).collect();
        let others = if case.branches { Vec::new() } else { self.choosing_lines() };
        case.found(
            finding,
            call,
            test,
            case.lines_of(&tests[..1]).chain(others).chain(case.lines_of(&tests)),
        )
    }

    fn offer_in(&self, steps: &[Step]) -> Option<Offer> {
        let offers = self.case.mover.as_ref()?.offers(self.case.run, steps);
        offers
            .into_iter()
            .filter(|offer| offer.node == self.node)
            .max_by_key(|offer| offer.steps.len())
    }

    /// The test that ends the offer of the missed node. An offer that reaches a move was not refused.
    fn refusal(&self) -> Option<Step> {
        let offer = self.offer_in(self.steps)?;
        let last = self.case.trace.line(*offer.steps.last()?);
        let is_queued =
            !self.case.is_nested() && self.case.mover.as_ref()?.move_lines.contains(&last);
        self.case.last_test(&offer.steps).filter(|_| !is_queued || self.case.source.is_test(last))
    }

    /// The test after which the call ends, before it looks at any move.
    fn turning_back(&self) -> Option<Step> {
        let Self { case, call, steps, .. } = *self;
        let looks_at_moves = case
            .mover
            .as_ref()
            .is_some_and(|mover| case.lines_of(steps).any(|line| line == mover.writer));
        let test = case
            .last_test(steps)
            .filter(|_| !looks_at_moves && case.calls.all[call].moves.is_empty())?;
        let mut after = case.lines_of(&steps[steps.partition_point(|&step| step <= test)..]);
        let leaves = case.source.leaves(case.trace.line(test))
            || after.next().is_some_and(|line| case.source.leaves(line));
        let is_last =
            steps.iter().rfind(|&&step| case.trace.event(step) == Event::Line) == Some(&test);
        (leaves || is_last).then_some(test)
    }

    fn only_goes_down(&self) -> Option<Diagnosis> {
        let Self { case, call, node, .. } = *self;
        let is_a_path = |Run { trace, calls }: &Run| {
            calls.all.iter().filter_map(|call| call.flock).all(|flock| {
                flock.iter().all(|node| {
                    trace.tree.children(node).iter().filter(|&&child| flock.contains(child)).count()
                        < 2
                })
            })
        };
        let from =
            case.calls.all[call].node.filter(|&from| case.tree.parent(node) != Some(from))?;
        let flock = case.calls.flock(call);
        let is_lowest = !case.tree.children(from).iter().any(|&child| flock.contains(child));
        if !is_lowest || !case.runs().all(is_a_path) {
            return None;
        }
        let finding = Finding::OnlyGoesDown { node, from, best: case.best };
        case.found(finding, call, self.loop_step(), self.offering_lines())
    }

    fn never_moves(&self) -> Option<Diagnosis> {
        let Self { case, call, node, .. } = *self;
        let mut earlier = case.calls.up_from(call).filter(|_| !case.branches);
        let refused =
            earlier.find_map(|call| case.last_test(&self.offer_in(&case.own_steps(call))?.steps));
        let refused = refused.map(|step| case.trace.line(step));
        let lines = if case.branches || self.case.is_nested() {
            self.offering_lines()
        } else {
            self.choosing_lines()
        };
        case.found(
            Finding::NeverMoves { node, best: case.best },
            call,
            self.loop_step(),
            refused.into_iter().chain(lines),
        )
    }

    fn one_route(&self, next: CallId) -> Option<Diagnosis> {
        let Self { case, call, node, .. } = *self;
        let next =
            std::iter::successors(Some(next), |&call| case.calls.all[call].moves.first().copied())
                .find(|&next| !case.fresh(next).is_empty())?;
        let mut taken = case.calls.route(case.trace, next, case.calls.flock(next));
        taken.retain(|&node| case.fresh(next).contains(node));
        let finding = Finding::OneRoute { node, best: case.best, taken, left: case.outlook(next) };
        let lines = self.choosing_lines();
        let choice =
            self.steps.iter().copied().find(|&step| Some(&case.trace.line(step)) == lines.first());
        case.found(finding, call, choice.unwrap_or(case.calls.all[call].enter), lines)
    }

    /// Each time that the call is at the head of the loop over its moves.
    fn loop_steps(&self) -> impl Iterator<Item = Step> {
        let header = self.case.mover.as_ref().map(|mover| mover.header);
        self.steps.iter().copied().filter(move |&step| Some(self.case.trace.line(step)) == header)
    }

    fn loop_step(&self) -> Step {
        self.loop_steps().next().unwrap_or(self.case.calls.all[self.call].enter)
    }

    /// The loop over the moves, the line that made the list it runs through, and the moves.
    fn offering_lines(&self) -> Vec<Line> {
        let case = self.case;
        let nested = case.runs().flat_map(|Run { trace, calls }| {
            calls
                .all
                .iter()
                .filter(|call| call.outer.is_some())
                .map(|call| trace.frame(call.frame).called_from)
        });
        let mut moves = commonest(nested);
        let Some(mover) = &case.mover else { return moves };
        if moves.is_empty() {
            moves.clone_from(&mover.move_lines);
        }
        let filter = self.refusal().map(|step| case.trace.line(step));
        let maker = self.maker_of_list(self.loop_steps().last().unwrap_or(self.loop_step()));
        filter.into_iter().chain(maker).chain([mover.header]).chain(moves).collect()
    }

    /// The line of the search that last wrote a list on `step`'s line, followed out of arguments.
    fn maker_of_list(&self, step: Step) -> Option<Line> {
        let Case { trace, calls, source, .. } = *self.case;
        let lists = Place::mentioned_at(trace, source, step)
            .into_iter()
            .filter(|(_, value)| trace.values.is_container(*value));
        let written = lists.filter_map(|(place, _)| place.written_at(trace, step));
        let written = written.filter(|&at| at > calls.all[0].enter).max()?;
        let in_caller = (trace.event(written) == Event::Call)
            .then(|| self.maker_of_list(written - 1))
            .flatten();
        in_caller.or(Some(trace.line_before(written)))
    }

    /// Where a solution that follows one route picks its next move.
    fn choosing_lines(&self) -> Vec<Line> {
        let Self { case, call, steps, .. } = *self;
        let Case { source, .. } = case;
        let before =
            case.calls.all[call].parent.map_or(Vec::new(), |parent| case.own_steps(parent));
        let ranks = case
            .lines_of(steps)
            .rev()
            .chain(case.lines_of(&before).rev())
            .find(|&line| source.ranks(line));
        let refusal = self.refusal().map(|step| case.trace.line(step));
        let next_enter = case.calls.all[call].moves.first().map(|&next| case.calls.all[next].enter);
        let readings =
            case.study.readings.iter().filter(|reading| reading.holder.way == Way::History);
        let picker = readings
            .map(|reading| &reading.holder.place)
            .chain(case.mover.iter().map(|mover| &mover.place))
            .next();
        let picked =
            picker.zip(next_enter).and_then(|(place, step)| place.written_at(case.trace, step));
        let picks = picked
            .map(|step| case.trace.line_before(step))
            .into_iter()
            .chain(case.mover.iter().map(|mover| mover.writer));
        let ranks_anywhere =
            source.lines().filter(|&line| source.ranks(line) && !source.mentions(line, "import"));
        let next = case.calls.all[call].moves.first().map(|&next| case.move_line(next));
        let header = source.loop_above(case.trace.line(case.calls.all[call].enter));
        (ranks
            .into_iter()
            .chain(picks)
            .chain(refusal)
            .chain(ranks_anywhere)
            .chain(next)
            .chain(header))
        .collect()
    }
}
