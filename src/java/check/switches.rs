//! `switch`, as a statement and as an expression.

use super::typed::{Case, Constant, Expression, Kind, StatementKind, Switch};
use super::{Checker, ExitKind};
use crate::java::model::{ClassId, Type, VariableId};
use crate::java::number::{Operator, Primitive};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{self as syntax, ClassKind, IMPLICIT, Name};

impl Checker<'_> {
    /// Also gives how it was left, and whether its cases cover every value.
    pub(super) fn switch(
        &mut self,
        switch: &syntax::Switch,
        kind: ExitKind,
    ) -> Checked<(Switch, ExitKind, bool)> {
        let selector = self.value(&switch.selector)?;
        let (ty, line) = (self.model.erase(&selector.ty), selector.line);
        let constants = ty.class().and_then(|class| self.enum_constants(class));
        let selector = match self.model.unboxed(&ty) {
            Some(small) if small.is_integral() && small <= Primitive::Int => {
                self.coerce(selector, &Type::Primitive(small))
            }
            Some(_) => return self.incompatible(&ty, &Type::INT, line),
            None if constants.is_some() => self.call_on(selector, "ordinal", Vec::new())?,
            None if self.model.is_known(&ty, "String") => self.verified(selector),
            None => return decline(line, "a pattern in switch (Java 21)"),
        };
        let variable = self.new_variable("", selector.ty.clone());
        let mut seen: Vec<Option<Constant>> = Vec::new();
        let mut check_case = |checker: &mut Self, case: &syntax::Case| {
            let mut tests = Vec::new();
            let mut keys = if case.labels.is_empty() { vec![None] } else { Vec::new() };
            for label in &case.labels {
                let (key, test) = checker.label(label, variable, constants.as_deref())?;
                keys.push(Some(key));
                tests.push(test);
            }
            for key in keys {
                if seen.contains(&key) {
                    return reject(
                        case.line,
                        format!(
                            "duplicate {} label",
                            if key.is_some() { "case" } else { "default" }
                        ),
                    );
                }
                seen.push(key);
            }
            Ok(Case { tests, statements: checker.statements(&case.statements)? })
        };
        let (cases, exit) = self.with_exit(kind, |checker| {
            checker.scoped(|checker| {
                switch.cases.iter().map(|case| check_case(checker, case)).collect()
            })
        })?;
        let is_complete =
            seen.contains(&None) || constants.is_some_and(|all| all.len() == seen.len());
        let (falls_through, end_line) = (!switch.has_arrows, switch.end_line);
        Ok((
            Switch { target: exit.target, variable, selector, cases, falls_through, end_line },
            exit.kind,
            is_complete,
        ))
    }

    fn enum_constants(&self, class: ClassId) -> Option<Vec<Name>> {
        let class = &self.model.classes[class];
        let fields = class.fields.iter().map(|&field| &self.model.fields[field]);
        let names = fields.filter(|field| field.is(IMPLICIT)).map(|field| field.name.clone());
        (class.syntax.kind == ClassKind::Enum).then(|| names.collect())
    }

    /// Its value, and the test of the selector against that.
    fn label(
        &mut self,
        label: &syntax::Expression,
        selector: VariableId,
        constants: Option<&[Name]>,
    ) -> Checked<(Constant, Expression)> {
        let line = label.line;
        let selector = self.local(selector, line);
        let value = match (constants, &label.kind) {
            (None, _) => self.assigned(label, &selector.ty)?,
            (Some(all), syntax::Kind::Name(name)) if all.contains(name) => Expression::number(
                all.iter().take_while(|other| *other != name).count() as i64,
                Type::INT,
                line,
            ),
            _ => {
                return reject(
                    line,
                    "an enum switch case label must be the unqualified name of an enumeration constant",
                );
            }
        };
        let Kind::Constant(key) = &value.kind else {
            return reject(line, "constant expression required");
        };
        let key = key.clone();
        let test = match key {
            Constant::Text(_) => self.call_on(selector, "equals", vec![value.into()])?,
            Constant::Number(_) => self.operate(Operator::Equal, selector, value, line)?,
        };
        Ok((key, test))
    }

    pub(super) fn switch_value(
        &mut self,
        syntax: &syntax::Switch,
        wanted: Option<&Type>,
        line: u32,
    ) -> Checked<Expression> {
        let (switch, exit, is_complete) =
            self.switch(syntax, ExitKind::Value(wanted.cloned(), Vec::new()))?;
        if !is_complete {
            return reject(line, "the switch expression does not cover all possible input values");
        }
        let ExitKind::Value(_, mut yielded) = exit else {
            unreachable!("it is the exit given above")
        };
        yielded.dedup();
        let ty = match (wanted, &yielded[..]) {
            (_, []) => {
                return reject(line, "switch expression does not have any result expressions");
            }
            (Some(ty), _) | (None, [ty]) => ty.clone(),
            (None, all)
                if all.iter().all(|ty| ty.is_reference() && self.model.unboxed(ty).is_none()) =>
            {
                self.model.least_upper_bound(all)
            }
            _ => return decline(line, "a switch expression whose cases differ in type"),
        };
        Ok(Kind::Switch(Box::new(switch)).of(ty, line))
    }

    pub(super) fn yielding(&mut self, value: &syntax::Expression) -> Checked<StatementKind> {
        let mut exits = self.frame().exits.iter().enumerate().rev();
        let found = exits.find_map(|(at, exit)| match &exit.kind {
            ExitKind::Value(wanted, _) => Some((at, exit.target, wanted.clone())),
            _ => None,
        });
        let Some((at, target, wanted)) = found else {
            return reject(value.line, "yield outside of switch expression");
        };
        let value = match wanted {
            Some(wanted) => self.assigned(value, &wanted)?,
            None => self.value(value).map(|value| self.verified(value))?,
        };
        if let ExitKind::Value(_, yielded) = &mut self.frame_mut().exits[at].kind {
            yielded.push(value.ty.clone());
        }
        Ok(StatementKind::Yield(target, value))
    }
}
