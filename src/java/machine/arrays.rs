//! Making, copying, filling and searching arrays, a block at a time.

use super::Machine;
use super::exceptions::{Raised, Ran, raise};
use super::heap::{EVERYWHERE, Handle, OVERHEAD};
use crate::java::emit::op::{ShapeId, Width};
use crate::java::emit::shapes::box_shape;
use crate::java::model::{Model, Type};
use crate::java::number::Primitive;

/// The JVM clears or copies about this many bytes in the time of one instruction.
const BYTES_PER_WORK: usize = 4;

impl Machine {
    pub(super) fn charge(&mut self, bytes: usize) {
        self.work += (bytes / BYTES_PER_WORK) as u64;
    }

    pub fn length(&self, array: Handle) -> usize {
        self.heap.headers[array].length as usize
    }

    fn element_of(&self, shape: ShapeId) -> (Width, ShapeId) {
        self.code.shapes[shape].element.expect("it is an array")
    }

    pub fn width(&self, array: Handle) -> Width {
        self.element_of(self.shape_of(array)).0
    }

    pub(super) fn new_arrays(&mut self, shape: ShapeId, lengths: &[i64]) -> Ran<Handle> {
        if let Some(negative) = lengths.iter().find(|length| **length < 0) {
            return raise("NegativeArraySizeException", negative.to_string());
        }
        let (mut cost, mut count, mut level) = (0_usize, 1_usize, shape);
        for &length in lengths {
            let width;
            (width, level) = self.element_of(level);
            let each = (length as usize).saturating_mul(width.bytes()).saturating_add(OVERHEAD);
            cost = cost.saturating_add(count.saturating_mul(each));
            count = count.saturating_mul(length as usize);
        }
        self.reserve(cost)?;
        self.charge(cost);
        self.allocate_arrays(shape, lengths).ok_or(Raised::Memory)
    }

    fn allocate_arrays(&mut self, shape: ShapeId, lengths: &[i64]) -> Option<Handle> {
        let ((width, element), length) = (self.element_of(shape), lengths[0] as usize);
        let array = self.heap.allocate(shape, length, length * width.bytes())?;
        for index in 0..if lengths.len() > 1 { length as u32 } else { 0 } {
            let inner = self.allocate_arrays(element, &lengths[1..])?;
            self.heap.set_reference(array, 4 * index, inner);
        }
        Some(array)
    }

    /// `info` and `edges`, as `solution` takes them.
    pub fn new_arguments(
        &mut self,
        model: &Model,
        info: &[i32],
        edges: &[[i32; 2]],
    ) -> Option<[Handle; 2]> {
        let (row, table) = (
            self.code.shapes.of(model, &Type::INT.array()),
            self.code.shapes.of(model, &Type::INT.array().array()),
        );
        let made = [
            self.new_arrays(row, &[info.len() as i64]).ok()?,
            self.new_arrays(table, &[edges.len() as i64, 2]).ok()?,
        ];
        let rows = (0..edges.len())
            .map(|at| (self.heap.element(made[1], at, Width::Reference) as Handle, &edges[at][..]));
        for (array, values) in rows.chain([(made[0], info)]).collect::<Vec<_>>() {
            for (at, &value) in
                self.heap.span(array, Width::Int, 0, values.len()).step_by(4).zip(values)
            {
                self.heap.write(at, Width::Int, value.into());
            }
        }
        Some(made)
    }

    pub(super) fn check_store(&mut self, model: &Model, array: Handle, value: Handle) -> Ran<()> {
        let (_, wanted) = self.element_of(self.shape_of(array));
        if self.code.shapes.fits(model, self.shape_of(value), wanted) {
            return Ok(());
        }
        raise("ArrayStoreException", self.class_name(model, value))
    }

    /// A new array of the same type, with the elements from `start` on, as far as there are any.
    pub(super) fn slice(&mut self, array: Handle, start: usize, length: i64) -> Ran<Handle> {
        let copy = self.new_arrays(self.shape_of(array), &[length])?;
        let span = self.heap.span(
            array,
            self.width(array),
            start,
            (self.length(array) - start).min(length as usize),
        );
        self.heap.bytes.copy_within(span, self.heap.headers[copy].at as usize);
        Ok(copy)
    }

    /// `clone`, for an object or an array.
    pub(super) fn copy(&mut self, object: Handle) -> Ran<Handle> {
        let (header, size) =
            (self.heap.headers[object], self.heap.size_of(object, &self.code.shapes));
        self.reserve(size + OVERHEAD)?;
        self.charge(size);
        let copy =
            self.heap.allocate(header.shape, header.length as usize, size).ok_or(Raised::Memory)?;
        self.heap.bytes.copy_within(
            header.at as usize..header.at as usize + size,
            self.heap.headers[copy].at as usize,
        );
        Ok(copy)
    }

    pub(super) fn array_copy(
        &mut self,
        model: &Model,
        [from, start, to, at, count]: [i64; 5],
    ) -> Ran<()> {
        let (from, to) = (from as Handle, to as Handle);
        let element = |array| self.code.shapes[self.shape_of(array)].element;
        let (Some((width, own)), Some((other_width, wanted))) = (element(from), element(to)) else {
            return Err(Raised::New(
                if from == 0 || to == 0 { "NullPointerException" } else { "ArrayStoreException" },
                None,
            ));
        };
        let kind =
            |shape| self.code.shapes[shape].ty.primitive().map_or("object array", Primitive::name);
        if own != wanted && (width, other_width) != (Width::Reference, Width::Reference) {
            return raise(
                "ArrayStoreException",
                format!(
                    "arraycopy: type mismatch: can not copy {}[] into {}[]",
                    kind(own),
                    kind(wanted)
                ),
            );
        }
        let outside = |what: &str, index: i64, array| {
            let message = format!(
                "arraycopy: {what} index {index} out of bounds for {}[{}]",
                kind(own),
                self.length(array)
            );
            raise("ArrayIndexOutOfBoundsException", message)
        };
        match () {
            () if start < 0 => return outside("source", start, from),
            () if at < 0 => return outside("destination", at, to),
            () if count < 0 => {
                return raise(
                    "ArrayIndexOutOfBoundsException",
                    format!("arraycopy: length {count} is negative"),
                );
            }
            () if start + count > self.length(from) as i64 => {
                return outside("last source", start + count, from);
            }
            () if at + count > self.length(to) as i64 => {
                return outside("last destination", at + count, to);
            }
            () => {}
        }
        if own != wanted && !self.code.shapes.fits(model, own, wanted) {
            for index in start..start + count {
                self.check_store(
                    model,
                    to,
                    self.heap.element(from, index as usize, width) as Handle,
                )?;
            }
        }
        let source = self.heap.span(from, width, start as usize, count as usize);
        self.charge(source.len());
        let destination = self.heap.span(to, width, at as usize, 0).start;
        self.heap.bytes.copy_within(source, destination);
        self.heap.note_write(to, EVERYWHERE);
        Ok(())
    }

    /// Repeats the element at `start` up to `end`.
    pub(super) fn spread(&mut self, array: Handle, start: usize, end: usize) {
        let span = self.heap.span(array, self.width(array), start, end - start);
        let mut filled = self.width(array).bytes();
        while filled < span.len() {
            let more = filled.min(span.len() - filled);
            self.heap.bytes.copy_within(span.start..span.start + more, span.start + filled);
            filled += more;
        }
        self.charge(span.len());
        self.heap.note_write(array, EVERYWHERE);
    }

    /// Sorts integers of any width.
    pub(super) fn sort(&mut self, array: Handle, start: usize, end: usize) {
        let width = self.width(array);
        let places = self.heap.span(array, width, start, end - start).step_by(width.bytes());
        let mut values: Vec<i64> = places.clone().map(|at| self.heap.read(at, width)).collect();
        values.sort_unstable();
        self.work += values.len() as u64 * 8 * u64::from((values.len() + 1).ilog2());
        places.zip(values).for_each(|(at, value)| self.heap.write(at, width, value));
        self.heap.note_write(array, EVERYWHERE);
    }

    pub(super) fn have_same_bytes(&mut self, a: Handle, b: Handle) -> bool {
        let span = |array| self.heap.span(array, self.width(array), 0, self.length(array));
        let (a, b) = (span(a), span(b));
        self.charge(a.len().min(b.len()));
        self.heap.bytes[a] == self.heap.bytes[b]
    }

    /// Where an `Integer` is among the first `count` references, or -1.
    pub(super) fn find_integer(&mut self, array: Handle, count: usize, wanted: i64) -> i64 {
        const WORK_PER_ELEMENT: u64 = 6;
        let is_wanted = |index: &usize| {
            let item = self.heap.element(array, *index, Width::Reference) as Handle;
            self.shape_of(item) == box_shape(Primitive::Int)
                && self.heap.field(item, 0, Width::Int) == wanted
        };
        let found = (0..count).find(is_wanted);
        self.work += WORK_PER_ELEMENT * found.unwrap_or(count) as u64;
        found.map_or(-1, |index| index as i64)
    }
}
