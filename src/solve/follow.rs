//! A first route, which follows the knapsack. On nearly every tree it reaches the bound.

use super::bound::Knapsack;
use super::runs::{Runs, Standing};
use crate::node_set::Node;

/// Walks on from a settled position, each time to the sheep that leaves the highest bound.
/// Returns the bound of the position that it began at.
pub fn follow_knapsack(runs: &Runs, position: &mut Standing, route: &mut Vec<Node>) -> u16 {
    let mut knapsack = Knapsack::default();
    let first_bound = knapsack.bound(runs, position);
    let mut bound = first_bound;
    while position.sheep < bound {
        let mut chosen: Option<(u16, Node)> = None;
        for wolf in knapsack.moves() {
            let mut next = *position;
            runs.pay(&mut next, wolf, None);
            let next_bound = knapsack.bound(runs, &next);
            if chosen.is_none_or(|(highest, _)| next_bound > highest) {
                chosen = Some((next_bound, wolf));
            }
            // No move can leave more than this position's own bound.
            if next_bound >= bound {
                break;
            }
        }
        let Some((next_bound, wolf)) = chosen else { break };
        runs.pay(position, wolf, Some(route));
        if next_bound < bound {
            // The next moves come from the position bounded last.
            bound = knapsack.bound(runs, position);
        }
    }
    first_bound
}
