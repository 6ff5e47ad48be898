//! Checks names and types as javac does, and turns syntax into [`typed`] code.

mod bodies;
mod calls;
mod conversions;
mod creation;
mod expressions;
mod functions;
mod names;
mod operators;
mod overloads;
mod solution;
mod statements;
mod switches;
pub mod typed;

pub use bodies::checked_body;
pub use solution::{Solution, check_solution};
use typed::{Expression, Kind, Target};

use super::model::{ClassId, MethodId, Model, Scope, Type, Variable, VariableId};
use super::problem::{Checked, Newer, not_found, reject};
use super::syntax::tree::{Name, TypeName};

struct Checker<'m> {
    model: &'m mut Model,
    /// The methods and lambdas around the code being checked, outermost first.
    frames: Vec<Frame>,
    /// The methods that the code checked so far may run.
    needs: Vec<MethodId>,
    newer: Vec<Newer>,
    targets: usize,
    /// Local classes that were created inside themselves, before their captures were all known.
    unfinished: Vec<(ClassId, Option<u32>)>,
}

struct Frame {
    class: ClassId,
    this: Option<VariableId>,
    scope: Scope,
    locals: Vec<VariableId>,
    bindings: Vec<VariableId>,
    exits: Vec<Exit>,
    /// `None` in an initializer, which cannot return.
    result: Option<Type>,
    /// For a lambda, the variables of enclosing frames that it uses, and where it first does.
    captures: Option<Vec<(VariableId, u32)>>,
    /// In a constructor or an initializer, which may assign final fields.
    initializes: bool,
    /// In an initializer, the first field that has not been declared yet.
    next_field: Option<usize>,
    /// In the arguments of `this(...)` or `super(...)`.
    is_early: bool,
    /// In code of our own writing, which may use what is private.
    is_trusted: bool,
}

/// A statement that can be left early.
struct Exit {
    target: Target,
    kind: ExitKind,
}

enum ExitKind {
    Loop,
    Switch,
    /// With the loop that it labels, if it does.
    Label(Name, Option<Target>),
    /// A switch expression, with the type that is wanted of it, or else the types that it yields.
    Value(Option<Type>, Vec<Type>),
}

impl Frame {
    fn new(class: ClassId, this: Option<VariableId>, scope: Scope) -> Self {
        Self {
            class,
            this,
            scope,
            locals: Vec::new(),
            bindings: Vec::new(),
            exits: Vec::new(),
            result: None,
            captures: None,
            initializes: false,
            next_field: None,
            is_early: false,
            is_trusted: false,
        }
    }
}

impl<'m> Checker<'m> {
    fn new(model: &'m mut Model) -> Self {
        let (frames, needs, newer, unfinished) = Default::default();
        Self { model, frames, needs, newer, targets: 0, unfinished }
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("code is in a frame")
    }

    /// The innermost frame that is no lambda's.
    fn method_frame(&self) -> usize {
        self.frames.iter().rposition(|frame| frame.captures.is_none()).unwrap_or(0)
    }

    fn in_frame<T>(
        &mut self,
        frame: Frame,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<(T, Frame)> {
        self.frames.push(frame);
        let result = check(self);
        let frame = self.frames.pop().expect("it was pushed above");
        Ok((result?, frame))
    }

    /// Forgets the names that `check` declares.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let (locals, scope) = (self.frame().locals.len(), self.frame().scope.clone());
        let result = check(self);
        self.frame_mut().locals.truncate(locals);
        self.frame_mut().scope = scope;
        result
    }

    fn is_in_library(&self) -> bool {
        self.frame().is_trusted || self.model.classes[self.frame().class].is_library
    }

    fn resolve(&mut self, name: &TypeName) -> Checked<Type> {
        let scope = self.frame().scope.clone();
        self.model.resolve(name, &scope)
    }

    fn new_variable(&mut self, name: &str, ty: Type) -> VariableId {
        let variable =
            Variable { name: name.into(), ty, is_final: false, constant: None, captured: None };
        self.model.variables.push(variable);
        self.model.variables.len() - 1
    }

    fn declare(&mut self, name: &Name, ty: Type, is_final: bool, line: u32) -> Checked<VariableId> {
        let mut visible = self.frames[self.method_frame()..].iter().flat_map(|frame| &frame.locals);
        if visible.any(|&variable| self.model.variables[variable].name == *name) {
            return reject(line, format!("variable {name} is already defined"));
        }
        let variable = self.new_variable(name, ty);
        self.model.variables[variable].is_final = is_final;
        self.frame_mut().locals.push(variable);
        Ok(variable)
    }

    /// A variable of the innermost frame.
    fn local(&self, variable: VariableId, line: u32) -> Expression {
        Kind::Local(variable).of(self.model.variables[variable].ty.clone(), line)
    }

    fn incompatible<T>(&self, from: &Type, to: &Type, line: u32) -> Checked<T> {
        let is_number = |ty: &Type| ty.primitive().is_some() && *ty != Type::BOOLEAN;
        let is_lossy = is_number(from) && is_number(to);
        let (from, to) = (self.model.show(from), self.model.show(to));
        if is_lossy {
            return reject(
                line,
                format!("incompatible types: possible lossy conversion from {from} to {to}"),
            );
        }
        reject(line, format!("incompatible types: {from} cannot be converted to {to}"))
    }

    fn note_newer(&mut self, feature: String, version: u32, line: u32) {
        if !self.is_in_library() {
            self.newer.push(Newer { line, feature, version });
        }
    }
}
