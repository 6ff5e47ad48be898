//! The event log: every step of a search, stored in space that follows its distinct sets.
//!
//! The calls beneath a call depend only on its set, so each set is stored once, with its totals.
//! To reach a step we walk down from the root and skip whole calls by those totals.
//!
//! Steps are counted in two ways. *Ticks* count `enter`, `prune` and `leave`, and so are the same
//! beneath every visit of a set. *Steps* also count the few `best` events, which are listed apart:
//!
//! ```text
//! event   enter  best  enter  prune  leave  leave
//! tick      0            1      2      3      4
//! step      0     1      2      3      4      5
//! ```
//!
//! ```
//! use sheep_and_wolves::{log::{Event, Log}, strategy::Strategy, tree::Tree};
//!
//! let log = Log::record(&Tree::new(&[0, 1], &[[0, 1]]).unwrap(), Strategy::Frontier);
//! assert_eq!(log.totals().steps, 6);
//! assert_eq!(log.at(3).unwrap().event, Event::Prune);
//! ```

mod call;
mod jump;
mod record;
mod seek;
mod sets;

use serde::Serialize;

pub use call::{Call, Kind};
pub use jump::{Direction, Jump};
pub use record::{Budget, MAX_STEPS};
pub use seek::{Event, Moment};

use crate::node_set::NodeSet;
use crate::search::Search;
use crate::strategy::Rules;
use crate::tree::Tree;
use sets::Sets;

/// For a cut log, each count covers the recorded part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub complete: bool,
    pub steps: u64,
    pub calls: u64,
    pub pruned: u64,
    pub pruned_wolves: u64,
    pub pruned_no_sheep: u64,
    pub pruned_seen: u64,
    /// Distinct sets of unpruned calls.
    pub sets: u64,
    /// Calls with a set that an earlier unpruned call had, whether explored again or pruned as seen.
    pub repeats: u64,
}

/// A `best` step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rise {
    pub step: u64,
    pub call: u64,
    pub best: u16,
    /// The tick that comes next.
    #[serde(skip)]
    tick: u64,
}

pub struct Log {
    search: Search,
    sets: Sets,
    rises: Vec<Rise>,
    totals: Totals,
}

impl Log {
    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn tree(&self) -> &Tree {
        &self.search.tree
    }

    pub fn rules(&self) -> Rules {
        self.search.rules
    }

    pub fn rises(&self) -> &[Rise] {
        &self.rises
    }

    /// The distinct sets of unpruned calls up to call number `call`, oldest first.
    pub fn sets_until(
        &self,
        call: u64,
    ) -> impl ExactSizeIterator<Item = NodeSet> + DoubleEndedIterator {
        self.sets.until(call).iter().map(|record| record.flock.set)
    }

    /// The memory that this log holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.sets.bytes() + self.rises.capacity() * size_of::<Rise>()
    }

    fn ticks(&self) -> u64 {
        self.totals.steps - self.rises.len() as u64
    }

    fn step_of_tick(&self, tick: u64) -> u64 {
        tick + self.rises.partition_point(|rise| rise.tick <= tick) as u64
    }

    /// A rise has the stack and counters of the `enter` before it or the `leave` after it.
    #[inline]
    pub(crate) fn tick_of_step(&self, step: u64) -> u64 {
        let earlier = u64::from(!self.search.rules.best_on_leaving);
        step - self.rises.partition_point(|rise| rise.step < step + earlier) as u64
    }

    /// The rises at or before `step`.
    fn rises_until(&self, step: u64) -> &[Rise] {
        &self.rises[..self.rises.partition_point(|rise| rise.step <= step)]
    }
}
