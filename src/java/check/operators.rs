//! Unary and binary operators, folded where their operands are constants.

use super::Checker;
use super::typed::{Constant, Expression, Kind};
use crate::java::model::Type;
use crate::java::number::{Operator, Operator::*, Primitive, text_of};
use crate::java::problem::{Checked, reject};
use crate::java::syntax::tree::{self as syntax, Sign};

/// A class file has no room for a longer one.
const MAX_CONSTANT_LENGTH: usize = 65_535;

impl Checker<'_> {
    pub(super) fn unary(
        &mut self,
        sign: Sign,
        operand: &syntax::Expression,
        line: u32,
    ) -> Checked<Expression> {
        let operand = self.value(operand)?;
        let primitive = self.model.unboxed(&operand.ty).filter(|primitive| match sign {
            Sign::Not => *primitive == Primitive::Boolean,
            Sign::Complement => primitive.is_integral(),
            _ => *primitive != Primitive::Boolean,
        });
        if primitive.is_none() {
            return self.bad_operand(["+", "-", "!", "~"][sign as usize], &operand.ty, line);
        }
        // Multiplying, unlike subtracting from zero, gives `-0.0` its sign.
        let (operator, right) = match sign {
            Sign::Plus => (Multiply, 1),
            Sign::Minus => (Multiply, -1),
            Sign::Complement => (Xor, -1),
            Sign::Not => {
                let operand = self.coerce(operand, &Type::BOOLEAN);
                return Ok(match operand.as_number() {
                    Some(value) => Expression::number(value ^ 1, Type::BOOLEAN, line),
                    None => operand.wrap(Kind::Not, Type::BOOLEAN),
                });
            }
        };
        self.operate(operator, operand, Expression::number(right, Type::INT, line), line)
    }

    pub(super) fn bad_operand<T>(&self, symbol: &str, ty: &Type, line: u32) -> Checked<T> {
        reject(
            line,
            format!("bad operand type {} for unary operator '{symbol}'", self.model.show(ty)),
        )
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &syntax::Expression,
        right: &syntax::Expression,
        line: u32,
    ) -> Checked<Expression> {
        let left = self.value(left)?;
        let right = match operator {
            AndThen | OrElse => {
                self.given(&left, operator == AndThen, |checker| checker.value(right))?
            }
            _ => self.value(right)?,
        };
        self.operate(operator, left, right, line)
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
        line: u32,
    ) -> Checked<Expression> {
        let is_string =
            |value: &Expression| self.model.is_known(&self.model.erase(&value.ty), "String");
        if operator == Add && (is_string(&left) || is_string(&right)) {
            return self.concat(left, right, line);
        }
        let is_equality = matches!(operator, Equal | NotEqual);
        if is_equality && left.ty.is_reference() && right.ty.is_reference() {
            return self.identity(operator, left, right, line);
        }
        let primitives = self.model.unboxed(&left.ty).zip(self.model.unboxed(&right.ty));
        let Some(operands) = primitives.and_then(|(a, b)| operand_type(operator, a, b)) else {
            let (first, second) = (self.model.boxed(&left.ty), self.model.boxed(&right.ty));
            let is_null = left.ty == Type::Null || right.ty == Type::Null;
            if is_equality && !is_null && self.model.is_castable(&first, &second) {
                // `object == 1` is true for the cached box of 1, and for no other object.
                return self.identity(
                    operator,
                    self.coerce(left, &first),
                    self.coerce(right, &second),
                    line,
                );
            }
            let (first, second) = (self.model.show(&left.ty), self.model.show(&right.ty));
            let symbol = operator.symbol();
            return reject(
                line,
                format!(
                    "bad operand types for binary operator '{symbol}'\n  first type:  {first}\n  second type: {second}"
                ),
            );
        };
        let ty = Type::Primitive(operands);
        let distance = self.model.unboxed(&right.ty).filter(|_| is_shift(operator));
        let right = self.coerce(right, &distance.map_or(ty.clone(), Type::Primitive));
        let left = self.coerce(left, &ty);
        let result = if operator.compares() { Type::BOOLEAN } else { ty };
        let numbers = left.as_number().zip(right.as_number());
        Ok(match numbers.and_then(|(a, b)| operator.apply(operands, a, b)) {
            Some(value) => Expression::number(value, result, line),
            None => Kind::Binary(operator, Box::new(left), Box::new(right)).of(result, line),
        })
    }

    fn identity(
        &self,
        operator: Operator,
        left: Expression,
        right: Expression,
        line: u32,
    ) -> Checked<Expression> {
        if !self.model.is_castable(&left.ty, &right.ty) {
            let (first, second) = (self.model.show(&left.ty), self.model.show(&right.ty));
            return reject(line, format!("incomparable types: {first} and {second}"));
        }
        if let (Kind::Constant(a), Kind::Constant(b)) = (&left.kind, &right.kind) {
            return Ok(Expression::number(
                ((a == b) == (operator == Equal)).into(),
                Type::BOOLEAN,
                line,
            ));
        }
        Ok(Kind::Binary(operator, Box::new(left), Box::new(right)).of(Type::BOOLEAN, line))
    }

    fn concat(&self, left: Expression, right: Expression, line: u32) -> Checked<Expression> {
        let text = |part: &Expression| match (&part.kind, part.ty.primitive()) {
            (Kind::Constant(Constant::Text(text)), _) => Some(text.to_vec()),
            (Kind::Constant(Constant::Number(value)), Some(primitive)) => {
                Some(text_of(primitive, *value))
            }
            _ => None,
        };
        if let (Some(first), Some(second)) = (text(&left), text(&right)) {
            if first.len() + second.len() > MAX_CONSTANT_LENGTH {
                return reject(line, "constant string too long");
            }
            return Ok(self.text([first, second].concat().into(), line));
        }
        let parts = [left, right].into_iter().flat_map(|part| match part.kind {
            Kind::Concat(parts) => parts,
            _ => vec![part],
        });
        Ok(Kind::Concat(parts.collect()).of(self.model.known_type("String"), line))
    }
}

fn is_shift(operator: Operator) -> bool {
    matches!(operator, ShiftLeft | ShiftRight | ShiftUnsigned)
}

/// What both operands are promoted to, if the operator takes them.
fn operand_type(operator: Operator, left: Primitive, right: Primitive) -> Option<Primitive> {
    let are_integral = left.is_integral() && right.is_integral();
    let promoted = left.max(right).max(Primitive::Int);
    match (operator, left == Primitive::Boolean, right == Primitive::Boolean) {
        (And | Or | Xor | AndThen | OrElse | Equal | NotEqual, true, true) => Some(left),
        (AndThen | OrElse, ..) | (_, true, _) | (_, _, true) => None,
        (And | Or | Xor, ..) => are_integral.then_some(promoted),
        _ if is_shift(operator) => are_integral.then_some(left.max(Primitive::Int)),
        _ => Some(promoted),
    }
}
