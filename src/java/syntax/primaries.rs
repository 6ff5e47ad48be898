//! Names, literals and `new`, and the calls, fields and indices that follow them.

use std::rc::Rc;

use super::tokens::Class;
use super::tree::*;
use super::{Parser, literals};
use crate::java::number::Primitive;
use crate::java::problem::{Checked, reject};

impl Parser<'_> {
    pub(super) fn postfix(&mut self) -> Checked<Expression> {
        let (depth, line) = (self.depth, self.line());
        let mut value = Expression { kind: self.primary()?, line };
        loop {
            let line = self.line();
            let kind = if self.accept(".") {
                self.selection(value)?
            } else if self.accept("[") {
                let index = Box::new(self.expression()?);
                self.expect("]")?;
                Kind::Index(Box::new(value), index)
            } else if self.accept("::") {
                let name = if self.accept("new") { CONSTRUCTOR.into() } else { self.identifier()? };
                Kind::Reference(Rc::new(Reference { target: value, name, line }))
            } else if let Some(operator) = self.step() {
                Kind::Step { operator, is_postfix: true, place: Box::new(value) }
            } else {
                self.depth = depth;
                return Ok(value);
            };
            self.deepen()?;
            value = Expression { kind, line };
        }
    }

    /// What follows a dot.
    fn selection(&mut self, target: Expression) -> Checked<Kind> {
        if self.accept("class") {
            return Ok(Kind::Unsupported(".class"));
        }
        if self.accept("super") {
            return Ok(Kind::Unsupported("Name.super"));
        }
        if self.accept("new") {
            return self.creation(Some(target));
        }
        if let Some(path) = target.path()
            && self.accept("this")
        {
            let class = TypeName { kind: TypeKind::Named(path, None), line: target.line };
            return Ok(Kind::This(Some(class)));
        }
        let type_arguments = if self.is("<") { self.type_arguments()? } else { Vec::new() };
        let name = self.identifier()?;
        if !self.is("(") && type_arguments.is_empty() {
            return Ok(Kind::Select(Box::new(target), name));
        }
        let arguments = self.listed(Self::expression)?;
        Ok(Kind::Call(Box::new(Call { target: Some(target), type_arguments, name, arguments })))
    }

    fn primary(&mut self) -> Checked<Kind> {
        let token = self.peek(0);
        let may_be_type = self.primitive(0).is_some()
            || (self.is_identifier(0) && matches!(self.peek(1).text, "<" | "["));
        if may_be_type && self.is_type_before(|parser| parser.is("::") || parser.is(".")) {
            return self.type_name().map(Kind::Type);
        }
        if may_be_type && (self.primitive(0).is_some() || self.peek(2).text == "]") {
            return self.fail("'.class' expected");
        }
        if self.is("switch") {
            return Ok(Kind::Switch(Box::new(self.switch(true)?)));
        }
        if token.text.starts_with("\"\"\"") {
            self.note_newer("\"\"\"", 15);
        }
        let start = self.at;
        self.advance();
        Ok(match (token.class, token.text) {
            (Class::Number, text) => literals::number(text, false, token.line)?,
            (Class::Quoted, text) => literals::quoted(text, token.line)?,
            (Class::Identifier, name) if self.is("(") => {
                let (name, arguments) = (name.into(), self.listed(Self::expression)?);
                Kind::Call(Box::new(Call { target: None, type_arguments: vec![], name, arguments }))
            }
            (Class::Identifier, name) => Kind::Name(name.into()),
            (_, word @ ("true" | "false")) => {
                Kind::Number(Primitive::Boolean, (word == "true").into())
            }
            (_, "null") => Kind::Null,
            (_, word @ ("this" | "super")) if self.is("(") => {
                let arguments = self.listed(Self::expression)?;
                Kind::Delegate { to_super: word == "super", arguments }
            }
            (_, "this") => Kind::This(None),
            (_, "super") if self.is(".") || self.is("::") => Kind::Super,
            (_, "new") => self.creation(None)?,
            (_, "(") => {
                let inner = Box::new(self.expression()?);
                self.expect(")")?;
                Kind::Parenthesized(inner)
            }
            _ => {
                self.at = start;
                return self.fail("illegal start of expression");
            }
        })
    }

    fn creation(&mut self, outer: Option<Expression>) -> Checked<Kind> {
        let class = self.element_type()?;
        if self.is("[") && outer.is_none() {
            return self.nested(|parser| parser.array_creation(class));
        }
        if !self.is("(") || matches!(class.kind, TypeKind::Primitive(_)) {
            return self.fail("'(' or '[' expected");
        }
        let (arguments, body) = (self.listed(Self::expression)?, self.anonymous_class()?);
        Ok(Kind::New(Box::new(New { outer, class, arguments, body, constant: None })))
    }

    fn array_creation(&mut self, mut ty: TypeName) -> Checked<Kind> {
        if matches!(&ty.kind, TypeKind::Named(_, Some(arguments)) if arguments.is_empty()) {
            return reject(ty.line, "cannot create array with '<>'");
        }
        let mut lengths = Vec::new();
        while self.peek(1).text != "]" && self.accept("[") {
            self.deepen()?;
            lengths.push(self.expression()?);
            self.expect("]")?;
            ty = ty.array();
        }
        let ty = self.dimensions(ty)?;
        match (self.peek(0).text, lengths.is_empty()) {
            ("{", true) => Ok(Kind::ArrayOf(Some(ty), self.elements()?)),
            ("{", false) => self.fail(
                "array creation with both dimension expression and initialization is illegal",
            ),
            ("[", _) => self.fail("']' expected"),
            (_, true) => self.fail("array dimension missing"),
            (_, false) => Ok(Kind::NewArray(ty, lengths)),
        }
    }

    /// A variable's first value, which may be `{1, 2}`.
    pub(super) fn initializer(&mut self) -> Checked<Expression> {
        if !self.is("{") {
            return self.expression();
        }
        let line = self.line();
        Ok(Expression { kind: Kind::ArrayOf(None, self.nested(Self::elements)?), line })
    }

    fn elements(&mut self) -> Checked<Vec<Expression>> {
        self.expect("{")?;
        let mut elements = Vec::new();
        while !self.is("}") {
            elements.push(self.initializer()?);
            if !self.accept(",") {
                break;
            }
        }
        self.expect("}")?;
        Ok(elements)
    }
}
