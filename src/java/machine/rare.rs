//! What the inner loop leaves: linking, allocation that needs room, natives, and every error.

use super::exceptions::{Raised, Ran, raise};
use super::heap::OVERHEAD;
use super::natives::{MAX_ARGUMENTS, run_native};
use super::{Event, Frame, MAX_BASE, MAX_FRAMES, Machine};
use crate::java::emit::op::{Op, Register, ShapeId};
use crate::java::emit::shapes::box_shape;
use crate::java::model::{Model, Type};

impl Machine {
    /// Runs the next instruction, or makes ready for the inner loop to run it.
    pub(super) fn execute_rare(&mut self, model: &mut Model) -> Ran<Option<Event>> {
        let op = self.code.ops[self.next];
        let event = match op {
            Op::Halt => return Ok(Some(Event::Returned(self.stack[0] as usize))),
            Op::Step => Event::Step,
            Op::Enter => Event::Enter,
            Op::Leave(value) => Event::Leave(self.register(value)),
            _ => {
                if self.heap.is_due(0) && !self.collect() {
                    return Err(Raised::Memory);
                }
                return self.execute_op(model, op).map(|()| None);
            }
        };
        self.next += 1;
        Ok(Some(event))
    }

    fn execute_op(&mut self, model: &mut Model, op: Op) -> Ran<()> {
        let (to, value) = match op {
            Op::Native(to, first, native) => {
                let arguments =
                    self.stack[self.base + usize::from(first)..].first_chunk::<MAX_ARGUMENTS>();
                (
                    to,
                    run_native(
                        self,
                        model,
                        native,
                        *arguments.expect("the stack has room to spare"),
                    )?,
                )
            }
            Op::NewArray(to, shape, first, count) => {
                let lengths = self.stack[self.base + usize::from(first)..][..count.into()].to_vec();
                (to, self.new_arrays(shape, &lengths)? as i64)
            }
            Op::Join(to, first, count) => (to, self.join(first, count)? as i64),
            Op::Caught(to) => (to, std::mem::take(&mut self.thrown) as i64),
            _ => return self.prepare(model, op),
        };
        self.stack[self.base + usize::from(to)] = value;
        self.next += 1;
        self.work += 1;
        Ok(())
    }

    fn prepare(&mut self, model: &mut Model, op: Op) -> Ran<()> {
        let is_too_deep = self.frames.len() >= MAX_FRAMES || self.base >= MAX_BASE;
        match op {
            Op::Text(_, index) => {
                let text = self.new_string(&self.code.texts[index as usize].clone())?;
                self.texts.resize(self.code.texts.len(), 0);
                self.texts[index as usize] = text as i64;
            }
            Op::New(_, shape) => self.reserve(self.code.shapes[shape].size as usize + OVERHEAD)?,
            Op::Box(..) => self.reserve(8 + OVERHEAD)?,
            Op::Operate(..) => return raise("ArithmeticException", "/ by zero"),
            Op::Throw(thrown) => return Err(Raised::Thrown(self.object(thrown)?)),
            Op::Cast(value, wanted) => self.cast(model, self.register(value) as usize, wanted)?,
            Op::Unbox(_, value, primitive) => {
                self.cast(model, self.object(value)?, box_shape(primitive))?
            }
            Op::InstanceOf(_, value, wanted) => {
                self.code.shapes.fits(model, self.shape_of(self.register(value) as usize), wanted);
            }
            Op::GetInt(value, array, index)
            | Op::SetInt(value, array, index)
            | Op::GetElement(value, array, index, _)
            | Op::SetElement(value, array, index, _) => {
                let (array, index) = (self.object(array)?, self.register(index));
                let length = self.heap.headers[array].length.into();
                if !(0..length).contains(&index) {
                    return raise(
                        "ArrayIndexOutOfBoundsException",
                        format!("Index {index} out of bounds for length {length}"),
                    );
                }
                self.check_store(model, array, self.register(value) as usize)?;
            }
            Op::Dispatch(_, receiver, _) if self.register(receiver) == 0 => {
                return Err(self.null_pointer());
            }
            Op::Call(..) | Op::Dispatch(..) | Op::Initialize(..) if is_too_deep => {
                return Err(Raised::New("StackOverflowError", None));
            }
            Op::Call(.., method) => _ = self.link(model, method as usize)?,
            Op::Dispatch(_, receiver, selector) => {
                let shape = self.shape_of(self.register(receiver) as usize);
                let class = self.code.shapes[shape].ty.class().unwrap_or(model.known("Object"));
                let method = model.implementation(class, self.code.selectors[selector as usize]);
                let entry = self.link(model, method)?;
                let methods = &mut self.code.shapes.all[usize::from(shape)].methods;
                methods.resize(self.code.selectors.len(), 0);
                methods[selector as usize] = entry;
            }
            Op::Initialize(first, method) => {
                let entry = self.link(model, method as usize)?;
                self.initialized.push(method);
                self.frames.push(Frame {
                    next: self.next as u32 + 1,
                    base: self.base as u32,
                    result: first,
                });
                (self.next, self.base) = (entry as usize, self.base + usize::from(first));
            }
            _ => return Err(self.null_pointer()),
        }
        Ok(())
    }

    fn link(&mut self, model: &mut Model, method: usize) -> Ran<u32> {
        let entry = self.code.entry(model, method).map_err(Raised::Fault)?;
        self.statics.resize(model.fields.len(), 0);
        Ok(entry)
    }

    pub(super) fn reserve(&mut self, cost: usize) -> Ran<()> {
        if self.heap.make_room(cost) { Ok(()) } else { Err(Raised::Memory) }
    }

    fn object(&self, register: Register) -> Ran<usize> {
        match self.register(register) {
            0 => Err(self.null_pointer()),
            object => Ok(object as usize),
        }
    }

    fn null_pointer(&self) -> Raised {
        let message = &self.code.messages[self.code.sites[self.next].if_null as usize];
        Raised::New("NullPointerException", Some(message.clone()).filter(|it| !it.is_empty()))
    }

    fn cast(&mut self, model: &Model, object: usize, wanted: ShapeId) -> Ran<()> {
        if self.code.shapes.fits(model, self.shape_of(object), wanted) {
            return Ok(());
        }
        let wanted: &Type = &self.code.shapes[wanted].ty;
        let (from, to) = (self.class_name(model, object), model.binary_name(wanted));
        raise("ClassCastException", format!("class {from} cannot be cast to class {to}"))
    }
}
