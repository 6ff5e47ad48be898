//! From source to a [`tree`], by recursive descent. It stops at the first error, in javac's words.

mod declarations;
mod expressions;
mod implicit;
mod literals;
mod primaries;
mod statements;
mod tokens;
pub mod tree;
mod types;

use tokens::{Class, Token};
use tree::{Name, Unit};

use super::problem::{Checked, Newer, decline, reject};

/// Every later pass recurses as deep as the tree, and the WebAssembly stack is 1 MiB.
const MAX_DEPTH: usize = 250;

pub fn parse(source: &str) -> Checked<Unit> {
    Parser::new(source, tokens::tokens(source)?).unit()
}

/// Parses source of our own making. All of it counts as being on one line.
pub fn parse_implicit(source: &str, line: u32) -> Checked<Unit> {
    let tokens = tokens::tokens(source)?.into_iter().map(|token| Token { line, ..token });
    Parser { implied: tree::IMPLICIT, ..Parser::new(source, tokens.collect()) }.unit()
}

struct Parser<'s> {
    source: &'s str,
    tokens: Vec<Token<'s>>,
    at: usize,
    depth: usize,
    /// Flags that every declaration gets.
    implied: tree::Flags,
    newer: Vec<Newer>,
}

impl<'s> Parser<'s> {
    fn new(source: &'s str, tokens: Vec<Token<'s>>) -> Self {
        Self { source, tokens, at: 0, depth: 0, implied: 0, newer: Vec::new() }
    }

    fn peek(&self, ahead: usize) -> Token<'s> {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    fn line(&self) -> u32 {
        self.peek(0).line
    }

    fn previous_line(&self) -> u32 {
        self.tokens[self.at.saturating_sub(1)].line
    }

    fn is(&self, text: &str) -> bool {
        self.peek(0).text == text
    }

    fn is_identifier(&self, ahead: usize) -> bool {
        self.peek(ahead).class == Class::Identifier
    }

    fn at_end(&self) -> bool {
        self.peek(0).class == Class::End
    }

    fn advance(&mut self) -> Token<'s> {
        let token = self.peek(0);
        self.at += usize::from(!self.at_end());
        token
    }

    fn accept(&mut self, text: &str) -> bool {
        let found = self.is(text);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Checked<()> {
        if self.accept(text) { Ok(()) } else { self.missing(&format!("'{text}'")) }
    }

    /// What is missing belongs after the last token, which may be lines above the next.
    fn missing<T>(&self, what: &str) -> Checked<T> {
        self.fail_at(self.previous_line(), &format!("{what} expected"))
    }

    fn fail<T>(&self, message: &str) -> Checked<T> {
        self.fail_at(self.line(), message)
    }

    fn fail_at<T>(&self, line: u32, message: &str) -> Checked<T> {
        reject(line, if self.at_end() { "reached end of file while parsing" } else { message })
    }

    fn identifier(&mut self) -> Checked<Name> {
        if self.is("_") {
            return self.fail("'_' is a keyword, and may not be used as an identifier");
        }
        if !self.is_identifier(0) {
            return self.missing("<identifier>");
        }
        Ok(self.advance().text.into())
    }

    fn path(&mut self) -> Checked<Vec<Name>> {
        let mut path = vec![self.identifier()?];
        while self.is(".") && self.is_identifier(1) {
            self.advance();
            path.push(self.identifier()?);
        }
        Ok(path)
    }

    fn separated<T>(&mut self, by: &str, item: fn(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(by) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items in parentheses.
    fn listed<T>(&mut self, item: fn(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        self.expect("(")?;
        let items = if self.is(")") { Vec::new() } else { self.separated(",", item)? };
        self.expect(")")?;
        Ok(items)
    }

    /// How far ahead the token after the matching `)` is.
    fn past_parentheses(&self) -> usize {
        let mut open = 0;
        let closing = self.tokens[self.at..].iter().position(|token| {
            open += i32::from(token.text == "(") - i32::from(token.text == ")");
            open == 0
        });
        closing.map_or(self.tokens.len(), |ahead| ahead + 1)
    }

    fn skip_parentheses(&mut self) {
        self.at = (self.at + self.past_parentheses()).min(self.tokens.len() - 1);
    }

    /// Counts one level, until the enclosing [`Self::nested`] ends.
    fn deepen(&mut self) -> Checked<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return decline(self.line(), format!("code nested more than {MAX_DEPTH} deep"));
        }
        Ok(())
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let depth = self.depth;
        let result = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        result
    }

    fn note_newer(&mut self, feature: &str, version: u32) {
        self.newer.push(Newer { line: self.line(), feature: feature.into(), version });
    }
}
