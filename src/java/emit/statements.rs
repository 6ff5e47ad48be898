//! Instructions for statements.

use super::op::{Address, BLANK, Op, Register};
use super::{Emitter, Exit};
use crate::java::check::typed::{
    Catch, Expression, Loop, Statement, StatementKind, Switch, Target,
};

impl<'a> Emitter<'a> {
    pub(super) fn statement(&mut self, statement: &'a Statement) {
        use StatementKind::*;
        if self.is_too_large() {
            return;
        }
        let is_silent = matches!(
            statement.kind,
            Block(_) | Shared(_) | Labelled(..) | Try(..) | Loop(_) | Assert(_)
        );
        if !is_silent && statement.line != self.stepped {
            self.step(statement.line);
        }
        self.unstepped(statement);
    }

    fn step(&mut self, line: u32) {
        self.stepped = line;
        if self.has_steps {
            self.at(line);
            self.push(Op::Step);
        }
    }

    fn block(&mut self, statements: &'a [Statement]) {
        self.scoped(|emitter| statements.iter().for_each(|statement| emitter.statement(statement)));
    }

    fn unstepped(&mut self, statement: &'a Statement) {
        let line = statement.line;
        self.at(line);
        match &statement.kind {
            StatementKind::Block(statements) => self.block(statements),
            StatementKind::Shared(statements) => self.block(statements),
            StatementKind::Declare(variables) => {
                for (variable, value) in variables {
                    let register = self.reserve();
                    self.registers.insert(*variable, register);
                    match value {
                        Some(value) => self.compute(value, register),
                        None if self.has_steps => self.number(register, BLANK),
                        None => {}
                    }
                    self.show(*variable, register);
                }
            }
            StatementKind::Expression(expression) => self.effect(expression),
            StatementKind::Assert(_) => {}
            StatementKind::If(condition, then, otherwise) => {
                self.choose(condition, then, otherwise.as_deref())
            }
            StatementKind::Loop(repeated) => self.scoped(|emitter| emitter.repeat(repeated, line)),
            StatementKind::Switch(switch) => self.switch(switch, 0),
            StatementKind::Labelled(target, inner) => {
                self.leavable(*target, 0, |emitter, _| emitter.statement(inner))
            }
            StatementKind::Break(target) => self.jump(*target, false, None),
            StatementKind::Continue(target) => self.jump(*target, true, None),
            StatementKind::Yield(target, value) => self.jump(*target, false, Some(value)),
            StatementKind::Return(value) => self.scoped(|emitter| {
                let is_final = emitter.exits.iter().all(|exit| !matches!(exit, Exit::Finally(..)));
                let register = value.as_ref().map_or(0, |value| emitter.held(value, is_final));
                emitter.run_finally_blocks(0, &|emitter| emitter.leave(register, line));
            }),
            StatementKind::Throw(thrown) => self.scoped(|emitter| {
                let register = emitter.operand(thrown);
                emitter.if_null(thrown, || "Cannot throw exception".into());
                emitter.push(Op::Throw(register));
            }),
            StatementKind::Try(block, catches, None) => self.catching(block, catches),
            StatementKind::Try(block, catches, Some(finally)) => {
                self.ensuring(block, catches, finally)
            }
        }
    }

    pub(super) fn leave(&mut self, value: Register, line: u32) {
        self.at(line);
        if self.has_steps {
            self.push(Op::Leave(value));
        }
        self.push(Op::Return(value));
    }

    fn choose(
        &mut self,
        condition: &'a Expression,
        then: &'a Statement,
        otherwise: Option<&'a Statement>,
    ) {
        let (fails, end, line) = (self.label(), self.label(), self.stepped);
        self.branch(condition, false, fails);
        self.statement(then);
        if otherwise.is_some() {
            self.push(Op::Jump(end));
        }
        self.place_label(fails);
        self.stepped = line;
        otherwise.into_iter().for_each(|otherwise| self.statement(otherwise));
        self.place_label(end);
    }

    /// `emit` gets the label that `continue` goes to.
    fn leavable(&mut self, target: Target, value: Register, emit: impl FnOnce(&mut Self, Address)) {
        let (end, next) = (self.label(), self.label());
        self.exits.push(Exit::Target { target, end, next, value });
        self.scoped(|emitter| emit(emitter, next));
        self.exits.pop();
        self.place_label(end);
    }

    fn repeat(&mut self, repeated: &'a Loop, line: u32) {
        let (body, test) = (self.label(), self.label());
        let header = if repeated.tests_first { line } else { repeated.condition.line };
        if repeated.tests_first {
            self.step(header);
            repeated.start.iter().for_each(|statement| self.unstepped(statement));
            self.push(Op::Jump(test));
        }
        self.leavable(repeated.target, 0, |emitter, next| {
            emitter.place_label(body);
            emitter.scoped(|emitter| {
                repeated.advance.iter().for_each(|advance| emitter.unstepped(advance));
                emitter.statement(&repeated.body);
            });
            emitter.place_label(next);
            emitter.step(header);
            repeated.update.iter().for_each(|statement| emitter.unstepped(statement));
            emitter.place_label(test);
            emitter.branch(&repeated.condition, true, body);
        });
    }

    pub(super) fn switch(&mut self, switch: &'a Switch, value: Register) {
        self.leavable(switch.target, value, |emitter, end| {
            let selector = emitter.held(&switch.selector, false);
            emitter.registers.insert(switch.variable, selector);
            let labels: Vec<Address> = switch.cases.iter().map(|_| emitter.label()).collect();
            let mut otherwise = end;
            for (case, &label) in switch.cases.iter().zip(&labels) {
                case.tests.iter().for_each(|test| emitter.branch(test, true, label));
                otherwise = if case.tests.is_empty() { label } else { otherwise };
            }
            emitter.push(Op::Jump(otherwise));
            let visible = emitter.site.visible;
            for (case, label) in switch.cases.iter().zip(labels) {
                emitter.place_label(label);
                emitter.site.visible = visible;
                case.statements.iter().for_each(|statement| emitter.statement(statement));
                if !switch.falls_through {
                    emitter.push(Op::Jump(end));
                }
            }
            emitter.place_label(end);
        });
    }

    fn jump(&mut self, wanted: Target, continues: bool, result: Option<&'a Expression>) {
        for (depth, exit) in self.exits.clone().into_iter().enumerate() {
            if let Exit::Target { target, end, next, value } = exit
                && target == wanted
            {
                result.into_iter().for_each(|result| self.compute(result, value));
                self.run_finally_blocks(depth, &|emitter| {
                    emitter.push(Op::Jump(if continues { next } else { end }))
                });
            }
        }
    }

    /// Copies in the `finally` blocks of the exits from `depth` on, and then what `last` emits.
    fn run_finally_blocks(&mut self, depth: usize, last: &dyn Fn(&mut Self)) {
        let (exits, site) = (self.exits.clone(), self.site);
        while self.exits.len() > depth {
            if let Some(Exit::Finally(finally, outside)) = self.exits.pop() {
                self.site = outside;
                self.statement(finally);
            }
        }
        last(self);
        (self.exits, self.site) = (exits, site);
    }

    /// Emits a block whose exceptions come to what follows, and gives the register that holds one.
    fn guarded(&mut self, end: Address, emit: impl FnOnce(&mut Self)) -> Register {
        let (outer, handler) = (self.site.handler, self.label());
        self.site.handler = handler;
        emit(self);
        self.site.handler = outer;
        self.push(Op::Jump(end));
        self.place_label(handler);
        let thrown = self.reserve();
        self.push(Op::Caught(thrown));
        thrown
    }

    fn catching(&mut self, block: &'a Statement, catches: &'a [Catch]) {
        let end = self.label();
        self.scoped(|emitter| {
            let thrown = emitter.guarded(end, |emitter| emitter.statement(block));
            let (fits, labels) =
                (emitter.reserve(), Vec::from_iter(catches.iter().map(|_| emitter.label())));
            for (catch, &label) in catches.iter().zip(&labels) {
                for ty in &catch.types {
                    let shape = emitter.shape(ty);
                    emitter.push(Op::InstanceOf(fits, thrown, shape));
                    emitter.push(Op::IfNotEqualSmall(fits, 0, label));
                }
            }
            emitter.push(Op::Throw(thrown));
            for (catch, label) in catches.iter().zip(labels) {
                emitter.place_label(label);
                emitter.scoped(|emitter| {
                    emitter.show(catch.variable, thrown);
                    emitter.step(catch.line);
                    emitter.statement(&catch.body);
                });
                emitter.push(Op::Jump(end));
            }
        });
        self.place_label(end);
    }

    fn ensuring(&mut self, block: &'a Statement, catches: &'a [Catch], finally: &'a Statement) {
        let end = self.label();
        self.scoped(|emitter| {
            emitter.exits.push(Exit::Finally(finally, emitter.site));
            let thrown = emitter.guarded(end, |emitter| emitter.catching(block, catches));
            emitter.exits.pop();
            emitter.statement(finally);
            emitter.push(Op::Throw(thrown));
        });
        self.place_label(end);
        self.statement(finally);
    }
}
