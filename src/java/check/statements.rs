//! Statements.

use super::expressions::bindings;
use super::typed::{Catch, Expression, Kind, Loop, Statement, StatementKind as Typed, Target};
use super::{Checker, Exit, ExitKind};
use crate::java::model::{Bound, Entry, Type, VariableId, check_modifiers};
use crate::java::number::Operator;
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{self as syntax, FINAL, Name, StatementKind as Syntax};

impl Checker<'_> {
    pub(super) fn statements(
        &mut self,
        statements: &[syntax::Statement],
    ) -> Checked<Vec<Statement>> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    pub(super) fn block(&mut self, block: &syntax::Block, line: u32) -> Checked<Statement> {
        Ok(Typed::Block(self.scoped(|checker| checker.statements(&block.statements))?).at(line))
    }

    fn statement(&mut self, statement: &syntax::Statement) -> Checked<Statement> {
        let line = statement.line;
        let kind = match &statement.kind {
            Syntax::Block(block) => return self.block(block, line),
            Syntax::Variables(all) => all
                .iter()
                .map(|it| self.local_variable(it))
                .collect::<Checked<_>>()
                .map(Typed::Declare),
            Syntax::Class(class) => self.local_class(class, None).map(|(class, _)| {
                self.frame_mut().scope = self.frame().scope.with(Entry::LocalClass(class));
                Typed::Block(Vec::new())
            }),
            Syntax::Expression(expression) => self.effect(expression).map(Typed::Expression),
            Syntax::If(condition, then, otherwise) => {
                self.if_statement(condition, then, otherwise.as_deref())
            }
            Syntax::Loop { .. } | Syntax::ForEach(..) => {
                self.scoped(|checker| checker.any_loop(statement))
            }
            Syntax::Switch(switch) => {
                self.switch(switch, ExitKind::Switch).map(|it| Typed::Switch(Box::new(it.0)))
            }
            Syntax::Labelled(label, inner) => self.labelled(label, inner, line),
            Syntax::Break(label) => self.exit(label.as_ref(), false, line).map(Typed::Break),
            Syntax::Continue(label) => self.exit(label.as_ref(), true, line).map(Typed::Continue),
            Syntax::Yield(value) => self.yielding(value),
            Syntax::Return(value) => self.returning(value.as_ref(), line).map(Typed::Return),
            Syntax::Throw(thrown) => {
                self.assigned(thrown, &self.model.known_type("Throwable")).map(Typed::Throw)
            }
            Syntax::Assert(condition, detail) => self.assertion(condition, detail.as_ref()),
            Syntax::Try(block, catches, finally) => {
                self.try_statement(block, catches, finally.as_ref(), line)
            }
            Syntax::Unsupported(what) => decline(line, *what),
        };
        Ok(kind?.at(line))
    }

    fn local_variable(
        &mut self,
        variable: &syntax::Variable,
    ) -> Checked<(VariableId, Option<Expression>)> {
        let syntax::Variable { modifiers, ty, name, value, line } = variable;
        check_modifiers(modifiers.flags, FINAL, *line)?;
        let is_final = modifiers.flags & FINAL != 0;
        let (id, value) = if ty.is_var() {
            let is_typed = |it: &&syntax::Expression| {
                !matches!(
                    it.kind,
                    syntax::Kind::ArrayOf(None, _) | syntax::Kind::Null | syntax::Kind::Lambda(_)
                )
            };
            let Some(value) = value.as_ref().filter(is_typed) else {
                return reject(*line, format!("cannot infer type for local variable {name}"));
            };
            let value = self.value(value)?;
            (
                self.declare(name, self.denotable(&value.ty), is_final, *line)?,
                Some(self.verified(value)),
            )
        } else {
            let ty = self.resolve(ty)?;
            let id = self.declare(name, ty.clone(), is_final, *line)?;
            (id, value.as_ref().map(|value| self.assigned(value, &ty)).transpose()?)
        };
        if let Some(Expression { kind: Kind::Constant(constant), ty, .. }) = &value
            && is_final
            && *ty == self.model.variables[id].ty
        {
            self.model.variables[id].constant = Some(constant.clone());
        }
        Ok((id, value))
    }

    /// The type for a `var`: one without captures, so that other values can be assigned to it.
    fn denotable(&self, ty: &Type) -> Type {
        let upper = |ty: &Type| match ty {
            Type::Parameter(id) if self.model.parameters[*id].name.contains('?') => {
                Some(self.model.parameters[*id].upper[0].clone())
            }
            _ => None,
        };
        let argument = |ty: &Type| {
            upper(ty).map_or(ty.clone(), |bound| Type::Wildcard(Bound::Upper, bound.into()))
        };
        match ty {
            Type::Class(class, arguments) => {
                Type::Class(*class, arguments.iter().map(argument).collect())
            }
            _ => upper(ty).unwrap_or(ty.clone()),
        }
    }

    fn if_statement(
        &mut self,
        condition: &syntax::Expression,
        then: &syntax::Statement,
        otherwise: Option<&syntax::Statement>,
    ) -> Checked<Typed> {
        let condition = self.assigned(condition, &Type::BOOLEAN)?;
        let mut arm = |statement, holds| {
            self.given(&condition, holds, |checker| checker.statement(statement).map(Box::new))
        };
        let (then, otherwise) =
            (arm(then, true)?, otherwise.map(|statement| arm(statement, false)).transpose()?);
        let (then_leaves, otherwise_leaves) =
            (leaves(&then), otherwise.as_deref().is_some_and(leaves));
        if then_leaves != otherwise_leaves {
            self.frame_mut().locals.extend(bindings(&condition, otherwise_leaves));
        }
        Ok(Typed::If(condition, then, otherwise))
    }

    pub(super) fn with_exit<T>(
        &mut self,
        kind: ExitKind,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<(T, Exit)> {
        self.targets += 1;
        let target = self.targets;
        self.frame_mut().exits.push(Exit { target, kind });
        let result = check(self);
        let exit = self.frame_mut().exits.pop().expect("it was pushed above");
        Ok((result?, exit))
    }

    fn any_loop(&mut self, statement: &syntax::Statement) -> Checked<Typed> {
        let (mut made, exit) = self.with_exit(ExitKind::Loop, |checker| match &statement.kind {
            Syntax::ForEach(variable, items, body) => checker.for_each(variable, items, body),
            Syntax::Loop { start, condition, update, body, tests_first } => {
                let start = checker.statements(start)?;
                let condition = match condition {
                    Some(condition) => checker.assigned(condition, &Type::BOOLEAN)?,
                    None => Expression::number(1, Type::BOOLEAN, statement.line),
                };
                let rest = |checker: &mut Self| {
                    Ok((checker.statements(update)?, checker.statement(body)?))
                };
                let (update, body) = if *tests_first {
                    checker.given(&condition, true, rest)?
                } else {
                    rest(checker)?
                };
                Ok(Loop {
                    target: 0,
                    start,
                    condition,
                    advance: None,
                    body,
                    update,
                    tests_first: *tests_first,
                })
            }
            _ => unreachable!("only loops come here"),
        })?;
        made.target = exit.target;
        Ok(Typed::Loop(Box::new(made)))
    }

    fn for_each(
        &mut self,
        variable: &syntax::Variable,
        items: &syntax::Expression,
        body: &syntax::Statement,
    ) -> Checked<Loop> {
        let (items, line) = (self.value(items)?, items.line);
        let (mut start, mut update) = (Vec::new(), Vec::new());
        let mut hold = |checker: &mut Self, value: Expression| {
            let variable = checker.new_variable("", value.ty.clone());
            start.push(Typed::Declare(vec![(variable, Some(checker.verified(value)))]).at(line));
            variable
        };
        let (condition, item) = if let Some(element) =
            self.model.upper_bounds(&items.ty)[0].element()
        {
            let array = hold(self, items);
            let length = hold(self, self.local(array, line).wrap(Kind::Length, Type::INT));
            let index = hold(self, Expression::number(0, Type::INT, line));
            let read = |variable| Box::new(self.local(variable, line));
            let next = Kind::Binary(
                Operator::Add,
                read(index),
                Box::new(Expression::number(1, Type::INT, line)),
            );
            update.push(
                Kind::Assign(read(index), Box::new(next.of(Type::INT, line)))
                    .of(Type::INT, line)
                    .statement(),
            );
            let condition =
                Kind::Binary(Operator::Less, read(index), read(length)).of(Type::BOOLEAN, line);
            (condition, Kind::Element(read(array), read(index)).of(element.clone(), line))
        } else if self.model.ancestor(&items.ty, self.model.known("Iterable")).is_some() {
            let iterator = self.call_on(items, "iterator", Vec::new())?;
            let iterator = hold(self, iterator);
            let mut call = |name| self.call_on(self.local(iterator, line), name, Vec::new());
            (call("hasNext")?, call("next")?)
        } else {
            let found = self.model.show(&items.ty);
            return reject(
                line,
                format!(
                    "for-each not applicable to expression type\n  required: array or java.lang.Iterable\n  found:    {found}"
                ),
            );
        };
        let ty = if variable.ty.is_var() {
            self.denotable(&item.ty)
        } else {
            self.resolve(&variable.ty)?
        };
        let item = self.assign(item.into(), &ty)?;
        let variable =
            self.declare(&variable.name, ty, variable.modifiers.flags & FINAL != 0, variable.line)?;
        let advance = Some(Typed::Declare(vec![(variable, Some(item))]).at(line));
        Ok(Loop {
            target: 0,
            start,
            condition,
            advance,
            body: self.statement(body)?,
            update,
            tests_first: true,
        })
    }

    fn labelled(&mut self, label: &Name, inner: &syntax::Statement, line: u32) -> Checked<Typed> {
        if self
            .frame()
            .exits
            .iter()
            .any(|exit| matches!(&exit.kind, ExitKind::Label(other, _) if other == label))
        {
            return reject(line, format!("label {label} already in use"));
        }
        // A loop takes the target after the label's own.
        let next = matches!(inner.kind, Syntax::Loop { .. } | Syntax::ForEach(..))
            .then_some(self.targets + 2);
        let (inner, exit) = self
            .with_exit(ExitKind::Label(label.clone(), next), |checker| checker.statement(inner))?;
        Ok(Typed::Labelled(exit.target, Box::new(inner)))
    }

    fn exit(&self, label: Option<&Name>, continues: bool, line: u32) -> Checked<Target> {
        for Exit { target, kind } in self.frame().exits.iter().rev() {
            match (kind, label) {
                (ExitKind::Value(..), _) => {
                    return reject(line, "attempt to jump out of a switch expression");
                }
                (ExitKind::Loop, None) => return Ok(*target),
                (ExitKind::Switch, None) if !continues => return Ok(*target),
                (ExitKind::Label(name, labelled), Some(label)) if name == label => {
                    let target = if continues { *labelled } else { Some(*target) };
                    return target
                        .map_or_else(|| reject(line, format!("not a loop label: {label}")), Ok);
                }
                _ => {}
            }
        }
        match label {
            Some(label) => reject(line, format!("undefined label: {label}")),
            None if continues => reject(line, "continue outside of loop"),
            None => reject(line, "break outside switch or loop"),
        }
    }

    fn returning(
        &mut self,
        value: Option<&syntax::Expression>,
        line: u32,
    ) -> Checked<Option<Expression>> {
        if self.frame().exits.iter().any(|exit| matches!(exit.kind, ExitKind::Value(..))) {
            return reject(line, "attempt to return out of a switch expression");
        }
        match (self.frame().result.clone(), value) {
            (None, _) => reject(line, "return outside method"),
            (Some(Type::Void), None) => Ok(None),
            (Some(Type::Void), Some(_)) => {
                reject(line, "incompatible types: unexpected return value")
            }
            (Some(_), None) => reject(line, "incompatible types: missing return value"),
            (Some(result), Some(value)) => self.assigned(value, &result).map(Some),
        }
    }

    fn assertion(
        &mut self,
        condition: &syntax::Expression,
        detail: Option<&syntax::Expression>,
    ) -> Checked<Typed> {
        let mut parts = vec![self.assigned(condition, &Type::BOOLEAN)?];
        parts.extend(detail.map(|detail| self.value(detail)).transpose()?);
        Ok(Typed::Assert(parts))
    }

    fn try_statement(
        &mut self,
        block: &syntax::Block,
        catches: &[syntax::Catch],
        finally: Option<&syntax::Block>,
        line: u32,
    ) -> Checked<Typed> {
        let block = Box::new(self.block(block, line)?);
        let throwable = self.model.known_type("Throwable");
        let (mut typed, mut caught) = (Vec::new(), Vec::<Type>::new());
        for syntax::Catch { flags, types, name, block, line } in catches {
            let types = types.iter().map(|name| self.resolve(name)).collect::<Checked<Vec<_>>>()?;
            for ty in &types {
                if !self.model.is_instance(ty, &throwable) {
                    return self.incompatible(ty, &throwable, *line);
                }
                if caught.iter().any(|earlier| self.model.is_instance(ty, earlier)) {
                    return reject(
                        *line,
                        format!("exception {} has already been caught", self.model.show(ty)),
                    );
                }
                if types.iter().any(|other| other != ty && self.model.is_instance(other, ty)) {
                    return reject(
                        *line,
                        "Alternatives in a multi-catch statement cannot be related by subclassing",
                    );
                }
            }
            caught.extend(types.clone());
            let ty = self.model.least_upper_bound(&types);
            typed.push(self.scoped(|checker| {
                let variable =
                    checker.declare(name, ty, flags & FINAL != 0 || types.len() > 1, *line)?;
                Ok(Catch { types, variable, body: checker.block(block, *line)?, line: *line })
            })?);
        }
        let finally = finally.map(|block| self.block(block, line).map(Box::new)).transpose()?;
        Ok(Typed::Try(block, typed, finally))
    }
}

/// Whether it plainly never reaches its end.
fn leaves(statement: &Statement) -> bool {
    match &statement.kind {
        Typed::Block(statements) => statements.last().is_some_and(leaves),
        Typed::If(_, then, Some(otherwise)) => leaves(then) && leaves(otherwise),
        Typed::Break(_)
        | Typed::Continue(_)
        | Typed::Yield(..)
        | Typed::Return(_)
        | Typed::Throw(_) => true,
        _ => false,
    }
}
