//! Operators, from assignment down to casts.

use std::rc::Rc;

use super::tokens::Class;
use super::tree::*;
use super::{Parser, literals};
use crate::java::number::{OPERATORS, Operator};
use crate::java::problem::Checked;

const INSTANCEOF_PRECEDENCE: u8 = 7;

impl<'s> Parser<'s> {
    pub(super) fn expression(&mut self) -> Checked<Expression> {
        self.nested(|parser| {
            if parser.is_lambda() {
                return parser.lambda();
            }
            let place = parser.conditional()?;
            let (symbol, length) = parser.symbol();
            let operator = match symbol.strip_suffix('=') {
                Some("") => None,
                Some(symbol) => Some(operator_of(symbol).map_or(Operator::Add, |found| found.0)),
                None => return Ok(place),
            };
            let line = parser.line();
            parser.at += length;
            let value = Box::new(parser.expression()?);
            Ok(Expression { kind: Kind::Assign(operator, Box::new(place), value), line })
        })
    }

    /// The next symbol, with the parts of `>>=` joined, and how many tokens it takes.
    fn symbol(&self) -> (&'s str, usize) {
        let first = self.peek(0);
        let mut length = 1;
        while self.peek(length - 1).text == ">"
            && matches!(self.peek(length).text, ">" | "=")
            && self.peek(length).offset == first.offset + length
            && (length < 3 || self.peek(length).text == "=")
        {
            length += 1;
        }
        let text = if length == 1 { first.text } else { &self.source[first.offset..][..length] };
        (text, length)
    }

    pub(super) fn conditional(&mut self) -> Checked<Expression> {
        let condition = self.binary(1)?;
        let line = self.line();
        if !self.accept("?") {
            return Ok(condition);
        }
        let then = self.expression()?;
        self.expect(":")?;
        let otherwise =
            self.nested(if self.is_lambda() { Self::lambda } else { Self::conditional })?;
        Ok(Expression { kind: Kind::Conditional(Box::new([condition, then, otherwise])), line })
    }

    fn binary(&mut self, weakest: u8) -> Checked<Expression> {
        let depth = self.depth;
        let mut left = self.unary()?;
        loop {
            let line = self.line();
            let (symbol, length) = self.symbol();
            let kind = if weakest <= INSTANCEOF_PRECEDENCE && self.accept("instanceof") {
                self.instance_of(left)?
            } else if let Some((operator, precedence)) = operator_of(symbol)
                && precedence >= weakest
            {
                self.at += length;
                let right = self.nested(|parser| parser.binary(precedence + 1))?;
                Kind::Binary(operator, Box::new(left), Box::new(right))
            } else {
                self.depth = depth;
                return Ok(left);
            };
            self.deepen()?;
            left = Expression { kind, line };
        }
    }

    fn instance_of(&mut self, value: Expression) -> Checked<Kind> {
        self.accept("final");
        let ty = self.type_name()?;
        let mut binding = None;
        if self.is_identifier(0) {
            self.note_newer("instanceof Type name", 16);
            binding = Some(self.identifier()?);
        }
        Ok(Kind::InstanceOf(Box::new(value), ty, binding))
    }

    fn unary(&mut self) -> Checked<Expression> {
        let line = self.line();
        let operand = |parser: &mut Self| parser.nested(Self::unary).map(Box::new);
        let kind = if self.is("-") && self.peek(1).class == Class::Number {
            self.advance();
            let kind = literals::number(self.advance().text, true, line)?;
            Kind::Unary(Sign::Minus, Box::new(Expression { kind, line }))
        } else if let Some(sign) = self.sign() {
            self.advance();
            Kind::Unary(sign, operand(self)?)
        } else if let Some(operator) = self.step() {
            Kind::Step { operator, is_postfix: false, place: operand(self)? }
        } else if self.is_cast() {
            self.advance();
            let ty = self.type_name()?;
            self.expect(")")?;
            Kind::Cast(ty, if self.is_lambda() { Box::new(self.lambda()?) } else { operand(self)? })
        } else {
            return self.postfix();
        };
        Ok(Expression { kind, line })
    }

    fn sign(&self) -> Option<Sign> {
        match self.peek(0).text {
            "+" => Some(Sign::Plus),
            "-" => Some(Sign::Minus),
            "!" => Some(Sign::Not),
            "~" => Some(Sign::Complement),
            _ => None,
        }
    }

    /// Takes `++` or `--`.
    pub(super) fn step(&mut self) -> Option<Operator> {
        if self.accept("++") {
            return Some(Operator::Add);
        }
        self.accept("--").then_some(Operator::Subtract)
    }

    fn is_cast(&mut self) -> bool {
        if !self.accept("(") {
            return false;
        }
        let found = (self.primitive(0).is_some() && self.peek(1).text == ")")
            || self.is_type_before(|parser| {
                let next = parser.peek(1);
                let starts_value = matches!(next.text, "(" | "!" | "~" | "this" | "super" | "new")
                    || matches!(next.text, "true" | "false" | "null" | "switch")
                    || next.class != Class::Fixed;
                parser.is(")") && starts_value
            });
        self.at -= 1;
        found
    }

    fn is_lambda(&self) -> bool {
        let arrow = if self.is("(") { self.past_parentheses() } else { 1 };
        (self.is("(") || self.is_identifier(0)) && self.peek(arrow).text == "->"
    }

    fn lambda(&mut self) -> Checked<Expression> {
        let parameters = if self.is("(") {
            self.listed(Self::lambda_parameter)?
        } else {
            vec![(None, self.identifier()?)]
        };
        if parameters.windows(2).any(|pair| pair[0].0.is_some() != pair[1].0.is_some()) {
            return self.fail("invalid lambda parameter declaration");
        }
        let line = self.advance().line;
        let body = if self.is("{") {
            LambdaBody::Block(self.block()?)
        } else {
            LambdaBody::Expression(self.expression()?)
        };
        Ok(Expression { kind: Kind::Lambda(Rc::new(Lambda { parameters, body, line })), line })
    }

    fn lambda_parameter(&mut self) -> Checked<(Option<TypeName>, Name)> {
        if matches!(self.peek(1).text, "," | ")") {
            return Ok((None, self.identifier()?));
        }
        let variable = self.parameter()?.variable;
        Ok((Some(variable.ty.clone()).filter(|ty| !ty.is_var()), variable.name.clone()))
    }
}

fn operator_of(symbol: &str) -> Option<(Operator, u8)> {
    OPERATORS.iter().find(|row| row.1 == symbol).map(|row| (row.0, row.2))
}
