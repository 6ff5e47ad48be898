//! Lists of words, each stored once, and overlapping where one goes on from the last.

use hashbrown::HashTable;

use crate::trace::format::Word;

/// Lists this long are kept apart, so that the entries made between two states of a queue do not
/// come between those states.
const LONG: usize = 32;
/// How many words may have left the front of a queue.
const FURTHEST_SHIFT: usize = 4;

/// Where a list starts: an offset, and in the lowest bit whether it is a long one.
pub type Start = u32;

#[derive(Default)]
pub struct Pool {
    /// The short lists, and the long.
    words: [Vec<Word>; 2],
    /// The offset of the last long list.
    last: usize,
    /// The hash, start and length of each list. Empty once sealed.
    index: HashTable<(u32, Start, u32)>,
}

impl Pool {
    /// Equal lists get the same start.
    pub fn add(&mut self, list: &[Word]) -> Start {
        let (hash, length) = (hash(list), list.len() as u32);
        let is_it = |&(other, start, other_length): &(u32, Start, u32)| {
            (other, other_length) == (hash, length) && self.from(start).starts_with(list)
        };
        if let Some(&(_, start, _)) = self.index.find(spread(hash), is_it) {
            return start;
        }
        let start = self.append(list);
        self.index.insert_unique(spread(hash), (hash, start, length), |entry| spread(entry.0));
        start
    }

    fn append(&mut self, list: &[Word]) -> Start {
        let is_long = list.len() >= LONG;
        let words = &mut self.words[usize::from(is_long)];
        let mut offset = words.len();
        if is_long {
            let mut shifts = (self.last..offset).take(FURTHEST_SHIFT + 1);
            offset = shifts.find(|&from| list.starts_with(&words[from..])).unwrap_or(offset);
            self.last = offset;
        }
        words.extend_from_slice(&list[words.len() - offset..]);
        (offset as Start) << 1 | Start::from(is_long)
    }

    /// The list at `start`, and whatever follows it.
    #[inline]
    pub fn from(&self, start: Start) -> &[Word] {
        &self.words[start as usize & 1][start as usize >> 1..]
    }

    /// Gives up what only adding needs.
    pub fn seal(&mut self) {
        self.index = HashTable::new();
        self.words.iter_mut().for_each(Vec::shrink_to_fit);
    }

    pub fn bytes(&self) -> usize {
        self.words.iter().map(|words| size_of_val(&words[..])).sum()
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Up to 24 million words pass through here, and the standard hasher takes several times as long.
pub fn hash(words: &[Word]) -> u32 {
    let mix = |hash: u64, next: u64| (hash.rotate_left(29) ^ next).wrapping_mul(GOLDEN_RATIO);
    let bits = |word: &Word| u64::from(word.0 as u32);
    let (pairs, odd) = words.as_chunks();
    let pairs = pairs.iter().map(|[low, high]| bits(low) | bits(high) << 32);
    (mix(pairs.chain(odd.iter().map(bits)).fold(words.len() as u64, mix), 0) >> 32) as u32
}

/// A table takes bits from both ends of a hash.
pub fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(GOLDEN_RATIO).rotate_left(26)
}
