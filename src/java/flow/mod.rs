//! javac's checks on the flow of control: what is reached, assigned, final, returned and thrown.

mod statements;

use std::collections::BTreeSet;

use super::check::typed::{Body, Expression, Kind, StatementKind, Target};
use super::model::{FieldId, MethodId, Model, Type, VariableId};
use super::number::Operator;
use super::problem::{Checked, reject};
use super::syntax::tree::{FINAL, IMPLICIT, STATIC};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Local(VariableId),
    /// A final field, in the code that must assign it.
    Field(FieldId),
}

/// What holds at a point, of the places that were declared without a value. The default is a point
/// that no path reaches, where anything holds.
#[derive(Clone, Default)]
struct State {
    is_reachable: bool,
    maybe_blank: BTreeSet<Place>,
    maybe_assigned: BTreeSet<Place>,
}

impl State {
    fn join(&mut self, other: State) {
        self.is_reachable |= other.is_reachable;
        self.maybe_blank.extend(other.maybe_blank);
        self.maybe_assigned.extend(other.maybe_assigned);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    Break(Target),
    Continue(Target),
    Return(u32),
}

struct Flow<'m> {
    model: &'m Model,
    state: State,
    /// The places that were declared without a value, in order.
    blanks: Vec<Place>,
    /// Every assignment to one of those so far, with its line.
    assignments: Vec<(Place, u32)>,
    /// Jumps that have not reached their targets yet.
    jumps: Vec<(Jump, State)>,
    /// Checked exceptions that have not been caught yet, with their lines.
    thrown: Vec<(Type, u32)>,
    /// What each enclosing `catch` may have caught, for when it throws that again.
    caught: Vec<(VariableId, Vec<Type>)>,
}

pub fn analyse(model: &Model, id: MethodId, body: &Body) -> Checked<()> {
    let method = &model.methods[id];
    let class = &model.classes[method.class];
    let (blanks, assignments, jumps, thrown, caught) = Default::default();
    let state = State { is_reachable: true, ..State::default() };
    let mut flow = Flow { model, state, blanks, assignments, jumps, thrown, caught };

    let initializes = class.initializer == Some(id)
        || body
            .statements
            .iter()
            .any(|statement| matches!(statement.kind, StatementKind::Shared(_)));
    let mut finals = class.fields.clone();
    finals.retain(|&field| {
        let field = &model.fields[field];
        initializes
            && field.is(FINAL)
            && field.is(STATIC) == method.is(STATIC)
            && field.usable.is_ok()
    });
    finals.iter().for_each(|&field| flow.declare_blank(Place::Field(field)));

    flow.statements(&body.statements)?;
    if flow.state.is_reachable && method.result != Type::Void {
        return reject(body.end_line, "missing return statement");
    }
    flow.jump(Jump::Return(body.end_line));
    for (jump, state) in &flow.jumps {
        let blank = finals.iter().find(|&&field| state.maybe_blank.contains(&Place::Field(field)));
        if let (Jump::Return(line), Some(field)) = (jump, blank.map(|&field| &model.fields[field]))
        {
            return match (&field.syntax, method.is(IMPLICIT)) {
                (Some(written), true) => reject(
                    written.line,
                    format!("variable {} not initialized in the default constructor", field.name),
                ),
                _ => reject(
                    *line,
                    format!("variable {} might not have been initialized", field.name),
                ),
            };
        }
    }
    let is_declared =
        |ty: &Type| method.throws.iter().any(|it| model.is_instance(ty, &model.erase(it)));
    match flow.thrown.iter().find(|(ty, _)| !is_declared(ty)) {
        Some((ty, line)) => reject(
            *line,
            format!(
                "unreported exception {}; must be caught or declared to be thrown",
                model.show(ty)
            ),
        ),
        None => Ok(()),
    }
}

impl Flow<'_> {
    fn declare_blank(&mut self, place: Place) {
        self.blanks.push(place);
        self.state.maybe_blank.insert(place);
        self.state.maybe_assigned.remove(&place);
    }

    fn jump(&mut self, jump: Jump) {
        self.jumps.push((jump, std::mem::take(&mut self.state)));
    }

    /// Joins in the jumps that come here.
    fn land(&mut self, wanted: Jump) {
        for (_, state) in self.jumps.extract_if(.., |(jump, _)| *jump == wanted) {
            self.state.join(state);
        }
    }

    fn place_of(&self, expression: &Expression) -> Option<Place> {
        match &expression.kind {
            Kind::Local(variable) => Some(Place::Local(*variable)),
            Kind::Static(field) => Some(Place::Field(*field)),
            Kind::Field(receiver, field) => match receiver.kind {
                Kind::Local(this) if &*self.model.variables[this].name == "this" => {
                    Some(Place::Field(*field))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn name_of(&self, place: Place) -> &str {
        match place {
            Place::Local(variable) => &self.model.variables[variable].name,
            Place::Field(field) => &self.model.fields[field].name,
        }
    }

    fn assign(&mut self, place: Place, line: u32) -> Checked<()> {
        let is_blank = self.blanks.contains(&place);
        if !is_blank || !self.state.maybe_assigned.insert(place) {
            let name = self.name_of(place);
            let message = if is_blank {
                format!("variable {name} might already have been assigned")
            } else {
                format!("cannot assign a value to final variable {name}")
            };
            self.reassign(place, line, message)?;
        }
        self.state.maybe_blank.remove(&place);
        self.assignments.extend(is_blank.then_some((place, line)));
        Ok(())
    }

    /// A place may get a second value, which is an error if it is final or has been captured.
    fn reassign(&self, place: Place, line: u32, if_final: String) -> Checked<()> {
        let (is_final, captured) = match place {
            Place::Local(id) => {
                (self.model.variables[id].is_final, self.model.variables[id].captured)
            }
            Place::Field(id) => (self.model.fields[id].is(FINAL), None),
        };
        match captured {
            _ if is_final => reject(line, if_final),
            Some((line, by)) => reject(
                line,
                format!("local variables referenced from {by} must be final or effectively final"),
            ),
            None => Ok(()),
        }
    }

    fn expression(&mut self, expression: &Expression) -> Checked<()> {
        let line = expression.line;
        match &expression.kind {
            Kind::Assign(place, value) => {
                place
                    .operands()
                    .into_iter()
                    .chain([&**value])
                    .try_for_each(|it| self.expression(it))?;
                return self.place_of(place).map_or(Ok(()), |it| self.assign(it, place.line));
            }
            Kind::Binary(Operator::AndThen | Operator::OrElse, ..) | Kind::Conditional(_) => {
                let (holds, fails) = self.condition(expression)?;
                self.state = holds;
                self.state.join(fails);
                return Ok(());
            }
            Kind::Switch(switch) => return self.switch(switch, true),
            _ => expression.operands().into_iter().try_for_each(|it| self.expression(it))?,
        }
        match &expression.kind {
            Kind::Update { place, .. } => {
                self.place_of(place).map_or(Ok(()), |it| self.assign(it, place.line))?
            }
            Kind::Call(call) => self.may_throw(&self.model.methods[call.method].throws, line),
            Kind::New(new) => new
                .constructors
                .iter()
                .for_each(|&id| self.may_throw(&self.model.methods[id].throws, line)),
            _ => {}
        }
        match self.place_of(expression).filter(|place| self.state.maybe_blank.contains(place)) {
            Some(place) => reject(
                line,
                format!("variable {} might not have been initialized", self.name_of(place)),
            ),
            None => Ok(()),
        }
    }

    fn may_throw(&mut self, types: &[Type], line: u32) {
        let checked = types.iter().filter(|ty| ty.class().is_some() && self.model.is_checked(ty));
        self.thrown.extend(checked.map(|ty| (ty.clone(), line)));
    }

    /// What holds if it is true, and what holds if it is false.
    fn condition(&mut self, condition: &Expression) -> Checked<(State, State)> {
        match &condition.kind {
            Kind::Not(operand) => self.condition(operand).map(|(holds, fails)| (fails, holds)),
            Kind::Binary(operator @ (Operator::AndThen | Operator::OrElse), left, right) => {
                let (holds, fails) = self.condition(left)?;
                let is_and = *operator == Operator::AndThen;
                let settled;
                (self.state, settled) = if is_and { (holds, fails) } else { (fails, holds) };
                let (mut holds, mut fails) = self.condition(right)?;
                if is_and { &mut fails } else { &mut holds }.join(settled);
                Ok((holds, fails))
            }
            Kind::Conditional(parts) => {
                let otherwise;
                (self.state, otherwise) = self.condition(&parts[0])?;
                let (mut holds, mut fails) = self.condition(&parts[1])?;
                self.state = otherwise;
                let other = self.condition(&parts[2])?;
                holds.join(other.0);
                fails.join(other.1);
                Ok((holds, fails))
            }
            _ => {
                self.expression(condition)?;
                let never = State { is_reachable: self.state.is_reachable, ..State::default() };
                Ok(match condition.as_number().filter(|_| condition.ty == Type::BOOLEAN) {
                    Some(0) => (never, self.state.clone()),
                    Some(_) => (self.state.clone(), never),
                    None => (self.state.clone(), self.state.clone()),
                })
            }
        }
    }
}
