//! Strings, which are objects whose first field is an array of `char`.

use super::Machine;
use super::exceptions::{Raised, Ran};
use super::execute::box_width;
use super::heap::{Handle, OVERHEAD};
use crate::java::emit::op::{Register, Width};
use crate::java::emit::shapes::{CHARS, STRING, box_shape};
use crate::java::number::{Primitive, text_of};

impl Machine {
    pub(super) fn new_string(&mut self, units: &[u16]) -> Ran<Handle> {
        let size = self.code.shapes[STRING].size as usize;
        self.reserve(2 * units.len() + size + 2 * OVERHEAD)?;
        let chars =
            self.heap.allocate(CHARS, units.len(), 2 * units.len()).ok_or(Raised::Memory)?;
        for (at, &unit) in self.heap.span(chars, Width::Char, 0, units.len()).step_by(2).zip(units)
        {
            self.heap.write(at, Width::Char, unit.into());
        }
        let string = self.heap.allocate(STRING, 0, size).ok_or(Raised::Memory)?;
        self.heap.set_reference(string, 0, chars);
        Ok(string)
    }

    /// The text of a string or a builder, which may use only some of its array.
    pub fn units(&self, holder: Handle) -> impl ExactSizeIterator<Item = u16> {
        let chars = self.heap.field(holder, 0, Width::Reference) as Handle;
        let bytes = &self.heap.bytes[self.heap.span(chars, Width::Char, 0, self.length(chars))];
        bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair))
    }

    pub fn string(&self, string: Handle) -> String {
        String::from_utf16_lossy(&Vec::from_iter(self.units(string)))
    }

    /// What a box holds, if it is one.
    pub fn unboxed(&self, object: Handle) -> Option<(Primitive, i64)> {
        let primitive = *Primitive::ALL
            .get(usize::from(self.shape_of(object).wrapping_sub(box_shape(Primitive::Boolean))))?;
        Some((primitive, self.heap.field(object, 0, box_width(primitive))))
    }

    /// Each register holds a string, a box or null.
    pub(super) fn join(&mut self, first: Register, count: u16) -> Ran<Handle> {
        let mut units = Vec::new();
        for part in (first..first + count).map(|register| self.register(register) as Handle) {
            match self.unboxed(part) {
                Some((primitive, value)) => units.extend(text_of(primitive, value)),
                None if part == 0 => units.extend("null".encode_utf16()),
                None if 2 * (units.len() + self.units(part).len()) > self.limits.bytes / 2 => {
                    return Err(Raised::Memory);
                }
                None => units.extend(self.units(part)),
            }
        }
        self.work += 20 * u64::from(count);
        self.charge(units.len());
        self.new_string(&units)
    }
}

/// `%.2f`, which rounds the shortest decimal digits half up, as the JDK does.
pub fn fixed(value: f64, places: usize) -> String {
    let text = format!("{}", value.abs());
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let mut digits = format!("0{whole}{fraction:0<width$}", width = places + 1).into_bytes();
    let kept = 1 + whole.len() + places;
    let mut carry = digits[kept] >= b'5';
    digits.truncate(kept);
    for digit in digits.iter_mut().rev() {
        (*digit, carry) =
            if carry && *digit == b'9' { (b'0', true) } else { (*digit + u8::from(carry), false) };
    }
    if places > 0 {
        digits.insert(kept - places, b'.');
    }
    String::from_utf8_lossy(&digits[usize::from(digits[0] == b'0')..]).into()
}
