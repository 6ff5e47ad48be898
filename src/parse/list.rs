//! A list of numbers found in the text, and how much it looks like half of a tree.

use super::tokens::{BadNumber, Span, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// A flat list.
    Info,
    /// A list of pairs, or an empty list.
    Edges,
}

/// What the text calls a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Named(Role),
    /// It stands by itself, or is handed to `solution`.
    Data,
    /// It is somewhere in a program.
    Code,
}

/// Why a list cannot be used. It only matters if the list turns out to be part of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Number(BadNumber),
    Unexpected,
    NotAPair { numbers: usize },
    Unclosed,
}

/// One number of a flat list (in `values[0]`), or one pair.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub values: [i32; 2],
    pub span: Span,
}

/// Programs hold many lists that are no part of a tree, such as `[0, 0]` and `[(0, 1)]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Ignored, unless the lists around it say otherwise.
    Faint,
    /// Offered a partner, and forgotten if it finds none.
    Likely,
    /// Without a partner, it is a broken tree.
    Sure,
    Named,
}

#[derive(Clone, Debug)]
pub struct List {
    pub role: Role,
    pub items: Vec<Item>,
    pub fault: Option<(Fault, Span)>,
    pub label: Label,
    pub span: Span,
    pub layer: u8,
    /// [`Token::position`] of its first token.
    pub position: u32,
    /// Shared by the lists of one argument list, object or line.
    pub group: u32,
    /// The arguments of some function, as in `dfs(0, 1, 0)`. As `Pair(0, 1)`, they can be an edge.
    pub is_call: bool,
    /// One of several in a list of lists.
    pub in_collection: bool,
}

/// Shorter lists of 0s and 1s are common in programs.
const TELLING_LENGTH: usize = 5;

impl List {
    pub fn new(role: Role, first: &Token, label: Label) -> Self {
        Self {
            role,
            items: Vec::new(),
            fault: None,
            label,
            span: first.span,
            layer: first.layer,
            position: first.position,
            group: first.span.start,
            is_call: false,
            in_collection: false,
        }
    }

    /// Keeps the fault that comes first in the text.
    pub fn add_fault(&mut self, fault: Fault, span: Span) {
        if self.fault.is_none_or(|(_, known)| span.start < known.start) {
            self.fault = Some((fault, span));
        }
    }

    pub fn push_number(&mut self, number: Result<i32, BadNumber>, span: Span) {
        if let Err(bad) = number {
            self.add_fault(Fault::Number(bad), span);
        }
        self.items.push(Item { values: [number.unwrap_or(-1), 0], span });
        self.span = self.span.to(span);
    }

    pub fn push_edge(&mut self, row: &List) {
        if let Some((fault, span)) = row.fault {
            self.add_fault(fault, span);
        } else if row.items.len() != 2 {
            self.add_fault(Fault::NotAPair { numbers: row.items.len() }, row.span);
        }
        let value = |index: usize| row.items.get(index).map_or(-1, |item| item.values[0]);
        self.items.push(Item { values: [value(0), value(1)], span: row.span });
        self.span = self.span.to(row.span);
    }

    /// The size of the tree that it would belong to.
    pub fn nodes(&self) -> usize {
        self.items.len() + usize::from(self.role == Role::Edges)
    }

    pub fn fits(&self, other: &List) -> bool {
        self.role != other.role && self.nodes() == other.nodes()
    }

    pub fn is_flat_pair(&self) -> bool {
        self.role == Role::Info && self.items.len() == 2
    }

    pub fn holds_only_animals(&self) -> bool {
        self.items.iter().all(|item| matches!(item.values[0], 0 | 1))
    }

    /// Whether its numbers could be a tree's: animals led by a sheep, or edges from the root
    /// that lead to a new node each.
    pub fn looks_right(&self) -> bool {
        let from_root = |item: &Item| item.values[0] == 0;
        if self.role == Role::Info {
            return self.items.first().is_some_and(from_root) && self.holds_only_animals();
        }
        let mut has_parent = vec![false; self.nodes()];
        has_parent[0] = true;
        let is_new = |item: &Item| match has_parent.get_mut(item.values[1] as usize) {
            Some(known) => !std::mem::replace(known, true),
            None => item.values[1] > 0,
        };
        self.items.iter().all(is_new) && (self.items.len() != 1 || from_root(&self.items[0]))
    }

    /// As in `info = [1]`. `info = [0]`, `info = []` and `info = [1] * n` are common in programs.
    pub fn is_named_bad_root(&self) -> bool {
        self.label == Label::Named(Role::Info)
            && self.role == Role::Info
            && matches!(self.items[..], [root] if root.values[0] != 0)
            && matches!(self.fault, None | Some((Fault::Number(_), _)))
    }

    /// What it shows by itself, whatever is around it.
    pub fn evidence(&self) -> Evidence {
        let nodes = self.nodes();
        let looks_right = nodes > 2 && self.looks_right();
        let has_wolf = || self.items.iter().any(|item| item.values[0] == 1);
        match self.role {
            role if self.label == Label::Named(role) && nodes > 1 => Evidence::Named,
            _ if self.is_named_bad_root() => Evidence::Named,
            Role::Edges if looks_right || (self.in_collection && nodes > 1) => Evidence::Sure,
            Role::Info if looks_right && self.label == Label::Data => Evidence::Sure,
            Role::Info if looks_right && nodes >= TELLING_LENGTH => {
                if has_wolf() {
                    Evidence::Sure
                } else {
                    Evidence::Likely
                }
            }
            _ if self.in_collection => Evidence::Likely,
            _ => Evidence::Faint,
        }
    }
}
