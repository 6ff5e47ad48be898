//! Defines values in the trace, and each object again only after it has changed.
//!
//! Every object that a definition reads is watched. A write to one makes its definition stale, and
//! so those of the objects that hold it.

use std::collections::HashMap;

use super::containers::{Contents, Layouts};
use super::table::Table;
use crate::java::emit::op::ShapeId;
use crate::java::emit::shapes::{STRING, width_of};
use crate::java::machine::Machine;
use crate::java::machine::heap::{EVERYWHERE, Handle, Watch};
use crate::java::model::{Model, Type, VariableId};
use crate::java::number::{Primitive, text_of};
use crate::trace::format::{Budget, INSTANCE_NUMBER, Op, Word};
use crate::trace::writer::Writer;

const MAX_NESTING: usize = 8;
/// Of a longer array, only the first elements are read.
const MAX_TABLE: usize = 1 << 22;
/// How many instances of each class are numbered.
const MAX_NUMBERED: usize = 256;
/// How many objects one variable's value may define. Shared ones in a cycle are defined many times.
const MAX_OBJECTS: usize = 5000;

pub struct Values {
    pub writer: Writer,
    /// Rises whenever a definition goes stale.
    pub version: usize,
    layouts: Layouts,
    names: HashMap<String, Word>,
    variable_names: Vec<Option<Word>>,
    type_names: Vec<Option<Word>>,
    /// By handle.
    notes: Vec<Note>,
    /// For each long array. `None` if it has no commonest value.
    tables: HashMap<Handle, Option<Table>>,
    /// The first instances of each class, in the order in which they were seen.
    instances: HashMap<ShapeId, Vec<Handle>>,
    collections: usize,
    /// The objects being defined, outermost first.
    path: Vec<Handle>,
    objects_left: usize,
    /// How many times something has been left out.
    omissions: usize,
}

#[derive(Clone, Default)]
struct Note {
    word: Option<Word>,
    /// Something in `word` was left out, so it holds only for a variable's own value.
    is_partial: bool,
    holders: Vec<Handle>,
}

impl Values {
    pub fn new(model: &Model, budget: Budget) -> Self {
        let (names, variable_names, type_names, notes, tables, path) = Default::default();
        let (writer, layouts) = (Writer::new(budget), Layouts::new(model));
        Self {
            writer,
            version: 1,
            layouts,
            names,
            variable_names,
            type_names,
            notes,
            tables,
            instances: HashMap::new(),
            collections: usize::MAX,
            path,
            objects_left: 0,
            omissions: 0,
        }
    }

    pub fn name(&mut self, text: &str) -> Word {
        self.names.get(text).copied().unwrap_or_else(|| {
            *self.names.entry(text.into()).or_insert(self.writer.define_text(Op::Text, text))
        })
    }

    pub fn variable_name(&mut self, variable: VariableId, model: &Model) -> Word {
        self.variable_names.resize(model.variables.len(), None);
        let word = self.variable_names[variable]
            .unwrap_or_else(|| self.name(&model.variables[variable].name));
        *self.variable_names[variable].insert(word)
    }

    fn type_name(&mut self, shape: ShapeId, machine: &Machine, model: &Model) -> Word {
        self.type_names.resize(machine.code.shapes.all.len(), None);
        let known = self.type_names[usize::from(shape)];
        let word = known.unwrap_or_else(|| {
            self.name(&Layouts::type_name(model, &machine.code.shapes[shape].ty))
        });
        *self.type_names[usize::from(shape)].insert(word)
    }

    pub fn identity(&self, object: Handle, machine: &Machine) -> i32 {
        if machine.shape_of(object) <= STRING { 0 } else { object as i32 }
    }

    pub fn notice_changes(&mut self, machine: &mut Machine) {
        if self.collections != machine.collections {
            // The handles of what was freed now name other objects.
            self.collections = machine.collections;
            self.notes.clear();
            self.tables.clear();
            machine.heap.written.clear();
            self.version += 1;
        }
        while let Some((object, index)) = machine.heap.written.pop() {
            self.version += 1;
            if index == EVERYWHERE {
                self.tables.remove(&object);
            } else if let Some(Some(Table { fill, others })) = self.tables.get_mut(&object) {
                let value = machine.heap.element(object, index, machine.width(object));
                _ = if value == *fill {
                    others.remove(&index)
                } else {
                    others.insert(index, value)
                };
            }
            self.path.push(object);
            while let Some(stale) = self.path.pop() {
                if let Some(note) = self.notes.get_mut(stale) {
                    note.word = None;
                    self.path.append(&mut note.holders);
                }
            }
        }
    }

    /// The value of a variable.
    pub fn of(&mut self, raw: i64, ty: &Type, machine: &mut Machine, model: &Model) -> Word {
        self.objects_left = MAX_OBJECTS;
        self.value(raw, ty, machine, model)
    }

    fn value(&mut self, raw: i64, ty: &Type, machine: &mut Machine, model: &Model) -> Word {
        match ty {
            Type::Primitive(primitive) => self.primitive(*primitive, raw),
            Type::Void => Word::NONE,
            _ => self.reference(raw as Handle, machine, model),
        }
    }

    fn primitive(&mut self, primitive: Primitive, raw: i64) -> Word {
        let text = || String::from_utf16_lossy(&text_of(primitive, raw));
        match primitive {
            Primitive::Boolean => Word::boolean(raw != 0),
            Primitive::Char => self.name(&text()),
            Primitive::Float | Primitive::Double => self.writer.define_text(Op::Number, &text()),
            _ => self.writer.integer(raw),
        }
    }

    fn reference(&mut self, object: Handle, machine: &mut Machine, model: &Model) -> Word {
        if let Some((primitive, raw)) = machine.unboxed(object) {
            return self.primitive(primitive, raw);
        }
        if object == 0 {
            return Word::NONE;
        }
        let is_outermost = self.path.is_empty();
        self.depend(object, machine);
        let note = &self.notes[object];
        if let Some(word) = note.word.filter(|_| is_outermost || !note.is_partial) {
            return word;
        }
        if self.path.contains(&object) || self.path.len() >= MAX_NESTING || self.objects_left == 0 {
            self.omissions += 1;
            return Word::LEFT_OUT;
        }
        let omissions = self.omissions;
        self.objects_left -= 1;
        self.path.push(object);
        let word = self.define(object, machine, model);
        self.path.pop();
        let is_partial = self.omissions > omissions;
        if is_outermost || !is_partial {
            (self.notes[object].word, self.notes[object].is_partial) = (Some(word), is_partial);
        }
        word
    }

    /// Notes that the definition being made reads this object.
    fn depend(&mut self, object: Handle, machine: &mut Machine) {
        if self.notes.len() <= object {
            self.notes.resize(machine.heap.headers.len(), Note::default());
        }
        let header = &mut machine.heap.headers[object];
        if header.watch == Watch::Never && header.shape != STRING {
            header.watch = Watch::Once;
        }
        let holders = &mut self.notes[object].holders;
        if let Some(holder) = self.path.last().filter(|holder| {
            header.shape != STRING && !holders.iter().rev().take(8).any(|it| it == *holder)
        }) {
            holders.push(*holder);
        }
    }

    fn define(&mut self, object: Handle, machine: &mut Machine, model: &Model) -> Word {
        let (shape, most) = (machine.shape_of(object), self.writer.budget.items);
        if let Some((_, element)) = machine.code.shapes[shape].element {
            let (kind, element) =
                (self.type_name(shape, machine, model), machine.code.shapes[element].ty.clone());
            return self.array(object, kind, &element, machine, model);
        }
        let mut parts = Vec::new();
        let contents = self.layouts.contents(object, most, &mut parts, machine, model);
        parts.into_iter().for_each(|part| self.depend(part, machine));
        if let Contents::Text(op, text) = contents {
            return self.writer.define_text(op, &text);
        }
        let kind = self.type_name(shape, machine, model);
        let mut words = |objects: Vec<Handle>| -> Vec<Word> {
            objects.into_iter().map(|object| self.reference(object, machine, model)).collect()
        };
        match contents {
            Contents::Items(Op::Map, length, items) => {
                let words = words(items);
                self.writer.define_map(kind, length, words.as_chunks().0)
            }
            Contents::Items(op, length, items) => {
                let words = words(items);
                self.writer.define_items(op, kind, length, &words)
            }
            Contents::Bits(length, bits) => {
                let words: Vec<Word> =
                    bits.into_iter().map(|bit| self.writer.integer(bit as i64)).collect();
                self.writer.define_items(Op::Members, kind, length, &words)
            }
            _ => self.fields(object, kind, machine, model),
        }
    }

    fn fields(&mut self, object: Handle, kind: Word, machine: &mut Machine, model: &Model) -> Word {
        let instances = self.instances.entry(machine.shape_of(object)).or_default();
        if instances.len() < MAX_NUMBERED && !instances.contains(&object) {
            instances.push(object);
            machine.pinned.push(object as i64);
        }
        let number = instances.iter().position(|&instance| instance == object);
        let mut pairs = Vec::new();
        for (field, offset) in machine.code.shapes[machine.shape_of(object)].fields.clone() {
            let field = &model.fields[field];
            if field.syntax.is_some() {
                let raw = machine.heap.field(object, offset, width_of(&field.ty));
                pairs.push([self.name(&field.name), self.value(raw, &field.ty, machine, model)]);
            }
        }
        pairs.extend(
            number.map(|number| [self.name(INSTANCE_NUMBER), self.writer.integer(number as i64)]),
        );
        self.writer.define_object(kind, &pairs)
    }

    fn array(
        &mut self,
        array: Handle,
        kind: Word,
        element: &Type,
        machine: &mut Machine,
        model: &Model,
    ) -> Word {
        let (length, most, width) =
            (machine.length(array), self.writer.budget.items, machine.width(array));
        if length > most && length <= MAX_TABLE {
            machine.heap.headers[array].watch = Watch::EachWrite;
            let table = self.tables.entry(array).or_insert_with(|| Table::of(array, machine));
            if let Some(Table { fill, others }) =
                table.as_ref().filter(|it| it.others.len() <= length / 2)
            {
                let (fill, count) = (*fill, others.len());
                let first =
                    Vec::from_iter(others.iter().take(most).map(|(&index, &raw)| (index, raw)));
                let entry = |(index, raw)| (index, self.value(raw, element, machine, model));
                let entries = Vec::from_iter(first.into_iter().map(entry));
                let fill = self.value(fill, element, machine, model);
                return self.writer.define_sparse(kind, length, fill, count, &entries);
            }
        }
        let word =
            |index| self.value(machine.heap.element(array, index, width), element, machine, model);
        let words: Vec<Word> = (0..length.min(most)).map(word).collect();
        self.writer.define_items(Op::List, kind, length, &words)
    }
}
