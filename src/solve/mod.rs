//! The exact solver: the answer, a best route, and hints.
//!
//! It takes at once every run that can be afforded (`runs`), bounds the rest by a knapsack
//! (`bound`), and walks where that knapsack points (`follow`). If that route falls short of the
//! bound, it works out exactly which wolves can be paid for in time (`forks`, `schedule`).

mod bound;
mod choices;
mod follow;
mod forks;
mod runs;
mod schedule;

use serde::Serialize;

use crate::node_set::{Node, NodeSet};
pub use crate::search::RouteError;
use crate::search::position_after;
use crate::tree::{ROOT, Tree};
use follow::follow_knapsack;
use runs::{Runs, Standing};
use schedule::schedule;

/// About a frame, but counted in work, so that a tree gets the same result on every machine.
pub const WORK_BUDGET: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The sheep that `route` gathers.
    pub best: usize,
    /// The nodes in the order entered, from the root.
    pub route: Vec<Node>,
    /// Whether `best` is known to be the answer. False only if the work budget ran out.
    pub proven: bool,
    /// No route gathers more. Equal to `best` when `proven`.
    pub upper_bound: usize,
}

/// ```
/// # use sheep_and_wolves::{solve::solve, tree::Tree};
/// let tree = Tree::new(&[0, 1, 0, 0], &[[0, 1], [0, 2], [1, 3]]).unwrap();
/// assert_eq!(solve(&tree).route, [0, 2, 1, 3]);
/// ```
pub fn solve(tree: &Tree) -> Solution {
    solve_within(tree, WORK_BUDGET)
}

pub fn solve_within(tree: &Tree, budget: usize) -> Solution {
    let runs = Runs::new(tree);
    let position = Standing { enterable: runs.useful_children(ROOT), sheep: 1, slack: 0 };
    finish(&runs, position, &[ROOT], budget)
}

/// The best of the routes that begin with `start`.
pub fn solve_from(tree: &Tree, start: &[Node]) -> Result<Solution, RouteError> {
    solve_from_within(tree, start, WORK_BUDGET)
}

pub fn solve_from_within(
    tree: &Tree,
    start: &[Node],
    budget: usize,
) -> Result<Solution, RouteError> {
    if start.is_empty() {
        return Ok(solve_within(tree, budget));
    }
    let reached = position_after(tree, start)?;
    let (sheep, wolves) = (reached.sheep, reached.wolves);
    let enterable =
        reached.enterable().iter().copied().collect::<NodeSet>() & tree.leading_to_sheep();
    Ok(finish(
        &Runs::new(tree),
        Standing { enterable, sheep, slack: sheep - wolves - 1 },
        start,
        budget,
    ))
}

fn finish(runs: &Runs, mut position: Standing, start: &[Node], budget: usize) -> Solution {
    let mut route = Vec::with_capacity(runs.tree.node_count());
    route.extend_from_slice(start);
    runs.settle(&mut position, Some(&mut route));
    let (settled, settled_nodes) = (position, route.len());
    let mut upper_bound = follow_knapsack(runs, &mut position, &mut route);
    if position.sheep < upper_bound
        && let Some(plan) = schedule(runs, &settled, upper_bound - position.sheep, budget)
    {
        upper_bound = plan.sheep.max(position.sheep);
        if plan.sheep > position.sheep {
            position = settled;
            route.truncate(settled_nodes);
            for wolf in plan.wolves {
                // With more slack than was planned for, a run may have taken it already.
                if !route.contains(&wolf) {
                    runs.pay(&mut position, wolf, Some(&mut route));
                }
            }
        }
    }
    let (best, upper_bound) = (position.sheep.into(), upper_bound.into());
    Solution { best, route, proven: best == upper_bound, upper_bound }
}
