//! How the objects of each erased type are laid out.

use std::collections::HashMap;

use super::op::{Address, ShapeId, Width};
use crate::java::model::{FieldId, Model, Type};
use crate::java::number::Primitive;
use crate::java::syntax::tree::STATIC;

pub struct Shape {
    pub ty: Type,
    /// The bytes of an instance's fields.
    pub size: u32,
    /// Its superclass's fields and then its own, with their offsets.
    pub fields: Vec<(FieldId, u32)>,
    /// The offsets of those that hold references.
    pub references: Vec<u32>,
    /// For an array.
    pub element: Option<(Width, ShapeId)>,
    /// By selector, filled in as calls are made. 0 is not known yet.
    pub methods: Vec<Address>,
    /// Whether it is an instance of each other shape, filled in as that is asked.
    pub fits: Vec<Option<bool>>,
}

#[derive(Default)]
pub struct Shapes {
    pub all: Vec<Shape>,
    by_name: HashMap<(Option<usize>, String), ShapeId>,
}

pub const NULL: ShapeId = 0;
pub const OBJECT: ShapeId = 9;
pub const STRING: ShapeId = 10;
pub const CHARS: ShapeId = 12;

pub fn box_shape(primitive: Primitive) -> ShapeId {
    1 + primitive as ShapeId
}

pub fn width_of(ty: &Type) -> Width {
    match ty.primitive() {
        None => Width::Reference,
        Some(Primitive::Boolean | Primitive::Byte) => Width::Byte,
        Some(Primitive::Short) => Width::Short,
        Some(Primitive::Char) => Width::Char,
        Some(Primitive::Int) => Width::Int,
        Some(_) => Width::Long,
    }
}

impl Shapes {
    /// With those that have constants above.
    pub fn new(model: &Model) -> Self {
        let mut shapes = Self::default();
        let boxes = Primitive::ALL.map(|primitive| model.known_type(primitive.box_name()));
        let rest = [
            model.known_type("Object"),
            model.known_type("String"),
            Type::Primitive(Primitive::Char).array(),
        ];
        for ty in [Type::Null].iter().chain(&boxes).chain(&rest) {
            shapes.of(model, ty);
        }
        shapes
    }

    pub fn of(&mut self, model: &Model, ty: &Type) -> ShapeId {
        let ty = model.erase(ty);
        let innermost = std::iter::successors(Some(&ty), |ty| ty.element()).last();
        let key = (innermost.and_then(Type::class), model.binary_name(&ty));
        if let Some(&known) = self.by_name.get(&key) {
            return known;
        }
        let element = ty.element().map(|element| (width_of(element), self.of(model, element)));
        let mut shape = Shape {
            ty,
            size: 0,
            fields: vec![],
            references: vec![],
            element,
            methods: vec![],
            fits: vec![],
        };
        let chain: Vec<_> =
            std::iter::successors(shape.ty.class(), |&id| model.classes[id].superclass()).collect();
        for &id in chain.iter().rev().flat_map(|&class| &model.classes[class].fields) {
            let field = &model.fields[id];
            if !field.is(STATIC) {
                shape.fields.push((id, shape.size));
                shape.references.extend(field.ty.is_reference().then_some(shape.size));
                shape.size += width_of(&field.ty).bytes().max(4) as u32;
            }
        }
        self.all.push(shape);
        *self.by_name.entry(key).or_insert(self.all.len() as ShapeId - 1)
    }

    pub fn offset(&mut self, model: &Model, field: FieldId) -> u32 {
        let shape = self.of(model, &Type::raw(model.fields[field].class));
        self[shape].fields.iter().find(|it| it.0 == field).expect("a field is in its class").1
    }

    #[inline(always)]
    pub fn known_to_fit(&self, shape: ShapeId, wanted: ShapeId) -> Option<bool> {
        if shape == wanted || wanted == OBJECT {
            return Some(true);
        }
        *self[shape].fits.get(usize::from(wanted))?
    }

    /// Null fits everything.
    pub fn fits(&mut self, model: &Model, shape: ShapeId, wanted: ShapeId) -> bool {
        self.known_to_fit(shape, wanted).unwrap_or_else(|| {
            let (fits, count) =
                (model.is_instance(&self[shape].ty, &self[wanted].ty), self.all.len());
            let known = &mut self.all[usize::from(shape)].fits;
            known.resize(count, None);
            *known[usize::from(wanted)].insert(fits)
        })
    }
}

impl std::ops::Index<ShapeId> for Shapes {
    type Output = Shape;

    #[inline(always)]
    fn index(&self, shape: ShapeId) -> &Shape {
        &self.all[usize::from(shape)]
    }
}
