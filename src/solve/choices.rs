//! Choices of what to gather in a part of the tree, and the few of them that are worth keeping.
//!
//! Each paid wolf leaves one slack fewer than the last, so it takes a *slot*: the slack that it
//! leaves. It must take one no lower than what the sheep behind it need. Giving each wolf the
//! lowest free slot that will do takes the same slots in any order, so one mask says all that a
//! choice asks of the others.

use crate::node_set::Node;

#[derive(Clone, Copy, Default)]
pub struct Choice {
    /// No slot is above 127: that would take 128 sheep for the slack, and as many wolves.
    pub slots: u128,
    /// The slack that it takes to begin.
    pub need: u16,
    pub sheep: u16,
    /// An index into the list of every [`Payments`].
    pub payments: usize,
}

/// The wolves that a choice pays for, in parts that it shares with other choices.
#[derive(Clone, Copy)]
pub enum Payments {
    None,
    Wolf { wolf: Node, slot: u16, below: usize },
    Both(usize, usize),
}

impl Choice {
    /// Both choices at once, with the payments of the first. Nothing if the slots overflow.
    pub fn and(self, other: &Self) -> Option<Self> {
        let mut slots = self.slots;
        for slot in bits(other.slots) {
            // The carry stops at the lowest free slot from this one up.
            slots |= slots.checked_add(slot)?;
        }
        let need = self.need.max(other.need).max((u128::BITS - slots.leading_zeros()) as u16);
        Some(Self { slots, need, sheep: self.sheep + other.sheep, ..self })
    }

    /// For when no wolf still to come needs a slot above `highest`. Only the number of slots taken
    /// from there up then matters, so this packs them together, and many choices become equal.
    pub fn packed(self, highest: u16) -> Self {
        let ones = |count: u32| u128::MAX.unbounded_shr(u128::BITS - count);
        let above = ones((self.slots >> highest).count_ones()) << highest;
        Self { slots: self.slots & ones(highest.into()) | above, ..self }
    }

    /// How many it pays for.
    pub fn wolves(&self) -> u32 {
        self.slots.count_ones()
    }

    /// Whether it gathers as much as `other`, and fits wherever that does.
    pub fn covers(&self, other: &Self) -> bool {
        if self.sheep < other.sheep || self.need > other.need || self.slots > other.slots {
            return false;
        }
        // Each of its slots must be matched by one of the other's that is no lower.
        let mut theirs = bits(other.slots & !self.slots);
        bits(self.slots & !other.slots).all(|ours| theirs.any(|slot| slot > ours))
    }
}

/// Each set bit as a mask, lowest first.
fn bits(mut mask: u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
