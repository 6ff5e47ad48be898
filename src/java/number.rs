//! Java's primitive values and their arithmetic, for constant folding and the machine alike.
//!
//! Every value is an `i64`: an integer is sign-extended, and a `float` or `double` is the bits of
//! an `f64`.

/// In the order of widening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

use Primitive::*;

impl Primitive {
    pub const ALL: [Self; 8] = [Boolean, Byte, Short, Char, Int, Long, Float, Double];

    pub fn name(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    pub fn box_name(self) -> &'static str {
        ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"]
            [self as usize]
    }

    pub fn is_integral(self) -> bool {
        (Byte..=Long).contains(&self)
    }

    pub fn is_real(self) -> bool {
        self >= Float
    }

    pub fn widens_to(self, other: Self) -> bool {
        self == other || (self != Boolean && self < other && other != Char)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftUnsigned,
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    Greater,
    AtMost,
    AtLeast,
    AndThen,
    OrElse,
}

use Operator::*;

/// Each operator with its symbol and its precedence.
pub const OPERATORS: [(Operator, &str, u8); 19] = [
    (Add, "+", 9),
    (Subtract, "-", 9),
    (Multiply, "*", 10),
    (Divide, "/", 10),
    (Remainder, "%", 10),
    (ShiftLeft, "<<", 8),
    (ShiftRight, ">>", 8),
    (ShiftUnsigned, ">>>", 8),
    (And, "&", 5),
    (Or, "|", 3),
    (Xor, "^", 4),
    (Equal, "==", 6),
    (NotEqual, "!=", 6),
    (Less, "<", 7),
    (Greater, ">", 7),
    (AtMost, "<=", 7),
    (AtLeast, ">=", 7),
    (AndThen, "&&", 2),
    (OrElse, "||", 1),
];

impl Operator {
    pub fn symbol(self) -> &'static str {
        OPERATORS[self as usize].1
    }

    pub fn compares(self) -> bool {
        matches!(self, Equal | NotEqual | Less | Greater | AtMost | AtLeast)
    }

    /// `None` is an integer division by zero.
    pub fn apply(self, operands: Primitive, a: i64, b: i64) -> Option<i64> {
        if operands.is_real() {
            return Some(self.apply_to_reals(operands, real(a), real(b)));
        }
        let distance = b as u32 & if operands == Long { 63 } else { 31 };
        let result = match self {
            Add => a.wrapping_add(b),
            Subtract => a.wrapping_sub(b),
            Multiply => a.wrapping_mul(b),
            Divide | Remainder if b == 0 => return None,
            Divide => a.wrapping_div(b),
            Remainder => a.wrapping_rem(b),
            ShiftLeft => a << distance,
            ShiftRight => a >> distance,
            ShiftUnsigned if operands == Long => (a as u64 >> distance) as i64,
            ShiftUnsigned => (a as u32 >> distance).into(),
            And | AndThen => a & b,
            Or | OrElse => a | b,
            Xor => a ^ b,
            _ => self.holds(a, b).into(),
        };
        Some(if operands == Long { result } else { (result as i32).into() })
    }

    fn apply_to_reals(self, operands: Primitive, a: f64, b: f64) -> i64 {
        let result = match self {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide => a / b,
            Remainder => a % b,
            _ => return self.holds(a, b).into(),
        };
        convert(Double, operands, bits(result))
    }

    fn holds<T: PartialOrd>(self, a: T, b: T) -> bool {
        match self {
            Equal => a == b,
            NotEqual => a != b,
            Less => a < b,
            Greater => a > b,
            AtMost => a <= b,
            _ => a >= b,
        }
    }
}

pub fn real(value: i64) -> f64 {
    f64::from_bits(value as u64)
}

pub fn bits(value: f64) -> i64 {
    value.to_bits() as i64
}

/// Rust's casts saturate and round as Java's do.
pub fn convert(from: Primitive, to: Primitive, value: i64) -> i64 {
    match (from.is_real(), to) {
        (true, Float) => bits((real(value) as f32).into()),
        (false, Float) => bits((value as f32).into()),
        (false, Double) => bits(value as f64),
        (true, Double) | (_, Boolean) | (false, Long) => value,
        (true, Long) => real(value) as i64,
        (true, _) => convert(Int, to, (real(value) as i32).into()),
        (false, Int) => (value as i32).into(),
        (false, Char) => (value as u16).into(),
        (false, Short) => (value as i16).into(),
        (false, Byte) => (value as i8).into(),
    }
}

/// What `String.valueOf` gives.
pub fn text_of(primitive: Primitive, value: i64) -> Vec<u16> {
    let text = match primitive {
        Char => return vec![value as u16],
        Boolean => (value != 0).to_string(),
        Float | Double => real_text(primitive, real(value)),
        _ => value.to_string(),
    };
    text.encode_utf16().collect()
}

fn real_text(primitive: Primitive, value: f64) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    if value.is_infinite() {
        return if value < 0.0 { "-Infinity" } else { "Infinity" }.into();
    }
    let is_plain = value == 0.0 || (1e-3..1e7).contains(&value.abs());
    let text = match (is_plain, primitive) {
        (true, Float) => format!("{}", value as f32),
        (true, _) => format!("{value}"),
        (false, Float) => format!("{:E}", value as f32),
        (false, _) if value.abs().to_bits() == 1 => format!("{value:.1E}"),
        (false, _) => format!("{value:E}"),
    };
    let (digits, exponent) = text.split_at(text.find('E').unwrap_or(text.len()));
    format!("{digits}{}{exponent}", if digits.contains('.') { "" } else { ".0" })
}
