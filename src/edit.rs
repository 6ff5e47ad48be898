//! Changes to a tree: the page's edits, and the renumbering that shrinking shares with them.

use serde::Serialize;

use crate::node_set::{Node, NodeSet};
use crate::tree::{ROOT, Tree, TreeError};

/// `info` and `edges` while they are being changed, when they may be no tree.
#[derive(Clone)]
pub(crate) struct Draft {
    pub info: Vec<i32>,
    pub edges: Vec<[i32; 2]>,
}

impl Draft {
    pub fn of(tree: &Tree) -> Self {
        Self {
            info: tree.nodes().map(|node| tree.is_wolf(node).into()).collect(),
            edges: tree.edges().iter().map(|edge| edge.map(i32::from)).collect(),
        }
    }

    /// Children of a removed node move up to the nearest node that stays, and later nodes move
    /// down to fill the gaps in the numbers.
    pub fn without(tree: &Tree, removed: NodeSet) -> Self {
        let stays = |node: &Node| !removed.contains(*node);
        let mut draft = Self::of(tree);
        for [parent, _] in &mut draft.edges {
            *parent = tree.up_from(*parent as Node).find(stays).map_or(0, i32::from);
        }
        draft.renumbered(&tree.nodes().filter(stays).map(i32::from).collect::<Vec<_>>())
    }

    pub fn tree(&self) -> Option<Tree> {
        Tree::new(&self.info, &self.edges).ok()
    }

    /// Only the nodes in `order`, numbered by their places in it.
    pub fn renumbered(&self, order: &[i32]) -> Self {
        let place = |node| order.iter().position(|&kept| kept == node).map(|index| index as i32);
        let edge = |&[parent, child]: &[i32; 2]| Some([place(parent)?, place(child)?]);
        Self {
            info: order.iter().map(|&node| self.info[node as usize]).collect(),
            edges: self.edges.iter().filter_map(edge).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Between sheep and wolf.
    Switch,
    /// A sheep, as a child.
    Add,
    /// Its two children.
    Swap,
    Move {
        parent: Node,
    },
    /// With everything beneath it.
    Delete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Refusal {
    #[error("the node has fewer than two children")]
    NothingToSwap,
    #[error("the root cannot be moved or deleted")]
    RootStays,
    #[error("a node cannot move into its own subtree")]
    OwnSubtree,
    #[error(transparent)]
    #[serde(untagged)]
    NoTree(#[from] TreeError),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Edited {
    pub tree: Tree,
    /// The node that a further edit would most likely be about, by its new number.
    pub selected: Node,
    /// The old number of each node that stays, by its new one.
    pub kept: Vec<Node>,
}

/// `node`, and a move's `parent`, are nodes of `tree`.
pub fn edit(tree: &Tree, node: Node, edit: Edit) -> Result<Edited, Refusal> {
    let mut draft = Draft::of(tree);
    let mut kept: Vec<Node> = tree.nodes().collect();
    let mut selected = usize::from(node);
    let edge_into = |child: Node| tree.edges().iter().take_while(|edge| edge[1] != child).count();
    match edit {
        Edit::Move { .. } | Edit::Delete if node == ROOT => return Err(Refusal::RootStays),
        Edit::Switch => draft.info[selected] ^= 1,
        Edit::Add => {
            selected = tree.node_count();
            draft.info.push(0);
            draft.edges.push([node.into(), selected as i32]);
        }
        Edit::Swap => match *tree.children(node) {
            [left, right] => draft.edges.swap(edge_into(left), edge_into(right)),
            _ => return Err(Refusal::NothingToSwap),
        },
        Edit::Move { parent } if tree.subtree(node).contains(parent) => {
            return Err(Refusal::OwnSubtree);
        }
        Edit::Move { parent } => draft.edges[edge_into(node)][0] = parent.into(),
        Edit::Delete => {
            let removed = tree.subtree(node);
            draft = Draft::without(tree, removed);
            kept.retain(|&other| !removed.contains(other));
            selected = kept.iter().take_while(|&&other| Some(other) != tree.parent(node)).count();
        }
    }
    Ok(Edited { tree: Tree::new(&draft.info, &draft.edges)?, selected: selected as Node, kept })
}
