//! The store behind a log: one record for each distinct set, in order of first visit.

use hashbrown::HashTable;

use crate::node_set::NodeSet;
use crate::search::Flock;

/// The first call that had a set, and what happened from its `enter` to its `leave`.
pub struct SetRecord {
    pub flock: Flock,
    pub first_call: u64,
    /// Including the call itself.
    pub calls: u64,
    pub pruned: u64,
    /// The nodes entered beneath it.
    pub beneath: NodeSet,
}

#[derive(Default)]
pub struct Sets {
    records: Vec<SetRecord>,
    index: HashTable<u32>,
}

impl Sets {
    #[inline]
    pub fn find(&self, flock: &Flock) -> Option<&SetRecord> {
        let record = |&index: &u32| &self.records[index as usize];
        self.index.find(flock.hash, |index| record(index).flock.set == flock.set).map(record)
    }

    /// Adds a set whose totals are not known yet, and returns its place for [`Self::record_mut`].
    pub fn open(&mut self, flock: Flock, first_call: u64) -> usize {
        let place = self.records.len();
        self.records.push(SetRecord {
            flock,
            first_call,
            calls: 0,
            pruned: 0,
            beneath: NodeSet::EMPTY,
        });
        self.index.insert_unique(flock.hash, place as u32, |&index| {
            self.records[index as usize].flock.hash
        });
        place
    }

    pub fn record_mut(&mut self, place: usize) -> &mut SetRecord {
        &mut self.records[place]
    }

    pub fn until(&self, call: u64) -> &[SetRecord] {
        &self.records[..self.records.partition_point(|record| record.first_call <= call)]
    }

    pub fn count(&self) -> u64 {
        self.records.len() as u64
    }

    pub fn shrink_to_fit(&mut self) {
        self.records.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        self.records.capacity() * size_of::<SetRecord>() + self.index.allocation_size()
    }
}
