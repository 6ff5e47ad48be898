//! Reads the trees in any text by one rule: find the lists of numbers, then pair them up.
//!
//! ```text
//! text -> tokens -> brackets, lines -> lists -> pairing -> Tree::new
//! ```
//!
//! No step knows a programming language. `docs/formats.md` says what this means for a user.

mod brackets;
mod error;
mod frame;
mod lines;
mod list;
mod pairing;
mod tokens;

use std::collections::BinaryHeap;

use error::Locator;
pub use error::{Cause, Place, Problem, TextError};
pub use list::Role;
use list::{Fault, List};
use pairing::Outcome;
use tokens::{BadNumber, Kind, Span, Token};

use crate::tree::{MAX_NODES, Tree, TreeError};

pub const MAX_TEXT_BYTES: usize = 1 << 20;
/// How much of the text an error quotes.
const MAX_QUOTED_CHARACTERS: usize = 24;

/// Both in the text's order. They are never both empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub trees: Vec<Tree>,
    pub problems: Vec<Problem>,
}

type Failure = (Cause, Span);

pub fn parse(text: &str) -> Reading {
    let refusal = |error: TextError, place| Reading {
        trees: Vec::new(),
        problems: vec![Problem { cause: error.into(), place }],
    };
    if text.len() > MAX_TEXT_BYTES {
        return refusal(TextError::TextTooLarge { limit: MAX_TEXT_BYTES }, None);
    }
    if text.as_bytes().contains(&0) {
        return refusal(TextError::NotText, None);
    }
    if text.chars().all(|character| character.is_whitespace() || tokens::is_invisible(character)) {
        return refusal(TextError::EmptyText, None);
    }
    let mut locator = Locator::new(text);
    let lists = match find_lists(text) {
        Ok(lists) => lists,
        Err(span) => {
            let limit = brackets::MAX_DEPTH;
            return refusal(TextError::TooDeep { limit }, Some(locator.place_of(span)));
        }
    };
    let (trees, failures) = read_trees(text, &lists);
    if trees.is_empty() && failures.is_empty() {
        return refusal(TextError::NoTree, None);
    }
    let problems = in_text_order(failures, |(_, span)| span.start)
        .map(|(cause, span)| Problem { cause, place: Some(locator.place_of(span)) });
    Reading { trees, problems: problems.collect() }
}

fn find_lists(text: &str) -> Result<Vec<List>, Span> {
    let mut tokens = tokens::tokens(text);
    let mut lists = Vec::new();
    // A megabyte can be a million tokens, so the outermost layer comes last, and is not copied.
    for layer in (0..tokens::LAYERS).rev() {
        let belongs = |token: &Token| token.layer == layer || token.kind == Kind::LineEnd;
        if !tokens.iter().any(|token| token.layer == layer && token.kind != Kind::LineEnd) {
            continue;
        }
        let mut own = if layer == 0 {
            tokens.retain(belongs);
            std::mem::take(&mut tokens)
        } else {
            tokens.iter().copied().filter(belongs).collect()
        };
        lists.extend(brackets::take_lists(&mut own)?);
        lists.extend(lines::find(&own));
    }
    Ok(in_text_order(lists, |list| list.span.start).collect())
}

/// A heap sorts in a fraction of the code that `sort_by_key` would add to the page.
fn in_text_order<T>(items: Vec<T>, start: fn(&T) -> u32) -> impl Iterator<Item = T> {
    let order: BinaryHeap<(u32, usize)> = items.iter().map(start).zip(0..).collect();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_sorted_vec().into_iter().filter_map(move |(_, index)| items[index].take())
}

fn read_trees(text: &str, lists: &[List]) -> (Vec<Tree>, Vec<Failure>) {
    let (mut trees, mut failures) = (Vec::new(), Vec::new());
    for (index, (list, outcome)) in lists.iter().zip(pairing::pair_up(lists)).enumerate() {
        let result = match (outcome, list.role) {
            (Outcome::Paired(partner), _) if partner < index => continue,
            (Outcome::Paired(edges), Role::Info) => tree_of(text, list, &lists[edges]),
            (Outcome::Paired(info), Role::Edges) => tree_of(text, &lists[info], list),
            (Outcome::Alone, _) => check(text, list).and(Err(missing_partner(list))),
            (Outcome::Ambiguous, Role::Edges) => Err((TextError::AmbiguousLists.into(), list.span)),
            (Outcome::Ambiguous, Role::Info) | (Outcome::Ignored, _) => continue,
        };
        match result {
            Ok(tree) => trees.push(tree),
            Err(failure) => failures.push(failure),
        }
    }
    (trees, failures)
}

fn missing_partner(list: &List) -> Failure {
    let error = match list.role {
        Role::Info => TextError::EdgesMissing { nodes: list.nodes() },
        Role::Edges => TextError::InfoMissing { nodes: list.nodes() },
    };
    (error.into(), list.span)
}

/// What is wrong with a list whatever its partner is.
fn check(text: &str, list: &List) -> Result<(), Failure> {
    if list.nodes() > MAX_NODES {
        let error = TreeError::TooManyNodes { nodes: list.nodes(), limit: MAX_NODES };
        return Err((error.into(), list.span));
    }
    let Some((fault, span)) = list.fault else { return Ok(()) };
    let mut written = text[span.start as usize..span.end as usize].chars();
    let mut text: String = written.by_ref().take(MAX_QUOTED_CHARACTERS).collect();
    text.extend(written.next().map(|_| '…'));
    let error = match fault {
        Fault::Number(BadNumber::Negative) => TextError::NegativeNumber { text },
        Fault::Number(BadNumber::Fraction) => TextError::FractionalNumber { text },
        Fault::Number(BadNumber::Huge) => TextError::HugeNumber { text },
        Fault::Number(BadNumber::Unreadable) | Fault::Unexpected => {
            TextError::UnexpectedText { text }
        }
        Fault::NotAPair { numbers } => TextError::NotAPair { numbers },
        Fault::Unclosed => TextError::UnclosedList { list: list.role },
    };
    Err((error.into(), span))
}

fn tree_of(text: &str, info: &List, edges: &List) -> Result<Tree, Failure> {
    check(text, info)?;
    check(text, edges)?;
    let animals: Vec<i32> = info.items.iter().map(|item| item.values[0]).collect();
    let pairs: Vec<[i32; 2]> = edges.items.iter().map(|item| item.values).collect();
    Tree::new(&animals, &pairs).map_err(|error| {
        let span = match &error {
            TreeError::NoNodes | TreeError::TooManyNodes { .. } => info.span,
            TreeError::WolfRoot => info.items[0].span,
            TreeError::BadAnimal { node, .. } => info.items[*node].span,
            TreeError::EdgeCount { .. } => edges.span,
            TreeError::NoSuchNode { edge, .. }
            | TreeError::RootHasParent { edge }
            | TreeError::RepeatedEdge { edge, .. }
            | TreeError::TwoParents { edge, .. }
            | TreeError::ThreeChildren { edge, .. } => edges.items[*edge].span,
            TreeError::Unreachable { nodes } => {
                let into_first = edges.items.iter().find(|item| item.values[1] == nodes[0].into());
                into_first.map_or(edges.span, |item| item.span)
            }
        };
        (error.into(), span)
    })
}
