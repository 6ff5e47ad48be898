//! The kinds of statement that listings are made of, and the running of one function body.
//! A call is only noted, never followed: which calls are made, and which are pruned, is the log's word.

use super::outline::Outline;
use crate::node_set::{Node, NodeSet};
use crate::search::Reason;
use crate::tree::Tree;

/// Names a statement's explanation in `www/texts/*/code.js`.
pub type Id = &'static str;
pub type Name = &'static str;
pub type Block = &'static [Statement];
type Expression<T> = fn(&Frame) -> T;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(usize),
    Flags(NodeSet),
    Mask(NodeSet),
    Nodes(Vec<Node>),
    /// Each node's children, by the first so many edges.
    Children(usize),
    /// Each node's parent, by the first so many edges.
    Parents(usize),
    /// The sets of the first so many calls. There can be millions, so they stay in the log.
    Seen(u64),
}

/// In the order declared.
#[derive(Clone, Debug, Default)]
pub struct Variables(pub Vec<(Name, Value)>);

impl Variables {
    #[inline(never)]
    pub fn get(&self, name: Name) -> Option<&Value> {
        self.0.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    #[inline(never)]
    pub fn set(&mut self, name: Name, value: Value) {
        match self.0.iter_mut().find(|(other, _)| *other == name) {
            Some(variable) => variable.1 = value,
            None => self.0.push((name, value)),
        }
    }

    pub fn number(&self, name: Name) -> usize {
        if let Some(&Value::Number(number)) = self.get(name) { number } else { 0 }
    }
}

pub enum Statement {
    Act(Id, fn(&mut Frame)),
    Return(Id),
    Continue,
    When(Id, Expression<bool>, Block, Block),
    /// `if (...) return`, where the test holds just when the log prunes the call for this reason.
    PruneIf(Id, Reason),
    /// A `for` loop. What it binds, and what its body declares, lasts for one round.
    Each(Id, Expression<Vec<Node>>, fn(&mut Frame, Node), Block),
    While(Id, Expression<bool>, Block),
    /// A call of `dfs`, which enters this node.
    Call(Id, Expression<Node>),
    /// Statements that several listings share.
    All(Block),
}

const PRUNED: Block = &[Statement::Return("pruned")];

impl Statement {
    /// Its own id, and the blocks nested in it.
    fn parts(&self) -> (Option<Id>, [Block; 2]) {
        match *self {
            Self::Act(id, _) | Self::Return(id) | Self::Call(id, _) => (Some(id), [&[], &[]]),
            Self::Continue => (Some("skip"), [&[], &[]]),
            Self::When(id, _, yes, no) => (Some(id), [yes, no]),
            Self::PruneIf(id, _) => (Some(id), [PRUNED, &[]]),
            Self::Each(id, .., body) | Self::While(id, _, body) => (Some(id), [body, &[]]),
            Self::All(block) => (None, [block, &[]]),
        }
    }
}

/// Visits a block's statements and all that they nest, in the listing's order.
pub fn in_order(block: &[Statement], visit: &mut dyn FnMut(Id)) {
    for (id, inner) in block.iter().map(Statement::parts) {
        id.map(&mut *visit);
        for block in inner {
            in_order(block, visit);
        }
    }
}

pub fn size(block: &[Statement]) -> usize {
    let mut size = 0;
    in_order(block, &mut |_| size += 1);
    size
}

/// One statement, just after it has run.
#[derive(Clone, Debug)]
pub struct Line {
    pub id: Id,
    /// Its number in the listing, `solution`'s statements first.
    pub position: usize,
    /// How many calls of `dfs` are open.
    pub depth: usize,
    pub variables: Variables,
    /// Whether a test held, a loop went round, or the best rose.
    pub outcome: Option<bool>,
    pub callee: Option<Node>,
    pub returns: bool,
}

#[derive(PartialEq)]
enum Jump {
    Continue,
    Return,
}

pub struct Frame<'a> {
    pub tree: &'a Tree,
    pub outline: &'a Outline,
    pub variables: Variables,
    pub depth: usize,
    /// Why the log prunes this call, if it does.
    pub reason: Option<Reason>,
    pub lines: Vec<Line>,
}

impl Frame<'_> {
    /// Runs a function body, whose first statement has this position, to its return.
    pub fn execute(mut self, body: Block, position: usize) -> Vec<Line> {
        _ = self.run(body, position);
        self.lines
    }

    fn run(&mut self, block: Block, mut position: usize) -> Result<(), Jump> {
        for statement in block {
            self.run_one(statement, position)?;
            position += size(std::slice::from_ref(statement));
        }
        Ok(())
    }

    fn run_one(&mut self, statement: &Statement, position: usize) -> Result<(), Jump> {
        let note = |frame: &mut Self, outcome, callee| {
            frame.lines.push(Line {
                id: statement.parts().0.unwrap_or_default(),
                position,
                depth: frame.depth,
                variables: frame.variables.clone(),
                outcome,
                callee,
                returns: matches!(statement, Statement::Return(_)),
            });
            outcome == Some(true)
        };
        match *statement {
            Statement::All(block) => self.run(block, position)?,
            Statement::Act(_, act) => {
                act(self);
                note(self, None, None);
            }
            Statement::Call(_, callee) => _ = note(self, None, Some(callee(self))),
            Statement::Return(_) | Statement::Continue => {
                note(self, None, None);
                let continues = matches!(statement, Statement::Continue);
                return Err(if continues { Jump::Continue } else { Jump::Return });
            }
            Statement::When(_, test, yes, no) => {
                if note(self, Some(test(self)), None) {
                    self.run(yes, position + 1)?;
                } else {
                    self.run(no, position + 1 + size(yes))?;
                }
            }
            Statement::PruneIf(_, reason) => {
                if note(self, Some(self.reason == Some(reason)), None) {
                    self.run(PRUNED, position + 1)?;
                }
            }
            Statement::While(_, test, body) => {
                while note(self, Some(test(self)), None) {
                    self.run(body, position + 1)?;
                }
            }
            Statement::Each(_, rounds, bind, body) => {
                let outer = self.variables.0.len();
                for round in rounds(self) {
                    bind(self, round);
                    note(self, Some(true), None);
                    if self.run(body, position + 1) == Err(Jump::Return) {
                        return Err(Jump::Return);
                    }
                    self.variables.0.truncate(outer);
                }
                note(self, Some(false), None);
            }
        }
        Ok(())
    }
}

/// What statements read and write. The outlines call these in many places, and a copy in each would
/// weigh on the first load.
impl Frame<'_> {
    pub fn set(&mut self, name: Name, value: Value) {
        self.variables.set(name, value);
    }

    #[inline(never)]
    pub fn set_node(&mut self, name: Name, node: Node) {
        self.set(name, Value::Number(node.into()));
    }

    #[inline(never)]
    pub fn node(&self, name: Name) -> Node {
        self.variables.number(name) as Node
    }

    #[inline(never)]
    pub fn is_sheep(&self, name: Name) -> bool {
        !self.tree.is_wolf(self.node(name))
    }

    #[inline(never)]
    pub fn list(&self, name: Name) -> Vec<Node> {
        if let Some(Value::Nodes(nodes)) = self.variables.get(name) {
            nodes.clone()
        } else {
            Vec::new()
        }
    }

    /// The nodes that are on in flags or a mask.
    #[inline(never)]
    pub fn members(&self, name: Name) -> NodeSet {
        match self.variables.get(name) {
            Some(&(Value::Flags(set) | Value::Mask(set))) => set,
            _ => NodeSet::EMPTY,
        }
    }

    /// Whether the node in one variable is on in another.
    #[inline(never)]
    pub fn has(&self, set: Name, node: Name) -> bool {
        self.members(set).contains(self.node(node))
    }

    #[inline(never)]
    pub fn mark(&mut self, flags: Name, node: Name) {
        self.set(flags, Value::Flags(self.members(flags).with(self.node(node))));
    }

    #[inline(never)]
    pub fn extend(&mut self, list: Name, more: &[Node]) {
        self.set(list, Value::Nodes([&self.list(list), more].concat()));
    }

    #[inline(never)]
    pub fn remove(&mut self, list: Name, node: Name) {
        let (mut nodes, node) = (self.list(list), self.node(node));
        nodes.retain(|&other| other != node);
        self.set(list, Value::Nodes(nodes));
    }

    /// Adds one to a number, or one more edge to a table.
    #[inline(never)]
    pub fn count(&mut self, name: Name) {
        for (_, value) in self.variables.0.iter_mut().filter(|(other, _)| *other == name) {
            if let Value::Number(count) | Value::Children(count) | Value::Parents(count) = value {
                *count += 1;
            }
        }
    }
}
