//! The exact answer, for a position where following the knapsack falls short of its bound.
//!
//! From the leaves up, it lists for each subtree every choice that no other covers. Limbs of the
//! same shape give the same choices, so it never asks which of them to take.

use super::bound::Ranking;
use super::choices::{Choice, Payments};
use super::forks::{Arrival, Fork, Forks};
use super::runs::{Runs, Standing};
use crate::node_set::Node;

/// Joining two choices takes about as long as this many comparisons.
const WORK_PER_PAIR: usize = 8;

/// A way on from a settled position.
pub struct Plan {
    /// The wolves to [`Runs::pay`] for, in order.
    pub wolves: Ranking,
    pub sheep: u16,
}

/// The best plan, if that is less than `gap` below the knapsack's bound, and otherwise some plan.
/// Nothing if that takes more than `budget` comparisons.
pub fn schedule(runs: &Runs, start: &Standing, gap: u16, budget: usize) -> Option<Plan> {
    let forks = Forks::new(runs, start);
    let choices = vec![vec![Choice::default()]; runs.tree.node_count()];
    let mut scheduler = Scheduler { gap, choices, payments: vec![Payments::None], work: 0, budget };
    for fork in forks.all[1..].iter().rev() {
        let beyond = scheduler.join_all(&forks, fork)?;
        scheduler.add(runs, fork, beyond);
    }
    let best = scheduler.join_all(&forks, &forks.all[0])?.into_iter().max_by_key(|it| it.sheep)?;
    let mut wolves = Ranking::default();
    scheduler.rank(best.payments, &mut wolves);
    Some(Plan { wolves, sheep: start.sheep + best.sheep })
}

struct Scheduler {
    /// How far below the knapsack's bound a route is no longer wanted.
    gap: u16,
    /// Those of each node's subtree.
    choices: Vec<Vec<Choice>>,
    payments: Vec<Payments>,
    work: usize,
    budget: usize,
}

impl Scheduler {
    /// Gives the node that leads to `fork` a choice for each of those `beyond` it.
    fn add(&mut self, runs: &Runs, fork: &Fork, beyond: Vec<Choice>) {
        let (node, run) = (fork.after, runs.run(fork.after));
        for below in beyond {
            let choice = if fork.arrival == Arrival::ByRun {
                Choice { need: below.need.max(run.need), sheep: below.sheep + run.sheep, ..below }
            } else if below.sheep > 0 {
                let slot = below.need;
                let payments =
                    self.keep(Payments::Wolf { wolf: node, slot, below: below.payments });
                Choice { slots: below.slots | 1 << slot, need: slot + 1, payments, ..below }
            } else {
                continue;
            };
            self.choices[usize::from(node)].push(choice);
        }
    }

    /// The choices of a fork's subtrees together. Joins the neediest first, so that ever more of
    /// the slots can be packed.
    fn join_all(&mut self, forks: &Forks, fork: &Fork) -> Option<Vec<Choice>> {
        let mut heads = Ranking::default();
        fork.heads.iter().for_each(|head| heads.add(forks.need(head), head));
        let mut heads = heads.peekable();
        let first = heads.next().map(|head| self.choices[usize::from(head)].clone());
        let mut choices = first.unwrap_or_else(|| vec![Choice::default()]);
        choices.retain(|choice| choice.need <= fork.slack);
        while let Some(head) = heads.next() {
            let highest = heads.peek().map_or(0, |&next| forks.need(next)).max(fork.need_beside);
            choices = self.join(&choices, head, fork, highest)?;
        }
        Some(choices)
    }

    /// Each of `choices` with each of a subtree's, less those that are beaten. Most sheep first.
    /// No run that is still to be joined needs more than `highest`.
    fn join(
        &mut self,
        choices: &[Choice],
        head: Node,
        fork: &Fork,
        highest: u16,
    ) -> Option<Vec<Choice>> {
        // Most are covered by one with as many sheep, so those are compared first.
        let mut by_sheep: Vec<Vec<(Choice, usize)>> = Vec::new();
        for choice in choices {
            for other in &self.choices[usize::from(head)] {
                self.work += WORK_PER_PAIR;
                let Some(both) = choice.and(other).filter(|both| both.need <= fork.slack) else {
                    continue;
                };
                // The slack at the start is known, so what fits there need not be told apart.
                let need = if fork.arrival == Arrival::Start { 0 } else { both.need };
                let both = Choice { need, ..both.packed(highest) };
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
        // Only one that pays for no more wolves can cover a choice, and few richer ones do.
        let mut by_wolves: Vec<Vec<Choice>> = Vec::new();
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
            for (choice, others) in rivals.iter().filter(|(c, _)| c.wolves() < fewest_wolves) {
                let wolves = choice.wolves() as usize;
                by_wolves.resize(by_wolves.len().max(wolves + 1), Vec::new());
                let richer = by_wolves[..=wolves].iter().rev().flat_map(|alike| alike.iter().rev());
                if !richer.inspect(|_| self.work += 1).any(|richer| richer.covers(choice)) {
                    by_wolves[wolves].push(*choice);
                    let payments = self.keep(Payments::Both(choice.payments, *others));
                    kept.push(Choice { payments, ..*choice });
                }
            }
            self.check_budget()?;
        }
        Some(kept)
    }

    fn check_budget(&self) -> Option<()> {
        (self.work <= self.budget).then_some(())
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
