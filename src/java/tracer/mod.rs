//! Follows a traced run, and writes its steps and the variables that changed before each.

mod containers;
mod table;
mod values;

use values::Values;

use super::emit::op::BLANK;
use super::emit::shapes::width_of;
use super::machine::heap::Handle;
use super::machine::{Event, Machine};
use super::model::{FieldId, MethodId, Model, Type, VariableId};
use super::syntax::tree::{IMPLICIT, STATIC};
use crate::trace::format::{Budget, Word};

pub struct Tracer {
    values: Values,
    solution: MethodId,
    /// The instance on which `solution` was called, whose fields count as globals.
    receiver: Handle,
    globals: Vec<(FieldId, Option<u32>, Shown)>,
    frames: Vec<Frame>,
    has_ended: bool,
    /// How much of the machine's output has been written.
    printed: usize,
}

struct Frame {
    method: MethodId,
    /// How many of the machine's frames lie below it. The library's are among them.
    depth: usize,
    base: usize,
    /// The scope that `variables` holds, in the order of declaration.
    visible: u32,
    variables: Vec<(VariableId, usize, Shown)>,
}

/// A variable, as the trace last had it.
#[derive(Clone, Copy)]
struct Shown {
    name: Word,
    raw: i64,
    /// `None` while it is not set.
    value: Option<Word>,
    /// The state of the heap in which `value` was worked out.
    version: usize,
}

impl Shown {
    fn new(name: Word) -> Self {
        Self { name, raw: BLANK, value: None, version: 0 }
    }

    fn update(
        &mut self,
        raw: i64,
        ty: &Type,
        depth: usize,
        values: &mut Values,
        machine: &mut Machine,
        model: &Model,
    ) {
        if raw == self.raw && (self.version == values.version || !ty.is_reference()) {
            return;
        }
        let value = (raw != BLANK).then(|| values.of(raw, ty, machine, model));
        match value {
            Some(word) if value != self.value || raw != self.raw => {
                let identity =
                    if ty.is_reference() { values.identity(raw as Handle, machine) } else { 0 };
                values.writer.set(depth, self.name, word, identity);
            }
            None if self.value.is_some() => values.writer.unset(depth, self.name),
            _ => {}
        }
        *self = Self { raw, value, version: values.version, ..*self };
    }
}

impl Tracer {
    pub fn new(model: &Model, solution: MethodId, budget: Budget) -> Self {
        let values = Values::new(model, budget);
        Self {
            values,
            solution,
            receiver: 0,
            globals: Vec::new(),
            frames: Vec::new(),
            has_ended: false,
            printed: 0,
        }
    }

    /// False if the trace is full, and so the run must end.
    pub fn follow(&mut self, event: Event, machine: &mut Machine, model: &Model) -> bool {
        let at = machine.next - usize::from(!matches!(event, Event::Unwinding(_)));
        let line = machine.code.sites[at].line as usize;
        let is_own = self.frames.last().is_some_and(|frame| frame.depth == machine.frames.len());
        let entered = matches!(event, Event::Enter)
            .then(|| machine.code.function_at(at))
            .flatten()
            .map(|it| it.method);
        let starts = entered == Some(self.solution)
            && self.frames.is_empty()
            && !self.has_ended
            && is_called_by_entry(machine);
        if !(is_own || starts || (entered.is_some() && !self.frames.is_empty())) {
            return true;
        }
        if self.values.writer.is_full() {
            return false;
        }
        if starts {
            self.find_globals(machine, model);
        }
        self.flush(at, machine, model);
        match (event, entered) {
            (_, Some(method)) => self.enter(method, at, machine, model),
            (Event::Leave(raw), _) => {
                let result = self
                    .frames
                    .pop()
                    .map_or(Type::Void, |frame| model.methods[frame.method].result.clone());
                let value = self.values.of(raw, &result, machine, model);
                self.values.writer.returns(line, value);
            }
            (Event::Unwinding(thrown), _) => {
                self.frames.pop();
                let text = self.values.name(&machine.exception_text(model, thrown));
                self.values.writer.throws(line, text);
            }
            _ => self.values.writer.line(line),
        }
        self.has_ended = self.frames.is_empty();
        true
    }

    pub fn finish(mut self, machine: &mut Machine, is_cut: bool) -> Vec<i32> {
        if !self.has_ended {
            self.flush_printed(machine);
        }
        self.values.writer.finish(is_cut)
    }

    fn find_globals(&mut self, machine: &mut Machine, model: &Model) {
        let solution = &model.methods[self.solution];
        let mut fields: Vec<(FieldId, Option<u32>)> = Vec::new();
        if !solution.is(STATIC) {
            self.receiver = machine.register(0) as Handle;
            let own = &machine.code.shapes[machine.shape_of(self.receiver)].fields;
            fields.extend(own.iter().map(|&(field, offset)| (field, Some(offset))));
        }
        fields.extend(
            (0..model.fields.len()).filter(|&id| model.fields[id].is(STATIC)).map(|id| (id, None)),
        );
        for (id, offset) in fields {
            let (field, class) = (&model.fields[id], &model.classes[model.fields[id].class]);
            if class.is_library
                || field.is(IMPLICIT)
                || field.syntax.is_none()
                || field.usable.is_err()
            {
                continue;
            }
            let is_near = model
                .enclosing(solution.class)
                .any(|around| model.is_subclass(around, field.class));
            let name = if is_near {
                field.name.to_string()
            } else {
                format!("{}.{}", class.name(), field.name)
            };
            self.globals.push((id, offset, Shown::new(self.values.name(&name))));
        }
    }

    fn enter(&mut self, id: MethodId, at: usize, machine: &mut Machine, model: &Model) {
        let method = &model.methods[id];
        let name = self.values.name(if method.is_constructor() {
            model.classes[method.class].name()
        } else {
            &method.name
        });
        self.values.writer.open(method.line as usize, name);
        self.frames.push(Frame {
            method: id,
            depth: machine.frames.len(),
            base: machine.base,
            visible: 0,
            variables: Vec::new(),
        });
        self.flush_frame(at, machine, model);
        self.values.writer.call(method.line as usize);
    }

    fn flush(&mut self, at: usize, machine: &mut Machine, model: &Model) {
        self.flush_printed(machine);
        self.values.notice_changes(machine);
        for (id, offset, shown) in &mut self.globals {
            let field = &model.fields[*id];
            let raw = offset.map_or(machine.statics[*id], |offset| {
                machine.heap.field(self.receiver, offset, width_of(&field.ty))
            });
            shown.update(raw, &field.ty, 0, &mut self.values, machine, model);
        }
        // Before a call opens, the innermost frame of the trace is at its own call, further down.
        let waiting = self.frames.last().and_then(|frame| machine.frames.get(frame.depth));
        self.flush_frame(waiting.map_or(at, |call| call.next as usize - 1), machine, model);
    }

    fn flush_printed(&mut self, machine: &mut Machine) {
        if machine.printed.len() > self.printed {
            self.values.writer.print(&String::from_utf16_lossy(&machine.printed[self.printed..]));
            self.printed = machine.printed.len();
        }
    }

    fn flush_frame(&mut self, at: usize, machine: &mut Machine, model: &Model) {
        let depth = self.frames.len();
        let Some(frame) = self.frames.last_mut() else { return };
        // Scopes are a tree in which a parent has a lower number than its children.
        let (mut old, mut new) = (frame.visible, machine.code.sites[at].visible);
        let mut entering = Vec::new();
        frame.visible = new;
        while old != new {
            if old > new {
                old = machine.code.visible[old as usize].previous;
                if let Some((.., Shown { name, value: Some(_), .. })) = frame.variables.pop() {
                    self.values.writer.unset(depth, name);
                }
            } else {
                entering.push(machine.code.visible[new as usize]);
                new = machine.code.visible[new as usize].previous;
            }
        }
        for visible in entering.iter().rev() {
            let name = self.values.variable_name(visible.variable, model);
            frame.variables.push((
                visible.variable,
                frame.base + usize::from(visible.register),
                Shown::new(name),
            ));
        }
        for (variable, slot, shown) in &mut frame.variables {
            let (variable, raw) = (&model.variables[*variable], machine.stack[*slot]);
            if raw != self.receiver as i64 || &*variable.name != "this" {
                shown.update(raw, &variable.ty, depth, &mut self.values, machine, model);
            }
        }
    }
}

/// A static initializer or a constructor may call `solution` too, before the run proper.
fn is_called_by_entry(machine: &Machine) -> bool {
    machine.frames.len() == 2
}
