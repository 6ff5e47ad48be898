//! Finds the fields and methods of a type, and which method stands in for which.

use super::{ClassId, FieldId, MethodId, Model, Nesting, Type};
use crate::java::library::is_absent;
use crate::java::problem::{Checked, decline};
use crate::java::syntax::tree::{ABSTRACT, CONSTRUCTOR, Flags, PRIVATE, PROTECTED, PUBLIC, STATIC};

/// A method, and the instance of its class through which it was found.
#[derive(Clone)]
pub struct Member {
    pub method: MethodId,
    pub owner: Type,
}

impl Model {
    /// What the library does not make public is its own business, and is not the JDK's.
    fn is_hidden(&self, class: ClassId, flags: Flags, from_library: bool) -> bool {
        self.classes[class].is_library && !from_library && flags & (PUBLIC | PROTECTED) == 0
    }

    pub fn field_named(
        &self,
        ty: &Type,
        name: &str,
        from_library: bool,
    ) -> Option<(FieldId, Type)> {
        self.ancestors(ty).into_iter().find_map(|owner| {
            let field = self.classes[owner.class()?].fields.iter().copied().find(|&field| {
                let field = &self.fields[field];
                &*field.name == name
                    && field.syntax.is_some()
                    && !self.is_hidden(field.class, field.flags, from_library)
            })?;
            Some((field, owner))
        })
    }

    /// Its own and those that it inherits, without those that are overridden.
    pub fn methods_named(&self, ty: &Type, name: &str, from_library: bool) -> Vec<Member> {
        let mut found: Vec<Member> = Vec::new();
        let mut owners = self.ancestors(ty);
        owners.truncate(if name == CONSTRUCTOR { 1 } else { usize::MAX });
        for (distance, owner) in owners.into_iter().enumerate() {
            let Some(class) = owner.class() else { continue };
            for &id in &self.classes[class].methods {
                let method = &self.methods[id];
                let stays = distance > 0 && method.is(STATIC) && self.classes[class].is_interface();
                if &*method.name != name
                    || stays
                    || self.is_hidden(class, method.flags, from_library)
                {
                    continue;
                }
                let member = Member { method: id, owner: owner.clone() };
                let seen_in = ty.class().unwrap_or(class);
                match found.iter().position(|other| self.is_alike(other.method, id, seen_in)) {
                    None => found.push(member),
                    Some(at) if self.is_subclass(class, self.methods[found[at].method].class) => {
                        // An interface that repeats a method of `Object` does not implement it.
                        if self.methods[found[at].method].class != self.known("Object") {
                            found[at] = member;
                        }
                    }
                    Some(_) => {}
                }
            }
        }
        found
    }

    pub(super) fn has_member(&self, ty: &Type, name: &str) -> bool {
        let nested = ty.class().map_or(&[][..], |class| &self.classes[class].nested);
        self.field_named(ty, name, false).is_some()
            || !self.methods_named(ty, name, false).is_empty()
            || nested.iter().any(|&class| &**self.classes[class].name() == name)
            || self.decline_if_absent(ty, name, 0).is_err()
    }

    /// Declines if the JDK has a member of this name, or an overload of it, that the library lacks.
    pub fn decline_if_absent(&self, ty: &Type, name: &str, line: u32) -> Checked<()> {
        let mut owners = self.ancestors(ty);
        owners.truncate(if name == CONSTRUCTOR { 1 } else { usize::MAX });
        for class in owners.iter().filter_map(Type::class).map(|class| &self.classes[class]) {
            if class.is_library && is_absent(&class.binary_name, name) {
                let owner = self.show(&self.erase(ty));
                let what = if name == CONSTRUCTOR {
                    format!("new {owner}(…)")
                } else {
                    format!("{owner}.{name}")
                };
                return decline(line, what);
            }
        }
        Ok(())
    }

    pub fn erased_parameters(&self, method: MethodId) -> Vec<Type> {
        self.methods[method].parameters.iter().map(|ty| self.erase(ty)).collect()
    }

    /// A type from a method's signature, as it is in a class that has or inherits the method.
    pub fn as_member_of(&self, class: ClassId, method: MethodId, declared: &Type) -> Type {
        match self.ancestor(&self.own_type(class), self.methods[method].class) {
            Some(owner) => self.seen_from(&owner, declared),
            None => declared.clone(),
        }
    }

    /// Whether two methods have the same signature in a class that has or inherits both.
    pub fn is_alike(&self, a: MethodId, b: MethodId, class: ClassId) -> bool {
        let (first, second) = (&self.methods[a], &self.methods[b]);
        let seen = |method, declared| self.erase(&self.as_member_of(class, method, declared));
        let pairs = || first.parameters.iter().zip(&second.parameters);
        first.name == second.name
            && first.parameters.len() == second.parameters.len()
            && (first.has_signature && second.has_signature)
            && (pairs().all(|(x, y)| self.erase(x) == self.erase(y))
                || pairs().all(|(x, y)| seen(a, x) == seen(b, y)))
    }

    /// An earlier method of the same class with the same signature.
    pub(super) fn twin_of(&self, method: MethodId) -> Option<MethodId> {
        let class = self.methods[method].class;
        let mut earlier = self.classes[class].methods.iter().copied().filter(|&id| id < method);
        earlier.find(|&other| self.is_alike(other, method, class))
    }

    /// The methods of supertypes that it overrides or hides.
    pub fn overridden_by(&self, method: MethodId) -> Vec<MethodId> {
        let class = self.methods[method].class;
        let ancestors = self.ancestors(&Type::raw(class));
        let inherited = ancestors[1..].iter().filter_map(Type::class);
        let overridden =
            inherited.flat_map(|id| &self.classes[id].methods).copied().filter(|&id| {
                let base = &self.methods[id];
                let stays = base.is(PRIVATE)
                    || base.is_constructor()
                    || (base.is(STATIC) && self.classes[base.class].is_interface())
                    || self.is_hidden(base.class, base.flags, self.classes[class].is_library);
                !stays && self.is_alike(method, id, class)
            });
        overridden.collect()
    }

    /// What a call of `method` runs on an instance of `class`. It is abstract if nothing does.
    pub fn implementation(&self, class: ClassId, method: MethodId) -> MethodId {
        let wanted = &self.methods[method];
        if self.classes[class].nesting == Nesting::Lambda
            && let Some(function) = self.function_of(&self.classes[class].supertypes()[1])
            && self.is_alike(function, method, class)
        {
            return self.classes[class].methods[0];
        }
        let is_internal = self.is_hidden(wanted.class, wanted.flags, false);
        let members = self.methods_named(&self.own_type(class), &wanted.name, is_internal);
        let found = members.iter().map(|member| member.method).find(|&other| {
            self.classes[self.methods[other].class].nesting != Nesting::Lambda
                && (!is_internal || self.classes[self.methods[other].class].is_library)
                && self.is_alike(other, method, class)
        });
        found.unwrap_or(method)
    }

    /// Those that nothing implements.
    pub fn abstract_methods(&self, class: ClassId) -> Vec<MethodId> {
        let mut found = Vec::new();
        for ancestor in self.ancestors(&Type::raw(class)).iter().filter_map(Type::class) {
            for &method in &self.classes[ancestor].methods {
                if self.methods[method].is(ABSTRACT) {
                    let method = self.implementation(class, method);
                    if self.methods[method].is(ABSTRACT) && !found.contains(&method) {
                        found.push(method);
                    }
                }
            }
        }
        found
    }

    /// The one method of a functional interface.
    pub fn function_of(&self, ty: &Type) -> Option<MethodId> {
        let class = self.shallow(ty).class().filter(|&class| self.classes[class].is_interface())?;
        match self.abstract_methods(class)[..] {
            [method] => Some(method),
            _ => None,
        }
    }
}
