//! The values of a trace. Equal ones are stored once, so two values are equal if their words are.

use hashbrown::HashTable;

use super::pool::{Pool, Start, hash, spread};
use crate::trace::format::{Op, Word};

/// A text, as code points.
#[derive(Clone, Copy)]
pub struct Text<'a>(pub &'a [Word]);

impl Text<'_> {
    pub fn is(self, text: &str) -> bool {
        self.0.iter().map(|point| point.0).eq(text.chars().map(|character| character as i32))
    }
}

impl std::fmt::Display for Text<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let character = |point: &Word| char::from_u32(point.0 as u32).unwrap_or('\u{fffd}');
        self.0.iter().try_for_each(|point| std::fmt::Write::write_char(out, character(point)))
    }
}

/// A container's `length` is its true one: a long one keeps only its first entries.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    None,
    LeftOut,
    Bool(bool),
    Integer(i32),
    Text(Text<'a>),
    Number(Text<'a>),
    Opaque(Text<'a>),
    List {
        kind: Word,
        length: usize,
        items: &'a [Word],
    },
    Members {
        kind: Word,
        length: usize,
        items: &'a [Word],
    },
    Map {
        kind: Word,
        length: usize,
        entries: &'a [[Word; 2]],
    },
    Object {
        kind: Word,
        fields: &'a [[Word; 2]],
    },
    /// A long list in which only `count` entries differ from `fill`. Their indexes are integers.
    Sparse {
        kind: Word,
        length: usize,
        fill: Word,
        count: usize,
        entries: &'a [[Word; 2]],
    },
}

/// Equal contents have the same start, so equal values have equal records.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Record {
    /// Its op, with the number of words in its contents.
    head: i32,
    kind: Word,
    length: Word,
    contents: Start,
}

impl Record {
    fn hash(&self) -> u64 {
        spread(hash(&[Word(self.head), self.kind, self.length, Word(self.contents as i32)]))
    }
}

#[derive(Default)]
pub struct Values {
    records: Vec<Record>,
    /// Apart from the records, since a long container's first entries outlast many of its lengths.
    contents: Pool,
    /// Finds a record's number. Empty once sealed.
    index: HashTable<u32>,
}

impl Values {
    pub(super) fn add(&mut self, op: Op, kind: Word, length: Word, contents: &[Word]) -> Word {
        let (head, contents) = (op.with(contents.len()), self.contents.add(contents));
        let record = Record { head, kind, length, contents };
        let entry = self.index.entry(
            record.hash(),
            |&number| self.records[number as usize] == record,
            |&number| self.records[number as usize].hash(),
        );
        let number = *entry.or_insert(self.records.len() as u32).get() as usize;
        if number == self.records.len() {
            self.records.push(record);
        }
        Word::definition(Word::GIVEN + number)
    }

    pub fn has(&self, word: Word) -> bool {
        word.as_definition().is_none_or(|number| number < Word::GIVEN + self.records.len())
    }

    pub fn get(&self, word: Word) -> Value<'_> {
        let Record { head, kind, length, contents } = match word.as_definition() {
            None => return Value::Integer(word.0 >> 1),
            Some(0) => return Value::None,
            Some(1 | 2) => return Value::Bool(word == Word::TRUE),
            Some(3) => return Value::LeftOut,
            Some(number) => self.records[number - Word::GIVEN],
        };
        let (op, words) = Op::split(head);
        let (items, length) = (&self.contents.from(contents)[..words], length.0 as usize);
        match op {
            Op::Text => Value::Text(Text(items)),
            Op::Number => Value::Number(Text(items)),
            Op::Opaque => Value::Opaque(Text(items)),
            Op::List => Value::List { kind, length, items },
            Op::Members => Value::Members { kind, length, items },
            Op::Map => Value::Map { kind, length, entries: items.as_chunks().0 },
            Op::Object => Value::Object { kind, fields: items.as_chunks().0 },
            _ => Value::Sparse {
                kind,
                length,
                fill: items[0],
                count: items[1].0 as usize,
                entries: items[2..].as_chunks().0,
            },
        }
    }

    /// Empty unless `word` is a text.
    pub fn text(&self, word: Word) -> Text<'_> {
        match self.get(word) {
            Value::Text(text) => text,
            _ => Text(&[]),
        }
    }

    /// What a list holds at `index`, or a map under it.
    pub fn entry(&self, word: Word, index: usize) -> Option<Word> {
        let key = Word::integer(index as i64)?;
        let under = |entries: &[[Word; 2]]| entries.iter().find(|e| e[0] == key).map(|e| e[1]);
        match self.get(word) {
            Value::List { items, .. } => items.get(index).copied(),
            Value::Text(text) => Word::integer(text.0.get(index)?.0.into()),
            Value::Map { entries, .. } => under(entries),
            // JavaScript's plain objects have their numeric keys as texts.
            Value::Object { .. } => self.field(word, &index.to_string()),
            Value::Sparse { length, fill, count, entries, .. } => {
                let is_known = count == entries.len() || entries.last()?[0] > key;
                under(entries).or((is_known && index < length).then_some(fill))
            }
            _ => None,
        }
    }

    pub fn field(&self, word: Word, name: &str) -> Option<Word> {
        let (Value::Object { fields, .. } | Value::Map { entries: fields, .. }) = self.get(word)
        else {
            return None;
        };
        fields.iter().find(|[key, _]| self.text(*key).is(name)).map(|field| field[1])
    }

    /// None but for a list.
    pub fn length(&self, word: Word) -> Option<usize> {
        match self.get(word) {
            Value::List { length, .. } | Value::Sparse { length, .. } => Some(length),
            _ => None,
        }
    }

    pub fn is_container(&self, word: Word) -> bool {
        use Value::*;
        matches!(
            self.get(word),
            List { .. } | Members { .. } | Map { .. } | Object { .. } | Sparse { .. }
        )
    }

    /// Gives up what only adding needs.
    pub(super) fn seal(&mut self) {
        self.index = HashTable::new();
        self.records.shrink_to_fit();
        self.contents.seal();
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.records[..]) + self.contents.bytes()
    }
}
