//! The machine's instructions. They work on the registers of a frame, each an `i64` that holds a
//! number or the handle of an object. The register that gets the result comes first.

use crate::java::number::{Operator, Primitive};

pub type Register = u16;
/// An index into the code. Until its function is finished, the number of a label.
pub type Address = u32;
pub type ShapeId = u16;

/// What a traced variable holds until it is assigned.
pub const BLANK: i64 = 0x7ff7_b1a2_b1a2_b1a2;

/// How a value is kept in an array or a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Byte,
    Short,
    Char,
    Int,
    Long,
    Reference,
}

impl Width {
    pub fn bytes(self) -> usize {
        [1, 2, 2, 4, 8, 4][self as usize]
    }
}

#[derive(Clone, Copy)]
pub enum Op {
    Move(Register, Register),
    Small(Register, i32),
    /// The high half and the low half.
    Large(Register, i32, u32),
    Text(Register, u32),

    Add(Register, Register, Register),
    AddSmall(Register, Register, i32),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    ShiftLeft(Register, Register, Register),
    ShiftRight(Register, Register, Register),
    And(Register, Register, Register),
    Or(Register, Register, Register),
    Xor(Register, Register, Register),
    /// Any operator on any type. Those above are the common ones, on `int`.
    Operate(Register, Register, Register, Operator, Primitive),
    Convert(Register, Register, Primitive, Primitive),

    Jump(Address),
    IfLess(Register, Register, Address),
    IfAtMost(Register, Register, Address),
    IfEqual(Register, Register, Address),
    IfNotEqual(Register, Register, Address),
    IfLessSmall(Register, i32, Address),
    IfAtLeastSmall(Register, i32, Address),
    IfEqualSmall(Register, i32, Address),
    IfNotEqualSmall(Register, i32, Address),

    /// The value, the object and the field's offset.
    GetField(Register, Register, u32),
    GetLongField(Register, Register, u32),
    SetField(Register, Register, u32),
    SetLongField(Register, Register, u32),
    GetStatic(Register, u32),
    SetStatic(Register, u32),
    /// The value, the array and the index. The first pair is for 32 bits.
    GetInt(Register, Register, Register),
    SetInt(Register, Register, Register),
    GetElement(Register, Register, Register, Width),
    SetElement(Register, Register, Register, Width),
    Length(Register, Register),

    New(Register, ShapeId),
    /// With the first of the registers that hold its lengths, and their number.
    NewArray(Register, ShapeId, Register, u8),
    Box(Register, Register, Primitive),
    Unbox(Register, Register, Primitive),
    Cast(Register, ShapeId),
    InstanceOf(Register, Register, ShapeId),
    NotNull(Register),
    /// Joins the strings in a run of registers.
    Join(Register, Register, u16),

    /// The callee's frame starts at the second register, where its arguments are.
    Call(Register, Register, u32),
    /// The same, by the receiver's class and a selector.
    Dispatch(Register, Register, u32),
    Native(Register, Register, u32),
    /// Calls a class's static initializer in a frame at that register, the first time only.
    Initialize(Register, u32),
    Return(Register),
    Throw(Register),
    Caught(Register),
    /// Where the outermost call returns to.
    Halt,

    /// Only in traced code.
    Step,
    Enter,
    Leave(Register),
}

impl Op {
    pub fn address_mut(&mut self) -> Option<&mut Address> {
        use Op::*;
        match self {
            Jump(to) | IfLess(.., to) | IfAtMost(.., to) | IfEqual(.., to) | IfNotEqual(.., to) => {
                Some(to)
            }
            IfLessSmall(.., to) | IfAtLeastSmall(.., to) => Some(to),
            IfEqualSmall(.., to) | IfNotEqualSmall(.., to) => Some(to),
            _ => None,
        }
    }
}

/// What is known of an instruction's place in the source. In each field, 0 is none.
#[derive(Clone, Copy, Default)]
pub struct Site {
    /// The library has no lines.
    pub line: u32,
    /// Where an exception goes.
    pub handler: Address,
    /// The message of a `NullPointerException`, in [`super::Code::messages`].
    pub if_null: u32,
    /// The last variable in scope, in [`super::Code::visible`].
    pub visible: u32,
}
