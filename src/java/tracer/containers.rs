//! Reads the library's containers straight from their fields, since a tracer runs no Java.

use crate::java::emit::op::{ShapeId, Width};
use crate::java::emit::shapes::width_of;
use crate::java::machine::Machine;
use crate::java::machine::heap::Handle;
use crate::java::model::{ClassId, Model, Nesting, Type};
use crate::java::syntax::tree::PUBLIC;
use crate::trace::format::Op;

pub enum Contents {
    Text(Op, String),
    /// The true length, and the first items. For a map, each key is followed by its value.
    Items(Op, usize, Vec<Handle>),
    Bits(usize, Vec<usize>),
    Fields,
}

#[derive(Clone, Copy)]
enum Layout {
    Text,
    Builder,
    Constant,
    Array,
    Ring,
    Links,
    Table,
    Chain,
    Sorted,
    /// A set that is the keys of a map.
    Keys,
    /// An unmodifiable view.
    Wrapper,
    Bits,
    Fields,
    Opaque,
}

/// A class has the layout of the first of these that it extends.
const LAYOUTS: [(&str, Layout); 19] = [
    ("String", Layout::Text),
    ("AbstractStringBuilder", Layout::Builder),
    ("Enum", Layout::Constant),
    ("ArrayBackedList", Layout::Array),
    ("PriorityQueue", Layout::Array),
    ("ArrayDeque", Layout::Ring),
    ("LinkedList", Layout::Links),
    ("LinkedHashMap", Layout::Chain),
    ("HashMap", Layout::Table),
    ("TreeMap", Layout::Sorted),
    ("MapBackedSet", Layout::Keys),
    ("UnmodifiableList", Layout::Wrapper),
    ("UnmodifiableSet", Layout::Wrapper),
    ("UnmodifiableMap", Layout::Wrapper),
    ("BitSet", Layout::Bits),
    ("Point", Layout::Fields),
    ("SimpleEntry", Layout::Fields),
    ("HashNode", Layout::Opaque),
    ("Throwable", Layout::Opaque),
];

pub struct Layouts {
    classes: Vec<(ClassId, Layout)>,
    by_shape: Vec<Option<Layout>>,
}

/// Reads fields by name, and notes each object that it reads.
struct Reader<'a> {
    machine: &'a Machine,
    model: &'a Model,
    parts: &'a mut Vec<Handle>,
}

impl Reader<'_> {
    /// A field of the library's. 0 if there is no object yet, as in a constructor.
    fn get(&mut self, object: Handle, name: &str) -> usize {
        let fields = &self.machine.code.shapes[self.machine.shape_of(object)].fields;
        let found = fields.iter().find(|it| &*self.model.fields[it.0].name == name);
        found.map_or(0, |&(field, offset)| {
            self.parts.extend((self.parts.last() != Some(&object)).then_some(object));
            self.machine.heap.field(object, offset, width_of(&self.model.fields[field].ty)) as usize
        })
    }

    fn array(&mut self, object: Handle, name: &str) -> (Handle, usize) {
        let array = self.get(object, name);
        self.parts.extend((array != 0).then_some(array));
        (array, self.machine.length(array))
    }

    fn item(&self, array: Handle, index: usize) -> Handle {
        self.machine.heap.element(array, index, Width::Reference) as Handle
    }

    fn follow(&mut self, mut node: Handle, link: &str, most: usize, nodes: &mut Vec<Handle>) {
        while node != 0 && nodes.len() < most {
            nodes.push(node);
            node = self.get(node, link);
        }
    }

    fn entries(&mut self, size: usize, nodes: Vec<Handle>) -> Contents {
        let pairs =
            nodes.into_iter().flat_map(|node| [self.get(node, "key"), self.get(node, "value")]);
        Contents::Items(Op::Map, size, pairs.collect())
    }
}

impl Layouts {
    pub fn new(model: &Model) -> Self {
        let by_name =
            |name| (0..model.classes.len()).find(|&id| &**model.classes[id].name() == name);
        let classes = LAYOUTS.iter().filter_map(|&(name, layout)| Some((by_name(name)?, layout)));
        Self { classes: classes.collect(), by_shape: Vec::new() }
    }

    /// The nearest name that a learner knows: `List`, for what `List.of` gives.
    pub fn type_name(model: &Model, ty: &Type) -> String {
        let is_known = |ty: &Type| {
            ty.class().map(|id| &model.classes[id]).is_some_and(|class| {
                !class.name().is_empty() && (!class.is_library || class.flags & PUBLIC != 0)
            })
        };
        let containers = ["List", "Set", "Map"].map(|name| model.known_type(name));
        let others = containers.into_iter().filter(|container| model.is_instance(ty, container));
        let ancestors = model
            .ancestors(ty)
            .into_iter()
            .filter(|it| is_known(it) && !model.is_known(it, "Object"));
        let name = if is_known(ty) || ty.element().is_some() {
            None
        } else {
            others.chain(ancestors).next()
        };
        model.show(name.as_ref().unwrap_or(ty))
    }

    fn layout(&mut self, shape: ShapeId, machine: &Machine, model: &Model) -> Layout {
        self.by_shape.resize(machine.code.shapes.all.len(), None);
        *self.by_shape[usize::from(shape)].get_or_insert_with(|| {
            let id = machine.code.shapes[shape].ty.class().unwrap_or(0);
            let known = self.classes.iter().find(|known| model.is_subclass(id, known.0));
            let is_own =
                !model.classes[id].is_library && model.classes[id].nesting != Nesting::Lambda;
            known.map_or(if is_own { Layout::Fields } else { Layout::Opaque }, |known| known.1)
        })
    }

    /// Adds to `parts` the objects that it read on the way.
    pub fn contents(
        &mut self,
        object: Handle,
        most: usize,
        parts: &mut Vec<Handle>,
        machine: &Machine,
        model: &Model,
    ) -> Contents {
        let layout = self.layout(machine.shape_of(object), machine, model);
        let mut reader = Reader { machine, model, parts };
        let (size, mut nodes) = (reader.get(object, "size"), Vec::new());
        match layout {
            Layout::Text => Contents::Text(Op::Text, machine.string(object)),
            Layout::Builder => {
                reader.array(object, "chars");
                Contents::Text(
                    Op::Text,
                    String::from_utf16_lossy(&Vec::from_iter(machine.units(object).take(size))),
                )
            }
            Layout::Constant => {
                Contents::Text(Op::Opaque, machine.string(reader.get(object, "name")))
            }
            Layout::Array | Layout::Ring => {
                let ((items, length), head) =
                    (reader.array(object, "items"), reader.get(object, "head"));
                let first = (0..size.min(most)).map(|at| reader.item(items, (head + at) % length));
                Contents::Items(Op::List, size, first.collect())
            }
            Layout::Links => {
                let first = reader.get(object, "first");
                reader.follow(first, "next", most, &mut nodes);
                Contents::Items(
                    Op::List,
                    size,
                    nodes.into_iter().map(|node| reader.get(node, "value")).collect(),
                )
            }
            Layout::Chain => {
                let oldest = reader.get(object, "oldest");
                reader.follow(oldest, "newer", most, &mut nodes);
                reader.entries(size, nodes)
            }
            Layout::Table => {
                let (table, length) = reader.array(object, "table");
                for bucket in 0..length {
                    if nodes.len() < most.min(size) {
                        reader.follow(reader.item(table, bucket), "next", most, &mut nodes);
                    }
                }
                reader.entries(size, nodes)
            }
            Layout::Sorted if reader.get(object, "isView") == 0 => {
                let entries = reader.get(object, "entries");
                let (size, (items, _)) =
                    (reader.get(entries, "size"), reader.array(entries, "items"));
                reader.entries(
                    size,
                    (0..size.min(most))
                        .map(|at| machine.heap.element(items, at, Width::Reference) as Handle)
                        .collect(),
                )
            }
            Layout::Keys | Layout::Wrapper => match (
                layout,
                self.contents(reader.get(object, "inner"), most, parts, machine, model),
            ) {
                (Layout::Keys, Contents::Items(_, size, pairs)) => {
                    Contents::Items(Op::Members, size, pairs.into_iter().step_by(2).collect())
                }
                (_, contents) => contents,
            },
            Layout::Bits => {
                let (words, length) = reader.array(object, "words");
                let words =
                    || (0..length).map(|at| (at, machine.heap.element(words, at, Width::Long)));
                let bits = words().filter(|it| it.1 != 0).flat_map(|(at, word)| {
                    (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * at + bit)
                });
                Contents::Bits(
                    words().map(|it| it.1.count_ones() as usize).sum(),
                    bits.take(most).collect(),
                )
            }
            Layout::Fields => Contents::Fields,
            Layout::Sorted | Layout::Opaque => Contents::Text(
                Op::Opaque,
                format!(
                    "<{}>",
                    Self::type_name(model, &machine.code.shapes[machine.shape_of(object)].ty)
                ),
            ),
        }
    }
}
