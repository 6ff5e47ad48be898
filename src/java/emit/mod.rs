//! Turns checked methods into instructions, each when it is first called.

mod calls;
mod expressions;
mod nulls;
pub mod op;
pub mod shapes;
mod statements;

use std::collections::HashMap;
use std::rc::Rc;

use op::{Address, Op, Register, ShapeId, Site};
use shapes::Shapes;

use super::check::checked_body;
use super::check::typed::{Body, Statement, Target};
use super::model::{MethodId, Model, Nesting, Type, VariableId};
use super::problem::{Checked, decline};
use super::syntax::tree::NATIVE;

/// Nested `finally` blocks multiply. A class file has room for far fewer.
const MAX_OPS: usize = 200_000;
const MAX_REGISTERS: usize = 60_000;

pub struct Code {
    is_traced: bool,
    pub ops: Vec<Op>,
    pub sites: Vec<Site>,
    /// By method. 0 is not emitted yet.
    pub entries: Vec<Address>,
    /// In the order of their addresses.
    functions: Vec<Function>,
    /// The methods that calls dispatch on.
    pub selectors: Vec<MethodId>,
    pub shapes: Shapes,
    pub texts: Vec<Rc<[u16]>>,
    pub messages: Vec<String>,
    pub visible: Vec<Visible>,
}

#[derive(Clone, Copy)]
pub struct Function {
    entry: Address,
    pub method: MethodId,
    pub registers: usize,
}

/// A variable in scope, linked to the one declared before it.
#[derive(Clone, Copy, Default)]
pub struct Visible {
    pub previous: u32,
    pub variable: VariableId,
    pub register: Register,
}

impl Code {
    pub fn new(model: &Model, is_traced: bool) -> Self {
        Self {
            is_traced,
            ops: vec![Op::Halt],
            sites: vec![Site::default()],
            entries: Vec::new(),
            functions: Vec::new(),
            selectors: Vec::new(),
            shapes: Shapes::new(model),
            texts: Vec::new(),
            messages: vec![String::new()],
            visible: vec![Visible::default()],
        }
    }

    pub fn function_at(&self, address: usize) -> Option<Function> {
        let after = self.functions.partition_point(|function| function.entry as usize <= address);
        self.functions[..after].last().copied()
    }

    pub fn entry(&mut self, model: &mut Model, method: MethodId) -> Checked<Address> {
        if let Some(&entry @ 1..) = self.entries.get(method) {
            return Ok(entry);
        }
        let body = if model.methods[method].is(NATIVE) {
            None
        } else {
            Some(checked_body(model, method)?)
        };
        let class = &model.classes[model.methods[method].class];
        let mut emitter = Emitter {
            has_steps: self.is_traced && body.as_ref().is_some_and(|body| body.has_steps),
            has_lines: !class.is_library,
            model,
            code: self,
            method,
            ops: Vec::new(),
            site: Site::default(),
            labels: vec![0],
            registers: HashMap::new(),
            top: 0,
            most: 0,
            exits: Vec::new(),
            old: 0,
            stepped: 0,
        };
        match &body {
            Some(body) => emitter.function(body),
            None => emitter.native_stub(),
        }
        emitter.finish()
    }
}

struct Emitter<'a> {
    model: &'a Model,
    code: &'a mut Code,
    method: MethodId,
    has_steps: bool,
    has_lines: bool,
    ops: Vec<(Op, Site)>,
    /// What the next instruction gets.
    site: Site,
    /// The index in `ops` of each label. Label 0 is none.
    labels: Vec<usize>,
    registers: HashMap<VariableId, Register>,
    /// The first register that is free, and the most that it has been.
    top: usize,
    most: usize,
    exits: Vec<Exit<'a>>,
    /// Holds what an update's place held before.
    old: Register,
    /// The line of the last step, so that the statements of one line make one.
    stepped: u32,
}

#[derive(Clone, Copy)]
enum Exit<'a> {
    Target {
        target: Target,
        end: Address,
        next: Address,
        value: Register,
    },
    /// With the site of its `try`.
    Finally(&'a Statement, Site),
}

impl<'a> Emitter<'a> {
    fn function(&mut self, body: &'a Body) {
        let method = &self.model.methods[self.method];
        self.at(method.line);
        for &parameter in &body.parameters {
            let register = self.reserve();
            self.show(parameter, register);
        }
        for &parameter in &body.narrowed {
            let shape = self.shape(&self.model.variables[parameter].ty);
            self.push(Op::Cast(self.registers[&parameter], shape));
        }
        let class = &self.model.classes[method.class];
        for &(variable, field) in class.captures.iter().filter(|_| class.nesting == Nesting::Lambda)
        {
            let register = self.reserve();
            self.get_field(register, 0, field);
            self.show(variable, register);
        }
        for &binding in &body.bindings {
            let register = self.reserve();
            self.registers.insert(binding, register);
        }
        if self.has_steps {
            self.push(Op::Enter);
        }
        body.statements.iter().for_each(|statement| self.statement(statement));
        self.leave(0, body.end_line);
    }

    fn finish(mut self) -> Checked<Address> {
        if self.is_too_large() {
            return decline(self.model.methods[self.method].line, "so large a method");
        }
        let entry = self.code.ops.len() as Address;
        let address = |label: Address| entry + self.labels[label as usize] as Address;
        for (mut op, mut site) in std::mem::take(&mut self.ops) {
            op.address_mut().into_iter().for_each(|label| *label = address(*label));
            site.handler = if site.handler == 0 { 0 } else { address(site.handler) };
            self.code.ops.push(op);
            self.code.sites.push(site);
        }
        self.code.functions.push(Function { entry, method: self.method, registers: self.most + 1 });
        self.code.entries.resize(self.model.methods.len(), 0);
        self.code.entries[self.method] = entry;
        Ok(entry)
    }

    fn is_too_large(&self) -> bool {
        self.ops.len() > MAX_OPS || self.most > MAX_REGISTERS
    }

    fn push(&mut self, op: Op) {
        self.ops.push((op, self.site));
        self.site.if_null = 0;
    }

    fn at(&mut self, line: u32) {
        self.site.line = if self.has_lines { line } else { 0 };
    }

    fn label(&mut self) -> Address {
        self.labels.push(0);
        self.labels.len() as Address - 1
    }

    fn place_label(&mut self, label: Address) {
        self.labels[label as usize] = self.ops.len();
    }

    fn reserve(&mut self) -> Register {
        self.top += 1;
        self.most = self.most.max(self.top);
        (self.top - 1).min(MAX_REGISTERS) as Register
    }

    /// Brings a variable into scope.
    fn show(&mut self, variable: VariableId, register: Register) {
        self.registers.insert(variable, register);
        if self.has_steps && !self.model.variables[variable].name.is_empty() {
            self.code.visible.push(Visible { previous: self.site.visible, variable, register });
            self.site.visible = self.code.visible.len() as u32 - 1;
        }
    }

    /// Frees the registers and variables that `emit` takes.
    fn scoped(&mut self, emit: impl FnOnce(&mut Self)) {
        let (top, visible) = (self.top, self.site.visible);
        emit(self);
        (self.top, self.site.visible) = (top, visible);
    }

    fn shape(&mut self, ty: &Type) -> ShapeId {
        self.code.shapes.of(self.model, ty)
    }
}

/// Where an item is in a table, which gains it if need be.
fn index_in<T: PartialEq>(table: &mut Vec<T>, item: T) -> u32 {
    table.iter().position(|known| *known == item).unwrap_or_else(|| {
        table.push(item);
        table.len() - 1
    }) as u32
}
