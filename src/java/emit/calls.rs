//! Instructions for calls, and for making objects, arrays and strings.

use super::op::{Op, Register};
use super::shapes::{STRING, width_of};
use super::{Emitter, index_in};
use crate::java::check::typed::{Call, Expression, Kind, New};
use crate::java::machine::native_index;
use crate::java::model::{ClassId, MethodId, Type};
use crate::java::syntax::tree::{ClassKind, FINAL, NATIVE, PRIVATE, STATIC};

impl<'a> Emitter<'a> {
    /// Evaluates them into a run of new registers, and gives the first.
    fn in_a_row(&mut self, values: &'a [Expression]) -> Register {
        let first = self.reserve();
        self.top -= 1;
        for value in values {
            self.held(value, false);
        }
        first
    }

    pub(super) fn call(&mut self, call: &'a Call, to: Register, line: u32) {
        let base = self.in_a_row(&call.arguments);
        let (model, method) = (self.model, &self.model.methods[call.method]);
        self.at(line);
        if method.is(STATIC) {
            self.initialize(method.class);
            return self.call_exactly(call.method, base, to);
        }
        let receiver = &call.arguments[0];
        let is_this =
            matches!(receiver.kind, Kind::Local(id) if &*model.variables[id].name == "this");
        if !is_this {
            self.if_null(receiver, || {
                format!("Cannot invoke \"{}\"", super::nulls::method_name(model, call))
            });
        }
        // A constant of an enum may have a body of its own.
        let class = &model.classes[method.class];
        let is_final = class.flags & FINAL != 0 && class.syntax.kind != ClassKind::Enum;
        if !(call.is_exact || is_final || method.is(PRIVATE | FINAL)) {
            let selector = index_in(&mut self.code.selectors, call.method);
            return self.push(Op::Dispatch(to, base, selector));
        }
        if !is_this {
            self.push(Op::NotNull(base));
        }
        self.call_exactly(call.method, base, to);
    }

    fn call_exactly(&mut self, id: MethodId, base: Register, to: Register) {
        let method = &self.model.methods[id];
        self.push(if method.is(NATIVE) {
            Op::Native(
                to,
                base,
                native_index(self.model.classes[method.class].name(), &method.name),
            )
        } else {
            Op::Call(to, base, id as u32)
        });
    }

    /// The body of a native method, for a call that is dispatched to it.
    pub(super) fn native_stub(&mut self) {
        self.most = self.model.methods[self.method].parameters.len() + 1;
        self.call_exactly(self.method, 0, 0);
        self.push(Op::Return(0));
    }

    pub(super) fn initialize(&mut self, class: ClassId) {
        if class == self.model.methods[self.method].class {
            return;
        }
        self.model.classes[class]
            .superclass()
            .into_iter()
            .for_each(|parent| self.initialize(parent));
        if let Some(initializer) = self.model.classes[class].initializer {
            let base = self.reserve();
            self.top -= 1;
            self.push(Op::Initialize(base, initializer as u32));
        }
    }

    pub(super) fn create(&mut self, new: &'a New, to: Register, line: u32) {
        let (object, shape) = (self.reserve(), self.shape(&Type::raw(new.class)));
        self.at(line);
        self.initialize(new.class);
        self.push(Op::New(object, shape));
        for (field, value) in &new.hidden {
            self.scoped(|emitter| {
                let value = emitter.operand(value);
                emitter.set_field(value, object, *field);
            });
        }
        let mut arguments = &new.arguments[..];
        for &constructor in &new.constructors {
            self.scoped(|emitter| {
                let base = emitter.reserve();
                emitter.copy(base, object);
                emitter.in_a_row(std::mem::take(&mut arguments));
                emitter.at(line);
                emitter.call_exactly(constructor, base, base);
            });
        }
        self.copy(to, object);
    }

    pub(super) fn new_array(
        &mut self,
        array: &Expression,
        lengths: &'a [Expression],
        to: Register,
    ) {
        let (first, shape) = (self.in_a_row(lengths), self.shape(&array.ty));
        self.at(array.line);
        self.push(Op::NewArray(to, shape, first, lengths.len() as u8));
    }

    pub(super) fn array_of(&mut self, array: &Expression, items: &'a [Expression], to: Register) {
        let (made, index, shape) = (self.reserve(), self.reserve(), self.shape(&array.ty));
        self.number(index, items.len() as i64);
        self.at(array.line);
        self.push(Op::NewArray(made, shape, index, 1));
        for (at, item) in items.iter().enumerate() {
            self.scoped(|emitter| {
                let value = emitter.operand(item);
                emitter.number(index, at as i64);
                emitter.push(Op::SetElement(value, made, index, width_of(&item.ty)));
            });
        }
        self.copy(to, made);
    }

    pub(super) fn concat(&mut self, parts: &'a [Expression], to: Register) {
        let first = self.top as Register;
        for part in parts {
            let register = self.held(part, false);
            if let Some(primitive) = part.ty.primitive() {
                self.push(Op::Box(register, register, primitive));
            } else if !self.model.is_known(&part.ty, "String") {
                self.call_exactly(self.model.known_method("String", "valueOf"), register, register);
            } else if matches!(part.kind, Kind::Call(_) | Kind::Field(..)) {
                // Generic code may have given anything.
                self.push(Op::Cast(register, STRING));
            }
        }
        self.push(Op::Join(to, first, parts.len() as u16));
    }
}
