//! The library's `native` methods. Their callers in the library check the arguments.

use super::Machine;
use super::exceptions::{Raised, Ran};
use super::heap::Handle;
use super::text::fixed;
use crate::java::model::Model;
use crate::java::number::{bits, real};
use crate::java::problem::{Cause, Fault};

pub const MAX_ARGUMENTS: usize = 5;

/// A call in progress. An instance method's receiver is argument 0.
struct Call<'a> {
    machine: &'a mut Machine,
    model: &'a Model,
    arguments: [i64; MAX_ARGUMENTS],
}

impl Call<'_> {
    fn at(&self, position: usize) -> usize {
        self.arguments[position] as usize
    }

    fn real(&self, position: usize) -> f64 {
        real(self.arguments[position])
    }

    fn text(&self) -> String {
        self.machine.string(self.at(0))
    }

    fn give_text(&mut self, text: &str) -> Ran<i64> {
        give(self.machine.new_string(&Vec::from_iter(text.encode_utf16())))
    }

    fn end(&self, cause: Cause, message: String) -> Ran<i64> {
        Err(Raised::Fault(Box::new(Fault::new(cause, 0, message))))
    }

    fn on_range(&mut self, change: fn(&mut Machine, Handle, usize, usize)) -> Ran<i64> {
        let (array, start, end) = (self.at(0), self.at(1), self.at(2));
        change(self.machine, array, start, end);
        Ok(0)
    }

    fn print(&mut self) -> Ran<i64> {
        /// The JVM takes about as long as this many instructions to print anything.
        const WORK: u64 = 5000;
        let room = self.machine.limits.printed.saturating_sub(self.machine.printed.len());
        let units: Vec<u16> = self.machine.units(self.at(0)).take(room).collect();
        self.machine.printed.extend(units);
        self.machine.work += WORK;
        Ok(0)
    }

    fn hash_text(&mut self) -> Ran<i64> {
        let units = self.machine.units(self.at(0));
        let length = units.len();
        let hash = units.fold(0_i32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
        self.machine.work += 3 * length as u64;
        Ok(hash.into())
    }
}

fn give(object: Ran<Handle>) -> Ran<i64> {
    object.map(|object| object as i64)
}

type Native = fn(&mut Call) -> Ran<i64>;

#[rustfmt::skip]
const NATIVES: &[(&str, Native)] = &[
    ("Object.copy", |call| give(call.machine.copy(call.at(0)))),
    ("System.arraycopy", |call| call.machine.array_copy(call.model, call.arguments).map(|()| 0)),
    ("System.exit", |call| call.end(Cause::Exit, String::new())),
    ("Vm.decline", |call| call.end(Cause::Unsupported, call.text())),
    ("Vm.print", |call| call.print()),
    ("Vm.line", |call| Ok(call.machine.line().into())),
    ("Vm.nanoseconds", |call| Ok((call.machine.work as f64 * crate::java::NANOSECONDS_PER_WORK) as i64)),
    ("Vm.identity", |call| Ok((fastrand::Rng::with_seed(call.at(0) as u64).u32(..) >> 1).into())),
    ("Vm.className", |call| call.give_text(&call.machine.class_name(call.model, call.at(0)))),
    ("Vm.classOf", |call| Ok(call.machine.shape_of(call.at(0)).into())),
    ("Vm.length", |call| Ok(call.machine.length(call.at(0)) as i64)),
    ("Vm.slice", |call| give(call.machine.slice(call.at(0), call.at(1), call.arguments[2]))),
    ("Vm.spread", |call| call.on_range(Machine::spread)),
    ("Vm.sort", |call| call.on_range(Machine::sort)),
    ("Vm.haveSameBytes", |call| Ok(call.machine.have_same_bytes(call.at(0), call.at(1)).into())),
    ("Vm.findInteger", |call| Ok(call.machine.find_integer(call.at(0), call.at(1), call.arguments[2]))),
    ("Vm.hashText", |call| call.hash_text()),
    ("Vm.fixed", |call| call.give_text(&fixed(call.real(0), call.at(1)))),
    ("Vm.parseReal", |call| Ok(bits(call.text().parse().unwrap_or(f64::NAN)))),
    ("Vm.floatBits", |call| Ok(((call.real(0) as f32).to_bits() as i32).into())),
    ("Double.doubleToRawLongBits", |call| Ok(call.arguments[0])),
    ("Double.longBitsToDouble", |call| Ok(call.arguments[0])),
    ("Vm.bitCount", |call| Ok(call.arguments[0].count_ones().into())),
    ("Vm.leadingZeros", |call| Ok(call.arguments[0].leading_zeros().into())),
    ("Math.random", |call| Ok(bits(call.machine.random.f64()))),
    ("Math.sqrt", |call| Ok(bits(call.real(0).sqrt()))),
    ("Math.floor", |call| Ok(bits(call.real(0).floor()))),
    ("Math.ceil", |call| Ok(bits(call.real(0).ceil()))),
    ("Math.rint", |call| Ok(bits(call.real(0).round_ties_even()))),
    ("Math.log", |call| Ok(bits(call.real(0).ln()))),
    ("Math.log10", |call| Ok(bits(call.real(0).log10()))),
    ("Math.exp", |call| Ok(bits(call.real(0).exp()))),
    ("Math.power", |call| Ok(bits(call.real(0).powf(call.real(1))))),
];

pub fn native_index(class: &str, method: &str) -> u32 {
    let index = NATIVES.iter().position(|native| native.0.split_once('.') == Some((class, method)));
    index.expect("each native method of the library is in the table") as u32
}

pub fn run_native(
    machine: &mut Machine,
    model: &Model,
    index: u32,
    arguments: [i64; MAX_ARGUMENTS],
) -> Ran<i64> {
    NATIVES[index as usize].1(&mut Call { machine, model, arguments })
}
