//! What a name means: a variable, a field or a type, here or in the code around.

use super::typed::{Constant, Expression, Kind};
use super::{Checker, Frame, not_found};
use crate::java::library::is_listed;
use crate::java::model::{ClassId, Entry, FieldId, Nesting, Type, VariableId, from_static_context};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{self as syntax, FINAL, Flags, Name, PRIVATE, PROTECTED, STATIC};

/// What stands before a dot.
pub enum Qualifier {
    Value(Expression),
    Type(Type),
    /// `this`, as an instance of its superclass.
    Super(Expression),
}

impl Qualifier {
    pub fn ty(&self) -> &Type {
        match self {
            Self::Value(value) | Self::Super(value) => &value.ty,
            Self::Type(ty) => ty,
        }
    }
}

impl Checker<'_> {
    pub(super) fn qualifier(&mut self, expression: &syntax::Expression) -> Checked<Qualifier> {
        let line = expression.line;
        if let Some(ty) = self.as_type(expression)? {
            return Ok(Qualifier::Type(ty));
        }
        if let syntax::Kind::Super = expression.kind {
            let this = self.this(None, line)?;
            let ty = self.model.classes[self.frame().class].supertypes()[0].clone();
            return Ok(Qualifier::Super(Expression { ty, ..this }));
        }
        let value = self.effect(expression)?;
        if !value.ty.is_reference() || value.ty == Type::Null {
            return reject(line, format!("{} cannot be dereferenced", self.model.show(&value.ty)));
        }
        Ok(Qualifier::Value(self.verified(value)))
    }

    fn as_type(&mut self, expression: &syntax::Expression) -> Checked<Option<Type>> {
        if let syntax::Kind::Type(name) = &expression.kind {
            return self.resolve(name).map(Some);
        }
        let Some(path) = expression.path() else { return Ok(None) };
        let (line, scope) = (expression.line, self.frame().scope.clone());
        if self.find_variable(&path[0], line)?.is_some() {
            return Ok(None);
        }
        for length in 1..=path.len() {
            if let Some(ty) = self.model.find_path(&path[..length], &scope, line)? {
                let Some(next) = path.get(length) else { return Ok(Some(ty)) };
                let Some(class) = ty.class() else { return Ok(None) };
                if self.model.member_class(class, next, &scope)?.is_none() {
                    return Ok(None);
                }
            }
        }
        match &path[..path.len() - 1].join(".") {
            package if package.is_empty() => not_found(line, "variable", &path[0]),
            package if is_listed(package) => not_found(line, "class", &path[path.len() - 1]),
            package if ["org", "com", "javax"].contains(&&*path[0]) => decline(line, package),
            package => reject(line, format!("package {package} does not exist")),
        }
    }

    pub(super) fn variable(&mut self, name: &Name, line: u32) -> Checked<Expression> {
        self.find_variable(name, line)?.map_or_else(|| not_found(line, "variable", name), Ok)
    }

    fn find_variable(&mut self, name: &Name, line: u32) -> Checked<Option<Expression>> {
        let mut frames = self.frames.iter().rev().peekable();
        for class in self.model.enclosing(self.frame().class).collect::<Vec<_>>() {
            while let Some(frame) = frames.next_if(|frame| frame.class == class) {
                let mut locals = frame.locals.iter().rev();
                if let Some(&found) = locals.find(|&&id| self.model.variables[id].name == *name) {
                    return self.reach(found, line).map(Some);
                }
            }
            let own = self.model.own_type(class);
            if let Some((field, owner)) = self.model.field_named(&own, name, self.is_in_library()) {
                let receiver = if self.model.fields[field].is(STATIC) {
                    None
                } else {
                    Some(self.instance(class, &format!("variable {name}"), line)?)
                };
                return self.field(receiver, field, &owner, line).map(Some);
            }
        }
        for owner in self.statically_imported(name, line) {
            let Ok(owner) = owner else { continue };
            if let Some((field, owner)) = self.model.field_named(&owner, name, false) {
                return self.field(None, field, &owner, line).map(Some);
            }
            self.model.decline_if_absent(&owner, name, line)?;
        }
        Ok(None)
    }

    /// The classes from which a member of this name may have been imported.
    pub(super) fn statically_imported(&mut self, name: &Name, line: u32) -> Vec<Checked<Type>> {
        let mut owners = Vec::new();
        for at in 0..if self.is_in_library() { 0 } else { self.model.imports.len() } {
            let import = &self.model.imports[at];
            if import.is_static && (import.is_wildcard || import.path.last() == Some(name)) {
                owners.push(self.model.imported_class(at, line));
            }
        }
        owners
    }

    /// A local variable of any frame, through the lambdas and classes that must capture it.
    pub(super) fn reach(&mut self, variable: VariableId, line: u32) -> Checked<Expression> {
        let declared = &self.model.variables[variable];
        let (name, ty) = (declared.name.clone(), declared.ty.clone());
        if let Some(constant) = declared.constant.clone() {
            return Ok(Kind::Constant(constant).of(ty, line));
        }
        let holds =
            |frame: &Frame| frame.locals.contains(&variable) || frame.this == Some(variable);
        let home = self.frames.iter().position(holds).unwrap_or(0);
        if home >= self.method_frame() {
            for frame in &mut self.frames[home + 1..] {
                self.model.variables[variable]
                    .captured
                    .get_or_insert((line, "a lambda expression"));
                let captures = frame.captures.get_or_insert_default();
                if !captures.iter().any(|capture| capture.0 == variable) {
                    captures.push((variable, line));
                }
            }
            return Ok(self.local(variable, line));
        }
        self.model.variables[variable].captured.get_or_insert((line, "an inner class"));
        let is_holder =
            |&id: &ClassId| self.model.classes[id].outer == Some(self.frames[home].class);
        let holder = self.model.enclosing(self.frame().class).find(is_holder).unwrap_or(0);
        let what = format!("variable {name}");
        if self.model.classes[holder].flags & STATIC != 0 {
            return from_static_context(line, &what);
        }
        let known =
            self.model.classes[holder].captures.iter().find(|capture| capture.0 == variable);
        let field = known.map(|capture| capture.1).unwrap_or_else(|| {
            let field = self.model.add_field(holder, format!("val${name}").into(), ty.clone());
            self.model.classes[holder].captures.push((variable, field));
            field
        });
        Ok(Kind::Field(Box::new(self.enclosing_instance(holder, &what, line)?), field).of(ty, line))
    }

    pub(super) fn this(
        &mut self,
        class: Option<&syntax::TypeName>,
        line: u32,
    ) -> Checked<Expression> {
        let Some(name) = class else {
            return self.instance(self.frame().class, "variable this", line);
        };
        let ty = self.resolve(name)?;
        let class = self.model.enclosing(self.frame().class).find(|&id| ty.class() == Some(id));
        match class {
            Some(class) => self.instance(class, "variable this", line),
            None => reject(line, format!("not an enclosing class: {}", self.model.show(&ty))),
        }
    }

    /// The instance of an enclosing class, for the use of `what`.
    pub(super) fn instance(
        &mut self,
        class: ClassId,
        what: &str,
        line: u32,
    ) -> Checked<Expression> {
        if class == self.frame().class && self.frames[self.method_frame()].is_early {
            let name = what.split(' ').next_back().unwrap_or(what);
            let message =
                format!("cannot reference {name} before supertype constructor has been called");
            return reject(line, message);
        }
        self.enclosing_instance(class, what, line)
    }

    fn enclosing_instance(&mut self, class: ClassId, what: &str, line: u32) -> Checked<Expression> {
        let Some(this) = self.frames[self.method_frame()].this else {
            return from_static_context(line, what);
        };
        let mut instance = self.reach(this, line)?;
        while let Some(inner) = instance.ty.class().filter(|&inner| inner != class) {
            let Some(field) = self.model.classes[inner].outer_field else {
                return from_static_context(line, what);
            };
            instance = Kind::Field(Box::new(instance), field)
                .of(self.model.fields[field].ty.clone(), line);
        }
        Ok(instance)
    }

    pub(super) fn select(
        &mut self,
        target: &syntax::Expression,
        name: &Name,
        line: u32,
    ) -> Checked<Expression> {
        let qualifier = self.qualifier(target)?;
        let is_array = self.model.erase(qualifier.ty()).element().is_some();
        let ty = qualifier.ty().clone();
        let found = self.model.field_named(&ty, name, self.is_in_library());
        match (qualifier, found) {
            (Qualifier::Value(array), _) if is_array && &**name == "length" => {
                Ok(Kind::Length(Box::new(array)).of(Type::INT, line))
            }
            (Qualifier::Value(value) | Qualifier::Super(value), Some((field, owner))) => {
                self.field(Some(value), field, &owner, line)
            }
            (Qualifier::Type(_), Some((field, owner))) if self.model.fields[field].is(STATIC) => {
                self.field(None, field, &owner, line)
            }
            (_, Some(_)) => from_static_context(line, &format!("variable {name}")),
            (_, None) => {
                if self.model.methods_named(&ty, name, false).is_empty() {
                    self.model.decline_if_absent(&ty, name, line)?;
                }
                not_found(line, "variable", name)
            }
        }
    }

    fn field(
        &mut self,
        receiver: Option<Expression>,
        id: FieldId,
        owner: &Type,
        line: u32,
    ) -> Checked<Expression> {
        let field = &self.model.fields[id];
        field.usable.clone()?;
        self.check_access(field.class, field.flags, &field.name, line)?;
        let (class, declared) = (field.class, field.ty.clone());
        if !field.is(STATIC) {
            let owner = self.model.capture(owner);
            let ty = self.model.seen_from(&owner, &declared);
            let receiver = receiver.expect("an instance's field has a receiver");
            return Ok(match (self.constant_of(id), &receiver.kind) {
                (Some(constant), Kind::Local(_))
                    if receiver.ty.class() == Some(self.frame().class) =>
                {
                    Kind::Constant(constant).of(ty, line)
                }
                _ => Kind::Field(Box::new(receiver), id).of(ty, line),
            });
        }
        let kind = self.constant_of(id).map_or(Kind::Static(id), Kind::Constant);
        self.needs.extend(self.model.classes[class].initializer);
        Ok(after(receiver, kind.of(declared, line)))
    }

    pub(super) fn check_access(
        &self,
        class: ClassId,
        flags: Flags,
        name: &str,
        line: u32,
    ) -> Checked<()> {
        if let Some(level) = self.barrier(class, flags) {
            let owner = self.model.classes[class].name();
            return reject(line, format!("{name} has {level} access in {owner}"));
        }
        // The types of its members depend on those of the instance around it, which a type here lacks.
        let inner = &self.model.classes[class];
        if let (Nesting::Member, Some(outer), Some(_)) =
            (inner.nesting, inner.outer, inner.outer_field)
            && !self.model.classes[outer].parameters.is_empty()
            && self.model.enclosing(self.frame().class).all(|around| around != outer)
        {
            return decline(line, "Outer<T>.Inner");
        }
        Ok(())
    }

    /// The modifier that keeps a member from being used here.
    pub(super) fn barrier(&self, class: ClassId, flags: Flags) -> Option<&'static str> {
        let (model, here) = (&*self.model, self.frame().class);
        if self.is_in_library() {
            return None;
        }
        if flags & PRIVATE != 0 && model.outermost(class) != model.outermost(here) {
            return Some("private");
        }
        let is_guarded = flags & PROTECTED != 0 && model.classes[class].is_library;
        (is_guarded && !model.enclosing(here).any(|id| model.is_subclass(id, class)))
            .then_some("protected")
    }

    /// The value of a final field that javac would fill in where it is used.
    fn constant_of(&mut self, id: FieldId) -> Option<Constant> {
        const MAX_CHAIN: usize = 20;
        let field = &mut self.model.fields[id];
        if let Some(known) = &field.constant {
            return known.clone();
        }
        field.constant = Some(None);
        let (class, ty, is_final) = (field.class, field.ty.clone(), field.is(FINAL));
        let syntax = field.syntax.clone().filter(|_| is_final && self.frames.len() < MAX_CHAIN)?;
        let value = syntax.value.as_ref().filter(|value| may_be_constant(value))?;
        if ty.is_reference() && !self.model.is_known(&ty, "String") {
            return None;
        }
        let this = self.new_variable("this", self.model.own_type(class));
        let scope = self.model.classes[class].scope.with(Entry::Body(class));
        // The frames below are only counted: they belong to no class around this one.
        let blank =
            self.frames.iter().map(|_| Frame::new(usize::MAX, None, scope.clone())).collect();
        let frames = std::mem::replace(&mut self.frames, blank);
        let value = self
            .in_frame(Frame::new(class, Some(this), scope), |checker| checker.assigned(value, &ty));
        self.frames = frames;
        let Kind::Constant(constant) = value.ok()?.0.kind else { return None };
        self.model.fields[id].constant = Some(Some(constant.clone()));
        Some(constant)
    }
}

/// A static member, after the instance through which it was needlessly named.
pub fn after(receiver: Option<Expression>, value: Expression) -> Expression {
    match receiver {
        Some(receiver) if !matches!(receiver.kind, Kind::Local(_)) => {
            let (ty, line) = (value.ty.clone(), value.line);
            Kind::Then(Box::new(receiver), Box::new(value)).of(ty, line)
        }
        _ => value,
    }
}

fn may_be_constant(expression: &syntax::Expression) -> bool {
    use syntax::Kind::*;
    match &expression.kind {
        Number(..) | Text(_) => true,
        Parenthesized(operand) | Unary(_, operand) | Cast(_, operand) => may_be_constant(operand),
        Binary(_, left, right) => may_be_constant(left) && may_be_constant(right),
        Conditional(parts) => parts.iter().all(may_be_constant),
        _ => expression.path().is_some(),
    }
}
