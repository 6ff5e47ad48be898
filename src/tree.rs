//! A validated tree: everything else in the crate may assume that its input is one.

use serde::Serialize;
use serde::ser::SerializeStruct;

use crate::node_set::{Node, NodeSet};

pub const ROOT: Node = 0;
pub const MAX_NODES: usize = 256;
/// The contest allows 2 to this many nodes.
pub const MAX_LEGAL_NODES: usize = 17;

/// Why `info` and `edges` are not a tree. `edge` and `node` say which item is at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum TreeError {
    #[error("info is empty: a tree needs at least node 0")]
    NoNodes,
    #[error("the tree has {nodes} nodes, and the limit is {limit}")]
    TooManyNodes { nodes: usize, limit: usize },
    #[error("info[{node}] is {value}, not 0 (sheep) or 1 (wolf)")]
    BadAnimal { node: usize, value: i32 },
    #[error("node 0 must be a sheep")]
    WolfRoot,
    #[error("info has {nodes} node(s), which need {} edge(s), but edges has {edges}", nodes - 1)]
    EdgeCount { nodes: usize, edges: usize },
    #[error("there is no node {node}: nodes count from 0 to {last}")]
    NoSuchNode { edge: usize, node: i32, last: usize },
    #[error("edges are [parent, child], and node 0 has no parent")]
    RootHasParent { edge: usize },
    #[error("the edge [{parent}, {node}] is given twice")]
    RepeatedEdge { edge: usize, parent: Node, node: Node },
    #[error("node {node} has two parents, {} and {}", parents[0], parents[1])]
    TwoParents { edge: usize, node: Node, parents: [Node; 2] },
    #[error("node {node} has three children, and a binary tree allows two")]
    ThreeChildren { edge: usize, node: Node },
    #[error("nodes {nodes:?} cannot be reached from node 0")]
    Unreachable { nodes: Vec<Node> },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Links {
    parent: Option<Node>,
    children: [Node; 2],
    child_count: u8,
}

/// A binary tree of 1 to 256 animals whose root is a sheep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    wolves: NodeSet,
    edges: Vec<[Node; 2]>,
    links: Vec<Links>,
    top_down: Vec<Node>,
}

impl Tree {
    pub fn new(info: &[i32], edges: &[[i32; 2]]) -> Result<Self, TreeError> {
        let nodes = info.len();
        let wolves = wolves_of(info)?;
        if edges.len() != nodes - 1 {
            return Err(TreeError::EdgeCount { nodes, edges: edges.len() });
        }
        let mut tree = Self {
            wolves,
            edges: Vec::with_capacity(nodes - 1),
            links: vec![Links::default(); nodes],
            top_down: Vec::with_capacity(nodes),
        };
        for (edge, &[parent, child]) in edges.iter().enumerate() {
            let known = |node: i32| match usize::try_from(node) {
                Ok(index) if index < nodes => Ok(index as Node),
                _ => Err(TreeError::NoSuchNode { edge, node, last: nodes - 1 }),
            };
            tree.link(edge, known(parent)?, known(child)?)?;
        }
        tree.order_top_down()?;
        Ok(tree)
    }

    fn link(&mut self, edge: usize, parent: Node, node: Node) -> Result<(), TreeError> {
        if node == ROOT {
            return Err(TreeError::RootHasParent { edge });
        }
        match self.links[usize::from(node)].parent.replace(parent) {
            Some(first) if first == parent => {
                return Err(TreeError::RepeatedEdge { edge, parent, node });
            }
            Some(first) => {
                return Err(TreeError::TwoParents { edge, node, parents: [first, parent] });
            }
            None => {}
        }
        let links = &mut self.links[usize::from(parent)];
        let slot = links.children.get_mut(usize::from(links.child_count));
        *slot.ok_or(TreeError::ThreeChildren { edge, node: parent })? = node;
        links.child_count += 1;
        self.edges.push([parent, node]);
        Ok(())
    }

    fn order_top_down(&mut self) -> Result<(), TreeError> {
        self.top_down.push(ROOT);
        let mut next = 0;
        while let Some(&node) = self.top_down.get(next) {
            let links = self.links[usize::from(node)];
            self.top_down.extend(links.children.into_iter().take(links.child_count.into()));
            next += 1;
        }
        if self.top_down.len() == self.node_count() {
            return Ok(());
        }
        let nodes = self.nodes().filter(|node| !self.top_down.contains(node)).collect();
        Err(TreeError::Unreachable { nodes })
    }

    pub fn node_count(&self) -> usize {
        self.links.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.node_count()).map(|node| node as Node)
    }

    /// Every node, parents before their children.
    pub fn top_down(&self) -> &[Node] {
        &self.top_down
    }

    #[inline]
    pub fn is_wolf(&self, node: Node) -> bool {
        self.wolves.contains(node)
    }

    pub fn wolves(&self) -> NodeSet {
        self.wolves
    }

    #[inline]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.links[usize::from(node)].parent
    }

    /// `node`, its parent, and so on up to the root.
    pub fn up_from(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The nodes from the root down to `node`.
    #[inline(never)]
    pub fn way_to(&self, node: Node) -> NodeSet {
        self.up_from(node).collect()
    }

    /// The way from one node to another, both included: up to their common ancestor, then down.
    pub fn walk(&self, from: Node, to: Node) -> Vec<Node> {
        let shared = self.way_to(from) & self.way_to(to);
        let mut down: Vec<Node> = self.up_from(to).filter(|&node| !shared.contains(node)).collect();
        down.reverse();
        self.up_from(from).take(self.way_to(from).len() + 1 - shared.len()).chain(down).collect()
    }

    /// `top` and everything beneath it.
    pub fn subtree(&self, top: Node) -> NodeSet {
        self.nodes().filter(|&node| self.up_from(node).any(|above| above == top)).collect()
    }

    /// In the order that they have in `edges`.
    #[inline]
    pub fn children(&self, node: Node) -> &[Node] {
        let links = &self.links[usize::from(node)];
        &links.children[..usize::from(links.child_count)]
    }

    /// `[parent, child]` pairs in input order.
    pub fn edges(&self) -> &[[Node; 2]] {
        &self.edges
    }

    pub fn info(&self) -> Vec<u8> {
        self.nodes().map(|node| self.is_wolf(node).into()).collect()
    }

    /// The nodes whose subtree, themselves included, holds a sheep.
    pub fn leading_to_sheep(&self) -> NodeSet {
        let mut found = NodeSet::EMPTY;
        for &node in self.top_down.iter().rev() {
            if !self.is_wolf(node) || self.children(node).iter().any(|&child| found.contains(child))
            {
                found.insert(node);
            }
        }
        found
    }
}

fn wolves_of(info: &[i32]) -> Result<NodeSet, TreeError> {
    match info.len() {
        0 => return Err(TreeError::NoNodes),
        nodes if nodes > MAX_NODES => {
            return Err(TreeError::TooManyNodes { nodes, limit: MAX_NODES });
        }
        _ => {}
    }
    let mut wolves = NodeSet::EMPTY;
    for (node, &value) in info.iter().enumerate() {
        match value {
            0 => {}
            1 => wolves.insert(node as Node),
            _ => return Err(TreeError::BadAnimal { node, value }),
        }
    }
    if wolves.contains(ROOT) { Err(TreeError::WolfRoot) } else { Ok(wolves) }
}

/// Written as the problem gives it: `{ info, edges }`.
impl Serialize for Tree {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tree = serializer.serialize_struct("Tree", 2)?;
        tree.serialize_field("info", &self.info())?;
        tree.serialize_field("edges", &self.edges)?;
        tree.end()
    }
}
