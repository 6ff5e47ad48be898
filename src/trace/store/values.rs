//! The values of a trace. Equal ones are stored once, so two values are equal if their words are.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hashbrown::HashTable;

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

#[derive(Default)]
pub struct Values {
    /// Each definition's record, one after another.
    records: Vec<Word>,
    ends: Vec<u32>,
}

/// Finds a value that is stored already. Needed only while a trace is read in.
#[derive(Default)]
pub struct Index(HashTable<u32>);

impl Values {
    pub fn add(&mut self, index: &mut Index, record: &[Word]) -> Word {
        let hash = |record: &[Word]| BuildHasherDefault::<DefaultHasher>::new().hash_one(record);
        let entry = index.0.entry(
            hash(record),
            |&number| self.record(number as usize) == record,
            |&number| hash(self.record(number as usize)),
        );
        let number = *entry.or_insert(self.ends.len() as u32).get() as usize;
        if number == self.ends.len() {
            self.records.extend(record);
            self.ends.push(self.records.len() as u32);
        }
        Word::definition(Word::GIVEN + number)
    }

    fn record(&self, number: usize) -> &[Word] {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.records[start as usize..self.ends[number] as usize]
    }

    pub fn has(&self, word: Word) -> bool {
        word.as_definition().is_none_or(|number| number < Word::GIVEN + self.ends.len())
    }

    pub fn get(&self, word: Word) -> Value<'_> {
        let record = match word.as_definition() {
            None => return Value::Integer(word.0 >> 1),
            Some(0) => return Value::None,
            Some(1 | 2) => return Value::Bool(word == Word::TRUE),
            Some(3) => return Value::LeftOut,
            Some(number) => self.record(number - Word::GIVEN),
        };
        let size = |at: usize| record[at].0 as usize;
        let pairs = |from: usize| record[from..].as_chunks().0;
        match Op::split(record[0].0).0 {
            Op::Text => Value::Text(Text(&record[1..])),
            Op::Number => Value::Number(Text(&record[1..])),
            Op::Opaque => Value::Opaque(Text(&record[1..])),
            Op::List => Value::List { kind: record[1], length: size(2), items: &record[3..] },
            Op::Members => Value::Members { kind: record[1], length: size(2), items: &record[3..] },
            Op::Map => Value::Map { kind: record[1], length: size(2), entries: pairs(3) },
            Op::Object => Value::Object { kind: record[1], fields: pairs(2) },
            _ => Value::Sparse {
                kind: record[1],
                length: size(2),
                fill: record[3],
                count: size(4),
                entries: pairs(5),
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

    pub fn shrink(&mut self) {
        self.records.shrink_to_fit();
        self.ends.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.records[..]) + size_of_val(&self.ends[..])
    }
}
