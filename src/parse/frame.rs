//! What is known about a bracket while it is open.

use super::list::{Fault, Label, List, Role};
use super::tokens::{Kind, Span, Token};

/// What has been read since the last comma.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Empty,
    Number,
    List,
    /// A list and then a method, as in `[0, 1].to_vec()`.
    Converted,
    /// Anything else. It may yet prove to be the type before a list, as in `new int[]{0, 1}`.
    Other(Span),
}

/// One open bracket, or the text around all brackets.
pub struct Frame {
    pub first_token: usize,
    /// The numbers directly inside, as the flat list that this may turn out to be.
    pub flat: List,
    /// How many of them came before anything else.
    pub leading_numbers: Option<usize>,
    pub children: Vec<List>,
    pub slot: Slot,
    /// The word `new` has come since the last bracket.
    pub after_new: bool,
    /// As in `new ArrayList<>(List.of(0, 1))`, which is one pair and not a list of pairs.
    pub is_copy: bool,
    pub slots_with_other: usize,
    /// The first thing inside that has no place in a list of pairs.
    pub stray: Option<Span>,
    /// It holds statements, keys or deeper brackets, so it is not itself a list of ours.
    pub is_container: bool,
    pub default_label: Label,
    pub next_label: Label,
    pub group: u32,
}

impl Frame {
    pub fn new(first_token: usize, token: &Token) -> Self {
        Self {
            first_token,
            flat: List::new(Role::Info, token, Label::Data),
            leading_numbers: None,
            children: Vec::new(),
            slot: Slot::Empty,
            after_new: false,
            is_copy: false,
            slots_with_other: 0,
            stray: None,
            is_container: false,
            default_label: Label::Data,
            next_label: Label::Data,
            group: token.span.start,
        }
    }

    pub fn add_other(&mut self, kind: Kind, span: Span) {
        self.flat.add_fault(Fault::Unexpected, span);
        self.leading_numbers.get_or_insert(self.flat.items.len());
        match self.slot {
            Slot::Empty | Slot::Number => {
                self.slot = Slot::Other(span);
                self.slots_with_other += 1;
            }
            Slot::List if kind == Kind::Dot => self.slot = Slot::Converted,
            Slot::List => self.stray = self.stray.or(Some(span)),
            Slot::Converted | Slot::Other(_) => {}
        }
    }

    pub fn end_slot(&mut self) {
        if let Slot::Other(span) = self.slot {
            self.stray = self.stray.or(Some(span));
        }
        self.slot = Slot::Empty;
        self.next_label = self.default_label;
    }

    pub fn holds_edges(&self) -> bool {
        let count = |test: fn(&List) -> bool| self.children.iter().filter(|row| test(row)).count();
        let pairs = count(List::is_flat_pair);
        let like_edges = count(|row| row.is_flat_pair() && !row.holds_only_animals());
        let like_info = count(|row| row.items.len() > 2 && row.holds_only_animals());
        let all_flat = count(|row| row.role == Role::Edges && !row.items.is_empty()) == 0;
        let by_shape = match self.flat.label {
            Label::Named(Role::Edges) => count(|row| row.items.len() > 1) > 0,
            Label::Named(Role::Info) => like_edges > like_info,
            Label::Data if pairs == 0 => {
                !self.children.is_empty() && like_info + count(|row| row.items.is_empty()) == 0
            }
            _ => pairs > 0 && like_edges >= like_info,
        };
        by_shape && all_flat && !self.is_container && !self.flat.is_call && !self.is_copy
    }

    /// Its first `rows` children, as a list of edges.
    pub fn edges(&self, rows: usize) -> List {
        let mut edges =
            List { role: Role::Edges, items: Vec::new(), fault: None, ..self.flat.clone() };
        self.children[..rows].iter().for_each(|row| edges.push_edge(row));
        edges
    }
}
