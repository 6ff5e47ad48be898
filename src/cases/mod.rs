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

/// `info` and `edges` while they are being changed, when they may be no tree.
#[derive(Clone)]
struct Draft {
    info: Vec<i32>,
    edges: Vec<[i32; 2]>,
}

impl Draft {
    fn of(tree: &Tree) -> Self {
        Self {
            info: tree.nodes().map(|node| tree.is_wolf(node).into()).collect(),
            edges: tree.edges().iter().map(|edge| edge.map(i32::from)).collect(),
        }
    }

    fn tree(&self) -> Option<Tree> {
        Tree::new(&self.info, &self.edges).ok()
    }

    /// Only the nodes in `order`, numbered by their places in it.
    fn renumbered(&self, order: &[i32]) -> Self {
        let place = |node| order.iter().position(|&kept| kept == node).map(|index| index as i32);
        let edge = |&[parent, child]: &[i32; 2]| Some([place(parent)?, place(child)?]);
        Self {
            info: order.iter().map(|&node| self.info[node as usize]).collect(),
            edges: self.edges.iter().filter_map(edge).collect(),
        }
    }
}
