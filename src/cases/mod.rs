//! The trees on which a learner's solution is checked.

mod named;

pub use named::named_trees;
