//! Each kind of expression, and those that assign.

use super::Checker;
use super::conversions::{Open, conditional};
use super::functions::Function;
use super::typed::{Constant, Expression, Kind};
use crate::java::model::{Type, VariableId};
use crate::java::number::{Operator, Primitive};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{self as syntax, FINAL, Kind as Syntax, Name, STATIC};

impl Checker<'_> {
    pub(super) fn open(&mut self, expression: &syntax::Expression) -> Checked<Open> {
        let line = expression.line;
        match &expression.kind {
            Syntax::Parenthesized(inner) => self.open(inner),
            Syntax::Call(call) => self.call(call, line),
            Syntax::New(new) => self.creation(new, line),
            Syntax::Conditional(parts) => self.choice(parts),
            Syntax::Lambda(lambda) => Ok(Open::Function(Function::Lambda(lambda.clone()))),
            Syntax::Reference(reference) => self.reference(reference).map(Open::Function),
            _ => {
                let value = self.standalone(expression)?;
                Ok(Expression { ty: self.model.capture(&value.ty), ..value }.into())
            }
        }
    }

    fn standalone(&mut self, expression: &syntax::Expression) -> Checked<Expression> {
        let line = expression.line;
        match &expression.kind {
            Syntax::Number(primitive, value) => {
                Ok(Expression::number(*value, Type::Primitive(*primitive), line))
            }
            Syntax::Text(text) => Ok(self.text(text.clone(), line)),
            Syntax::Null => Ok(Kind::Null.of(Type::Null, line)),
            Syntax::Name(name) => self.read(name, line),
            Syntax::This(class) => self.this(class.as_ref(), line),
            Syntax::Select(target, name) => self.select(target, name, line),
            Syntax::Index(array, index) => self.element(array, index, line),
            Syntax::NewArray(name, lengths) => self.new_array(name, lengths, line),
            Syntax::ArrayOf(Some(name), items) => {
                self.resolve(name).and_then(|ty| self.array_of(ty, items, line))
            }
            Syntax::Unary(sign, operand) => self.unary(*sign, operand, line),
            Syntax::Binary(operator, left, right) => self.binary(*operator, left, right, line),
            Syntax::Assign(None, place, value) => self.assignment(place, value, line),
            Syntax::Assign(Some(operator), place, value) => {
                self.update(*operator, place, Some(value), false, line)
            }
            Syntax::Step { operator, is_postfix, place } => {
                self.update(*operator, place, None, *is_postfix, line)
            }
            Syntax::Cast(name, operand) => self.cast(name, operand),
            Syntax::InstanceOf(value, name, binding) => {
                self.instance_of(value, name, binding.as_ref())
            }
            Syntax::Switch(switch) => self.switch_value(switch, None, line),
            Syntax::Unsupported(what) => decline(line, *what),
            Syntax::Delegate { to_super, .. } => {
                let word = if *to_super { "super" } else { "this" };
                reject(line, format!("call to {word} must be first statement in constructor"))
            }
            _ => reject(line, "illegal start of expression"),
        }
    }

    pub(super) fn text(&self, text: std::rc::Rc<[u16]>, line: u32) -> Expression {
        Kind::Constant(Constant::Text(text)).of(self.model.known_type("String"), line)
    }

    fn read(&mut self, name: &Name, line: u32) -> Checked<Expression> {
        let value = self.variable(name, line)?;
        let (frame, fields) = (&self.frames[self.method_frame()], &self.model.fields);
        let is_local = || {
            self.frames
                .iter()
                .flat_map(|frame| &frame.locals)
                .any(|&id| self.model.variables[id].name == *name)
        };
        if let Some(next) = frame.next_field
            && let Some(&field) =
                self.model.classes[frame.class].fields.iter().find(|&&id| fields[id].name == *name)
            && field >= next
            && fields[field].is(STATIC) == frame.this.is_none()
            && !is_local()
        {
            return reject(
                line,
                if field == next {
                    "self-reference in initializer"
                } else {
                    "illegal forward reference"
                },
            );
        }
        Ok(value)
    }

    fn element(
        &mut self,
        array: &syntax::Expression,
        index: &syntax::Expression,
        line: u32,
    ) -> Checked<Expression> {
        let array = self.value(array)?;
        let bounds = self.model.upper_bounds(&array.ty);
        let Some(element) = bounds[0].element() else {
            return reject(
                line,
                format!("array required, but {} found", self.model.show(&array.ty)),
            );
        };
        let index = Box::new(self.assigned(index, &Type::INT)?);
        Ok(Kind::Element(Box::new(self.verified(array)), index).of(element.clone(), line))
    }

    fn place(&mut self, expression: &syntax::Expression) -> Checked<Expression> {
        let line = expression.line;
        let (place, name) = match &expression.kind {
            Syntax::Parenthesized(inner) => return self.place(inner),
            Syntax::Index(array, index) => return self.element(array, index, line),
            Syntax::Name(name) => (self.variable(name, line)?, name),
            Syntax::Select(target, name) => (self.select(target, name, line)?, name),
            _ => {
                self.effect(expression)?;
                return reject(line, "unexpected type\n  required: variable\n  found:    value");
            }
        };
        let (field, is_own) = match &place.kind {
            Kind::Local(_) => return Ok(place),
            Kind::Then(..) => {
                return decline(line, format!("assigning the static {name} through an instance"));
            }
            Kind::Static(field) => (Some(*field), self.frame().this.is_none()),
            Kind::Field(receiver, field) => (
                Some(*field),
                matches!(receiver.kind, Kind::Local(this) if Some(this) == self.frame().this),
            ),
            _ => (None, false),
        };
        match field.map(|field| &self.model.fields[field]) {
            Some(field) if field.syntax.is_none() => reject(
                line,
                "local variables referenced from an inner class must be final or effectively final",
            ),
            Some(field) if !field.is(FINAL) => Ok(place),
            Some(field)
                if is_own && self.frame().initializes && field.class == self.frame().class =>
            {
                Ok(place)
            }
            _ => reject(line, format!("cannot assign a value to final variable {name}")),
        }
    }

    fn assignment(
        &mut self,
        place: &syntax::Expression,
        value: &syntax::Expression,
        line: u32,
    ) -> Checked<Expression> {
        let place = self.place(place)?;
        let (ty, value) = (place.ty.clone(), self.assigned(value, &place.ty)?);
        Ok(Kind::Assign(Box::new(place), Box::new(value)).of(ty, line))
    }

    /// With no operand, it is `++` or `--`.
    fn update(
        &mut self,
        operator: Operator,
        place: &syntax::Expression,
        operand: Option<&syntax::Expression>,
        gives_old: bool,
        line: u32,
    ) -> Checked<Expression> {
        let place = self.place(place)?;
        let (ty, primitive) = (place.ty.clone(), self.model.unboxed(&place.ty));
        let right = match operand {
            Some(operand) => self.value(operand)?,
            None if primitive.is_some_and(|it| it != Primitive::Boolean) => {
                Expression::number(1, Type::INT, line)
            }
            None => return self.bad_operand(&operator.symbol().repeat(2), &ty, line),
        };
        let mut value = self.operate(operator, Kind::Old.of(ty.clone(), line), right, line)?;
        if let (Some(primitive), Some(_)) = (primitive, value.ty.primitive())
            && (operand.is_none() || !ty.is_reference())
        {
            value = self.coerce(value, &Type::Primitive(primitive));
        }
        if !self.model.fits(&value.ty, &ty, true) {
            return self.incompatible(&value.ty, &ty, line);
        }
        let value = Box::new(self.coerce(value, &ty));
        Ok(Kind::Update { place: Box::new(place), value, gives_old }.of(ty, line))
    }

    fn choice(&mut self, [condition, then, otherwise]: &[syntax::Expression; 3]) -> Checked<Open> {
        let condition = self.assigned(condition, &Type::BOOLEAN)?;
        let then = self.given(&condition, true, |checker| checker.open(then))?;
        let otherwise = self.given(&condition, false, |checker| checker.open(otherwise))?;
        let shared = match (&then, &otherwise) {
            (Open::Value(a, _), Open::Value(b, _)) if a.ty == Type::Void || b.ty == Type::Void => {
                return reject(
                    condition.line,
                    "incompatible types: bad type in conditional expression",
                );
            }
            (Open::Value(a, _), Open::Value(b, _)) => self.shared_type(a, b),
            _ => None,
        };
        let Some(ty) = shared else {
            return Ok(Open::Choice(condition, Box::new([then, otherwise])));
        };
        let (then, otherwise) = (self.close(then)?, self.close(otherwise)?);
        Ok(conditional(condition, self.coerce(then, &ty), self.coerce(otherwise, &ty), ty).into())
    }

    /// The type of a conditional between two numbers or two booleans (JLS 15.25).
    fn shared_type(&self, a: &Expression, b: &Expression) -> Option<Type> {
        let (first, second) = (self.model.unboxed(&a.ty)?, self.model.unboxed(&b.ty)?);
        let narrows = |value: &Expression, to: &Expression| {
            value.ty == Type::INT && self.is_narrowable(value, &to.ty)
        };
        Some(match (first.min(second), first.max(second)) {
            _ if a.ty == b.ty => a.ty.clone(),
            _ if first == second || narrows(b, a) => Type::Primitive(first),
            (Primitive::Boolean, _) => return None,
            _ if narrows(a, b) => Type::Primitive(second),
            (Primitive::Byte, Primitive::Short) => Type::Primitive(Primitive::Short),
            (_, wider) => Type::Primitive(wider.max(Primitive::Int)),
        })
    }

    fn instance_of(
        &mut self,
        value: &syntax::Expression,
        name: &syntax::TypeName,
        binding: Option<&Name>,
    ) -> Checked<Expression> {
        let (value, ty, line) = (self.value(value)?, self.resolve(name)?, name.line);
        if let Some(found) = [&value.ty, &ty].into_iter().find(|ty| !ty.is_reference()) {
            let found = self.model.show(found);
            return reject(
                line,
                format!("unexpected type\n  required: reference\n  found:    {found}"),
            );
        }
        if !self.model.is_castable(&value.ty, &ty) {
            return self.incompatible(&value.ty, &ty, line);
        }
        if !self.model.is_reifiable(&ty) {
            return decline(line, format!("instanceof {}", self.model.show(&ty)));
        }
        if binding.is_some() && self.model.is_subtype(&value.ty, &ty) {
            return decline(line, "a pattern that always matches (Java 21)");
        }
        let declare = |name| self.scoped(|checker| checker.declare(name, ty.clone(), false, line));
        let binding = binding.map(declare).transpose()?;
        self.frame_mut().bindings.extend(binding);
        Ok(Kind::InstanceOf(Box::new(value), self.model.erase(&ty), binding)
            .of(Type::BOOLEAN, line))
    }

    /// Checks code that runs only when a condition came out one way, and so sees its patterns.
    pub(super) fn given<T>(
        &mut self,
        condition: &Expression,
        holds: bool,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        self.scoped(|checker| {
            checker.frame_mut().locals.extend(bindings(condition, holds));
            check(checker)
        })
    }
}

pub fn bindings(condition: &Expression, holds: bool) -> Vec<VariableId> {
    match (&condition.kind, holds) {
        (Kind::InstanceOf(.., Some(binding)), true) => vec![*binding],
        (Kind::Not(operand), _) => bindings(operand, !holds),
        (Kind::Binary(Operator::AndThen, left, right), true)
        | (Kind::Binary(Operator::OrElse, left, right), false) => {
            [bindings(left, holds), bindings(right, holds)].concat()
        }
        _ => Vec::new(),
    }
}
