//! Making exceptions, and taking them to their handlers.

use super::heap::{Handle, OVERHEAD};
use super::{Event, Machine, Unwinding};
use crate::java::emit::op::Width;
use crate::java::model::Model;
use crate::java::problem::{Cause, Checked, Fault};

pub enum Raised {
    Thrown(Handle),
    /// A class of the library, and a message.
    New(&'static str, Option<String>),
    /// Nothing has been done, so it can be tried again after a collection.
    Memory,
    /// Ends the run, whatever would catch it.
    Fault(Box<Fault>),
}

pub type Ran<T> = Result<T, Raised>;

pub fn raise<T>(class: &'static str, message: impl Into<String>) -> Ran<T> {
    Err(Raised::New(class, Some(message.into())))
}

/// The offsets of the fields of `Throwable`.
const MESSAGE: u32 = 0;
const CAUSE: u32 = 4;
const LINE: u32 = 8;

impl Machine {
    pub(super) fn raise(&mut self, model: &Model, raised: Raised) -> Checked<()> {
        const OUT_OF_MEMORY: &str = "Java heap space";
        let made = match raised {
            Raised::Thrown(thrown) => Ok(thrown),
            Raised::New(class, message) => self.new_exception(model, class, message.as_deref()),
            Raised::Memory => self.new_exception(model, "OutOfMemoryError", Some(OUT_OF_MEMORY)),
            Raised::Fault(fault) => {
                return Err(Box::new(Fault::new(
                    fault.cause,
                    fault.line.unwrap_or(self.line()),
                    fault.message,
                )));
            }
        };
        let no_room = || {
            Fault::new(
                Cause::Memory,
                self.line(),
                format!("java.lang.OutOfMemoryError: {OUT_OF_MEMORY}"),
            )
        };
        self.thrown = made.map_err(|_| no_room())?;
        self.unwinding = Unwinding::Searching;
        Ok(())
    }

    fn new_exception(&mut self, model: &Model, class: &str, message: Option<&str>) -> Ran<Handle> {
        let message = message
            .map(|text| self.new_string(&Vec::from_iter(text.encode_utf16())))
            .transpose()?;
        let shape = self.code.shapes.of(model, &model.known_type(class));
        let size = self.code.shapes[shape].size as usize;
        self.reserve(size + OVERHEAD)?;
        let thrown = self.heap.allocate(shape, 0, size).ok_or(Raised::Memory)?;
        self.heap.set_reference(thrown, MESSAGE, message.unwrap_or(0));
        self.heap.set_reference(thrown, LINE, self.line() as usize);
        Ok(thrown)
    }

    /// `None` once it has reached a handler.
    pub(super) fn unwind(&mut self, model: &Model) -> Option<Event> {
        if std::mem::replace(&mut self.unwinding, Unwinding::Searching) == Unwinding::Leaving {
            let method =
                self.code.function_at(self.next).map(|function| &model.methods[function.method]);
            if method.is_some_and(|method| &*method.name == "<clinit>")
                && !self.is_instance(model, self.thrown, "Error")
                && let Ok(wrapper) = self.new_exception(model, "ExceptionInInitializerError", None)
            {
                self.heap.set_reference(
                    wrapper,
                    CAUSE,
                    std::mem::replace(&mut self.thrown, wrapper),
                );
            }
            let frame = self.frames.pop()?;
            (self.next, self.base) = ((frame.next as usize).saturating_sub(1), frame.base as usize);
        }
        let handler = self.code.sites[self.next].handler;
        if handler == 0 && !self.frames.is_empty() {
            self.unwinding = Unwinding::Leaving;
            return Some(Event::Unwinding(self.thrown));
        }
        (self.unwinding, self.next) = (Unwinding::No, handler as usize);
        (handler == 0).then_some(Event::Threw(self.thrown))
    }

    pub fn is_instance(&self, model: &Model, object: Handle, class: &str) -> bool {
        model.is_instance(&self.code.shapes[self.shape_of(object)].ty, &model.known_type(class))
    }

    /// The exception that says most about an uncaught one, with its kind and its line.
    pub fn blame(&self, model: &Model, mut thrown: Handle) -> (Handle, Cause, u32) {
        let cause = self.heap.field(thrown, CAUSE, Width::Reference) as Handle;
        if cause != 0 && self.is_instance(model, thrown, "ExceptionInInitializerError") {
            thrown = cause;
        }
        let kinds = [("StackOverflowError", Cause::Recursion), ("OutOfMemoryError", Cause::Memory)];
        let kind = kinds.into_iter().find(|kind| self.is_instance(model, thrown, kind.0));
        (
            thrown,
            kind.map_or(Cause::Exception, |kind| kind.1),
            self.heap.field(thrown, LINE, Width::Int) as u32,
        )
    }

    /// What `toString` gives unless it is overridden.
    pub fn exception_text(&self, model: &Model, thrown: Handle) -> String {
        match self.heap.field(thrown, MESSAGE, Width::Reference) as Handle {
            0 => self.class_name(model, thrown),
            message => format!("{}: {}", self.class_name(model, thrown), self.string(message)),
        }
    }
}
