//! Decides which `info` goes with which `edges`. The rules run from the surest to the least sure:
//!
//! 1. Two lists that are alone in one argument list, object or line.
//! 2. Lists in the order written, first within each layer of comments and then across layers.
//!    A run of several infos takes the run of edge lists after it, one for one, or the reverse.
//! 3. Neighbours that are left over. They make a broken tree, but one whose error says why.
//!
//! Size alone never pairs two lists over the head of a third: that could make a tree which nobody
//! wrote out of two that have a mistake each.

use super::list::{Evidence, Label, List, Role};
use super::tokens::LAYERS;
use crate::tree::MAX_NODES;

/// What became of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Ignored,
    /// Half of a tree, without the other half.
    Alone,
    /// Several lists fit it equally well.
    Ambiguous,
    Paired(usize),
}

/// Lists are neighbours if at most this many statements and calls lie between their starts.
const NEAR: u32 = 4;
/// Past this many comparisons, runs of unequal length are reported instead of searched.
const MAX_COMPARISONS: usize = 1 << 16;

/// `lists` are in the text's order, and so is the result.
pub fn pair_up(lists: &[List]) -> Vec<Outcome> {
    let mut pairing = Pairing {
        lists,
        evidence: lists.iter().map(List::evidence).collect(),
        looks_right: lists.iter().map(|list| list.fault.is_none() && list.looks_right()).collect(),
        outcomes: vec![Outcome::Ignored; lists.len()],
    };
    let in_layer = |layer| (0..lists.len()).filter(|&i| lists[i].layer == layer).collect();
    let layers: Vec<Vec<usize>> = (0..LAYERS).map(in_layer).collect();
    let all: Vec<usize> = (0..lists.len()).collect();

    layers.iter().for_each(|layer| pairing.pair_groups(layer));
    for indices in layers.iter().chain([&all]) {
        pairing.promote_fitting(indices);
        pairing.pair_in_order(indices);
    }
    pairing.pair_neighbours();

    let found_nothing = pairing.outcomes.iter().all(|&outcome| outcome == Outcome::Ignored);
    for (index, list) in lists.iter().enumerate() {
        let is_best_guess = found_nothing && list.nodes() > 2 && pairing.looks_right[index];
        if pairing.is_free(index) && (pairing.evidence[index] >= Evidence::Sure || is_best_guess) {
            pairing.outcomes[index] = Outcome::Alone;
        }
    }
    pairing.outcomes
}

/// How many lists there are of each role and size.
struct Tally {
    by_size: [[u32; 2]; MAX_NODES + 2],
    total: [u32; 2],
}

impl Tally {
    fn new() -> Self {
        Self { by_size: [[0; 2]; MAX_NODES + 2], total: [0; 2] }
    }

    fn add(&mut self, list: &List, change: i32) {
        let of_size = &mut self.by_size[list.nodes().min(MAX_NODES + 1)];
        for counts in [of_size, &mut self.total] {
            counts[list.role as usize] = counts[list.role as usize].wrapping_add_signed(change);
        }
    }

    /// The counts of lists that are like `list`, and of those that fit it.
    fn like_and_fitting(&self, list: &List) -> (u32, u32) {
        let counts = self.by_size[list.nodes().min(MAX_NODES + 1)];
        (counts[list.role as usize], counts[1 - list.role as usize])
    }

    fn has_surplus(&self, role: Role) -> bool {
        self.total[role as usize] > self.total[1 - role as usize]
    }
}

struct Pairing<'a> {
    lists: &'a [List],
    evidence: Vec<Evidence>,
    looks_right: Vec<bool>,
    outcomes: Vec<Outcome>,
}

impl Pairing<'_> {
    fn is_free(&self, index: usize) -> bool {
        self.outcomes[index] == Outcome::Ignored
    }

    fn fit(&self, a: usize, b: usize) -> bool {
        self.lists[a].fits(&self.lists[b])
    }

    fn are_near(&self, first: usize, second: usize) -> bool {
        let (first, second) = (&self.lists[first], &self.lists[second]);
        // Tuples are round brackets too, and are no distance.
        let own = if first.role == Role::Edges { first.items.len() as u32 } else { 0 };
        second.position.saturating_sub(first.position) <= NEAR + own
    }

    /// Between lists that both fit, only a name may decide: a flawed list may be the one meant.
    fn is_named(&self, index: usize) -> bool {
        self.evidence[index] == Evidence::Named
    }

    fn pair(&mut self, a: usize, b: usize) {
        self.outcomes[a] = Outcome::Paired(b);
        self.outcomes[b] = Outcome::Paired(a);
    }

    fn pair_groups(&mut self, indices: &[usize]) {
        let lists = self.lists;
        for group in indices.chunk_by(|&a, &b| lists[a].group == lists[b].group) {
            let is_data = |&i: &usize| self.looks_right[i] || lists[i].label != Label::Code;
            if let &[a, b] = group
                && lists[a].role != lists[b].role
                && group.iter().any(is_data)
            {
                self.pair(a, b);
            }
        }
    }

    /// A faint list becomes likely if one that fits it is written close by.
    fn promote_fitting(&mut self, indices: &[usize]) {
        let free: Vec<usize> = indices.iter().copied().filter(|&i| self.is_free(i)).collect();
        let clusters: Vec<&[usize]> = free.chunk_by(|&a, &b| self.are_near(a, b)).collect();
        for cluster in clusters.into_iter().filter(|cluster| cluster.len() > 1) {
            let (mut all, mut convincing) = (Tally::new(), Tally::new());
            for &index in cluster {
                all.add(&self.lists[index], 1);
                let convinces = self.looks_right[index] || self.evidence[index] >= Evidence::Sure;
                convincing.add(&self.lists[index], convinces.into());
            }
            for &index in cluster {
                let list = &self.lists[index];
                let partners = match (self.looks_right[index], list.nodes() > 2) {
                    (true, true) => &all,
                    (true, false) | (false, true) => &convincing,
                    (false, false) => continue,
                };
                if partners.like_and_fitting(list).1 > 0 {
                    self.evidence[index] = self.evidence[index].max(Evidence::Likely);
                }
            }
        }
    }

    /// No pair reaches across a tree that is already settled.
    fn pair_in_order(&mut self, indices: &[usize]) {
        let stretches: Vec<&[usize]> = indices.split(|&index| !self.is_free(index)).collect();
        for stretch in stretches.into_iter().filter(|stretch| stretch.len() > 1) {
            let is_likely = |&index: &usize| self.evidence[index] >= Evidence::Likely;
            let stretch: Vec<usize> = stretch.iter().copied().filter(is_likely).collect();
            let mut left = Tally::new();
            stretch.iter().for_each(|&index| left.add(&self.lists[index], 1));
            let mut rest = &stretch[..];
            while !rest.is_empty() {
                let (done, later) = rest.split_at(self.pair_first_run(rest, &left));
                done.iter().for_each(|&index| left.add(&self.lists[index], -1));
                rest = later;
            }
        }
    }

    /// Returns how many of `rest` it has dealt with.
    fn pair_first_run(&mut self, rest: &[usize], left: &Tally) -> usize {
        let lists = self.lists;
        let mut runs = rest.chunk_by(|&a, &b| lists[a].role == lists[b].role);
        let (Some(first), Some(second)) = (runs.next(), runs.next()) else { return rest.len() };
        if let Some(&third) = rest.get(first.len() + second.len())
            && let (&[.., stray], &[middle]) = (first, second)
            && self.is_stray(stray, middle, third, left)
        {
            return first.len();
        }
        if first.len() == second.len() {
            first.iter().zip(second).for_each(|(&a, &b)| self.pair(a, b));
        } else if first.len().saturating_mul(second.len()) <= MAX_COMPARISONS {
            self.pair_by_size(first, second);
        }
        // The end of the second run may belong to the lists after it.
        first.len() + second.iter().rposition(|&i| !self.is_free(i)).map_or(0, |last| last + 1)
    }

    /// Whether `middle` belongs with the list after it, which leaves the one before it over.
    fn is_stray(&self, before: usize, middle: usize, after: usize, left: &Tally) -> bool {
        let fits_before = self.fit(before, middle);
        let (like, fitting) = left.like_and_fitting(&self.lists[middle]);
        let is_spare =
            left.has_surplus(self.lists[before].role) && fitting - u32::from(fits_before) >= like;
        let (before_is_named, after_is_named) = (self.is_named(before), self.is_named(after));
        // Between equals, the problem's own order decides: info, then edges.
        let prefers_after = match self.lists[middle].role {
            Role::Info => after_is_named || !before_is_named,
            Role::Edges => after_is_named && !before_is_named && like == 1,
        };
        is_spare && self.fit(middle, after) && (!fits_before || prefers_after)
    }

    fn pair_by_size(&mut self, first: &[usize], second: &[usize]) {
        let (fewer, more) =
            if first.len() < second.len() { (first, second) } else { (second, first) };
        for &index in fewer {
            let fitting =
                || more.iter().copied().filter(|&i| self.is_free(i) && self.fit(index, i));
            let any_named = fitting().any(|other| self.is_named(other));
            let best: Vec<usize> =
                fitting().filter(|&other| self.is_named(other) == any_named).collect();
            let is_like = |&&other: &&usize| self.lists[other].nodes() == self.lists[index].nodes();
            let rivals = fewer.iter().filter(is_like).filter(|&&i| self.is_free(i)).count();
            match best[..] {
                [] => {}
                [next, ..] if best.len() == rivals || first == [index] => self.pair(index, next),
                _ => self.outcomes[index] = Outcome::Ambiguous,
            }
            if self.outcomes[index] == Outcome::Ambiguous {
                // Its candidates and rivals are part of the same doubt, and must not pair up later.
                for &other in fewer.iter().chain(more) {
                    if self.is_free(other) && self.lists[other].nodes() == self.lists[index].nodes()
                    {
                        self.outcomes[other] = Outcome::Ambiguous;
                    }
                }
            }
        }
    }

    fn pair_neighbours(&mut self) {
        for second in 1..self.lists.len() {
            let both = [second - 1, second];
            let [a, b] = both.map(|index| &self.lists[index]);
            let is_sure = |index: usize| self.evidence[index] >= Evidence::Sure;
            let resemble_a_tree =
                both.iter().any(|&index| self.looks_right[index]) && a.nodes().min(b.nodes()) > 2;
            let belong_together = both.into_iter().all(is_sure)
                || self.are_near(second - 1, second)
                    && (both.into_iter().any(is_sure) || resemble_a_tree);
            let is_broken = !a.fits(b) || both.iter().any(|&index| !self.looks_right[index]);
            if a.role != b.role
                && both.iter().all(|&i| self.is_free(i))
                && belong_together
                && is_broken
            {
                self.pair(second - 1, second);
            }
        }
    }
}
