//! Runs instructions. Java's calls never nest Rust's, so a run can pause at any point, and endless
//! recursion is a `StackOverflowError` and no more.

mod arrays;
mod exceptions;
mod execute;
pub mod heap;
mod natives;
mod rare;
mod text;

use exceptions::Raised;
use heap::{Handle, Heap};
pub use natives::native_index;

use super::emit::Code;
use super::emit::op::{Register, ShapeId};
use super::model::{MethodId, Model};
use super::problem::{Checked, Fault};

/// A JVM's default stack holds 10,000 to 20,000 frames of a method that is not yet compiled.
const MAX_FRAMES: usize = 20_000;
const MAX_BASE: usize = 1 << 19;
/// Every register that an instruction can name, so that none needs a bounds check.
const WINDOW: usize = 1 << Register::BITS;

/// What a run may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub bytes: usize,
    /// In UTF-16 units. What is printed beyond it is dropped.
    pub printed: usize,
}

/// Where a call returns to.
#[derive(Clone, Copy)]
pub struct Frame {
    pub next: u32,
    pub base: u32,
    result: Register,
}

/// Why the machine has stopped.
pub enum Event {
    OutOfFuel,
    /// The outermost call has ended.
    Returned(Handle),
    Threw(Handle),
    Failed(Box<Fault>),
    /// Only in traced code.
    Step,
    Enter,
    Leave(i64),
    /// An exception is about to leave a frame.
    Unwinding(Handle),
}

pub struct Machine {
    pub code: Code,
    pub heap: Heap,
    pub stack: Vec<i64>,
    pub frames: Vec<Frame>,
    /// The address of the next instruction.
    pub next: usize,
    pub base: usize,
    /// By field.
    pub statics: Vec<i64>,
    /// The string of each literal, once it has been used.
    texts: Vec<i64>,
    /// The static initializers that have started.
    initialized: Vec<u32>,
    /// An exception on its way to a handler.
    thrown: Handle,
    unwinding: Unwinding,
    pub printed: Vec<u16>,
    pub limits: Limits,
    /// Instructions run, and their equivalent for what natives did.
    pub work: u64,
    pub collections: usize,
    /// Objects that the tracer knows by their handles, which must not be used again.
    pub pinned: Vec<i64>,
    /// Makes `Math.random` and identity hashes the same in every run.
    random: fastrand::Rng,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unwinding {
    No,
    Searching,
    Leaving,
}

impl Machine {
    pub fn new(model: &Model, limits: Limits, is_traced: bool) -> Self {
        Self {
            code: Code::new(model, is_traced),
            heap: Heap::new(limits.bytes),
            stack: vec![0; MAX_BASE + 2 * WINDOW],
            frames: Vec::new(),
            next: 0,
            base: 0,
            statics: Vec::new(),
            texts: Vec::new(),
            initialized: Vec::new(),
            thrown: 0,
            unwinding: Unwinding::No,
            printed: Vec::new(),
            limits,
            work: 0,
            collections: 0,
            pinned: Vec::new(),
            random: fastrand::Rng::with_seed(0),
        }
    }

    /// Forgets every object and static field, as a new JVM would have none.
    pub fn reset(&mut self, model: &Model) {
        self.heap.clear();
        self.statics = vec![0; model.fields.len()];
        self.frames.clear();
        self.texts.clear();
        self.initialized.clear();
        self.printed.clear();
        self.pinned.clear();
        (self.next, self.base, self.thrown, self.work) = (0, 0, 0, 0);
        self.unwinding = Unwinding::No;
        self.random.seed(0);
    }

    /// Makes a call the outermost one. [`Self::resume`] runs it.
    pub fn start(
        &mut self,
        model: &mut Model,
        method: MethodId,
        arguments: &[Handle],
    ) -> Checked<()> {
        self.frames = vec![Frame { next: 0, base: 0, result: 0 }];
        (self.next, self.base) = (self.code.entry(model, method)? as usize, 0);
        self.stack
            .iter_mut()
            .zip(arguments)
            .for_each(|(register, &value)| *register = value as i64);
        Ok(())
    }

    /// Runs until something happens, or until its work reaches `until`.
    pub fn resume(&mut self, model: &mut Model, until: u64) -> Event {
        loop {
            if self.unwinding != Unwinding::No
                && let Some(event) = self.unwind(model)
            {
                return event;
            }
            let fuel = until.saturating_sub(self.work).min(u32::MAX.into()) as u32;
            let left = self.execute(fuel);
            self.work += u64::from(fuel - left);
            if left == 0 {
                return Event::OutOfFuel;
            }
            let mut result = self.execute_rare(model);
            if matches!(result, Err(Raised::Memory)) && self.collect() {
                result = self.execute_rare(model);
            }
            match result.or_else(|raised| self.raise(model, raised).map(|()| None)) {
                Ok(None) => {}
                Ok(Some(event)) => return event,
                Err(fault) => return Event::Failed(fault),
            }
        }
    }

    /// False if what is still alive all but fills the memory.
    fn collect(&mut self) -> bool {
        let top =
            self.base + self.code.function_at(self.next).map_or(1, |function| function.registers);
        let roots = self.stack[..top]
            .iter()
            .chain(&self.statics)
            .chain(&self.texts)
            .chain(&self.pinned)
            .copied();
        self.collections += 1;
        self.heap.collect(&mut roots.chain([self.thrown as i64]), &self.code.shapes)
    }

    pub fn register(&self, register: Register) -> i64 {
        self.stack[self.base + usize::from(register)]
    }

    pub fn shape_of(&self, object: Handle) -> ShapeId {
        self.heap.headers[object].shape
    }

    pub fn class_name(&self, model: &Model, object: Handle) -> String {
        model.binary_name(&self.code.shapes[self.shape_of(object)].ty)
    }

    /// The innermost line of the learner's that is running, or 0.
    pub fn line(&self) -> u32 {
        let callers = self.frames.iter().rev().map(|frame| (frame.next as usize).saturating_sub(1));
        let mut lines = [self.next].into_iter().chain(callers).map(|at| self.code.sites[at].line);
        lines.find(|&line| line > 0).unwrap_or(0)
    }
}
