//! How two types relate. A question about an unknown type is answered by bounding it.

use std::rc::Rc;

use super::{Bound, ClassId, Model, Type};
use crate::java::syntax::tree::FINAL;

/// What every array is.
const ARRAY_SUPERTYPES: [&str; 3] = ["Object", "Cloneable", "Serializable"];

impl Model {
    /// The type itself and all that it extends, classes before interfaces.
    pub fn ancestors(&self, ty: &Type) -> Vec<Type> {
        let mut found = Vec::new();
        let mut waiting = self.upper_bounds(ty);
        waiting.reverse();
        while let Some(next) = waiting.pop() {
            let Some(class) = next.class() else {
                if next.element().is_some() {
                    waiting.extend(ARRAY_SUPERTYPES.map(|name| self.known_type(name)));
                }
                continue;
            };
            if !found.iter().any(|ty: &Type| ty.class() == Some(class)) {
                let supertypes = self.classes[class].supertypes().iter().rev();
                waiting.extend(supertypes.map(|supertype| self.seen_from(&next, supertype)));
                found.push(next);
            }
        }
        found
    }

    /// `List<Integer>` as a `Collection` is `Collection<Integer>`.
    pub fn ancestor(&self, ty: &Type, class: ClassId) -> Option<Type> {
        if ty.class() == Some(class) {
            return Some(ty.clone());
        }
        self.ancestors(ty).into_iter().find(|ancestor| ancestor.class() == Some(class))
    }

    pub fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> bool {
        self.ancestor(&Type::raw(class), ancestor).is_some()
    }

    /// Whether every instance of one erased type is an instance of the other.
    pub fn is_instance(&self, ty: &Type, of: &Type) -> bool {
        match (ty, of) {
            (Type::Null, _) => true,
            (Type::Array(element), Type::Array(other)) => self.is_instance(element, other),
            (_, Type::Class(class, _)) => self.ancestor(ty, *class).is_some(),
            _ => ty == of,
        }
    }

    pub fn is_subtype(&mut self, ty: &Type, of: &Type) -> bool {
        let (ty, of) = (self.shallow(ty), self.shallow(of));
        if ty == of {
            return true;
        }
        if !ty.is_reference() || !of.is_reference() {
            return false;
        }
        self.guarded(|model| match (&ty, &of) {
            (Type::Null, _) => true,
            (Type::Unknown(unknown), _) => model.bound(*unknown, Bound::Upper, &of),
            (_, Type::Unknown(unknown)) => model.bound(*unknown, Bound::Lower, &ty),
            (_, Type::Intersection(parts)) => parts.iter().all(|part| model.is_subtype(&ty, part)),
            (_, Type::Parameter(parameter))
                if (model.parameters[*parameter].lower.clone())
                    .is_some_and(|lower| model.is_subtype(&ty, &lower)) =>
            {
                true
            }
            (Type::Parameter(parameter), _) => {
                let upper = model.parameters[*parameter].upper.clone();
                upper.iter().any(|bound| model.is_subtype(bound, &of))
            }
            (Type::Intersection(parts), _) => parts.iter().any(|part| model.is_subtype(part, &of)),
            (Type::Array(element), Type::Array(other)) => model.is_subtype(element, other),
            (_, Type::Class(class, wanted)) => {
                let ty = if ty.class() == Some(*class) { ty.clone() } else { model.capture(&ty) };
                model.ancestor(&ty, *class).is_some_and(|found| {
                    let mut pairs = wanted.iter().zip(found.arguments());
                    found.arguments().len() >= wanted.len()
                        && pairs.all(|(wanted, found)| model.contains(wanted, found))
                })
            }
            _ => false,
        })
    }

    /// Whether a type argument stands for another (JLS 4.5.1).
    fn contains(&mut self, wanted: &Type, found: &Type) -> bool {
        let Type::Wildcard(side, bound) = wanted else { return self.is_same(wanted, found) };
        let found = match found {
            Type::Wildcard(found_side, found) if found_side == side => found,
            Type::Wildcard(..) => return *side == Bound::Upper && self.is_known(bound, "Object"),
            _ => found,
        };
        match side {
            Bound::Upper => self.is_subtype(found, bound),
            _ => self.is_subtype(bound, found),
        }
    }

    pub fn is_same(&mut self, a: &Type, b: &Type) -> bool {
        let (a, b) = (self.shallow(a), self.shallow(b));
        a == b
            || self.guarded(|model| match (&a, &b) {
                (Type::Wildcard(side, a), Type::Wildcard(other, b)) => {
                    side == other && model.is_same(a, b)
                }
                (Type::Wildcard(..), _) | (_, Type::Wildcard(..)) => false,
                (Type::Unknown(unknown), other) | (other, Type::Unknown(unknown)) => {
                    other.is_reference() && model.bound(*unknown, Bound::Exact, other)
                }
                (Type::Array(a), Type::Array(b)) => model.is_same(a, b),
                (Type::Class(class, a), Type::Class(other, b)) => {
                    (class, a.len()) == (other, b.len())
                        && a.iter().zip(b.iter()).all(|(a, b)| model.is_same(a, b))
                }
                _ => false,
            })
    }

    /// Whether it fits only as a raw `List` fits a `List<Integer>`, with a warning.
    pub fn is_unchecked(&self, ty: &Type, to: &Type) -> bool {
        match (self.shallow(ty), self.shallow(to)) {
            (Type::Array(element), Type::Array(other)) => self.is_unchecked(&element, &other),
            (ty, Type::Class(class, wanted)) if !wanted.is_empty() => {
                self.ancestor(&ty, class).is_some_and(|found| found.arguments().is_empty())
            }
            _ => false,
        }
    }

    /// Whether a value can be passed as another type (JLS 5.3).
    pub fn fits(&mut self, ty: &Type, to: &Type, may_box: bool) -> bool {
        match (ty.primitive(), to.primitive()) {
            (Some(from), Some(to)) => from.widens_to(to),
            (Some(_), None) => may_box && self.is_subtype(&self.boxed(ty), to),
            (None, Some(primitive)) if may_box => {
                self.solve_for_unboxing(ty, to);
                self.unboxed(ty).is_some_and(|from| from.widens_to(primitive))
            }
            (None, Some(_)) => false,
            (None, None) => self.is_unchecked(ty, to) || self.is_subtype(ty, to),
        }
    }

    /// Whether some object could be of both reference types (JLS 5.5.1).
    pub fn is_castable(&self, ty: &Type, to: &Type) -> bool {
        let (from_bounds, to_bounds) = (self.upper_bounds(ty), self.upper_bounds(to));
        from_bounds.iter().all(|a| to_bounds.iter().all(|b| self.can_overlap(a, b)))
    }

    fn can_overlap(&self, a: &Type, b: &Type) -> bool {
        match (a, b) {
            (Type::Null, _) | (_, Type::Null) => true,
            (Type::Array(a), Type::Array(b)) if a.is_reference() && b.is_reference() => {
                self.is_castable(a, b)
            }
            (Type::Class(first, _), Type::Class(second, _)) => {
                let common = (self.ancestor(a, *second).map(|found| (found, b)))
                    .or_else(|| self.ancestor(b, *first).map(|found| (found, a)));
                if let Some((found, other)) = common {
                    let mut pairs = found.arguments().iter().zip(other.arguments());
                    return !pairs.any(|(a, b)| self.is_distinct(a, b));
                }
                let (first, second) = (&self.classes[*first], &self.classes[*second]);
                (first.is_interface() || second.is_interface())
                    && (first.flags | second.flags) & FINAL == 0
            }
            _ => self.is_instance(a, b) || self.is_instance(b, a),
        }
    }

    fn is_distinct(&self, a: &Type, b: &Type) -> bool {
        match (self.shallow(a), self.shallow(b)) {
            (Type::Array(a), Type::Array(b)) => self.is_distinct(&a, &b),
            (Type::Class(class, a), Type::Class(other, b)) => {
                class != other || a.iter().zip(b.iter()).any(|(a, b)| self.is_distinct(a, b))
            }
            (Type::Wildcard(..) | Type::Parameter(_), _)
            | (_, Type::Wildcard(..) | Type::Parameter(_)) => false,
            (a, b) => a != b,
        }
    }

    /// The least type that all are subtypes of. Where type arguments differ, it has wildcards.
    pub fn least_upper_bound(&mut self, types: &[Type]) -> Type {
        self.common_type(types, 2)
    }

    fn common_type(&mut self, types: &[Type], depth: usize) -> Type {
        let types: Vec<Type> = types.iter().filter(|ty| **ty != Type::Null).cloned().collect();
        let Some(first) = types.first() else { return Type::Null };
        for candidate in &types {
            if types.iter().all(|ty| self.is_subtype(ty, candidate)) {
                return candidate.clone();
            }
        }
        let elements = types.iter().map(|ty| ty.element().filter(|ty| ty.is_reference()).cloned());
        if let Some(elements) = elements.collect::<Option<Vec<_>>>() {
            return self.common_type(&elements, depth).array();
        }
        let mut shared: Vec<_> = self.ancestors(first).iter().filter_map(Type::class).collect();
        shared.retain(|&class| types.iter().all(|ty| self.ancestor(ty, class).is_some()));
        let mut parts = Vec::new();
        for &class in &shared {
            if !shared.iter().any(|&other| other != class && self.is_subclass(other, class)) {
                let views: Vec<_> =
                    types.iter().filter_map(|ty| self.ancestor(ty, class)).collect();
                let count = views.iter().map(|view| view.arguments().len()).min().unwrap_or(0);
                let arguments = (0..count).map(|at| self.common_argument(&views, at, depth));
                parts.push(Type::Class(class, arguments.collect()));
            }
        }
        if parts.len() == 1 { parts.remove(0) } else { Type::Intersection(parts.into()) }
    }

    fn common_argument(&mut self, views: &[Type], at: usize, depth: usize) -> Type {
        let all: Vec<Type> = views.iter().map(|view| view.arguments()[at].clone()).collect();
        if all.iter().all(|argument| *argument == all[0]) {
            return all[0].clone();
        }
        let is_open = depth == 0 || all.iter().any(|ty| matches!(ty, Type::Wildcard(..)));
        let bound =
            if is_open { self.known_type("Object") } else { self.common_type(&all, depth - 1) };
        Type::Wildcard(Bound::Upper, Rc::new(bound))
    }
}
