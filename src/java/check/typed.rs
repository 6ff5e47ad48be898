//! Checked code: every name is resolved, and every conversion is spelt out.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::java::model::{ClassId, FieldId, MethodId, Type, VariableId};
use crate::java::number::Operator;

#[derive(Clone, PartialEq, Eq)]
pub enum Constant {
    Number(i64),
    Text(Rc<[u16]>),
}

#[derive(Default)]
pub struct Body {
    /// With the receiver first, if there is one.
    pub parameters: Vec<VariableId>,
    /// Parameters that a caller knows only by a wider erasure.
    pub narrowed: Vec<VariableId>,
    /// The variables of `instanceof` patterns.
    pub bindings: Vec<VariableId>,
    pub statements: Vec<Statement>,
    pub end_line: u32,
    /// Whether a trace shows it.
    pub has_steps: bool,
}

/// Names a statement that `break`, `continue` or `yield` can leave.
pub type Target = usize;

pub struct Statement {
    pub kind: StatementKind,
    pub line: u32,
}

pub enum StatementKind {
    Block(Vec<Statement>),
    /// The first values of fields, which every constructor runs.
    Shared(Rc<Vec<Statement>>),
    Declare(Vec<(VariableId, Option<Expression>)>),
    Expression(Expression),
    /// Checked and never run, as assertions are by default.
    Assert(Vec<Expression>),
    If(Expression, Box<Statement>, Option<Box<Statement>>),
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Labelled(Target, Box<Statement>),
    Break(Target),
    Continue(Target),
    Yield(Target, Expression),
    Return(Option<Expression>),
    Throw(Expression),
    Try(Box<Statement>, Vec<Catch>, Option<Box<Statement>>),
}

pub struct Loop {
    pub target: Target,
    pub start: Vec<Statement>,
    pub condition: Expression,
    /// Takes the next item of a for-each, before the body.
    pub advance: Option<Statement>,
    pub body: Statement,
    pub update: Vec<Statement>,
    pub tests_first: bool,
}

pub struct Switch {
    pub target: Target,
    /// Holds the selector's value for the cases' tests.
    pub variable: VariableId,
    pub selector: Expression,
    pub cases: Vec<Case>,
    pub falls_through: bool,
    pub end_line: u32,
}

pub struct Case {
    /// Empty for `default`.
    pub tests: Vec<Expression>,
    pub statements: Vec<Statement>,
}

pub struct Catch {
    pub types: Vec<Type>,
    pub variable: VariableId,
    pub body: Statement,
    pub line: u32,
}

pub struct Expression {
    pub kind: Kind,
    pub ty: Type,
    pub line: u32,
}

pub type Slot = Rc<OnceCell<Expression>>;

pub enum Kind {
    Constant(Constant),
    Null,
    Local(VariableId),
    Static(FieldId),
    Field(Box<Expression>, FieldId),
    Element(Box<Expression>, Box<Expression>),
    Length(Box<Expression>),
    Assign(Box<Expression>, Box<Expression>),
    /// `+=`, `++` and the like. The value reads the place through [`Kind::Old`].
    Update {
        place: Box<Expression>,
        value: Box<Expression>,
        gives_old: bool,
    },
    Old,
    /// The left operand's type is the type of the operation.
    Binary(Operator, Box<Expression>, Box<Expression>),
    Not(Box<Expression>),
    Conditional(Box<[Expression; 3]>),
    /// From one primitive to another.
    Convert(Box<Expression>),
    Box(Box<Expression>),
    Unbox(Box<Expression>),
    /// Tests that it is of an erased type.
    Cast(Box<Expression>, Type),
    InstanceOf(Box<Expression>, Type, Option<VariableId>),
    Call(Box<Call>),
    New(Box<New>),
    NewArray(Vec<Expression>),
    ArrayOf(Vec<Expression>),
    Concat(Vec<Expression>),
    Switch(Box<Switch>),
    /// Runs the first for its effects, and gives the second.
    Then(Box<Expression>, Box<Expression>),
    /// A lambda, which is checked once its parameters' types have been inferred.
    Later(Slot),
}

pub struct Call {
    pub method: MethodId,
    /// With the receiver first, if there is one.
    pub arguments: Vec<Expression>,
    /// A call through `super`.
    pub is_exact: bool,
}

pub struct New {
    pub class: ClassId,
    /// Set before any constructor runs.
    pub hidden: Vec<(FieldId, Expression)>,
    /// An anonymous class has its parent's, which takes the arguments, and then its own.
    pub constructors: Vec<MethodId>,
    pub arguments: Vec<Expression>,
}

impl Kind {
    pub fn of(self, ty: Type, line: u32) -> Expression {
        Expression { kind: self, ty, line }
    }
}

impl StatementKind {
    pub fn at(self, line: u32) -> Statement {
        Statement { kind: self, line }
    }
}

impl Expression {
    pub fn number(value: i64, ty: Type, line: u32) -> Self {
        Kind::Constant(Constant::Number(value)).of(ty, line)
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Kind::Constant(Constant::Number(value)) = self.kind { Some(value) } else { None }
    }

    pub fn wrap(self, kind: fn(Box<Expression>) -> Kind, ty: Type) -> Self {
        let line = self.line;
        kind(Box::new(self)).of(ty, line)
    }

    pub fn statement(self) -> Statement {
        let line = self.line;
        StatementKind::Expression(self).at(line)
    }

    /// Its operands, in the order in which they are evaluated. A switch has none.
    pub fn operands(&self) -> Vec<&Expression> {
        use Kind::*;
        match &self.kind {
            Constant(_) | Null | Local(_) | Static(_) | Old | Switch(_) => Vec::new(),
            Field(a, _) | Length(a) | Not(a) | Convert(a) | Box(a) | Unbox(a) => vec![a],
            InstanceOf(a, ..) | Cast(a, _) => vec![a],
            Element(a, b) | Assign(a, b) | Binary(_, a, b) | Then(a, b) => vec![a, b],
            Update { place, value, .. } => vec![place, value],
            Conditional(parts) => parts.iter().collect(),
            Call(call) => call.arguments.iter().collect(),
            New(new) => new.hidden.iter().map(|field| &field.1).chain(&new.arguments).collect(),
            NewArray(parts) | ArrayOf(parts) | Concat(parts) => parts.iter().collect(),
            Later(slot) => slot.get().into_iter().collect(),
        }
    }
}
