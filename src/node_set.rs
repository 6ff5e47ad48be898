//! A set of nodes, as a 256-bit mask.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A node's number. Every `u8` is a possible node, since a tree has at most 256.
pub type Node = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeSet([u64; 4]);

impl NodeSet {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        self.0[usize::from(node / 64)] >> (node % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, node: Node) {
        self.0[usize::from(node / 64)] |= 1 << (node % 64);
    }

    #[inline]
    pub fn remove(&mut self, node: Node) {
        self.0[usize::from(node / 64)] &= !(1 << (node % 64));
    }

    #[inline]
    pub fn with(mut self, node: Node) -> Self {
        self.insert(node);
        self
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The nodes in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Node> {
        let mut words = self.0;
        let mut index = 0;
        std::iter::from_fn(move || {
            while *words.get(index)? == 0 {
                index += 1;
            }
            let bit = words[index].trailing_zeros();
            words[index] &= words[index] - 1;
            Some((index as u32 * 64 + bit) as Node)
        })
    }

    /// The XOR of its nodes' [`hash_key`]s, so a search can also keep it up one node at a time.
    pub fn hash(&self) -> u64 {
        self.iter().fold(0, |hash, node| hash ^ hash_key(node))
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| operation(self.0[i], other.0[i])))
    }
}

/// A fixed random word for each node (Zobrist hashing). The sets of one search differ in a few
/// bits, which a cheap hash of the mask maps to a few buckets.
#[inline]
pub fn hash_key(node: Node) -> u64 {
    static KEYS: std::sync::LazyLock<[u64; 256]> = std::sync::LazyLock::new(|| {
        let mut rng = fastrand::Rng::with_seed(92343);
        std::array::from_fn(|_| rng.u64(..))
    });
    KEYS[usize::from(node)]
}

impl BitOr for NodeSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for NodeSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for NodeSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for NodeSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Node> for NodeSet {
    fn from_iter<I: IntoIterator<Item = Node>>(nodes: I) -> Self {
        nodes.into_iter().fold(Self::EMPTY, Self::with)
    }
}
