//! How each statement passes control on (JLS 14.22 and 16.2).

use std::mem::{replace, take};

use super::{Flow, Jump, Place, State};
use crate::java::check::typed::{Catch, Kind, Loop, Statement, StatementKind, Switch};
use crate::java::model::Type;
use crate::java::problem::{Checked, reject};

impl Flow<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Checked<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Checked<()> {
        if !self.state.is_reachable {
            return reject(statement.line, "unreachable statement");
        }
        match &statement.kind {
            StatementKind::Block(statements) => self.statements(statements)?,
            StatementKind::Shared(statements) => self.statements(statements)?,
            StatementKind::Declare(variables) => {
                for (variable, value) in variables {
                    let place = Place::Local(*variable);
                    self.declare_blank(place);
                    if let Some(value) = value {
                        self.expression(value)?;
                        self.blanks.retain(|blank| *blank != place);
                        self.state.maybe_blank.remove(&place);
                    }
                }
            }
            StatementKind::Expression(expression) => self.expression(expression)?,
            StatementKind::Assert(parts) => {
                let skipped = self.state.clone();
                parts.iter().try_for_each(|part| self.expression(part))?;
                self.state.join(skipped);
            }
            StatementKind::If(condition, then, otherwise) => {
                let fails;
                (self.state, fails) = self.condition(condition)?;
                self.statement(then)?;
                let after = replace(&mut self.state, fails);
                otherwise.iter().try_for_each(|otherwise| self.statement(otherwise))?;
                self.state.join(after);
            }
            StatementKind::Loop(repeated) => self.repeat(repeated)?,
            StatementKind::Switch(switch) => self.switch(switch, false)?,
            StatementKind::Labelled(target, inner) => {
                self.statement(inner)?;
                self.land(Jump::Break(*target));
            }
            StatementKind::Break(target) => self.jump(Jump::Break(*target)),
            StatementKind::Continue(target) => self.jump(Jump::Continue(*target)),
            StatementKind::Yield(target, value) => {
                self.expression(value)?;
                self.jump(Jump::Break(*target));
            }
            StatementKind::Return(value) => {
                value.iter().try_for_each(|value| self.expression(value))?;
                self.jump(Jump::Return(statement.line));
            }
            StatementKind::Throw(thrown) => {
                self.expression(thrown)?;
                let again = self
                    .caught
                    .iter()
                    .find(|it| matches!(thrown.kind, Kind::Local(id) if id == it.0));
                let types = again.map_or(vec![self.model.settled(&thrown.ty)], |it| it.1.clone());
                self.may_throw(&types, statement.line);
                self.state = State::default();
            }
            StatementKind::Try(block, catches, finally) => {
                self.attempt(block, catches, finally.as_deref())?
            }
        }
        Ok(())
    }

    fn repeat(&mut self, repeated: &Loop) -> Checked<()> {
        self.statements(&repeated.start)?;
        let (outside, first) = (self.blanks.len(), self.assignments.len());
        let test = |flow: &mut Self| -> Checked<State> {
            let (holds, mut fails) = flow.condition(&repeated.condition)?;
            flow.state = holds;
            flow.state.is_reachable &= repeated.condition.as_number() != Some(0);
            fails.is_reachable &= repeated.condition.as_number() != Some(1);
            Ok(fails)
        };
        let mut end = if repeated.tests_first { test(self)? } else { State::default() };
        repeated.advance.iter().chain([&repeated.body]).try_for_each(|it| self.statement(it))?;
        self.land(Jump::Continue(repeated.target));
        if !repeated.tests_first {
            end = test(self)?;
        }
        // An update is no error even where nothing reaches it.
        self.state.is_reachable = true;
        self.statements(&repeated.update)?;

        for &(place, line) in &self.assignments[first..] {
            if self.blanks[..outside].contains(&place) && self.state.maybe_assigned.contains(&place)
            {
                self.reassign(
                    place,
                    line,
                    format!("variable {} might be assigned in loop", self.name_of(place)),
                )?;
            }
        }
        end.maybe_assigned.append(&mut self.state.maybe_assigned);
        self.state = end;
        self.land(Jump::Break(repeated.target));
        Ok(())
    }

    pub(super) fn switch(&mut self, switch: &Switch, has_value: bool) -> Checked<()> {
        self.expression(&switch.selector)?;
        let mut entry = take(&mut self.state);
        for (at, case) in switch.cases.iter().enumerate() {
            self.state.join(entry.clone());
            self.statements(&case.statements)?;
            // A later case is in the scope of these, and skips their first values.
            for statement in &case.statements {
                if let StatementKind::Declare(variables) = &statement.kind {
                    entry.maybe_blank.extend(variables.iter().map(|it| Place::Local(it.0)));
                }
            }
            if !switch.falls_through || at + 1 == switch.cases.len() {
                if has_value && self.state.is_reachable {
                    return reject(
                        switch.end_line,
                        "switch expression completes without providing a value",
                    );
                }
                self.jump(Jump::Break(switch.target));
            }
        }
        if !has_value && switch.cases.iter().all(|case| !case.tests.is_empty()) {
            self.state.join(entry);
        }
        self.land(Jump::Break(switch.target));
        self.state.is_reachable |= has_value;
        Ok(())
    }

    fn attempt(
        &mut self,
        block: &Statement,
        catches: &[Catch],
        finally: Option<&Statement>,
    ) -> Checked<()> {
        let (before, first, jumps) = (self.state.clone(), self.assignments.len(), self.jumps.len());
        let earlier = take(&mut self.thrown);
        // An exception can leave the block at any point.
        let interrupted = |flow: &Self| {
            let mut state = before.clone();
            state.maybe_assigned.extend(flow.assignments[first..].iter().map(|it| it.0));
            state
        };
        self.statement(block)?;
        let (entry, all) = (interrupted(self), take(&mut self.thrown));
        let (mut end, mut uncaught) = (take(&mut self.state), all.clone());
        for catch in catches {
            catch.types.iter().try_for_each(|ty| self.check_catchable(ty, &all, catch.line))?;
            let is_caught = |it: &mut (Type, u32)| {
                catch.types.iter().any(|ty| self.model.is_instance(&it.0, ty))
            };
            let caught = uncaught.extract_if(.., is_caught).map(|it| it.0).collect();
            self.caught.push((catch.variable, caught));
            self.state = entry.clone();
            self.statement(&catch.body)?;
            end.join(take(&mut self.state));
        }
        uncaught.append(&mut self.thrown);

        if let Some(finally) = finally {
            self.state = interrupted(self);
            let mut crossing = self.jumps.split_off(jumps);
            self.statement(finally)?;
            if !self.state.is_reachable {
                (end, crossing, uncaught) = Default::default();
            }
            for state in crossing.iter_mut().map(|it| &mut it.1).chain([&mut end]) {
                state.maybe_blank.retain(|place| self.state.maybe_blank.contains(place));
                state.maybe_assigned.extend(&self.state.maybe_assigned);
            }
            self.jumps.extend(crossing);
        }
        self.state = end;
        self.thrown = [earlier, uncaught, take(&mut self.thrown)].concat();
        Ok(())
    }

    fn check_catchable(&self, ty: &Type, thrown: &[(Type, u32)], line: u32) -> Checked<()> {
        let model = self.model;
        let is_related =
            |other: &Type| model.is_instance(other, ty) || model.is_instance(ty, other);
        if is_related(&model.known_type("RuntimeException"))
            || !model.is_checked(ty)
            || thrown.iter().any(|it| is_related(&it.0))
        {
            return Ok(());
        }
        reject(
            line,
            format!(
                "exception {} is never thrown in body of corresponding try statement",
                model.show(ty)
            ),
        )
    }
}
