//! A long array in which most elements are the same, such as a memo.

use std::collections::BTreeMap;

use crate::java::machine::Machine;
use crate::java::machine::heap::Handle;

/// How many elements are asked what the commonest value is.
const SAMPLES: usize = 61;

pub struct Table {
    pub fill: i64,
    /// By index.
    pub others: BTreeMap<usize, i64>,
}

impl Table {
    /// `None` if more than half of the elements differ.
    pub fn of(array: Handle, machine: &Machine) -> Option<Self> {
        let (heap, length, width) = (&machine.heap, machine.length(array), machine.width(array));
        let samples = (0..length).step_by(length.div_ceil(SAMPLES) | 1);
        let fill = majority(samples.map(|index| heap.element(array, index, width)));

        // Eight bytes at a time, since a search may make a new table in every call.
        let bytes = &heap.bytes[heap.span(array, width, 0, length)];
        let pattern: [u8; 8] = std::array::from_fn(|at| fill.to_le_bytes()[at % width.bytes()]);
        let (words, each) = (bytes.as_chunks::<8>().0, 8 / width.bytes());
        let unlike = (0..words.len()).filter(|&at| words[at] != pattern).chain([words.len()]);
        let mut others = BTreeMap::new();
        for index in unlike.flat_map(|word| word * each..length.min((word + 1) * each)) {
            let value = heap.element(array, index, width);
            others.extend((value != fill).then_some((index, value)));
            if others.len() > length / 2 {
                return None;
            }
        }
        Some(Self { fill, others })
    }
}

/// The value that more than half are, if there is one.
fn majority(values: impl Iterator<Item = i64>) -> i64 {
    let vote = |(leader, lead): (i64, usize), value| match lead {
        0 => (value, 1),
        _ if value == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    values.fold((0, 0), vote).0
}
