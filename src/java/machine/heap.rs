//! Objects, and the collector that frees them.
//!
//! A reference is a handle: an index into a table of headers. The data moves when the heap is
//! compacted, but handles do not, so any register that looks like one can be treated as a root.

use std::ops::Range;

use crate::java::emit::op::{ShapeId, Width};
use crate::java::emit::shapes::{NULL, Shapes, box_shape};
use crate::java::number::Primitive;

/// 0 is null.
pub type Handle = usize;

/// What the JVM spends on an object besides its data.
pub const OVERHEAD: usize = 12;
const FIRST_COLLECTION: usize = 8 << 20;
const LARGE: usize = 128 << 20;
/// Null, and then the boxes of -128 to 127 for each primitive from `boolean` to `long`.
const PERMANENT: usize = 1 + 6 * 256;
const PERMANENT_BYTES: usize = 8 * (PERMANENT - 1);
/// Stands for every index, in [`Heap::written`].
pub const EVERYWHERE: usize = usize::MAX;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Watch {
    #[default]
    Never,
    Once,
    EachWrite,
}

#[derive(Clone, Copy, Default)]
pub struct Header {
    pub at: u32,
    /// 0 for what is no array, null included.
    pub length: u32,
    pub shape: ShapeId,
    pub watch: Watch,
    is_marked: bool,
}

pub struct Heap {
    pub headers: Vec<Header>,
    /// All zero from `top` on.
    pub bytes: Vec<u8>,
    top: usize,
    /// The objects that can be freed, in the order of their data.
    order: Vec<u32>,
    free: Vec<u32>,
    /// How many more bytes can be allocated before [`Self::make_room`] must be asked.
    room: usize,
    next_collection: usize,
    limit: usize,
    /// The watched objects that have changed, each with an index, for the tracer.
    pub written: Vec<(Handle, usize)>,
}

impl Heap {
    pub fn new(limit: usize) -> Self {
        let (order, free, written) = Default::default();
        let (mut headers, mut bytes) = (vec![Header::default()], Vec::new());
        for &primitive in &Primitive::ALL[..6] {
            for value in -128_i64..128 {
                headers.push(Header {
                    at: bytes.len() as u32,
                    shape: box_shape(primitive),
                    ..Header::default()
                });
                bytes.extend(value.to_le_bytes());
            }
        }
        Self {
            headers,
            top: bytes.len(),
            bytes,
            order,
            free,
            room: 0,
            next_collection: FIRST_COLLECTION,
            limit,
            written,
        }
    }

    pub fn clear(&mut self) {
        if self.bytes.len() > LARGE {
            *self = Self::new(self.limit);
        }
        self.bytes[PERMANENT_BYTES..self.top].fill(0);
        self.headers.truncate(PERMANENT);
        self.order.clear();
        self.free.clear();
        self.written.clear();
        (self.top, self.room, self.next_collection) = (PERMANENT_BYTES, 0, FIRST_COLLECTION);
    }

    /// The box that `valueOf` shares, if there is one.
    #[inline(always)]
    pub fn cached_box(primitive: Primitive, value: i64) -> Option<Handle> {
        ((-128..128).contains(&value) && !primitive.is_real())
            .then(|| 1 + 256 * primitive as usize + (value + 128) as usize)
    }

    fn used(&self) -> usize {
        self.top + OVERHEAD * self.order.len()
    }

    pub fn is_due(&self, cost: usize) -> bool {
        self.used().saturating_add(cost) > self.next_collection
    }

    /// `cost` counts the [`OVERHEAD`] of each object. False if the memory cannot be had.
    pub fn make_room(&mut self, cost: usize) -> bool {
        const STRIDE: usize = 1 << 16;
        if cost <= self.room {
            return true;
        }
        if self.used().saturating_add(cost) > self.limit {
            return false;
        }
        let room = cost + STRIDE;
        let more = (self.top + room).saturating_sub(self.bytes.len());
        // WebAssembly never gives memory back, so go straight to the limit once the heap is large.
        let wanted =
            if self.top + room > LARGE { self.limit + 2 * STRIDE - self.bytes.len() } else { more };
        let has_room =
            self.bytes.try_reserve(wanted).or_else(|_| self.bytes.try_reserve_exact(more)).is_ok()
                && self.headers.try_reserve(STRIDE).is_ok()
                && self.order.try_reserve(STRIDE).is_ok();
        if has_room {
            self.bytes.resize(self.bytes.len() + more, 0);
            self.room = room;
        }
        has_room
    }

    /// `None` if room has to be made first.
    #[inline(always)]
    pub fn allocate(&mut self, shape: ShapeId, length: usize, size: usize) -> Option<Handle> {
        self.room = self.room.checked_sub(size + OVERHEAD)?;
        let header =
            Header { at: self.top as u32, length: length as u32, shape, ..Header::default() };
        self.top += size;
        let handle = match self.free.pop() {
            Some(handle) => {
                self.headers[handle as usize] = header;
                handle
            }
            None => {
                self.headers.push(header);
                self.headers.len() as u32 - 1
            }
        };
        self.order.push(handle);
        Some(handle as Handle)
    }

    #[inline(always)]
    pub fn read(&self, at: usize, width: Width) -> i64 {
        #[inline(always)]
        fn take<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
            bytes[at..at + N].try_into().unwrap_or([0; N])
        }
        match width {
            Width::Byte => (self.bytes[at] as i8).into(),
            Width::Short => i16::from_le_bytes(take(&self.bytes, at)).into(),
            Width::Char => u16::from_le_bytes(take(&self.bytes, at)).into(),
            Width::Int | Width::Reference => i32::from_le_bytes(take(&self.bytes, at)).into(),
            Width::Long => i64::from_le_bytes(take(&self.bytes, at)),
        }
    }

    #[inline(always)]
    pub fn write(&mut self, at: usize, width: Width, value: i64) {
        match width {
            Width::Byte => self.bytes[at] = value as u8,
            Width::Short | Width::Char => {
                self.bytes[at..at + 2].copy_from_slice(&(value as u16).to_le_bytes())
            }
            Width::Int | Width::Reference => {
                self.bytes[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes())
            }
            Width::Long => self.bytes[at..at + 8].copy_from_slice(&value.to_le_bytes()),
        }
    }

    pub fn field(&self, object: Handle, offset: u32, width: Width) -> i64 {
        let width = if width == Width::Long { width } else { Width::Int };
        self.read((self.headers[object].at + offset) as usize, width)
    }

    pub fn element(&self, array: Handle, index: usize, width: Width) -> i64 {
        self.read(self.headers[array].at as usize + index * width.bytes(), width)
    }

    pub fn set_reference(&mut self, object: Handle, offset: u32, value: Handle) {
        self.write((self.headers[object].at + offset) as usize, Width::Int, value as i64);
    }

    /// The bytes of some of an array's elements.
    pub fn span(&self, array: Handle, width: Width, start: usize, count: usize) -> Range<usize> {
        let start = self.headers[array].at as usize + start * width.bytes();
        start..start + count * width.bytes()
    }

    #[cold]
    pub fn note_write(&mut self, object: Handle, mut index: usize) {
        const MOST_WRITES: usize = 4096;
        let watch = &mut self.headers[object].watch;
        if *watch == Watch::Never {
            return;
        }
        if *watch == Watch::Once || index == EVERYWHERE || self.written.len() > MOST_WRITES {
            (*watch, index) = (Watch::Never, EVERYWHERE);
        }
        self.written.push((object, index));
    }

    pub fn size_of(&self, object: Handle, shapes: &Shapes) -> usize {
        let Header { shape, length, .. } = self.headers[object];
        shapes[shape]
            .element
            .map_or(shapes[shape].size as usize, |(width, _)| length as usize * width.bytes())
    }

    /// False if so much is alive that the JVM would give up.
    pub fn collect(&mut self, roots: &mut dyn Iterator<Item = i64>, shapes: &Shapes) -> bool {
        let mut waiting = Vec::new();
        roots.for_each(|root| self.mark(root, &mut waiting));
        while let Some(object) = waiting.pop() {
            let Header { shape, length, .. } = self.headers[object as usize];
            for &offset in &shapes[shape].references {
                self.mark(self.field(object as usize, offset, Width::Reference), &mut waiting);
            }
            if let Some((Width::Reference, _)) = shapes[shape].element {
                for index in 0..length as usize {
                    self.mark(self.element(object as usize, index, Width::Reference), &mut waiting);
                }
            }
        }

        let (mut order, mut top) = (std::mem::take(&mut self.order), PERMANENT_BYTES);
        order.retain(|&object| {
            let size = self.size_of(object as usize, shapes);
            let header = &mut self.headers[object as usize];
            if !std::mem::take(&mut header.is_marked) {
                *header = Header::default();
                self.free.push(object);
                return false;
            }
            let from = std::mem::replace(&mut header.at, top as u32) as usize;
            if from != top {
                self.bytes.copy_within(from..from + size, top);
            }
            top += size;
            true
        });
        self.bytes[top..self.top].fill(0);
        (self.order, self.top, self.room) = (order, top, 0);
        self.next_collection = (2 * self.used()).max(FIRST_COLLECTION);
        self.used() < self.limit / 16 * 15
    }

    fn mark(&mut self, value: i64, waiting: &mut Vec<u32>) {
        if let Ok(handle @ PERMANENT..) = usize::try_from(value)
            && let Some(header) = self.headers.get_mut(handle)
            && header.shape != NULL
            && !std::mem::replace(&mut header.is_marked, true)
        {
            waiting.push(handle as u32);
        }
    }
}
