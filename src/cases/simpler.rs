//! The steps by which a counterexample is shrunk.

use super::Draft;
use crate::node_set::NodeSet;
use crate::tree::Tree;

/// Trees of at least two nodes that are a step simpler than a legal `tree`, boldest steps first:
/// without a subtree, without a sheep and a wolf, without one node, and then the same tree written
/// tidily. No chain of these steps comes back to where it began.
pub fn simpler_trees(tree: &Tree) -> Vec<Tree> {
    let below_root = &tree.top_down()[1..];
    let mut removals: Vec<NodeSet> = below_root.iter().map(|&top| tree.subtree(top)).collect();
    // Many faults need the lead to stay as it is, which no one removal allows.
    for wolf in tree.wolves().iter() {
        let sheep = below_root.iter().filter(|&&node| !tree.is_wolf(node));
        removals.extend(sheep.map(|&sheep| NodeSet::EMPTY.with(sheep).with(wolf)));
    }
    removals.extend(below_root.iter().map(|&node| NodeSet::EMPTY.with(node)));

    let drafts = removals.into_iter().map(|removed| Draft::without(tree, removed));
    let mut simpler = Vec::new();
    for candidate in drafts.chain([tidied(tree)]).filter_map(|draft| draft.tree()) {
        if candidate.node_count() >= 2 && candidate != *tree && !simpler.contains(&candidate) {
            simpler.push(candidate);
        }
    }
    simpler
}

/// Numbered level by level, with the edges in that order.
fn tidied(tree: &Tree) -> Draft {
    let order: Vec<i32> = tree.top_down().iter().map(|&node| node.into()).collect();
    let mut draft = Draft::of(tree).renumbered(&order);
    for [parent, child] in draft.edges.clone() {
        draft.edges[child as usize - 1] = [parent, child];
    }
    draft
}
