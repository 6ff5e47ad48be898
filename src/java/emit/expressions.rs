//! Instructions for expressions and conditions.

use super::op::{Address, Op, Register, Width};
use super::shapes::width_of;
use super::{Emitter, index_in};
use crate::java::check::typed::{Constant, Expression, Kind};
use crate::java::model::{FieldId, Type};
use crate::java::number::{Operator, Operator::*, Primitive};

/// Something that can be assigned, with its parts already evaluated.
#[derive(Clone, Copy)]
enum Place {
    Local(Register),
    Static(FieldId),
    Field(Register, FieldId),
    Element(Register, Register),
}

/// Whether evaluating it leaves every local variable as it was.
fn keeps_locals(expression: &Expression) -> bool {
    let writes = match &expression.kind {
        Kind::Assign(place, _) | Kind::Update { place, .. } => matches!(place.kind, Kind::Local(_)),
        Kind::Switch(_) => true,
        _ => false,
    };
    !writes && expression.operands().into_iter().all(keeps_locals)
}

fn small(expression: &Expression) -> Option<i32> {
    let number = if let Kind::Null = expression.kind { Some(0) } else { expression.as_number() };
    number?.try_into().ok().filter(|&number| number != i32::MIN && number != i32::MAX)
}

impl<'a> Emitter<'a> {
    /// A register that holds its value: a variable's own, where there is one.
    pub(super) fn operand(&mut self, expression: &'a Expression) -> Register {
        self.held(expression, true)
    }

    /// Unless it `may_share`, a variable's value is copied, since the variable is about to change.
    pub(super) fn held(&mut self, expression: &'a Expression, may_share: bool) -> Register {
        match expression.kind {
            Kind::Local(variable) if may_share => self.registers[&variable],
            Kind::Old if may_share => self.old,
            _ => {
                let register = self.reserve();
                self.compute(expression, register);
                register
            }
        }
    }

    fn pair(&mut self, left: &'a Expression, right: &'a Expression) -> (Register, Register) {
        (self.held(left, keeps_locals(right)), self.operand(right))
    }

    pub(super) fn effect(&mut self, expression: &'a Expression) {
        self.scoped(|emitter| match &expression.kind {
            Kind::Assign(..) | Kind::Update { .. } => emitter.assign(expression, None),
            _ => _ = emitter.operand(expression),
        });
    }

    pub(super) fn number(&mut self, to: Register, value: i64) {
        let large = Op::Large(to, (value >> 32) as i32, value as u32);
        self.push(value.try_into().map_or(large, |value| Op::Small(to, value)));
    }

    pub(super) fn copy(&mut self, to: Register, from: Register) {
        if to != from {
            self.push(Op::Move(to, from));
        }
    }

    /// `to` is written last, so it may be a variable that the expression reads.
    pub(super) fn compute(&mut self, expression: &'a Expression, to: Register) {
        let top = self.top;
        match &expression.kind {
            Kind::Constant(Constant::Number(value)) => self.number(to, *value),
            Kind::Constant(Constant::Text(text)) => {
                let text = index_in(&mut self.code.texts, text.clone());
                self.push(Op::Text(to, text));
            }
            Kind::Null => self.number(to, 0),
            Kind::Old => self.copy(to, self.old),
            Kind::Local(_) | Kind::Static(_) | Kind::Field(..) | Kind::Element(..) => {
                let place = self.place(expression, true);
                self.load(expression, place, to);
            }
            Kind::Assign(..) | Kind::Update { .. } => self.assign(expression, Some(to)),
            Kind::Binary(operator, left, right) if !is_test(*operator, left) => {
                self.arithmetic(*operator, left, right, to, expression.line)
            }
            Kind::Binary(..) | Kind::Not(_) => {
                self.either(expression, &|emitter, holds| emitter.number(to, holds.into()))
            }
            Kind::Conditional(parts) => self.either(&parts[0], &|emitter, holds| {
                emitter.compute(&parts[2 - usize::from(holds)], to)
            }),
            Kind::Call(call) => self.call(call, to, expression.line),
            Kind::New(new) => self.create(new, to, expression.line),
            Kind::NewArray(lengths) => self.new_array(expression, lengths, to),
            Kind::ArrayOf(items) => self.array_of(expression, items, to),
            Kind::Concat(parts) => self.concat(parts, to),
            Kind::Switch(switch) => self.switch(switch, to),
            Kind::Then(first, second) => {
                self.effect(first);
                self.compute(second, to);
            }
            Kind::Later(slot) => self.compute(slot.get().expect("every job has run"), to),
            _ => self.unary(expression, to),
        }
        self.top = top;
    }

    fn unary(&mut self, expression: &'a Expression, to: Register) {
        let operand = expression.operands()[0];
        let from = self.operand(operand);
        let primitive = |it: &Expression| it.ty.primitive().unwrap_or(Primitive::Int);
        self.at(expression.line);
        let op = match &expression.kind {
            Kind::Length(_) => {
                self.if_null(operand, || "Cannot read the array length".into());
                Op::Length(to, from)
            }
            Kind::Box(_) => Op::Box(to, from, primitive(operand)),
            Kind::Unbox(_) => {
                let kind = primitive(expression);
                self.if_null(operand, || {
                    format!(
                        "Cannot invoke \"java.lang.{}.{}Value()\"",
                        kind.box_name(),
                        kind.name()
                    )
                });
                Op::Unbox(to, from, kind)
            }
            Kind::Cast(_, ty) => {
                let shape = self.shape(ty);
                self.push(Op::Cast(from, shape));
                Op::Move(to, from)
            }
            Kind::InstanceOf(_, ty, binding) => {
                binding.iter().for_each(|binding| self.copy(self.registers[binding], from));
                Op::InstanceOf(to, from, self.shape(ty))
            }
            _ => Op::Convert(to, from, primitive(operand), primitive(expression)),
        };
        self.push(op);
    }

    fn arithmetic(
        &mut self,
        operator: Operator,
        left: &'a Expression,
        right: &'a Expression,
        to: Register,
        line: u32,
    ) {
        let primitive = left.ty.primitive().unwrap_or(Primitive::Int);
        if let (Add | Subtract, Primitive::Int, Some(step)) = (operator, primitive, small(right)) {
            let from = self.operand(left);
            return self.push(Op::AddSmall(to, from, if operator == Add { step } else { -step }));
        }
        let (a, b) = self.pair(left, right);
        self.at(line);
        self.push(match (operator, primitive) {
            (And, _) => Op::And(to, a, b),
            (Or, _) => Op::Or(to, a, b),
            (Xor, _) => Op::Xor(to, a, b),
            (Add, Primitive::Int) => Op::Add(to, a, b),
            (Subtract, Primitive::Int) => Op::Subtract(to, a, b),
            (Multiply, Primitive::Int) => Op::Multiply(to, a, b),
            (ShiftLeft, Primitive::Int) => Op::ShiftLeft(to, a, b),
            (ShiftRight, Primitive::Int) => Op::ShiftRight(to, a, b),
            _ => Op::Operate(to, a, b, operator, primitive),
        });
    }

    fn either(&mut self, condition: &'a Expression, arm: &dyn Fn(&mut Self, bool)) {
        let (fails, end) = (self.label(), self.label());
        self.branch(condition, false, fails);
        arm(self, true);
        self.push(Op::Jump(end));
        self.place_label(fails);
        arm(self, false);
        self.place_label(end);
    }

    /// Jumps if the condition comes out as `when`.
    pub(super) fn branch(&mut self, condition: &'a Expression, when: bool, to: Address) {
        let top = self.top;
        match &condition.kind {
            Kind::Constant(Constant::Number(value)) if (*value != 0) == when => {
                self.push(Op::Jump(to))
            }
            Kind::Constant(_) => {}
            Kind::Not(operand) => self.branch(operand, !when, to),
            Kind::Binary(operator @ (AndThen | OrElse), left, right) => {
                let (settles, skip) = (*operator == OrElse, self.label());
                self.branch(left, settles, if settles == when { to } else { skip });
                self.branch(right, when, to);
                self.place_label(skip);
            }
            Kind::Binary(operator, left, right) if is_test(*operator, left) => {
                self.compare(if when { *operator } else { opposite(*operator) }, left, right, to);
            }
            _ => {
                let value = self.operand(condition);
                self.push(if when {
                    Op::IfNotEqualSmall(value, 0, to)
                } else {
                    Op::IfEqualSmall(value, 0, to)
                });
            }
        }
        self.top = top;
    }

    fn compare(
        &mut self,
        operator: Operator,
        left: &'a Expression,
        right: &'a Expression,
        to: Address,
    ) {
        let op = if let Some(b) = small(right) {
            let a = self.operand(left);
            match operator {
                Equal => Op::IfEqualSmall(a, b, to),
                NotEqual => Op::IfNotEqualSmall(a, b, to),
                Less | AtMost => Op::IfLessSmall(a, b + i32::from(operator == AtMost), to),
                _ => Op::IfAtLeastSmall(a, b + i32::from(operator == Greater), to),
            }
        } else {
            let (a, b) = self.pair(left, right);
            match operator {
                Equal => Op::IfEqual(a, b, to),
                NotEqual => Op::IfNotEqual(a, b, to),
                Less => Op::IfLess(a, b, to),
                Greater => Op::IfLess(b, a, to),
                AtMost => Op::IfAtMost(a, b, to),
                _ => Op::IfAtMost(b, a, to),
            }
        };
        self.push(op);
    }

    fn place(&mut self, place: &'a Expression, may_share: bool) -> Place {
        match &place.kind {
            Kind::Local(variable) => Place::Local(self.registers[variable]),
            Kind::Static(field) => Place::Static(*field),
            Kind::Field(object, field) => Place::Field(self.held(object, may_share), *field),
            Kind::Element(array, index) => Place::Element(
                self.held(array, may_share && keeps_locals(index)),
                self.held(index, may_share),
            ),
            _ => unreachable!("nothing else is checked as a place"),
        }
    }

    fn load(&mut self, written: &Expression, place: Place, to: Register) {
        self.before_access(written, false);
        match (place, width_of(&written.ty)) {
            (Place::Local(from), _) => self.copy(to, from),
            (Place::Static(field), _) => self.push(Op::GetStatic(to, field as u32)),
            (Place::Field(object, field), _) => self.get_field(to, object, field),
            (Place::Element(array, index), Width::Int | Width::Reference) => {
                self.push(Op::GetInt(to, array, index))
            }
            (Place::Element(array, index), width) => {
                self.push(Op::GetElement(to, array, index, width))
            }
        }
    }

    fn store(&mut self, written: &Expression, place: Place, value: Register) {
        self.before_access(written, true);
        match (place, width_of(&written.ty)) {
            (Place::Local(to), _) => self.copy(to, value),
            (Place::Static(field), _) => self.push(Op::SetStatic(value, field as u32)),
            (Place::Field(object, field), _) => self.set_field(value, object, field),
            (Place::Element(array, index), Width::Int) => {
                self.push(Op::SetInt(value, array, index))
            }
            (Place::Element(array, index), width) => {
                self.push(Op::SetElement(value, array, index, width))
            }
        }
    }

    fn before_access(&mut self, written: &Expression, is_store: bool) {
        let model = self.model;
        match &written.kind {
            Kind::Static(field) => self.initialize(model.fields[*field].class),
            Kind::Field(object, field) => self.if_null(object, || {
                format!(
                    "Cannot {} field \"{}\"",
                    if is_store { "assign" } else { "read" },
                    model.fields[*field].name
                )
            }),
            Kind::Element(array, _) => self.if_null(array, || {
                let kind = match written.ty.primitive() {
                    Some(Primitive::Boolean | Primitive::Byte) => "byte/boolean",
                    other => other.map_or("object", Primitive::name),
                };
                format!("Cannot {} {kind} array", if is_store { "store to" } else { "load from" })
            }),
            _ => return,
        }
        self.at(written.line);
    }

    pub(super) fn get_field(&mut self, to: Register, object: Register, field: FieldId) {
        let op = if self.is_long(field) { Op::GetLongField } else { Op::GetField };
        let offset = self.code.shapes.offset(self.model, field);
        self.push(op(to, object, offset));
    }

    pub(super) fn set_field(&mut self, value: Register, object: Register, field: FieldId) {
        let op = if self.is_long(field) { Op::SetLongField } else { Op::SetField };
        let offset = self.code.shapes.offset(self.model, field);
        self.push(op(value, object, offset));
    }

    fn is_long(&self, field: FieldId) -> bool {
        width_of(&self.model.fields[field].ty) == Width::Long
    }

    fn assign(&mut self, assignment: &'a Expression, result: Option<Register>) {
        let (written, value) = (assignment.operands()[0], assignment.operands()[1]);
        let gives_old =
            result.is_some() && matches!(assignment.kind, Kind::Update { gives_old: true, .. });
        let place = self.place(written, keeps_locals(value));
        let outer = self.old;
        match (place, &assignment.kind) {
            (_, Kind::Assign(..)) => {}
            (Place::Local(own), _) if !gives_old && keeps_locals(value) => self.old = own,
            _ => {
                self.old = self.reserve();
                self.load(written, place, self.old);
            }
        }
        let new = if let Place::Local(own) = place {
            self.compute(value, own);
            own
        } else {
            self.operand(value)
        };
        self.store(written, place, new);
        result.into_iter().for_each(|to| self.copy(to, if gives_old { self.old } else { new }));
        self.old = outer;
    }
}

/// Whether it is best emitted as a jump. Reals are not, since NaN has no opposite.
fn is_test(operator: Operator, left: &Expression) -> bool {
    let is_real = matches!(left.ty, Type::Primitive(Primitive::Float | Primitive::Double));
    matches!(operator, AndThen | OrElse) || (operator.compares() && !is_real)
}

fn opposite(comparison: Operator) -> Operator {
    match comparison {
        Equal => NotEqual,
        NotEqual => Equal,
        Less => AtLeast,
        AtLeast => Less,
        Greater => AtMost,
        _ => Greater,
    }
}
