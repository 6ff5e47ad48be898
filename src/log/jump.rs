//! A debugger's moves. Each is a seek, so finding nothing is as quick as finding something.

use std::ops::Range;

use super::{Call, Event, Log};
use crate::node_set::NodeSet;
use crate::search::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

#[derive(Clone, Copy, Debug)]
pub enum Jump {
    /// To the far end of the current call, or one step on if that is where we are.
    Over,
    /// To the far end of the caller.
    Out,
    Prune,
    Best,
    /// To the `enter` of any of these nodes.
    Breakpoint(NodeSet),
}

impl Log {
    /// The step that `jump` leads to from `step`, if the log has one.
    pub fn jump(&self, step: u64, jump: Jump, direction: Direction) -> Option<u64> {
        let moment = self.at(step)?;
        let forward = direction == Direction::Forward;
        let far_end =
            |call| if forward { self.leave_step(call) } else { Some(self.enter_step(call)) };
        match jump {
            Jump::Over => match far_end(moment.call())? {
                end if end != step => Some(end),
                _ if forward => Some(step + 1).filter(|&next| next < self.totals.steps),
                _ => step.checked_sub(1),
            },
            Jump::Out => far_end(moment.stack.iter().nth_back(1)?),
            Jump::Prune if forward => self.step_of_prune(moment.pruned + 1),
            Jump::Prune => {
                self.step_of_prune(moment.pruned - u64::from(moment.event == Event::Prune))
            }
            Jump::Best if forward => {
                self.rises.get(self.rises_until(step).len()).map(|rise| rise.step)
            }
            Jump::Best => self.rises_until(step.checked_sub(1)?).last().map(|rise| rise.step),
            Jump::Breakpoint(nodes) => {
                let steps = if forward { step + 1..self.totals.steps } else { 0..step };
                let (root, position) = self.root();
                self.find_entry(&root, &position, nodes, &steps, forward)
            }
        }
    }

    /// The first or last step within `steps` at which `call`, or one beneath it, enters one of `nodes`.
    /// A call that reaches them and lies wholly within `steps` always succeeds, so only the calls
    /// that straddle an end of `steps` are searched in vain.
    fn find_entry(
        &self,
        call: &Call,
        position: &Position,
        nodes: NodeSet,
        steps: &Range<u64>,
        first: bool,
    ) -> Option<u64> {
        let own = Some(self.enter_step(call))
            .filter(|step| nodes.contains(call.node) && steps.contains(step));
        if first && own.is_some() {
            return own;
        }
        let overlaps = |next: &Call| {
            self.enter_step(next) < steps.end
                && self.leave_step(next).is_none_or(|leave| leave > steps.start)
        };
        let mut candidates: Vec<Call> = self
            .moves(call, position)
            .filter(|next| next.reaches(nodes) && overlaps(next))
            .collect();
        if !first {
            candidates.reverse();
        }
        let beneath =
            |next| self.find_entry(next, &self.position_of(next, position), nodes, steps, first);
        candidates.iter().find_map(beneath).or(own)
    }
}
