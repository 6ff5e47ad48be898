//! Types, and what can be done with one of them: substitution, erasure, capture and naming.

use std::rc::Rc;

use super::{ClassId, MethodId, Model, Parameter, ParameterId};
use crate::java::number::Primitive;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Type {
    Primitive(Primitive),
    Void,
    Null,
    /// A generic class with no arguments is raw.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Parameter(ParameterId),
    Wildcard(Bound, Rc<Type>),
    Intersection(Rc<[Type]>),
    /// A type argument that is being inferred.
    Unknown(usize),
}

pub type Substitution = Vec<(ParameterId, Type)>;

impl Type {
    pub const INT: Self = Self::Primitive(Primitive::Int);
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);

    pub fn raw(class: ClassId) -> Self {
        Self::Class(class, Rc::new([]))
    }

    pub fn array(self) -> Self {
        Self::Array(Rc::new(self))
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    pub fn arguments(&self) -> &[Type] {
        if let Self::Class(_, arguments) = self { arguments } else { &[] }
    }

    pub fn element(&self) -> Option<&Type> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Primitive(_) | Self::Void)
    }

    /// Rebuilds it, with each part that `replace` answers for replaced.
    pub fn map(&self, replace: &mut dyn FnMut(&Type) -> Option<Type>) -> Type {
        replace(self).unwrap_or_else(|| match self {
            Self::Class(class, parts) if !parts.is_empty() => {
                Self::Class(*class, parts.iter().map(|part| part.map(replace)).collect())
            }
            Self::Intersection(parts) => {
                Self::Intersection(parts.iter().map(|part| part.map(replace)).collect())
            }
            Self::Array(element) => element.map(replace).array(),
            Self::Wildcard(side, bound) => Self::Wildcard(*side, Rc::new(bound.map(replace))),
            _ => self.clone(),
        })
    }

    pub fn substitute(&self, substitution: &Substitution) -> Type {
        self.map(&mut |part| {
            let row = substitution.iter().find(|row| *part == Self::Parameter(row.0))?;
            Some(row.1.clone())
        })
    }
}

impl Model {
    pub fn erase(&self, ty: &Type) -> Type {
        match self.shallow(ty) {
            Type::Class(class, _) => Type::raw(class),
            Type::Array(element) => self.erase(&element).array(),
            Type::Parameter(parameter) => self.erase(&self.parameters[parameter].upper[0]),
            Type::Intersection(parts) => self.erase(&parts[0]),
            Type::Wildcard(Bound::Upper, bound) => self.erase(&bound),
            Type::Wildcard(..) | Type::Unknown(_) => self.known_type("Object"),
            plain => plain,
        }
    }

    pub fn is_raw(&self, ty: &Type) -> bool {
        match ty {
            Type::Class(class, arguments) => {
                arguments.len() < self.classes[*class].parameters.len()
            }
            Type::Array(element) => self.is_raw(element),
            _ => false,
        }
    }

    /// Whether the machine can tell it from its erasure's other instances.
    pub fn is_reifiable(&self, ty: &Type) -> bool {
        let any = Type::Wildcard(Bound::Upper, Rc::new(self.known_type("Object")));
        match ty {
            Type::Array(element) => self.is_reifiable(element),
            Type::Parameter(_) => false,
            _ => ty.arguments().iter().all(|argument| *argument == any),
        }
    }

    /// A member's declared type, as it is in `owner`, an instance of the member's class.
    pub fn seen_from(&self, owner: &Type, declared: &Type) -> Type {
        if self.is_raw(owner) {
            return self.erase(declared);
        }
        declared.substitute(&self.substitution(owner))
    }

    pub fn substitution(&self, owner: &Type) -> Substitution {
        let parameters = owner.class().map_or(&[][..], |class| &self.classes[class].parameters);
        parameters.iter().copied().zip(owner.arguments().iter().cloned()).collect()
    }

    /// Gives each wildcard argument a type variable of its own (JLS 5.1.10).
    pub fn capture(&mut self, ty: &Type) -> Type {
        let ty = self.shallow(ty);
        let Type::Class(class, arguments) = &ty else { return ty };
        let fresh = arguments.iter().map(|argument| {
            let Type::Wildcard(..) = argument else { return argument.clone() };
            let name = format!("capture of {}", self.show(argument)).into();
            self.parameters.push(Parameter { name, upper: Vec::new(), lower: None });
            Type::Parameter(self.parameters.len() - 1)
        });
        let captured = Type::Class(*class, fresh.collect());
        for (argument, (declared, fresh)) in arguments.iter().zip(self.substitution(&captured)) {
            if let (Type::Wildcard(side, bound), Type::Parameter(fresh)) = (argument, fresh) {
                let declared = self.parameters[declared].upper.iter();
                let mut upper: Vec<_> = declared.map(|ty| self.seen_from(&captured, ty)).collect();
                if *side == Bound::Lower {
                    self.parameters[fresh].lower = Some((**bound).clone());
                } else if !self.is_known(bound, "Object") {
                    upper.insert(0, (**bound).clone());
                }
                self.parameters[fresh].upper = upper;
            }
        }
        captured
    }

    /// The classes and arrays whose members a value of this type has.
    pub fn upper_bounds(&self, ty: &Type) -> Vec<Type> {
        let all = |types: &[Type]| types.iter().flat_map(|ty| self.upper_bounds(ty)).collect();
        match self.shallow(ty) {
            Type::Parameter(parameter) => all(&self.parameters[parameter].upper),
            Type::Intersection(parts) => all(&parts),
            other => vec![other],
        }
    }

    /// Boxes a primitive, and leaves the rest.
    pub fn boxed(&self, ty: &Type) -> Type {
        ty.primitive().map_or_else(|| ty.clone(), |primitive| self.known_type(primitive.box_name()))
    }

    /// The primitive that it is, or that it is the box of.
    pub fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        let erased = self.erase(ty);
        let Some(class) = erased.class().map(|class| &self.classes[class]) else {
            return erased.primitive();
        };
        let mut all = Primitive::ALL.into_iter();
        all.find(|primitive| class.is_library && primitive.box_name() == &**class.name())
    }

    /// As javac's messages have it.
    pub fn show(&self, ty: &Type) -> String {
        match self.shallow(ty) {
            Type::Primitive(primitive) => primitive.name().into(),
            Type::Void => "void".into(),
            Type::Null => "<null>".into(),
            Type::Class(class, arguments) => {
                let class = &self.classes[class];
                match (class.outer, &**class.name()) {
                    (_, "") => format!("<anonymous {}>", class.binary_name),
                    (_, name) if arguments.is_empty() => name.into(),
                    (_, name) => format!("{name}<{}>", self.show_all(&arguments, ",")),
                }
            }
            Type::Array(element) => format!("{}[]", self.show(&element)),
            Type::Parameter(parameter) => self.parameters[parameter].name.to_string(),
            Type::Wildcard(Bound::Lower, bound) => format!("? super {}", self.show(&bound)),
            Type::Wildcard(_, bound) if self.is_known(&bound, "Object") => "?".into(),
            Type::Wildcard(_, bound) => format!("? extends {}", self.show(&bound)),
            Type::Intersection(parts) => self.show_all(&parts, "&"),
            Type::Unknown(unknown) => self.show_unknown(unknown),
        }
    }

    pub fn show_all(&self, types: &[Type], separator: &str) -> String {
        types.iter().map(|ty| self.show(ty)).collect::<Vec<_>>().join(separator)
    }

    /// Such as `dfs(int,int)`.
    pub fn show_method(&self, method: MethodId) -> String {
        let method = &self.methods[method];
        let class = self.classes[method.class].name();
        let name = if method.is_constructor() { class } else { &method.name };
        format!("{name}({})", self.show_all(&method.parameters, ","))
    }

    /// What `Class.getName` gives for an erased type, such as `[Ljava.lang.String;`.
    pub fn binary_name(&self, ty: &Type) -> String {
        match ty {
            Type::Class(class, _) => self.classes[*class].binary_name.clone(),
            Type::Array(element) if element.class().is_some() => {
                format!("[L{};", self.binary_name(element))
            }
            Type::Array(element) => format!("[{}", self.binary_name(element)),
            _ => ty.primitive().map_or("V", |kind| &"ZBSCIJFD"[kind as usize..][..1]).into(),
        }
    }
}
