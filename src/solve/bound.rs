//! An upper bound on the sheep still to be had, by a tree knapsack over the slack.
//!
//! Once a position is settled, each further wolf is either part of a run or paid for with one
//! slack. A paid wolf *gains* the sheep of the runs that open below it, and gains fewer the later
//! it is paid. The bound lets every wolf be paid as early as its own ancestors allow.

use super::runs::{Runs, Standing};
use crate::node_set::Node;

/// A wolf that can be paid for, in a list that has each one right before its descendants.
#[derive(Clone, Copy)]
struct Item {
    wolf: Node,
    gain: u8,
    /// The slack that must be left, once it is paid, to get all of its gain.
    need: u16,
    /// The index after its last descendant.
    end: usize,
    /// Whether the best knapsack holds it.
    chosen: bool,
}

/// Wolves with a score each, which come out highest first. The lists are short, and the standard
/// sort would add 2 KB to the page's first load.
#[derive(Default)]
pub struct Ranking(Vec<(u16, Node)>);

impl Ranking {
    pub fn add(&mut self, score: u16, wolf: Node) {
        self.0.insert(self.0.partition_point(|&(other, _)| other < score), (score, wolf));
    }
}

impl Iterator for Ranking {
    type Item = Node;
    fn next(&mut self) -> Option<Node> {
        self.0.pop().map(|(_, wolf)| wolf)
    }
}

/// Keeps its buffers from one position to the next.
#[derive(Default)]
pub struct Knapsack {
    items: Vec<Item>,
    /// Row `i`, column `k`: the most gain from `k` of the items from `i` on.
    table: Vec<u8>,
}

impl Knapsack {
    /// No route from this settled position ends with more sheep.
    pub fn bound(&mut self, runs: &Runs, position: &Standing) -> u16 {
        self.items.clear();
        self.list(runs, position);
        // A route ends on a sheep, which leaves at least one slack unspent.
        let capacity = usize::from(position.slack.saturating_sub(1)).min(self.items.len());
        position.sheep + u16::from(self.fill(capacity))
    }

    fn list(&mut self, runs: &Runs, position: &Standing) {
        if position.slack < 2 {
            return;
        }
        for wolf in position.enterable.iter() {
            let enterable = runs.useful_children(wolf);
            let mut below = Standing { enterable, sheep: 0, slack: position.slack - 1 };
            let need = runs.settle(&mut below, None);
            let index = self.items.len();
            self.items.push(Item { wolf, gain: below.sheep as u8, need, end: 0, chosen: false });
            self.list(runs, &below);
            self.items[index].end = self.items.len();
            if below.sheep == 0 && self.items.len() == index + 1 {
                self.items.pop();
            }
        }
    }

    fn fill(&mut self, capacity: usize) -> u8 {
        let width = capacity + 1;
        self.table.clear();
        self.table.resize((self.items.len() + 1) * width, 0);
        for (index, item) in self.items.iter().enumerate().rev() {
            let (row, later) = self.table[index * width..].split_at_mut(width);
            let without = &later[(item.end - index - 1) * width..][1..width];
            for ((cell, &skipped), &rest) in row[1..].iter_mut().zip(without).zip(later.iter()) {
                *cell = skipped.max(item.gain + rest);
            }
        }
        let (mut index, mut room) = (0, capacity);
        while let Some(item) = self.items.get_mut(index) {
            item.chosen = self.table[index * width + room] > self.table[item.end * width + room];
            (index, room) = if item.chosen { (index + 1, room - 1) } else { (item.end, room) };
        }
        self.table[capacity]
    }

    /// For the position last bounded: each wolf that is the first on its way to gain a sheep.
    /// Those of the best knapsack come first, the most urgent in front, so that the first route
    /// tried reaches the bound whenever some order of that knapsack does.
    pub fn moves(&self) -> Ranking {
        let mut ranking = Ranking::default();
        let mut index = 0;
        while let Some(item) = self.items.get(index) {
            if item.gain > 0 {
                ranking.add(self.urgency(index), item.wolf);
                index = item.end;
            } else {
                index += 1;
            }
        }
        ranking
    }

    /// The slack that must be left after this item for it and its chosen descendants to pay off.
    fn urgency(&self, index: usize) -> u16 {
        let item = self.items[index];
        if !item.chosen {
            return 0;
        }
        let mut urgency = item.need;
        let mut child = index + 1;
        while child < item.end {
            urgency = urgency.max(self.urgency(child) + 1);
            child = self.items[child].end;
        }
        urgency
    }
}
