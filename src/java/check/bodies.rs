//! The bodies of methods, constructors and initializers.

use std::rc::Rc;

use super::typed::{Body, Expression, Kind, Statement, StatementKind};
use super::{Checker, Frame};
use crate::java::flow;
use crate::java::model::{ClassId, Entry, FieldId, MethodId, Model, VariableId};
use crate::java::problem::{Checked, reject};
use crate::java::syntax::tree::{
    self as syntax, ClassKind, FINAL, IMPLICIT, Member, NATIVE, STATIC,
};

/// What every constructor of a class does first, checked once.
pub struct Initializers {
    this: VariableId,
    statements: Rc<Vec<Statement>>,
    bindings: Vec<VariableId>,
}

/// A learner's methods are checked already. The library's are checked as each is first run.
pub fn checked_body(model: &mut Model, method: MethodId) -> Checked<Rc<Body>> {
    model.methods[method].usable.clone()?;
    if model.methods[method].body.is_none() {
        Checker::new(model).body(method, &mut None)?;
    }
    Ok(model.methods[method].body.clone().expect("it has just been checked"))
}

impl Checker<'_> {
    /// The methods of a class that have code, its static initializer first.
    pub(super) fn methods_with_code(&self, class: ClassId) -> Vec<MethodId> {
        let class = &self.model.classes[class];
        let mut methods = class.methods.clone();
        methods.retain(|&id| !self.model.methods[id].is(syntax::ABSTRACT | NATIVE));
        methods.sort_by_key(|&id| Some(id) != class.initializer);
        methods
    }

    pub(super) fn local_bodies(&mut self, class: ClassId) -> Checked<()> {
        self.model.classes[class].usable.clone()?;
        if !self.is_in_library() {
            self.model.validate(class)?;
        }
        let mut initializers = None;
        for method in self.methods_with_code(class) {
            self.model.methods[method].usable.clone()?;
            self.body(method, &mut initializers)?;
        }
        Ok(())
    }

    pub(super) fn body(
        &mut self,
        id: MethodId,
        initializers: &mut Option<Initializers>,
    ) -> Checked<()> {
        let method = self.model.methods[id].clone();
        let (class, line) = (method.class, method.line);
        let block = method.syntax.as_ref().and_then(|syntax| syntax.body.as_ref());
        if method.is_constructor() && initializers.is_none() {
            let this = self.new_variable("this", self.model.own_type(class));
            let (statements, frame) = self.initializers(class, Some(this))?;
            *initializers = Some(Initializers {
                this,
                statements: Rc::new(statements),
                bindings: frame.bindings,
            });
        }
        let shared = initializers.as_ref().filter(|_| method.is_constructor());
        let this = shared.map(|shared| shared.this);
        let this = this.or_else(|| {
            (!method.is(STATIC)).then(|| self.new_variable("this", self.model.own_type(class)))
        });
        let frame = Frame {
            result: Some(method.result.clone()),
            initializes: method.is_constructor(),
            is_trusted: method.is(IMPLICIT) && block.is_some(),
            bindings: shared.map_or(Vec::new(), |shared| shared.bindings.clone()),
            ..Frame::new(class, this, method.scope.clone())
        };
        let mut parameters = Vec::new();
        let (statements, frame) = if self.model.classes[class].initializer == Some(id) {
            self.initializers(class, None)?
        } else {
            self.in_frame(frame, |checker| {
                let written = method.syntax.iter().flat_map(|syntax| &syntax.parameters);
                for (parameter, ty) in written.zip(&method.parameters) {
                    let is_final = parameter.modifiers.flags & FINAL != 0;
                    parameters.push(checker.declare(
                        &parameter.name,
                        ty.clone(),
                        is_final,
                        parameter.line,
                    )?);
                }
                let written = block.map_or(&[][..], |block| &block.statements);
                match shared {
                    Some(shared) => checker.constructor(id, written, shared, &parameters),
                    None => checker.statements(written),
                }
            })?
        };
        let narrowed = self.narrowed(&parameters, &self.model.overridden_by(id));
        let is_library = self.model.classes[class].is_library;
        let body = Body {
            parameters: this.into_iter().chain(parameters).collect(),
            narrowed,
            bindings: frame.bindings,
            statements,
            end_line: block.map_or(line, |block| block.end_line),
            has_steps: !is_library && !method.is(IMPLICIT),
        };
        if !is_library && !frame.is_trusted {
            flow::analyse(self.model, id, &body)?;
        }
        self.model.methods[id].body = Some(Rc::new(body));
        Ok(())
    }

    /// The parameters that a caller of one of the overridden methods could pass anything as.
    pub(super) fn narrowed(
        &self,
        parameters: &[VariableId],
        overridden: &[MethodId],
    ) -> Vec<VariableId> {
        let is_narrowed = |&(at, &id): &(usize, &VariableId)| {
            let own = self.model.erase(&self.model.variables[id].ty);
            overridden.iter().any(|&base| self.model.erased_parameters(base)[at] != own)
        };
        parameters.iter().enumerate().filter(is_narrowed).map(|(_, &id)| id).collect()
    }

    fn constructor(
        &mut self,
        id: MethodId,
        written: &[syntax::Statement],
        shared: &Initializers,
        parameters: &[VariableId],
    ) -> Checked<Vec<Statement>> {
        let method = self.model.methods[id].clone();
        let (class, line) = (&self.model.classes[method.class], method.line);
        let is_record = class.syntax.kind == ClassKind::Record;
        let has_parent = !class.name().is_empty()
            && class.syntax.kind != ClassKind::Enum
            && class.superclass().is_some_and(|parent| parent != self.model.known("Object"));
        let (mut statements, mut rest, mut delegates) = (Vec::new(), written, false);
        if let Some(syntax::StatementKind::Expression(first)) =
            written.first().map(|first| &first.kind)
            && let syntax::Kind::Delegate { to_super, arguments } = &first.kind
        {
            statements.push(self.delegate(*to_super, arguments, first.line)?.statement());
            (rest, delegates) = (&written[1..], !to_super);
        } else if has_parent {
            statements.push(self.delegate(true, &[], line)?.statement());
        }
        if delegates && self.delegates_to(&statements[0], id) {
            return reject(line, "recursive constructor invocation");
        }
        if !delegates {
            statements.push(StatementKind::Shared(shared.statements.clone()).at(line));
        }
        statements.extend(self.statements(rest)?);
        if is_record && method.syntax.is_some_and(|syntax| syntax.is_compact) {
            for &parameter in parameters {
                let name = &self.model.variables[parameter].name;
                let found = self.model.field_named(&self.model.own_type(method.class), name, true);
                let value = self.local(parameter, line);
                statements.extend(
                    found.map(|(field, _)| self.first_value(field, Some(shared.this), value, line)),
                );
            }
        }
        Ok(statements)
    }

    fn delegates_to(&self, first: &Statement, constructor: MethodId) -> bool {
        let StatementKind::Expression(Expression { kind: Kind::Call(call), .. }) = &first.kind
        else {
            return false;
        };
        let next = &self.model.methods[call.method];
        let first = next
            .body
            .as_ref()
            .and_then(|body| body.statements.first())
            .filter(|_| next.is_constructor());
        call.method == constructor
            || first.is_some_and(|first| self.delegates_to(first, constructor))
    }

    fn first_value(
        &self,
        field: FieldId,
        this: Option<VariableId>,
        value: Expression,
        line: u32,
    ) -> Statement {
        let place = this.map_or(Kind::Static(field), |this| {
            Kind::Field(Box::new(self.local(this, line)), field)
        });
        let ty = self.model.fields[field].ty.clone();
        Kind::Assign(Box::new(place.of(ty.clone(), line)), Box::new(value)).of(ty, line).statement()
    }

    /// The first values of fields, and the blocks among them: the instance's, or else the static.
    fn initializers(
        &mut self,
        class: ClassId,
        this: Option<VariableId>,
    ) -> Checked<(Vec<Statement>, Frame)> {
        let syntax = self.model.classes[class].syntax.clone();
        let scope = self.model.classes[class].scope.with(Entry::Body(class));
        let scope = if this.is_some() { scope } else { scope.with(Entry::Static) };
        let mut fields = self.model.classes[class].fields.clone();
        fields.retain(|&field| self.model.fields[field].syntax.is_some());
        let mut fields = fields.into_iter().peekable();
        self.in_frame(Frame { initializes: true, ..Frame::new(class, this, scope) }, |checker| {
            let mut statements = Vec::new();
            for member in &syntax.members {
                checker.frame_mut().next_field = fields.peek().copied();
                match member {
                    Member::Initializer { is_static, block } if *is_static == this.is_none() => {
                        statements.push(checker.block(block, block.end_line)?);
                    }
                    Member::Field(written) => {
                        let id = fields.next().expect("each field was declared");
                        let field = &checker.model.fields[id];
                        let is_due = field.is(STATIC) == this.is_none() && field.usable.is_ok();
                        if let (Some(value), true) = (&written.value, is_due) {
                            let value = checker.assigned(value, &field.ty.clone())?;
                            statements.push(checker.first_value(id, this, value, written.line));
                        }
                    }
                    _ => {}
                }
            }
            Ok(statements)
        })
    }
}
