//! The trees on which a learner's solution is checked.

mod generated;
mod greedy;
mod named;
mod simpler;
mod small;
mod suite;
mod written;

use serde::Serialize;

pub use named::{named_cases, named_trees};
pub use simpler::simpler_trees;
pub use small::{SMALL_NODES, small_trees};
pub use suite::{FIRST_BATCHES, batch, ladder_cases};

use crate::edit::Draft;
use crate::log::Log;
use crate::solve::solve;
use crate::strategy::Strategy;
use crate::tree::Tree;

/// A tree with its answer, and the work that it takes a plain search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Case {
    pub tree: Tree,
    pub expected: usize,
    pub calls: u64,
    pub sets: u64,
    /// Whether any solution that ends at all ends at once.
    pub cheap: bool,
}

/// The most calls that a plain search makes on a cheap tree.
const CHEAP_CALLS: u64 = 2000;

impl From<Tree> for Case {
    fn from(tree: Tree) -> Self {
        let totals = Log::record(&tree, Strategy::Frontier).totals();
        let (calls, sets) = (totals.calls, totals.sets);
        Self { expected: solve(&tree).best, calls, sets, cheap: calls <= CHEAP_CALLS, tree }
    }
}

impl Draft {
    /// `parents` starts with that of node 1.
    fn from_parents(info: Vec<i32>, parents: &[i32]) -> Self {
        Self { info, edges: parents.iter().copied().zip(1..).map(Into::into).collect() }
    }

    /// For a draft that is a tree by the way that it was made.
    fn finish(&self) -> Tree {
        self.tree().expect("this draft keeps the rules")
    }
}
