//! Writes a trace, for a runtime that lives in this crate.

use super::format::{Budget, Op, Word};

pub struct Writer {
    pub budget: Budget,
    words: Vec<i32>,
    steps: usize,
    definitions: usize,
}

impl Writer {
    pub fn new(budget: Budget) -> Self {
        Self { budget, words: Vec::new(), steps: 0, definitions: Word::GIVEN }
    }

    /// Once it is, the runtime ends the run and finishes with a cut.
    pub fn is_full(&self) -> bool {
        self.steps >= self.budget.steps || self.words.len() >= self.budget.words
    }

    pub fn finish(mut self, is_cut: bool) -> Vec<i32> {
        self.words.extend(is_cut.then(|| Op::More.with(0)));
        self.words
    }

    pub fn line(&mut self, line: usize) {
        self.step(Op::Line, line, None);
    }

    /// Set the arguments next, and then [`Self::call`].
    pub fn open(&mut self, line: usize, name: Word) {
        self.words.extend([Op::Open.with(line), name.0]);
    }

    pub fn call(&mut self, line: usize) {
        self.step(Op::Call, line, None);
    }

    pub fn returns(&mut self, line: usize, value: Word) {
        self.step(Op::Return, line, Some(value));
    }

    pub fn throws(&mut self, line: usize, message: Word) {
        self.step(Op::Throw, line, Some(message));
    }

    pub fn set(&mut self, depth: usize, name: Word, value: Word, identity: i32) {
        self.words.extend([Op::Set.with(depth), name.0, value.0, identity]);
    }

    pub fn unset(&mut self, depth: usize, name: Word) {
        self.words.extend([Op::Unset.with(depth), name.0]);
    }

    pub fn print(&mut self, text: &str) {
        self.characters(Op::Print, text);
    }

    pub fn integer(&mut self, value: i64) -> Word {
        Word::integer(value).unwrap_or_else(|| self.define_text(Op::Number, &value.to_string()))
    }

    /// `op` is `Text`, `Number` or `Opaque`.
    pub fn define_text(&mut self, op: Op, text: &str) -> Word {
        self.characters(op, text);
        self.defined()
    }

    /// `op` is `List` or `Members`. `items` are the first of `length`.
    pub fn define_items(&mut self, op: Op, kind: Word, length: usize, items: &[Word]) -> Word {
        self.words.extend([op.with(items.len()), kind.0, length as i32]);
        self.words.extend(items.iter().map(|item| item.0));
        self.defined()
    }

    pub fn define_map(&mut self, kind: Word, length: usize, entries: &[[Word; 2]]) -> Word {
        self.words.extend([Op::Map.with(entries.len()), kind.0, length as i32]);
        self.words.extend(entries.as_flattened().iter().map(|word| word.0));
        self.defined()
    }

    pub fn define_object(&mut self, class: Word, fields: &[[Word; 2]]) -> Word {
        self.words.extend([Op::Object.with(fields.len()), class.0]);
        self.words.extend(fields.as_flattened().iter().map(|word| word.0));
        self.defined()
    }

    /// `entries` are the first of the `count` that differ from `fill`, each with its index.
    pub fn define_sparse(
        &mut self,
        kind: Word,
        length: usize,
        fill: Word,
        count: usize,
        entries: &[(usize, Word)],
    ) -> Word {
        let op = Op::More.with(entries.len() + 1);
        self.words.extend([op, kind.0, length as i32, fill.0, count as i32]);
        self.words.extend(entries.iter().flat_map(|&(index, value)| [index as i32, value.0]));
        self.defined()
    }

    fn step(&mut self, op: Op, line: usize, value: Option<Word>) {
        self.steps += 1;
        self.words.push(op.with(line));
        self.words.extend(value.map(|value| value.0));
    }

    fn characters(&mut self, op: Op, text: &str) {
        self.words.push(op.with(text.chars().count()));
        self.words.extend(text.chars().map(|character| character as i32));
    }

    fn defined(&mut self) -> Word {
        self.definitions += 1;
        Word::definition(self.definitions - 1)
    }
}
