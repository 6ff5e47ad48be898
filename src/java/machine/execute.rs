//! The inner loop. It runs each instruction's usual case, and stops at anything else.

use super::heap::{Heap, Watch};
use super::{Frame, MAX_BASE, MAX_FRAMES, Machine, WINDOW};
use crate::java::emit::op::{Op, Width};
use crate::java::emit::shapes::box_shape;
use crate::java::number::{Primitive, convert};

fn window(stack: &mut [i64], base: usize) -> &mut [i64; WINDOW] {
    (&mut stack[base..base + WINDOW]).try_into().expect("it is as long as a window")
}

impl Machine {
    /// Runs until the fuel is spent, or up to an instruction for [`Self::execute_rare`]. Gives the
    /// fuel that is left.
    pub(super) fn execute(&mut self, mut fuel: u32) -> u32 {
        let Self { code, heap, stack, frames, statics, texts, initialized, .. } = self;
        let (ops, shapes) = (&code.ops[..], &code.shapes);
        let (mut next, mut base) = (self.next, self.base);
        let mut registers = window(stack, base);

        macro_rules! r {
            ($register:expr) => {
                registers[usize::from($register)]
            };
        }
        macro_rules! int {
            ($to:expr, $a:expr, $method:ident, $b:expr) => {
                r![$to] = (r![$a] as i32).$method($b as _).into()
            };
        }
        macro_rules! jump_if {
            ($holds:expr, $to:expr) => {
                if $holds {
                    next = $to as usize;
                }
            };
        }
        // The address of a field or an element, and whether the tracer is watching its object.
        macro_rules! field {
            ($object:expr, $offset:expr) => {{
                if r![$object] == 0 {
                    break;
                }
                let header = &heap.headers[r![$object] as usize];
                ((header.at + $offset) as usize, header.watch)
            }};
        }
        macro_rules! element {
            ($array:expr, $index:expr, $width:expr) => {{
                let (header, index) = (&heap.headers[r![$array] as usize], r![$index] as u32);
                if index >= header.length {
                    break;
                }
                (header.at as usize + index as usize * $width.bytes(), header.watch)
            }};
        }
        macro_rules! store {
            ($place:expr, $width:expr, $value:expr, $object:expr, $index:expr) => {{
                let (at, watch) = $place;
                heap.write(at, $width, r![$value]);
                if watch != Watch::Never {
                    heap.note_write(r![$object] as usize, $index as usize);
                }
            }};
        }
        macro_rules! call {
            ($entry:expr, $first:expr, $result:expr) => {{
                let Some(&entry @ 1..) = $entry else { break };
                if frames.len() >= MAX_FRAMES || base >= MAX_BASE {
                    break;
                }
                frames.push(Frame { next: next as u32, base: base as u32, result: $result });
                (next, base) = (entry as usize, base + usize::from($first));
                registers = window(stack, base);
            }};
        }
        macro_rules! shape_of {
            ($register:expr) => {
                heap.headers[r![$register] as usize].shape
            };
        }

        loop {
            let op = &ops[next];
            next += 1;
            if fuel == 0 {
                break;
            }
            match *op {
                Op::Move(to, from) => r![to] = r![from],
                Op::Small(to, value) => r![to] = value.into(),
                Op::Large(to, high, low) => r![to] = i64::from(high) << 32 | i64::from(low),
                Op::Text(to, text) => {
                    let Some(&handle @ 1..) = texts.get(text as usize) else { break };
                    r![to] = handle;
                }
                Op::Add(to, a, b) => int!(to, a, wrapping_add, r![b]),
                Op::AddSmall(to, a, b) => int!(to, a, wrapping_add, b),
                Op::Subtract(to, a, b) => int!(to, a, wrapping_sub, r![b]),
                Op::Multiply(to, a, b) => int!(to, a, wrapping_mul, r![b]),
                Op::ShiftLeft(to, a, b) => int!(to, a, wrapping_shl, r![b]),
                Op::ShiftRight(to, a, b) => int!(to, a, wrapping_shr, r![b]),
                Op::And(to, a, b) => r![to] = r![a] & r![b],
                Op::Or(to, a, b) => r![to] = r![a] | r![b],
                Op::Xor(to, a, b) => r![to] = r![a] ^ r![b],
                Op::Operate(to, a, b, operator, operands) => {
                    let Some(result) = operator.apply(operands, r![a], r![b]) else { break };
                    r![to] = result;
                }
                Op::Convert(to, value, from, wanted) => r![to] = convert(from, wanted, r![value]),

                Op::Jump(to) => next = to as usize,
                Op::IfLess(a, b, to) => jump_if!(r![a] < r![b], to),
                Op::IfAtMost(a, b, to) => jump_if!(r![a] <= r![b], to),
                Op::IfEqual(a, b, to) => jump_if!(r![a] == r![b], to),
                Op::IfNotEqual(a, b, to) => jump_if!(r![a] != r![b], to),
                Op::IfLessSmall(a, b, to) => jump_if!(r![a] < b.into(), to),
                Op::IfAtLeastSmall(a, b, to) => jump_if!(r![a] >= b.into(), to),
                Op::IfEqualSmall(a, b, to) => jump_if!(r![a] == i64::from(b), to),
                Op::IfNotEqualSmall(a, b, to) => jump_if!(r![a] != i64::from(b), to),

                Op::GetField(to, object, offset) => {
                    r![to] = heap.read(field!(object, offset).0, Width::Int)
                }
                Op::GetLongField(to, object, offset) => {
                    r![to] = heap.read(field!(object, offset).0, Width::Long)
                }
                Op::SetField(value, object, offset) => {
                    store!(field!(object, offset), Width::Int, value, object, 0)
                }
                Op::SetLongField(value, object, offset) => {
                    store!(field!(object, offset), Width::Long, value, object, 0)
                }
                Op::GetStatic(to, field) => r![to] = statics[field as usize],
                Op::SetStatic(value, field) => statics[field as usize] = r![value],
                Op::GetInt(to, array, index) => {
                    r![to] = heap.read(element!(array, index, Width::Int).0, Width::Int)
                }
                Op::SetInt(value, array, index) => {
                    store!(element!(array, index, Width::Int), Width::Int, value, array, r![index])
                }
                Op::GetElement(to, array, index, width) => {
                    r![to] = heap.read(element!(array, index, width).0, width)
                }
                Op::SetElement(value, array, index, width) => {
                    let place = element!(array, index, width);
                    if let (Width::Reference, Some((_, wanted))) =
                        (width, shapes[shape_of!(array)].element)
                        && shapes.known_to_fit(shape_of!(value), wanted) != Some(true)
                    {
                        break;
                    }
                    store!(place, width, value, array, r![index]);
                }
                Op::Length(_, array) | Op::NotNull(array) if r![array] == 0 => break,
                Op::Length(to, array) => r![to] = heap.headers[r![array] as usize].length.into(),
                Op::NotNull(_) => {}

                Op::New(to, shape) => {
                    let Some(object) = heap.allocate(shape, 0, shapes[shape].size as usize) else {
                        break;
                    };
                    r![to] = object as i64;
                }
                Op::NewArray(to, shape, length, 1) => {
                    let (Some((width, _)), length @ 0..256) = (shapes[shape].element, r![length])
                    else {
                        break;
                    };
                    let Some(array) =
                        heap.allocate(shape, length as usize, length as usize * width.bytes())
                    else {
                        break;
                    };
                    r![to] = array as i64;
                }
                Op::Box(to, from, primitive) => {
                    let Some(object) = heap.boxed(primitive, r![from]) else { break };
                    r![to] = object as i64;
                }
                Op::Unbox(to, from, primitive) => {
                    let header = &heap.headers[r![from] as usize];
                    if header.shape != box_shape(primitive) {
                        break;
                    }
                    r![to] = heap.read(header.at as usize, box_width(primitive));
                }
                Op::Cast(value, wanted) => {
                    let Some(true) = shapes.known_to_fit(shape_of!(value), wanted) else { break };
                }
                Op::InstanceOf(to, value, wanted) => {
                    let Some(fits) = shapes.known_to_fit(shape_of!(value), wanted) else { break };
                    r![to] = (fits && r![value] != 0).into();
                }

                Op::Call(to, first, method) => call!(code.entries.get(method as usize), first, to),
                Op::Dispatch(to, first, selector) => {
                    call!(shapes[shape_of!(first)].methods.get(selector as usize), first, to)
                }
                Op::Initialize(_, method) if initialized.contains(&method) => {}
                Op::Return(value) => {
                    let (value, Some(frame)) = (r![value], frames.pop()) else { break };
                    (next, base) = (frame.next as usize, frame.base as usize);
                    registers = window(stack, base);
                    r![frame.result] = value;
                }
                _ => break,
            }
            fuel -= 1;
        }
        (self.next, self.base) = (next - 1, base);
        fuel
    }
}

#[inline(always)]
pub fn box_width(primitive: Primitive) -> Width {
    if primitive >= Primitive::Long { Width::Long } else { Width::Int }
}

impl Heap {
    /// `None` if room has to be made first.
    #[inline(always)]
    fn boxed(&mut self, primitive: Primitive, value: i64) -> Option<usize> {
        Self::cached_box(primitive, value).or_else(|| {
            let object = self.allocate(box_shape(primitive), 0, box_width(primitive).bytes())?;
            self.write(self.headers[object].at as usize, box_width(primitive), value);
            Some(object)
        })
    }
}
