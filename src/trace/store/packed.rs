//! A list of numbers in about as few bits as neighbours differ by, which is still read by index.

use std::ops::Range;

/// As many as a word has bits, so that a block of `w`-bit numbers fills `w` words.
const BLOCK: usize = 64;
const WORD: usize = size_of::<u64>();

#[derive(Clone, Copy)]
struct Block {
    /// Its numbers are kept as their distances from this one.
    least: i32,
    /// Its first word. The next block's tells how wide its numbers are.
    start: u32,
}

pub struct Packed {
    len: usize,
    blocks: Vec<Block>,
    bits: Vec<u8>,
}

impl Packed {
    pub fn new<T>(items: &[T], number: impl Fn(&T) -> i32) -> Self {
        let mut blocks = Vec::with_capacity(items.len().div_ceil(BLOCK) + 1);
        let mut bits = Vec::new();
        for chunk in items.chunks(BLOCK) {
            let mut numbers = [number(&chunk[0]); BLOCK];
            numbers.iter_mut().zip(chunk).for_each(|(slot, item)| *slot = number(item));
            let start = (bits.len() / WORD) as u32;
            blocks.push(Block { least: pack(&numbers, &mut bits), start });
        }
        blocks.push(Block { least: 0, start: (bits.len() / WORD) as u32 });
        // Each read takes a whole word, however near the end it starts.
        bits.extend([0; WORD]);
        bits.shrink_to_fit();
        Self { len: items.len(), blocks, bits }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> i32 {
        debug_assert!(index < self.len);
        let Block { least, start } = self.blocks[index / BLOCK];
        let width = (self.blocks[index / BLOCK + 1].start - start) as usize;
        let bit = index % BLOCK * width;
        let bytes = &self.bits[start as usize * WORD + bit / 8..][..WORD];
        let word = u64::from_le_bytes(bytes.try_into().expect("a word's worth"));
        least.wrapping_add((word >> (bit % 8) & ((1 << width) - 1)) as i32)
    }

    /// The first index in `range`, where the numbers ascend, whose number is above `limit`.
    pub fn first_above(&self, limit: i32, range: Range<usize>) -> usize {
        let Range { mut start, mut end } = range;
        while start < end {
            let middle = start.midpoint(end);
            (start, end) =
                if self.get(middle) > limit { (start, middle) } else { (middle + 1, end) };
        }
        start
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.blocks[..]) + self.bits.len()
    }
}

/// Appends one block to `bits`, and returns its least number.
fn pack(numbers: &[i32; BLOCK], bits: &mut Vec<u8>) -> i32 {
    let widen = |(least, most): (i32, i32), &number| (least.min(number), most.max(number));
    let (least, most) = numbers.iter().fold((i32::MAX, i32::MIN), widen);
    let width = u32::BITS - most.abs_diff(least).leading_zeros();
    let (mut waiting, mut filled) = (0u64, 0);
    for number in numbers {
        waiting |= u64::from(number.abs_diff(least)) << filled;
        filled += width;
        if filled >= u32::BITS {
            bits.extend_from_slice(&(waiting as u32).to_le_bytes());
            (waiting, filled) = (waiting >> u32::BITS, filled - u32::BITS);
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_back_numbers_of_every_width() {
        let mut rng = fastrand::Rng::with_seed(1);
        for unused_bits in 0..=32 {
            let number = |_| (i64::from(rng.u32(..)) >> unused_bits) as i32 ^ -77;
            let numbers: Vec<i32> = (0..100 + unused_bits).map(number).collect();
            let packed = Packed::new(&numbers, |&number| number);
            assert_eq!((0..packed.len()).map(|at| packed.get(at)).collect::<Vec<_>>(), numbers);
        }
    }
}
