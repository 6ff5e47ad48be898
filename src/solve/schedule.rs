//! The exact answer, for a position where following the knapsack falls short of its bound.
//!
//! From the leaves up, it lists for each subtree every choice that no other covers. Limbs of the
//! same shape give the same choices, so it never asks which of them to take.

use super::bound::Ranking;
use super::choices::{Choice, Payments};
use super::runs::{Runs, Standing};
use crate::node_set::{Node, NodeSet};

/// Counted in work and not in time, so that a tree gets the same result on every machine.
const WORK_BUDGET: usize = 4_000_000;
/// Joining two choices takes about as long as this many comparisons.
const WORK_PER_PAIR: usize = 8;

/// A way on from a settled position.
pub struct Plan {
    /// The wolves to [`Runs::pay`] for, in order.
    pub wolves: Ranking,
    pub sheep: u16,
}

/// The best plan, if that is less than `gap` below the knapsack's bound, and otherwise some plan.
/// Nothing if the work budget runs out.
pub fn schedule(runs: &Runs, start: &Standing, gap: u16) -> Option<Plan> {
    let subtrees = vec![Subtree::default(); runs.tree.node_count()];
    let mut scheduler = Scheduler { runs, gap, subtrees, payments: vec![Payments::None], work: 0 };
    let best = scheduler.best(start)?;
    let mut wolves = Ranking::default();
    scheduler.rank(best.payments, &mut wolves);
    Some(Plan { wolves, sheep: start.sheep + best.sheep })
}

#[derive(Clone, Default)]
struct Subtree {
    choices: Vec<Choice>,
    /// The greatest need of a run in it that can be afforded.
    greatest_need: u16,
}

struct Scheduler<'a> {
    runs: &'a Runs<'a>,
    /// How far below the knapsack's bound a route is no longer wanted.
    gap: u16,
    /// By node.
    subtrees: Vec<Subtree>,
    payments: Vec<Payments>,
    work: usize,
}

impl Scheduler<'_> {
    fn subtree(&self, node: Node) -> &Subtree {
        &self.subtrees[usize::from(node)]
    }

    /// Joins the neediest limbs first, so that ever more of the slots can be packed.
    fn best(&mut self, start: &Standing) -> Option<Choice> {
        let mut limbs = Ranking::default();
        for head in start.enterable.iter() {
            self.list(head, start.slack)?;
            limbs.add(self.subtree(head).greatest_need, head);
        }
        let mut limbs = limbs.peekable();
        let mut choices = vec![Choice::default()];
        while let Some(head) = limbs.next() {
            let highest = limbs.peek().map_or(0, |&next| self.subtree(next).greatest_need);
            choices = self.join(&choices, head, start.slack, Some(highest))?;
        }
        choices.first().copied()
    }

    /// Fills in the subtree of `node`, which is never reached with more than `slack`.
    fn list(&mut self, node: Node, slack: u16) -> Option<()> {
        let run = self.runs.run(node);
        let is_affordable = run.need <= slack;
        let slack_below = if is_affordable { slack } else { slack.saturating_sub(1) };
        let children = self.runs.useful_children(node);
        let mut subtree = Subtree { choices: vec![Choice::default()], greatest_need: 0 };
        for child in children.iter() {
            self.list(child, slack_below)?;
            subtree.greatest_need = subtree.greatest_need.max(self.subtree(child).greatest_need);
        }
        if is_affordable {
            subtree.greatest_need = subtree.greatest_need.max(run.need);
            for below in self.join_all(run.exits, slack)? {
                let (need, sheep) = (below.need.max(run.need), below.sheep + run.sheep);
                subtree.choices.push(Choice { need, sheep, ..below });
            }
        }
        // Paying is of use only with too little slack for the run, and with some left over.
        if let Some(most @ 1..) = slack.min(run.need.saturating_sub(1)).checked_sub(1) {
            for below in self.join_all(children, most)?.iter().filter(|below| below.sheep > 0) {
                let slot = below.need;
                let payments =
                    self.keep(Payments::Wolf { wolf: node, slot, below: below.payments });
                let slots = below.slots | 1 << slot;
                subtree.choices.push(Choice { slots, need: slot + 1, payments, ..*below });
            }
        }
        self.subtrees[usize::from(node)] = subtree;
        Some(())
    }

    /// The choices of these subtrees together that need no more than `slack`.
    fn join_all(&mut self, heads: NodeSet, slack: u16) -> Option<Vec<Choice>> {
        let mut heads = heads.iter();
        let first = heads.next().map(|head| self.subtree(head).choices.clone());
        let mut choices = first.unwrap_or_else(|| vec![Choice::default()]);
        choices.retain(|choice| choice.need <= slack);
        heads.try_fold(choices, |choices, head| self.join(&choices, head, slack, None))
    }

    /// Each of `choices` with each of a subtree's, less those that are beaten. Most sheep first.
    fn join(
        &mut self,
        choices: &[Choice],
        head: Node,
        slack: u16,
        pack_from: Option<u16>,
    ) -> Option<Vec<Choice>> {
        // Most are covered by one with as many sheep, so those are compared first.
        let mut by_sheep: Vec<Vec<(Choice, usize)>> = Vec::new();
        for choice in choices {
            for other in &self.subtrees[usize::from(head)].choices {
                self.work += WORK_PER_PAIR;
                let Some(both) = choice.and(other).filter(|both| both.need <= slack) else {
                    continue;
                };
                let both = pack_from.map_or(both, |highest| both.packed(highest));
                by_sheep.resize(by_sheep.len().max(usize::from(both.sheep) + 1), Vec::new());
                let rivals = &mut by_sheep[usize::from(both.sheep)];
                self.work += rivals.len();
                if !rivals.iter().any(|(rival, _)| rival.covers(&both)) {
                    rivals.retain(|(rival, _)| !both.covers(rival));
                    rivals.push((both, other.payments));
                }
            }
            self.check_budget()?;
        }
        self.sift(&by_sheep)
    }

    /// Drops what a choice with more sheep makes needless.
    fn sift(&mut self, by_sheep: &[Vec<(Choice, usize)>]) -> Option<Vec<Choice>> {
        let mut kept: Vec<Choice> = Vec::new();
        let (mut far_ahead, mut fewest_wolves) = (0, u32::MAX);
        for (sheep, rivals) in by_sheep.iter().enumerate().rev() {
            // If `gap` more sheep can be had for no more wolves, the knapsack could swap them in.
            // So a route that does without them is at least `gap` below the bound.
            while let Some(richer) = kept.get(far_ahead)
                && richer.sheep >= sheep as u16 + self.gap
            {
                fewest_wolves = fewest_wolves.min(richer.wolves());
                far_ahead += 1;
            }
            let just_ahead = far_ahead..kept.len();
            for (choice, others) in rivals.iter().filter(|(c, _)| c.wolves() < fewest_wolves) {
                self.work += just_ahead.len();
                if !kept[just_ahead.clone()].iter().rev().any(|richer| richer.covers(choice)) {
                    let payments = self.keep(Payments::Both(choice.payments, *others));
                    kept.push(Choice { payments, ..*choice });
                }
            }
            self.check_budget()?;
        }
        Some(kept)
    }

    fn check_budget(&self) -> Option<()> {
        (self.work <= WORK_BUDGET).then_some(())
    }

    fn keep(&mut self, payments: Payments) -> usize {
        self.payments.push(payments);
        self.payments.len() - 1
    }

    /// A wolf's slot is above those of its descendants, so the highest first is a route.
    fn rank(&self, payments: usize, wolves: &mut Ranking) {
        match self.payments[payments] {
            Payments::None => {}
            Payments::Wolf { wolf, slot, below } => {
                wolves.add(slot, wolf);
                self.rank(below, wolves);
            }
            Payments::Both(first, second) => {
                self.rank(first, wolves);
                self.rank(second, wolves);
            }
        }
    }
}
