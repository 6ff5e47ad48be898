//! Calls of methods, and of one constructor by another.

use super::Checker;
use super::conversions::Open;
use super::names::{Qualifier, after};
use super::overloads::{Applied, Request};
use super::typed::{Call, Expression, Kind};
use crate::java::model::{Type, from_static_context};
use crate::java::problem::{Checked, reject};
use crate::java::syntax::tree::{self as syntax, ABSTRACT, CONSTRUCTOR, PROTECTED, STATIC};

impl Checker<'_> {
    pub(super) fn arguments(&mut self, arguments: &[syntax::Expression]) -> Checked<Vec<Open>> {
        let opened = arguments.iter().map(|argument| match self.open(argument)? {
            Open::Value(value, _) if value.ty == Type::Void => {
                reject(value.line, "'void' type not allowed here")
            }
            open => Ok(open),
        });
        opened.collect()
    }

    pub(super) fn call(&mut self, call: &syntax::Call, line: u32) -> Checked<Open> {
        let qualifier = call.target.as_ref().map(|target| self.qualifier(target)).transpose()?;
        let arguments = self.arguments(&call.arguments)?;
        let Some(qualifier) = qualifier else {
            return self.unqualified(&call.name, arguments, line);
        };
        let mut request = Request::new(qualifier.ty().clone(), &call.name, line);
        for name in &call.type_arguments {
            let scope = self.frame().scope.clone();
            request.type_arguments.push(self.model.reference(name, &scope)?);
        }
        self.invoke(qualifier, request, arguments)
    }

    /// A call with nothing before it goes to the nearest class that has a method of that name.
    fn unqualified(
        &mut self,
        name: &syntax::Name,
        arguments: Vec<Open>,
        line: u32,
    ) -> Checked<Open> {
        for class in self.model.enclosing(self.frame().class).collect::<Vec<_>>() {
            let request = Request::new(self.model.own_type(class), name, line);
            let members = self.candidates(&request);
            if members.is_empty() {
                self.model.decline_if_absent(&request.owner, name, line)?;
                continue;
            }
            let chosen = self.choose(&request, &members, &arguments)?;
            let method = chosen.member.method;
            let mut receiver = None;
            if !self.model.methods[method].is(STATIC) {
                receiver = Some(self.instance(
                    class,
                    &format!("method {}", self.model.show_method(method)),
                    line,
                )?);
            }
            return Ok(finish(receiver, self.apply(&request, chosen, arguments)?, false, line));
        }
        let mut request = Request::new(self.model.own_type(self.frame().class), name, line);
        let mut members = Vec::new();
        let owners = self.statically_imported(name, line);
        for owner in owners.iter().flatten() {
            let mut found = self.model.methods_named(owner, name, false);
            found.retain(|member| self.model.methods[member.method].is(STATIC));
            if found.is_empty() {
                self.model.decline_if_absent(owner, name, line)?;
            } else {
                request.owner = owner.clone();
            }
            members.extend(found);
        }
        if members.is_empty() {
            owners.into_iter().try_for_each(|owner| owner.map(drop))?;
        }
        let chosen = self.choose(&request, &members, &arguments)?;
        Ok(finish(None, self.apply(&request, chosen, arguments)?, false, line))
    }

    pub(super) fn invoke(
        &mut self,
        qualifier: Qualifier,
        request: Request,
        arguments: Vec<Open>,
    ) -> Checked<Open> {
        let line = request.line;
        let chosen = self.choose(&request, &self.candidates(&request), &arguments)?;
        let mut applied = self.apply(&request, chosen, arguments)?;
        let (method, name) =
            (&self.model.methods[applied.method], self.model.show_method(applied.method));
        let is_array = self.model.erase(&request.owner).element().is_some();
        match qualifier {
            Qualifier::Type(_) if method.is(STATIC) => Ok(finish(None, applied, false, line)),
            Qualifier::Type(_) => from_static_context(line, &format!("method {name}")),
            Qualifier::Value(_)
                if method.is(STATIC) && self.model.classes[method.class].is_interface() =>
            {
                reject(line, "illegal static interface method call")
            }
            Qualifier::Value(value) | Qualifier::Super(value) if method.is(STATIC) => {
                let open = finish(None, applied, false, line);
                let call = self.close(open)?;
                Ok(after(Some(value), call).into())
            }
            Qualifier::Super(_) if method.is(ABSTRACT) => {
                reject(line, format!("abstract method {name} cannot be accessed directly"))
            }
            Qualifier::Super(this) => Ok(finish(Some(this), applied, true, line)),
            Qualifier::Value(array) if is_array && request.name == "clone" => {
                (applied.method, applied.result) =
                    (self.model.known_method("Object", "copy"), request.owner);
                Ok(finish(Some(array), applied, false, line))
            }
            Qualifier::Value(value) => {
                let is_own = |class| self.model.ancestor(&value.ty, class).is_some();
                let is_guarded =
                    method.is(PROTECTED) && self.model.classes[method.class].is_library;
                if is_guarded
                    && !self.is_in_library()
                    && !self.model.enclosing(self.frame().class).any(is_own)
                {
                    return reject(
                        line,
                        format!(
                            "{name} has protected access in {}",
                            self.model.classes[method.class].name()
                        ),
                    );
                }
                Ok(finish(Some(value), applied, false, line))
            }
        }
    }

    /// A call that the language makes, such as a for-each's `iterator()`.
    pub(super) fn call_on(
        &mut self,
        receiver: Expression,
        name: &str,
        arguments: Vec<Open>,
    ) -> Checked<Expression> {
        let request = Request::new(receiver.ty.clone(), name, receiver.line);
        let open = self.invoke(Qualifier::Value(self.verified(receiver)), request, arguments)?;
        self.close(open)
    }

    /// `this(...)` or `super(...)`.
    pub(super) fn delegate(
        &mut self,
        to_super: bool,
        arguments: &[syntax::Expression],
        line: u32,
    ) -> Checked<Expression> {
        let class = self.frame().class;
        let this = self.this(None, line)?;
        let owner = if to_super {
            self.model.classes[class].supertypes()[0].clone()
        } else {
            this.ty.clone()
        };
        self.frame_mut().is_early = true;
        let arguments = self.arguments(arguments)?;
        let request = Request::new(owner, CONSTRUCTOR, line);
        let chosen = self.choose(&request, &self.candidates(&request), &arguments)?;
        let applied = Applied { result: Type::Void, ..self.apply(&request, chosen, arguments)? };
        let call = self.close(finish(Some(this), applied, true, line));
        self.frame_mut().is_early = false;
        call
    }
}

fn finish(receiver: Option<Expression>, applied: Applied, is_exact: bool, line: u32) -> Open {
    let Applied { method, arguments, result, jobs } = applied;
    let arguments = receiver.into_iter().chain(arguments).collect();
    Open::Value(Kind::Call(Box::new(Call { method, arguments, is_exact })).of(result, line), jobs)
}
