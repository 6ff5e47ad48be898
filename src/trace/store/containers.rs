//! The containers that change in place. Each has one history, whichever variables hold it.

use std::ops::Range;

use hashbrown::HashTable;

use super::packed::Packed;
use super::pool::spread;
use super::{Step, UNSET};
use crate::trace::format::Word;

/// What a variable has in place of a value: one of the even words below [`UNSET`].
fn key(container: usize) -> Word {
    Word(UNSET.0 - 2 * (container as i32 + 1))
}

pub fn container_in(word: Word) -> Option<usize> {
    (word < UNSET && word.0 & 1 == 0).then(|| ((UNSET.0 - word.0) / 2 - 1) as usize)
}

pub struct Containers {
    /// Where each one's changes start, and where the last one's end.
    starts: Packed,
    steps: Packed,
    values: Packed,
}

impl Containers {
    /// Its changes up to `step`, for [`Self::change`].
    pub fn changes_until(&self, container: usize, step: Step) -> Range<usize> {
        let [start, end] = [container, container + 1].map(|at| self.starts.get(at) as usize);
        start..self.steps.first_above(step as i32, start..end)
    }

    pub fn change(&self, index: usize) -> (Step, Word) {
        (self.steps.get(index) as Step, Word(self.values.get(index)))
    }

    pub fn bytes(&self) -> usize {
        self.starts.bytes() + self.steps.bytes() + self.values.bytes()
    }
}

/// A container that some variable holds. Once none does, its identity may mean another.
struct Held {
    identity: i32,
    container: usize,
    value: Word,
    holders: u32,
}

/// Follows the containers while a trace is read in.
#[derive(Default)]
pub struct Holdings {
    held: HashTable<Held>,
    /// How many values each has had.
    counts: Vec<u32>,
    changes: Vec<(usize, Step, Word)>,
}

impl Holdings {
    /// Gives a container its value and one more holder, and returns its key.
    pub fn hold(&mut self, identity: i32, value: Word, step: Step) -> Word {
        let is_it = |held: &Held| held.identity == identity;
        let entry =
            self.held.entry(spread(identity as u32), is_it, |it| spread(it.identity as u32));
        let fresh = || {
            self.counts.push(0);
            Held { identity, container: self.counts.len() - 1, value: UNSET, holders: 0 }
        };
        let held = entry.or_insert_with(fresh).into_mut();
        held.holders += 1;
        if std::mem::replace(&mut held.value, value) != value {
            self.counts[held.container] += 1;
            self.changes.push((held.container, step, value));
        }
        key(held.container)
    }

    pub fn release(&mut self, identity: i32) {
        let is_it = |held: &Held| held.identity == identity;
        if let Ok(mut entry) = self.held.find_entry(spread(identity as u32), is_it) {
            entry.get_mut().holders -= 1;
            if entry.get().holders == 0 {
                entry.remove();
            }
        }
    }

    /// Most containers never change, and need no history: in `variables`, their keys give way to
    /// their values. The rest are numbered anew.
    pub fn finish(self, variables: &mut [Word]) -> Containers {
        let (mut starts, mut total) = (Vec::new(), 0);
        let number = |&count: &u32| {
            if count == 1 {
                return UNSET;
            }
            starts.push(total);
            total += count as usize;
            key(starts.len() - 1)
        };
        let mut stand_ins: Vec<Word> = self.counts.iter().map(number).collect();
        starts.push(total);
        let packed_starts = Packed::new(&starts, |&start| start as i32);
        let mut sorted = vec![(0, UNSET); total];
        for (container, step, value) in self.changes {
            match container_in(stand_ins[container]) {
                Some(kept) => {
                    sorted[starts[kept]] = (step, value);
                    starts[kept] += 1;
                }
                None => stand_ins[container] = value,
            }
        }
        for word in variables {
            *word = container_in(*word).map_or(*word, |container| stand_ins[container]);
        }
        Containers {
            starts: packed_starts,
            steps: Packed::new(&sorted, |&(step, _)| step as i32),
            values: Packed::new(&sorted, |(_, value)| value.0),
        }
    }
}
