//! What can be wrong with a text, and where.

use serde::Serialize;

use super::list::Role;
use super::tokens::{Span, is_invisible};
use crate::tree::TreeError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum TextError {
    #[error("the text is larger than the limit of 1 MB")]
    TextTooLarge { limit: usize },
    #[error("this is not UTF-8 text: save the file as UTF-8")]
    NotText,
    #[error("brackets are nested deeper than the limit of {limit}")]
    TooDeep { limit: usize },
    #[error("there is nothing to read; a tree looks like [0,0,1], [[0,1],[0,2]]")]
    EmptyText,
    #[error("no tree was found; a tree looks like [0,0,1], [[0,1],[0,2]]")]
    NoTree,
    #[error("the edges are missing for this info of {nodes} nodes")]
    EdgesMissing { nodes: usize },
    #[error("the info is missing for these edges: it should be a list of {nodes} 0s and 1s")]
    InfoMissing { nodes: usize },
    #[error("it is not clear which info goes with which edges: write each info next to its edges")]
    AmbiguousLists,
    #[error("the {} list is not closed", if *list == Role::Info { "info" } else { "edge" })]
    UnclosedList { list: Role },
    #[error("{text} is negative, and a tree's numbers start at 0")]
    NegativeNumber { text: String },
    #[error("{text} has a decimal point, and a tree holds only whole numbers")]
    FractionalNumber { text: String },
    #[error("{text} is too large to be a node or an animal")]
    HugeNumber { text: String },
    #[error("\"{text}\" does not belong here: write the list out in plain numbers")]
    UnexpectedText { text: String },
    #[error("an edge is [parent, child], but this one has {numbers} number(s)")]
    NotAPair { numbers: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum Cause {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Tree(#[from] TreeError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// From 1.
    pub line: u32,
    /// From 1, in visible characters.
    pub column: u32,
    /// Indices into the text as JavaScript counts them, in UTF-16 units.
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: Cause,
    /// Nothing if the whole text is at fault.
    pub place: Option<Place>,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.cause.fmt(f)
    }
}

/// Turns spans into places. It goes on from the last one, so many problems cost one pass.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, place: Place { line: 1, column: 1, start: 0, end: 0 } }
    }

    /// `span` must not start before the last one did.
    pub fn place_of(&mut self, span: Span) -> Place {
        let mut passed = self.text[self.offset..span.start as usize].chars().peekable();
        while let Some(character) = passed.next() {
            self.place.start += character.len_utf16() as u32;
            if character == '\n' || (character == '\r' && passed.peek() != Some(&'\n')) {
                self.place.line += 1;
                self.place.column = 1;
            } else if !is_invisible(character) {
                self.place.column += 1;
            }
        }
        self.offset = span.start as usize;
        let length = self.text[self.offset..span.end as usize].encode_utf16().count();
        Place { end: self.place.start + length as u32, ..self.place }
    }
}
