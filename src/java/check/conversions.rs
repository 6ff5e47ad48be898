//! Fits a value to the type that its place wants.

use super::Checker;
use super::functions::{Function, Job, Work};
use super::typed::{Expression, Kind, Slot};
use crate::java::model::{Model, Type};
use crate::java::number::{Primitive, convert};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree as syntax;

/// An expression whose type may yet depend on where it goes (JLS 15.2).
pub enum Open {
    /// Its type may hold unknowns, and the lambdas inside it may be waiting for them.
    Value(Expression, Vec<Job>),
    Function(Function),
    Choice(Expression, Box<[Open; 2]>),
}

impl From<Expression> for Open {
    fn from(value: Expression) -> Self {
        Self::Value(value, Vec::new())
    }
}

impl Checker<'_> {
    /// An expression that stands alone. It may be `void`.
    pub(super) fn effect(&mut self, expression: &syntax::Expression) -> Checked<Expression> {
        let open = self.open(expression)?;
        self.close(open)
    }

    pub(super) fn value(&mut self, expression: &syntax::Expression) -> Checked<Expression> {
        let value = self.effect(expression)?;
        if value.ty == Type::Void {
            return reject(value.line, "'void' type not allowed here");
        }
        Ok(value)
    }

    pub(super) fn assigned(
        &mut self,
        expression: &syntax::Expression,
        to: &Type,
    ) -> Checked<Expression> {
        match &expression.kind {
            syntax::Kind::ArrayOf(None, items) => self.array_of(to.clone(), items, expression.line),
            syntax::Kind::Switch(switch) => self.switch_value(switch, Some(to), expression.line),
            _ => self.open(expression).and_then(|open| self.assign(open, to)),
        }
    }

    pub(super) fn assign(&mut self, open: Open, to: &Type) -> Checked<Expression> {
        let open = match open {
            Open::Value(value, _) if self.is_narrowable(&value, to) => {
                let narrow = Type::Primitive(self.model.unboxed(to).unwrap_or(Primitive::Int));
                self.coerce(value, &narrow).into()
            }
            other => other,
        };
        let mut jobs = Vec::new();
        let value = self.pass(open, to, to, &mut jobs)?;
        self.run(jobs)?;
        Ok(value)
    }

    /// As in `char letter = 97`.
    pub(super) fn is_narrowable(&self, value: &Expression, to: &Type) -> bool {
        let is_small = |kind: Primitive| kind.is_integral() && kind <= Primitive::Int;
        match (value.as_number(), value.ty.primitive(), self.model.unboxed(to)) {
            (Some(number), Some(from), Some(to)) if is_small(from) && is_small(to) => {
                to != Primitive::Int && convert(from, to, number) == number
            }
            _ => false,
        }
    }

    /// Whether it could be passed as that type. This bounds unknowns, so ask tentatively.
    pub(super) fn accepts(model: &mut Model, open: &Open, to: &Type, may_box: bool) -> bool {
        match open {
            Open::Value(value, _) => model.fits(&value.ty, to, may_box),
            Open::Function(function) => function.may_be(model, to),
            Open::Choice(_, arms) => arms.iter().all(|arm| Self::accepts(model, arm, to, may_box)),
        }
    }

    /// `declared` is what the receiving code takes it for, before type arguments are filled in.
    pub(super) fn pass(
        &mut self,
        open: Open,
        to: &Type,
        declared: &Type,
        jobs: &mut Vec<Job>,
    ) -> Checked<Expression> {
        let is_early = to.primitive().is_some() && !matches!(open, Open::Function(_));
        match if is_early { self.close_for_primitive(open, to)?.into() } else { open } {
            Open::Value(value, waiting) => {
                if !self.model.tentatively(|model| model.fits(&value.ty, to, true)) {
                    return self.incompatible(&value.ty, to, value.line);
                }
                self.model.fits(&value.ty, to, true);
                jobs.extend(waiting);
                Ok(self.coerce(value, declared))
            }
            Open::Function(function) => {
                let (slot, line) = (Slot::default(), function.line());
                jobs.push(Job {
                    work: Work::Function(function),
                    ty: to.clone(),
                    slot: slot.clone(),
                });
                Ok(Kind::Later(slot).of(to.clone(), line))
            }
            Open::Choice(condition, arms) => {
                let [then, otherwise] = *arms;
                let then = self.pass(then, to, declared, jobs)?;
                let otherwise = self.pass(otherwise, to, declared, jobs)?;
                Ok(conditional(condition, then, otherwise, declared.clone()))
            }
        }
    }

    fn close_for_primitive(&mut self, open: Open, to: &Type) -> Checked<Expression> {
        let Open::Value(value, jobs) = open else { return self.close(open) };
        self.run(jobs)?;
        self.model.fits(&value.ty, to, true);
        self.close(value.into())
    }

    /// Settles its type with no help from its place.
    pub(super) fn close(&mut self, open: Open) -> Checked<Expression> {
        match open {
            Open::Value(mut value, jobs) => {
                self.run(jobs)?;
                let ty = self.solved(&value.ty, value.line)?;
                value.ty = self.model.capture(&ty);
                Ok(value)
            }
            Open::Function(function) => {
                reject(function.line(), "lambda expression not expected here")
            }
            Open::Choice(condition, arms) => {
                let [then, otherwise] = *arms;
                let (then, otherwise) = (self.close(then)?, self.close(otherwise)?);
                let boxed = [self.model.boxed(&then.ty), self.model.boxed(&otherwise.ty)];
                let ty = self.model.least_upper_bound(&boxed);
                let (then, otherwise) = (self.coerce(then, &ty), self.coerce(otherwise, &ty));
                Ok(conditional(condition, then, otherwise, self.model.capture(&ty)))
            }
        }
    }

    pub(super) fn solved(&mut self, ty: &Type, line: u32) -> Checked<Type> {
        match self.model.solve(ty) {
            Some(ty) => Ok(ty),
            None => decline(line, format!("inferring {}", self.model.show(ty))),
        }
    }

    /// Spells out a conversion that is known to be legal.
    pub(super) fn coerce(&self, value: Expression, to: &Type) -> Expression {
        match (value.ty.primitive(), to.primitive()) {
            (Some(from), Some(wanted)) if from == wanted => value,
            (Some(from), Some(wanted)) => match value.as_number() {
                Some(number) => {
                    Expression::number(convert(from, wanted, number), to.clone(), value.line)
                }
                None => value.wrap(Kind::Convert, to.clone()),
            },
            (Some(_), None) => {
                let boxed = self.model.boxed(&value.ty);
                value.wrap(Kind::Box, boxed)
            }
            (None, Some(wanted)) => {
                let primitive = self.model.unboxed(&value.ty).unwrap_or(wanted);
                self.coerce(value.wrap(Kind::Unbox, Type::Primitive(primitive)), to)
            }
            (None, None) => {
                // What generic code gives is known only by its erasure, and may not be what it claims.
                let known = match &value.kind {
                    Kind::Call(call) => &self.model.methods[call.method].result,
                    Kind::Field(_, field) => &self.model.fields[*field].ty,
                    _ => return value,
                };
                let to = self.model.erase(to);
                if self.model.is_instance(&self.model.erase(known), &to) {
                    return value;
                }
                let (ty, line) = (value.ty.clone(), value.line);
                Kind::Cast(Box::new(value), to).of(ty, line)
            }
        }
    }

    /// Makes sure that it is of the type that it claims, before its members are used.
    pub(super) fn verified(&self, value: Expression) -> Expression {
        let ty = value.ty.clone();
        if ty.is_reference() { self.coerce(value, &ty) } else { value }
    }

    pub(super) fn cast(
        &mut self,
        name: &syntax::TypeName,
        operand: &syntax::Expression,
    ) -> Checked<Expression> {
        let to = self.resolve(name)?;
        let value = match self.open(operand)? {
            open @ Open::Function(_) => self.assign(open, &to)?,
            open => self.close(open)?,
        };
        let from = value.ty.clone();
        let is_legal = match (from.primitive(), to.primitive(), self.model.unboxed(&from)) {
            _ if from == Type::Void => false,
            (Some(_), Some(_), _) => (from == Type::BOOLEAN) == (to == Type::BOOLEAN),
            (Some(_), None, _) | (None, Some(_), Some(_)) => self.model.fits(&from, &to, true),
            (None, Some(_), None) => {
                self.model.is_subtype(&self.model.boxed(&to), &self.model.erase(&from))
            }
            (None, None, _) => self.model.is_castable(&from, &to),
        };
        if !is_legal {
            return self.incompatible(&from, &to, value.line);
        }
        if !to.is_reference() || matches!(value.kind, Kind::Constant(_)) && from == to {
            return Ok(self.coerce(value, &to));
        }
        let value = if from.is_reference() { value } else { self.coerce(value, &to) };
        Ok(Kind::Cast(Box::new(value), self.model.erase(&to))
            .of(self.model.capture(&to), name.line))
    }
}

pub fn conditional(
    condition: Expression,
    then: Expression,
    otherwise: Expression,
    ty: Type,
) -> Expression {
    let is_constant = |arm: &Expression| matches!(arm.kind, Kind::Constant(_));
    if let (Some(holds), true) =
        (condition.as_number(), is_constant(&then) && is_constant(&otherwise))
    {
        return if holds != 0 { then } else { otherwise };
    }
    let line = condition.line;
    Kind::Conditional(Box::new([condition, then, otherwise])).of(ty, line)
}
