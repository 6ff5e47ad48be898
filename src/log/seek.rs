//! Reaching any step at a cost that follows the depth of the search, not the step's number.

use super::{Call, Log};
use crate::node_set::Node;
use crate::search::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Enter,
    Prune,
    Best,
    Leave,
}

/// The state of the search at one step.
pub struct Moment<'log> {
    pub event: Event,
    /// Root first, and never empty.
    pub stack: Vec<Call<'log>>,
    pub position: Position,
    /// `enter` and `prune` steps so far, this one included.
    pub calls: u64,
    pub pruned: u64,
    pub best: u16,
}

impl<'log> Moment<'log> {
    /// The call that this step belongs to.
    pub fn call(&self) -> &Call<'log> {
        &self.stack[self.stack.len() - 1]
    }

    /// A pruned call can enter nothing.
    pub fn enterable(&self) -> &[Node] {
        if self.call().is_pruned() { &[] } else { self.position.enterable() }
    }
}

impl Log {
    pub fn at(&self, step: u64) -> Option<Moment<'_>> {
        if step >= self.totals.steps {
            return None;
        }
        let rises = self.rises_until(step);
        let is_rise = rises.last().is_some_and(|rise| rise.step == step);
        let tick = self.tick_of_step(step);

        let (stack, position) = self.descend(tick, |call| call.ticks());
        let call = stack[stack.len() - 1];
        let ticks = call.ticks();
        let (calls, pruned) = if tick == ticks.start { (1, 0) } else { (call.calls, call.pruned) };
        let event = match tick {
            _ if is_rise => Event::Best,
            _ if tick == ticks.start => Event::Enter,
            _ if tick == ticks.end - 1 => Event::Leave,
            _ => Event::Prune,
        };
        Some(Moment {
            event,
            stack,
            position,
            calls: call.number - 1 + calls,
            pruned: call.pruned_before + pruned,
            best: rises.last().map_or(0, |rise| rise.best),
        })
    }

    /// The step at which call number `call`, from 1, is entered.
    pub fn step_of_call(&self, call: u64) -> Option<u64> {
        if !(1..=self.totals.calls).contains(&call) {
            return None;
        }
        let (stack, _) = self.descend(call, |call| call.number..call.number + call.calls);
        stack.last().map(|call| self.enter_step(call))
    }

    /// The step of prune number `prune`, from 1.
    pub(super) fn step_of_prune(&self, prune: u64) -> Option<u64> {
        if !(1..=self.totals.pruned).contains(&prune) {
            return None;
        }
        let (stack, _) =
            self.descend(prune - 1, |call| call.pruned_before..call.pruned_before + call.pruned);
        stack.last().map(|call| self.enter_step(call) + 1)
    }

    /// The stack down to the deepest call whose `range` holds `target`.
    fn descend(
        &self,
        target: u64,
        range: impl Fn(&Call) -> std::ops::Range<u64>,
    ) -> (Vec<Call<'_>>, Position) {
        let (mut call, mut position) = self.root();
        let mut stack = Vec::with_capacity(self.search.tree.node_count());
        loop {
            stack.push(call);
            let reaching = self.moves(&call, &position).find(|next| target < range(next).end);
            let Some(next) = reaching.filter(|next| range(next).start <= target) else {
                return (stack, position);
            };
            self.search.enter(&mut position, next.node);
            call = next;
        }
    }
}
