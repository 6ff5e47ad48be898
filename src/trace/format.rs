//! The words in which a runtime reports a run. `docs/traces.md` specifies them.

/// The name of an object's last field, where it has one: its number among those of its class.
pub const INSTANCE_NUMBER: &str = "#";

/// A value as it is written: a small integer, or the number of a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word(pub i32);

impl Word {
    pub const NONE: Self = Self::definition(0);
    pub const FALSE: Self = Self::definition(1);
    pub const TRUE: Self = Self::definition(2);
    /// Stands for a cycle, or for what is nested too deeply.
    pub const LEFT_OUT: Self = Self::definition(3);
    /// How many definitions are given before a trace makes its own.
    pub const GIVEN: usize = 4;

    pub const fn definition(number: usize) -> Self {
        Self((number as i32) << 1)
    }

    /// None if it needs more than 31 bits.
    pub fn integer(value: i64) -> Option<Self> {
        (-(1 << 30)..1 << 30).contains(&value).then_some(Self(((value as i32) << 1) | 1))
    }

    pub fn boolean(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    pub fn as_integer(self) -> Option<i32> {
        (self.0 & 1 == 1).then_some(self.0 >> 1)
    }

    pub fn as_definition(self) -> Option<usize> {
        (self.0 & 1 == 0).then_some((self.0 as u32 >> 1) as usize)
    }
}

/// The low four bits of a record's first word. The rest of that word is its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Line,
    Open,
    Call,
    Return,
    Throw,
    Set,
    Unset,
    Print,
    Text,
    Number,
    Opaque,
    List,
    Members,
    Map,
    Object,
    /// CUT with operand 0, and otherwise SPARSE.
    More,
}

impl Op {
    pub fn with(self, operand: usize) -> i32 {
        self as i32 | (operand as i32) << 4
    }

    pub fn split(word: i32) -> (Self, usize) {
        use Op::*;
        const ALL: [Op; 16] = [
            Line, Open, Call, Return, Throw, Set, Unset, Print, Text, Number, Opaque, List,
            Members, Map, Object, More,
        ];
        (ALL[word as usize & 15], (word as u32 >> 4) as usize)
    }
}

/// How much a tracer may write. It counts work, so a step is the same on every machine.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Budget {
    pub steps: usize,
    pub words: usize,
    /// The entries that are kept of one container.
    pub items: usize,
}
