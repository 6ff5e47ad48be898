//! The classes of the library and of the solution: their members, and how their types relate.

mod declare;
mod infer;
mod members;
mod names;
mod relate;
mod types;
mod validate;

use std::collections::HashMap;
use std::rc::Rc;

pub use members::Member;
pub use names::{Entry, Scope, from_static_context};
pub use types::{Bound, Substitution, Type};
pub use validate::check_modifiers;

use super::check::typed::{Body, Constant};
use super::problem::Checked;
use super::syntax::tree::{self, ClassKind, Flags, Import, Name};

pub type ClassId = usize;
pub type MethodId = usize;
pub type FieldId = usize;
pub type ParameterId = usize;
pub type VariableId = usize;

#[derive(Default)]
pub struct Model {
    pub classes: Vec<Class>,
    pub methods: Vec<Method>,
    pub fields: Vec<Field>,
    pub parameters: Vec<Parameter>,
    pub variables: Vec<Variable>,
    inference: infer::Inference,
    /// The library's top-level classes, by simple name.
    library: HashMap<Name, ClassId>,
    /// The solution's.
    top_level: Vec<ClassId>,
    pub imports: Vec<Import>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    TopLevel,
    Member,
    Local,
    Lambda,
}

pub struct Class {
    pub syntax: Rc<tree::Class>,
    pub package: Name,
    /// As the JVM shows it, such as `Solution$Node`.
    pub binary_name: String,
    pub flags: Flags,
    pub is_library: bool,
    pub nesting: Nesting,
    pub outer: Option<ClassId>,
    /// The names of types that it sees from outside itself.
    pub scope: Scope,
    pub parameters: Vec<ParameterId>,
    /// The superclass, then the interfaces. `None` until they are resolved.
    supertypes: Option<Vec<Type>>,
    pub nested: Vec<ClassId>,
    pub fields: Vec<FieldId>,
    pub methods: Vec<MethodId>,
    /// The hidden field that holds the enclosing instance.
    pub outer_field: Option<FieldId>,
    /// The hidden fields that hold copies of local variables.
    pub captures: Vec<(VariableId, FieldId)>,
    /// The method that gives static fields their first values.
    pub initializer: Option<MethodId>,
    /// An error if its header needs something that is not covered.
    pub usable: Checked<()>,
}

impl Class {
    pub fn name(&self) -> &Name {
        &self.syntax.name
    }

    pub fn is_interface(&self) -> bool {
        self.syntax.kind == ClassKind::Interface
    }

    pub fn supertypes(&self) -> &[Type] {
        self.supertypes.as_deref().unwrap_or_default()
    }

    pub fn superclass(&self) -> Option<ClassId> {
        self.supertypes().first()?.class()
    }
}

#[derive(Clone)]
pub struct Method {
    pub name: Name,
    pub class: ClassId,
    pub flags: Flags,
    pub type_parameters: Vec<ParameterId>,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub throws: Vec<Type>,
    pub is_variadic: bool,
    pub syntax: Option<Rc<tree::Method>>,
    pub scope: Scope,
    pub line: u32,
    /// An error if its signature or its body needs something that is not covered.
    pub usable: Checked<()>,
    /// False if the signature is at fault, so that the types above say nothing.
    pub has_signature: bool,
    pub body: Option<Rc<Body>>,
}

impl Method {
    pub fn is(&self, flags: Flags) -> bool {
        self.flags & flags != 0
    }

    pub fn is_constructor(&self) -> bool {
        &*self.name == tree::CONSTRUCTOR
    }
}

pub struct Field {
    pub name: Name,
    pub class: ClassId,
    pub flags: Flags,
    pub ty: Type,
    /// `None` for a hidden field.
    pub syntax: Option<Rc<tree::Variable>>,
    pub usable: Checked<()>,
    /// `None` until someone asks whether it is a constant.
    pub constant: Option<Option<Constant>>,
}

impl Field {
    pub fn is(&self, flags: Flags) -> bool {
        self.flags & flags != 0
    }
}

/// A type variable, or the capture of a wildcard.
pub struct Parameter {
    pub name: Name,
    pub upper: Vec<Type>,
    pub lower: Option<Type>,
}

/// A local variable, a parameter, or `this`.
pub struct Variable {
    /// Empty for one of our own.
    pub name: Name,
    pub ty: Type,
    pub is_final: bool,
    pub constant: Option<Constant>,
    /// Where a lambda or an inner class first uses it, and which of the two that is.
    pub captured: Option<(u32, &'static str)>,
}

impl Model {
    /// A class of the library that the language itself needs.
    pub fn known(&self, name: &str) -> ClassId {
        self.library[name]
    }

    pub fn known_type(&self, name: &str) -> Type {
        Type::raw(self.known(name))
    }

    pub fn known_field(&self, class: &str, name: &str) -> FieldId {
        let fields = &self.classes[self.known(class)].fields;
        *fields.iter().find(|&&field| &*self.fields[field].name == name).expect(name)
    }

    /// The first of that name.
    pub fn known_method(&self, class: &str, name: &str) -> MethodId {
        let methods = &self.classes[self.known(class)].methods;
        *methods.iter().find(|&&method| &*self.methods[method].name == name).expect(name)
    }

    pub fn is_known(&self, ty: &Type, name: &str) -> bool {
        ty.class() == Some(self.known(name))
    }

    /// The class itself, then those around it.
    pub fn enclosing(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.classes[class].outer)
    }

    pub fn outermost(&self, class: ClassId) -> ClassId {
        self.enclosing(class).last().unwrap_or(class)
    }

    /// The type of `this`.
    pub fn own_type(&self, class: ClassId) -> Type {
        let parameters = self.classes[class].parameters.iter();
        Type::Class(class, parameters.map(|&parameter| Type::Parameter(parameter)).collect())
    }
}
