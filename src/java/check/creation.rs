//! New objects and arrays, and classes that are declared inside a method.

use std::rc::Rc;

use super::Checker;
use super::conversions::Open;
use super::functions::{Job, Work};
use super::overloads::{Applied, Request};
use super::typed::{Expression, Kind, New, Slot};
use crate::java::model::{ClassId, Entry, FieldId, MethodId, Nesting, Type};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{
    self as syntax, ABSTRACT, CONSTRUCTOR, ClassKind, STATIC, TypeKind,
};

/// `new Parent(...) { ... }`, which may have to wait for its parent's type arguments.
pub struct Anonymous {
    syntax: Rc<syntax::Class>,
    new: New,
    line: u32,
}

impl Checker<'_> {
    pub(super) fn creation(&mut self, new: &syntax::New, line: u32) -> Checked<Open> {
        let outer = new.outer.as_ref().map(|outer| self.value(outer)).transpose()?;
        let request = self.class_to_create(&new.class, outer.as_ref(), line)?;
        let arguments = self.arguments(&new.arguments)?;
        let class = request.owner.class().map(|class| &self.model.classes[class]);
        if class.is_some_and(|class| class.syntax.kind == ClassKind::Enum) && new.constant.is_none()
        {
            return reject(line, "enum classes must not be instantiated");
        }
        let outer = outer.map(|outer| self.required(outer));
        let (mut made, ty, mut jobs) =
            self.construct(&request, outer, arguments, new.body.is_some())?;
        if let Some((name, ordinal)) = &new.constant {
            let name = self.text(name.encode_utf16().collect(), line);
            made.hidden.push((self.model.known_field("Enum", "name"), name));
            let ordinal = Expression::number(*ordinal as i64, Type::INT, line);
            made.hidden.push((self.model.known_field("Enum", "ordinal"), ordinal));
        }
        let Some(syntax) = new.body.clone() else {
            return Ok(Open::Value(Kind::New(Box::new(made)).of(ty, line), jobs));
        };
        let anonymous = Anonymous { syntax, new: made, line };
        if !request.is_diamond {
            return Ok(Open::Value(self.anonymous(anonymous, ty)?, jobs));
        }
        let slot = Slot::default();
        jobs.push(Job { work: Work::Anonymous(anonymous), ty: ty.clone(), slot: slot.clone() });
        Ok(Open::Value(Kind::Later(slot).of(ty, line), jobs))
    }

    fn class_to_create(
        &mut self,
        name: &syntax::TypeName,
        outer: Option<&Expression>,
        line: u32,
    ) -> Checked<Request<'static>> {
        let mut scope = self.frame().scope.clone();
        if let Some(class) = outer.and_then(|outer| outer.ty.class()) {
            scope = scope.with(Entry::Body(class));
        }
        let (owner, is_diamond) = match &name.kind {
            TypeKind::Named(path, Some(arguments)) if arguments.is_empty() => {
                (self.model.resolve_path(path, &scope, name.line)?, true)
            }
            _ => (self.model.resolve(name, &scope)?, false),
        };
        if is_diamond && !self.model.is_raw(&owner) {
            let name = self.model.show(&owner);
            return reject(
                line,
                format!(
                    "cannot infer type arguments for {name}\n  reason: cannot use '<>' with non-generic class {name}"
                ),
            );
        }
        Ok(Request { is_diamond, ..Request::new(owner, CONSTRUCTOR, line) })
    }

    pub(super) fn construct(
        &mut self,
        request: &Request,
        outer: Option<Expression>,
        arguments: Vec<Open>,
        has_body: bool,
    ) -> Checked<(New, Type, Vec<Job>)> {
        let (owner, line) = (&request.owner, request.line);
        let has_wildcard = owner.arguments().iter().any(|ty| matches!(ty, Type::Wildcard(..)));
        let Some(class) = owner.class().filter(|_| !has_wildcard) else {
            return reject(line, "unexpected type\n  required: class or interface without bounds");
        };
        if self.model.classes[class].flags & ABSTRACT != 0 && !has_body {
            return reject(
                line,
                format!("{} is abstract; cannot be instantiated", self.model.classes[class].name()),
            );
        }
        let mut new = New {
            class,
            hidden: self.hidden_fields(class, outer, line)?,
            constructors: vec![],
            arguments: vec![],
        };
        if !self.model.classes[class].is_interface() {
            let chosen = self.choose(request, &self.candidates(request), &arguments)?;
            let Applied { method, arguments, result, jobs } =
                self.apply(request, chosen, arguments)?;
            (new.constructors, new.arguments) = (vec![method], arguments);
            return Ok((new, result, jobs));
        }
        if !arguments.is_empty() {
            return reject(line, "anonymous class implements interface; cannot have arguments");
        }
        let mut unknowns = Vec::new();
        self.model.add_unknowns(&self.model.classes[class].parameters.clone(), &mut unknowns);
        let inferred = self.model.own_type(class).substitute(&unknowns);
        Ok((new, if request.is_diamond { inferred } else { owner.clone() }, Vec::new()))
    }

    /// The enclosing instances and captured variables of a class and its superclasses.
    fn hidden_fields(
        &mut self,
        class: ClassId,
        mut outer: Option<Expression>,
        line: u32,
    ) -> Checked<Vec<(FieldId, Expression)>> {
        if outer.is_some() && self.model.classes[class].outer_field.is_none() {
            return reject(line, "qualified new of static class");
        }
        let mut hidden = Vec::new();
        let mut next = Some(class);
        while let Some(class) = next {
            hidden.extend(self.own_hidden_fields(class, outer.take(), line)?);
            next = self.model.classes[class].superclass();
        }
        Ok(hidden)
    }

    fn own_hidden_fields(
        &mut self,
        class: ClassId,
        outer: Option<Expression>,
        line: u32,
    ) -> Checked<Vec<(FieldId, Expression)>> {
        let mut hidden = Vec::new();
        if let (Some(field), Some(wanted)) =
            (self.model.classes[class].outer_field, self.model.classes[class].outer)
        {
            let around = self
                .model
                .enclosing(self.frame().class)
                .find(|&id| self.model.is_subclass(id, wanted));
            hidden.push((
                field,
                match (outer, around) {
                    (Some(outer), _) if self.model.ancestor(&outer.ty, wanted).is_some() => outer,
                    (None, Some(around)) => self.instance(around, "variable this", line)?,
                    _ => {
                        let name = self.model.show(&Type::raw(class));
                        return reject(
                            line,
                            format!("an enclosing instance that contains {name} is required"),
                        );
                    }
                },
            ));
        }
        if let Some(entry) = self.unfinished.iter_mut().find(|entry| entry.0 == class) {
            entry.1 = Some(line);
        }
        for (variable, field) in self.model.classes[class].captures.clone() {
            hidden.push((field, self.reach(variable, line)?));
        }
        Ok(hidden)
    }

    /// Throws at once if the value is null.
    pub(super) fn required(&self, value: Expression) -> Expression {
        let (method, ty, line) =
            (self.model.known_method("Objects", "requireNonNull"), value.ty.clone(), value.line);
        let call = super::typed::Call { method, arguments: vec![value], is_exact: false };
        self.verified(Kind::Call(Box::new(call)).of(ty, line))
    }

    pub(super) fn anonymous(
        &mut self,
        Anonymous { syntax, mut new, line }: Anonymous,
        parent: Type,
    ) -> Checked<Expression> {
        let (class, initializer) = self.local_class(&syntax, Some(parent))?;
        new.class = class;
        new.hidden.extend(self.own_hidden_fields(class, None, line)?);
        new.constructors.extend(initializer);
        Ok(Kind::New(Box::new(new)).of(Type::raw(class), line))
    }

    /// Declares and checks it. An anonymous one comes with the constructor that sets its fields.
    pub(super) fn local_class(
        &mut self,
        syntax: &Rc<syntax::Class>,
        parent: Option<Type>,
    ) -> Checked<(ClassId, Option<MethodId>)> {
        let (outer, scope) = (self.frame().class, self.frame().scope.clone());
        let is_anonymous = parent.is_some();
        let class = self.model.declare_local(syntax, (outer, &scope), Nesting::Local, parent)?;
        let classes = class..self.model.classes.len();
        let frame = &self.frames[self.method_frame()];
        if frame.this.is_some() && !frame.is_early && self.model.classes[class].flags & STATIC == 0
        {
            self.model.add_outer_field(class, outer);
        }
        classes.clone().try_for_each(|class| self.model.declare_members(class))?;
        let initializer =
            is_anonymous.then(|| self.model.add_method(class, CONSTRUCTOR, syntax::IMPLICIT));
        self.unfinished.push((class, None));
        let checked = classes.into_iter().try_for_each(|class| self.local_bodies(class));
        let created_at = self.unfinished.pop().and_then(|entry| entry.1);
        checked?;
        if let (Some(line), false) = (created_at, self.model.classes[class].captures.is_empty()) {
            return decline(line, "a local class that uses local variables and creates itself");
        }
        Ok((class, initializer))
    }

    pub(super) fn new_array(
        &mut self,
        name: &syntax::TypeName,
        lengths: &[syntax::Expression],
        line: u32,
    ) -> Checked<Expression> {
        let ty = self.resolve(name)?;
        self.check_array(&ty, line)?;
        let lengths = lengths.iter().map(|length| self.assigned(length, &Type::INT));
        Ok(Kind::NewArray(lengths.collect::<Checked<_>>()?).of(ty, line))
    }

    pub(super) fn array_of(
        &mut self,
        ty: Type,
        items: &[syntax::Expression],
        line: u32,
    ) -> Checked<Expression> {
        let Some(element) = ty.element() else {
            return reject(line, format!("illegal initializer for {}", self.model.show(&ty)));
        };
        self.check_array(&ty, line)?;
        let items = items.iter().map(|item| self.assigned(item, element));
        Ok(Kind::ArrayOf(items.collect::<Checked<_>>()?).of(ty, line))
    }

    pub(super) fn check_array(&self, ty: &Type, line: u32) -> Checked<()> {
        if self.model.is_reifiable(ty) { Ok(()) } else { reject(line, "generic array creation") }
    }
}
