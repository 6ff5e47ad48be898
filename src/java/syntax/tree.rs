//! Source as it was written, before names have meanings.

use std::rc::Rc;

use crate::java::number::{Operator, Primitive};
use crate::java::problem::Newer;

pub type Name = Rc<str>;

pub struct Unit {
    pub package: String,
    pub imports: Vec<Import>,
    pub classes: Vec<Rc<Class>>,
    pub newer: Vec<Newer>,
}

pub struct Import {
    pub path: Vec<Name>,
    pub is_static: bool,
    pub is_wildcard: bool,
    pub line: u32,
}

/// A set of modifiers, as bits in the order of [`MODIFIERS`].
pub type Flags = u16;

pub const MODIFIERS: [&str; 12] = [
    "public",
    "protected",
    "private",
    "static",
    "final",
    "abstract",
    "default",
    "native",
    "synchronized",
    "transient",
    "volatile",
    "strictfp",
];
pub const PUBLIC: Flags = 1;
pub const PROTECTED: Flags = 1 << 1;
pub const PRIVATE: Flags = 1 << 2;
pub const STATIC: Flags = 1 << 3;
pub const FINAL: Flags = 1 << 4;
pub const ABSTRACT: Flags = 1 << 5;
pub const DEFAULT: Flags = 1 << 6;
pub const NATIVE: Flags = 1 << 7;
pub const SYNCHRONIZED: Flags = 1 << 8;
pub const TRANSIENT: Flags = 1 << 9;
pub const VOLATILE: Flags = 1 << 10;
pub const STRICTFP: Flags = 1 << 11;
/// Written by us on the learner's behalf, such as a record's `equals`.
pub const IMPLICIT: Flags = 1 << 12;
pub const ACCESS: Flags = PUBLIC | PROTECTED | PRIVATE;

#[derive(Clone, Default)]
pub struct Modifiers {
    pub flags: Flags,
    pub annotations: Vec<Annotation>,
}

#[derive(Clone)]
pub struct Annotation {
    pub path: Vec<Name>,
    pub line: u32,
}

#[derive(Clone)]
pub struct TypeName {
    pub kind: TypeKind,
    pub line: u32,
}

#[derive(Clone)]
pub enum TypeKind {
    Primitive(Primitive),
    Void,
    /// An empty list of arguments is the diamond.
    Named(Vec<Name>, Option<Vec<TypeName>>),
    Array(Box<TypeName>),
    Any,
    Extends(Box<TypeName>),
    Super(Box<TypeName>),
    Unsupported(&'static str),
}

impl TypeName {
    pub fn named(name: &Name, line: u32) -> Self {
        Self { kind: TypeKind::Named(vec![name.clone()], None), line }
    }

    pub fn array(self) -> Self {
        Self { line: self.line, kind: TypeKind::Array(Box::new(self)) }
    }

    pub fn is_var(&self) -> bool {
        matches!(&self.kind, TypeKind::Named(path, None) if path.len() == 1 && &*path[0] == "var")
    }
}

pub struct TypeParameter {
    pub name: Name,
    pub bounds: Vec<TypeName>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ClassKind {
    #[default]
    Class,
    Interface,
    Enum,
    Record,
}

#[derive(Default)]
pub struct Class {
    pub kind: ClassKind,
    pub modifiers: Modifiers,
    /// Empty for an anonymous class.
    pub name: Name,
    pub parameters: Vec<TypeParameter>,
    pub extends: Option<TypeName>,
    pub implements: Vec<TypeName>,
    pub members: Vec<Member>,
    pub line: u32,
}

pub enum Member {
    Field(Rc<Variable>),
    Method(Rc<Method>),
    Initializer { is_static: bool, block: Block },
    Class(Rc<Class>),
}

pub struct Variable {
    pub modifiers: Modifiers,
    pub ty: TypeName,
    pub name: Name,
    pub value: Option<Expression>,
    pub line: u32,
}

/// The name of every constructor.
pub const CONSTRUCTOR: &str = "<init>";

pub struct Method {
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub result: TypeName,
    pub name: Name,
    pub parameters: Vec<Rc<Variable>>,
    pub is_variadic: bool,
    /// A record's constructor that ends by storing its parameters.
    pub is_compact: bool,
    pub throws: Vec<TypeName>,
    pub body: Option<Block>,
    pub line: u32,
}

pub struct Block {
    pub statements: Vec<Statement>,
    pub end_line: u32,
}

pub struct Statement {
    pub kind: StatementKind,
    pub line: u32,
}

pub enum StatementKind {
    Block(Block),
    Variables(Vec<Variable>),
    Class(Rc<Class>),
    Expression(Expression),
    If(Expression, Box<Statement>, Option<Box<Statement>>),
    /// `for`, `while` and `do`.
    Loop {
        start: Vec<Statement>,
        condition: Option<Expression>,
        update: Vec<Statement>,
        body: Box<Statement>,
        tests_first: bool,
    },
    ForEach(Box<Variable>, Expression, Box<Statement>),
    Switch(Switch),
    Labelled(Name, Box<Statement>),
    Break(Option<Name>),
    Continue(Option<Name>),
    Yield(Expression),
    Return(Option<Expression>),
    Throw(Expression),
    Assert(Expression, Option<Expression>),
    Try(Block, Vec<Catch>, Option<Block>),
    Unsupported(&'static str),
}

pub struct Catch {
    pub flags: Flags,
    pub types: Vec<TypeName>,
    pub name: Name,
    pub block: Block,
    pub line: u32,
}

pub struct Switch {
    pub selector: Expression,
    pub cases: Vec<Case>,
    pub has_arrows: bool,
    pub end_line: u32,
}

pub struct Case {
    /// Empty for `default`.
    pub labels: Vec<Expression>,
    pub statements: Vec<Statement>,
    pub line: u32,
}

pub struct Expression {
    pub kind: Kind,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
    Not,
    Complement,
}

pub enum Kind {
    Number(Primitive, i64),
    Text(Rc<[u16]>),
    Null,
    Name(Name),
    /// With the class before it, as in `Solution.this`.
    This(Option<TypeName>),
    Super,
    /// What can only be a type, before `::`.
    Type(TypeName),
    Parenthesized(Box<Expression>),
    Select(Box<Expression>, Name),
    Index(Box<Expression>, Box<Expression>),
    Call(Box<Call>),
    /// `this(...)` or `super(...)`.
    Delegate {
        to_super: bool,
        arguments: Vec<Expression>,
    },
    New(Box<New>),
    /// The array's type, and the lengths that are given.
    NewArray(TypeName, Vec<Expression>),
    ArrayOf(Option<TypeName>, Vec<Expression>),
    Unary(Sign, Box<Expression>),
    Step {
        operator: Operator,
        is_postfix: bool,
        place: Box<Expression>,
    },
    Binary(Operator, Box<Expression>, Box<Expression>),
    Assign(Option<Operator>, Box<Expression>, Box<Expression>),
    Conditional(Box<[Expression; 3]>),
    Cast(TypeName, Box<Expression>),
    InstanceOf(Box<Expression>, TypeName, Option<Name>),
    Lambda(Rc<Lambda>),
    Reference(Rc<Reference>),
    Switch(Box<Switch>),
    Unsupported(&'static str),
}

impl Expression {
    pub fn is_statement(&self) -> bool {
        use Kind::*;
        matches!(self.kind, Call(_) | Delegate { .. } | New(_) | Step { .. } | Assign(..))
    }

    /// The names of `a.b.c`.
    pub fn path(&self) -> Option<Vec<Name>> {
        match &self.kind {
            Kind::Name(name) => Some(vec![name.clone()]),
            Kind::Select(target, name) => Some([target.path()?, vec![name.clone()]].concat()),
            _ => None,
        }
    }
}

pub struct Call {
    pub target: Option<Expression>,
    pub type_arguments: Vec<TypeName>,
    pub name: Name,
    pub arguments: Vec<Expression>,
}

pub struct New {
    pub outer: Option<Expression>,
    pub class: TypeName,
    pub arguments: Vec<Expression>,
    pub body: Option<Rc<Class>>,
    /// The name and ordinal of the enum constant that it makes.
    pub constant: Option<(Name, usize)>,
}

pub struct Lambda {
    pub parameters: Vec<(Option<TypeName>, Name)>,
    pub body: LambdaBody,
    pub line: u32,
}

pub enum LambdaBody {
    Expression(Expression),
    Block(Block),
}

/// `target::name`, where the name of `new` is [`CONSTRUCTOR`].
pub struct Reference {
    pub target: Expression,
    pub name: Name,
    pub line: u32,
}
