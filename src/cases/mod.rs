//! The trees on which a learner's solution is checked.

mod generated;
mod greedy;
mod named;
mod simpler;
mod small;

use serde::Serialize;

pub use generated::generated_trees;
pub use named::{named_cases, named_trees};
pub use simpler::simpler_trees;
pub use small::{SMALL_NODES, small_trees};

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
}

impl From<Tree> for Case {
    fn from(tree: Tree) -> Self {
        let totals = Log::record(&tree, Strategy::Frontier).totals();
        Self { expected: solve(&tree).best, calls: totals.calls, sets: totals.sets, tree }
    }
}
