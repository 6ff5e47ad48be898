//! What the name of a type means, and whether one that is not here is the JDK's or nobody's.

use std::rc::Rc;

use super::{Bound, ClassId, Model, ParameterId, Type};
use crate::java::library::{is_absent, is_listed};
use crate::java::problem::{Checked, decline, not_found, reject, set_aside};
use crate::java::syntax::tree::{Import, Name, PRIVATE, PUBLIC, STATIC, TypeKind, TypeName};

/// The names of types that are in scope, innermost first.
#[derive(Clone, Default)]
pub struct Scope(Option<Rc<(Entry, Scope)>>);

#[derive(Clone, Copy)]
pub enum Entry {
    /// Inside a class, with its type parameters and member classes.
    Body(ClassId),
    /// In its `extends` clause, with only its type parameters.
    Header(ClassId),
    Parameter(ParameterId),
    LocalClass(ClassId),
    /// Type parameters beyond this point are out of reach.
    Static,
}

impl Scope {
    pub fn with(&self, entry: Entry) -> Self {
        Self(Some(Rc::new((entry, self.clone()))))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        std::iter::successors(self.0.as_ref(), |link| link.1.0.as_ref()).map(|link| link.0)
    }

    fn class(&self) -> Option<ClassId> {
        self.entries().find_map(|entry| match entry {
            Entry::Body(class) | Entry::Header(class) => Some(class),
            _ => None,
        })
    }
}

impl Model {
    pub fn resolve(&mut self, name: &TypeName, scope: &Scope) -> Checked<Type> {
        let line = name.line;
        let wildcard = |side, bound| Type::Wildcard(side, Rc::new(bound));
        Ok(match &name.kind {
            TypeKind::Primitive(primitive) => Type::Primitive(*primitive),
            TypeKind::Void => Type::Void,
            TypeKind::Array(element) => self.resolve(element, scope)?.array(),
            TypeKind::Any => wildcard(Bound::Upper, self.known_type("Object")),
            TypeKind::Extends(bound) => wildcard(Bound::Upper, self.reference(bound, scope)?),
            TypeKind::Super(bound) => wildcard(Bound::Lower, self.reference(bound, scope)?),
            TypeKind::Unsupported(what) => return decline(line, *what),
            TypeKind::Named(..) if name.is_var() => {
                return reject(line, "'var' is not allowed here");
            }
            TypeKind::Named(path, None) => self.resolve_path(path, scope, line)?,
            TypeKind::Named(path, Some(arguments)) => {
                let ty = self.resolve_path(path, scope, line)?;
                let wanted = ty.class().map_or(0, |class| self.classes[class].parameters.len());
                let Some(class) = ty.class().filter(|_| wanted > 0) else {
                    return reject(
                        line,
                        format!("type {} does not take parameters", self.show(&ty)),
                    );
                };
                if arguments.is_empty() {
                    return reject(line, "illegal start of type");
                }
                if arguments.len() != wanted {
                    return reject(
                        line,
                        format!("wrong number of type arguments; required {wanted}"),
                    );
                }
                let arguments = arguments.iter().map(|argument| self.reference(argument, scope));
                let ty = Type::Class(class, arguments.collect::<Checked<_>>()?);
                self.check_bounds(&ty, line)?;
                ty
            }
        })
    }

    pub fn reference(&mut self, name: &TypeName, scope: &Scope) -> Checked<Type> {
        match self.resolve(name, scope)? {
            Type::Primitive(found) => {
                let found = found.name();
                reject(
                    name.line,
                    format!("unexpected type\n  required: reference\n  found:    {found}"),
                )
            }
            ty => Ok(ty),
        }
    }

    /// By erasure, since the classes that it compares may still be on their way in.
    fn check_bounds(&mut self, ty: &Type, line: u32) -> Checked<()> {
        for (parameter, argument) in self.substitution(ty) {
            let Some(class) = argument.class() else { continue };
            self.resolve_header(class)?;
            let upper = self.parameters[parameter].upper.iter().filter_map(Type::class);
            let is_ready = !self.classes[class].supertypes().is_empty();
            if is_ready && upper.into_iter().any(|bound| !self.is_subclass(class, bound)) {
                let (argument, name) = (self.show(&argument), &self.parameters[parameter].name);
                let message = format!(
                    "type argument {argument} is not within bounds of type-variable {name}"
                );
                return reject(line, message);
            }
        }
        Ok(())
    }

    pub fn resolve_path(&mut self, path: &[Name], scope: &Scope, line: u32) -> Checked<Type> {
        if let Some(ty) = self.find_path(path, scope, line)? {
            return Ok(ty);
        }
        let (name, package) = (&path[path.len() - 1], path[..path.len() - 1].join("."));
        if package.is_empty() || is_listed(&package) {
            return not_found(line, "class", name);
        }
        reject(line, format!("package {package} does not exist"))
    }

    /// `None` if the path may yet be a package.
    pub fn find_path(&mut self, path: &[Name], scope: &Scope, line: u32) -> Checked<Option<Type>> {
        match self.find_simple(&path[0], scope, line)? {
            Some(Type::Class(class, _)) => self.descend(class, &path[1..], scope, line).map(Some),
            Some(_) if path.len() > 1 => reject(line, "cannot select from a type variable"),
            Some(parameter) => Ok(Some(parameter)),
            None => self.find_qualified(path, scope, line),
        }
    }

    fn find_qualified(&mut self, path: &[Name], scope: &Scope, line: u32) -> Checked<Option<Type>> {
        for at in 1..path.len() {
            if let Some(class) = self.find_in_package(&path[..at].join("."), &path[at], line)? {
                return self.descend(class, &path[at + 1..], scope, line).map(Some);
            }
        }
        Ok(None)
    }

    fn descend(
        &mut self,
        mut class: ClassId,
        path: &[Name],
        scope: &Scope,
        line: u32,
    ) -> Checked<Type> {
        for name in path {
            let Some(member) = self.member_class(class, name, scope)? else {
                self.decline_if_absent(&Type::raw(class), name, line)?;
                return not_found(line, "class", name);
            };
            let from = scope.class().map(|from| self.outermost(from));
            if self.classes[member].flags & PRIVATE != 0 && from != Some(self.outermost(member)) {
                let outer = self.classes[class].name();
                return reject(line, format!("{outer}.{name} has private access in {outer}"));
            }
            class = member;
        }
        self.resolve_header(class)?;
        self.classes[class].usable.clone().map(|()| Type::raw(class))
    }

    fn is_in_library(&self, scope: &Scope) -> bool {
        scope.class().is_some_and(|class| self.classes[class].is_library)
    }

    pub fn member_class(
        &mut self,
        class: ClassId,
        name: &str,
        scope: &Scope,
    ) -> Checked<Option<ClassId>> {
        self.resolve_header(class)?;
        let sees_all = self.is_in_library(scope);
        let ancestors = self.ancestors(&Type::raw(class));
        let nested =
            ancestors.iter().filter_map(Type::class).flat_map(|id| &self.classes[id].nested);
        Ok(nested.copied().find(|&nested| {
            let nested = &self.classes[nested];
            &**nested.name() == name
                && (sees_all || !nested.is_library || nested.flags & PUBLIC != 0)
        }))
    }

    fn find_simple(&mut self, name: &Name, scope: &Scope, line: u32) -> Checked<Option<Type>> {
        let mut is_static = false;
        for entry in scope.entries() {
            let parameters = match &entry {
                Entry::Body(class) | Entry::Header(class) => &self.classes[*class].parameters,
                Entry::Parameter(parameter) => std::slice::from_ref(parameter),
                _ => &[],
            };
            if let Some(&found) = parameters.iter().find(|&&id| self.parameters[id].name == *name) {
                if is_static {
                    return from_static_context(line, &format!("type variable {name}"));
                }
                return Ok(Some(Type::Parameter(found)));
            }
            match entry {
                Entry::LocalClass(class) if self.classes[class].name() == name => {
                    return Ok(Some(Type::raw(class)));
                }
                Entry::Body(class) => {
                    if let Some(member) = self.member_class(class, name, scope)? {
                        return Ok(Some(Type::raw(member)));
                    }
                    is_static |= self.classes[class].flags & STATIC != 0;
                }
                Entry::Static => is_static = true,
                _ => {}
            }
        }
        if self.is_in_library(scope) {
            return Ok(self.library.get(name).map(|&class| Type::raw(class)));
        }
        match self.top_level.iter().find(|&&class| self.classes[class].name() == name) {
            Some(&class) => Ok(Some(Type::raw(class))),
            None => self.find_imported(name, scope, line),
        }
    }

    fn find_imported(&mut self, name: &Name, scope: &Scope, line: u32) -> Checked<Option<Type>> {
        let names_it = |import: &&Import| !import.is_wildcard && import.path.last() == Some(name);
        if let Some(Import { path, is_static, .. }) = self.imports.iter().find(names_it) {
            let (path, is_static) = (path.clone(), *is_static);
            match self.find_qualified(&path, scope, line) {
                Ok(None) if !is_static => return decline(line, path.join(".")),
                Ok(None) | Err(_) if is_static => {}
                found => return found,
            }
        }
        let wildcards = self.imports.iter().filter(|import| import.is_wildcard);
        let mut paths: Vec<_> = wildcards.map(|import| import.path.clone()).collect();
        paths.push(vec!["java".into(), "lang".into()]);
        let mut found: Option<ClassId> = None;
        let mut is_unsure = false;
        for path in paths {
            let package = path.join(".");
            let class = match self.find_qualified(&path, scope, line) {
                Ok(Some(Type::Class(outer, _))) => self.member_class(outer, name, scope)?,
                _ if is_listed(&package) || self.is_own_package(&package) => {
                    self.find_in_package(&package, name, line)?
                }
                _ => {
                    is_unsure |= name.starts_with(char::is_uppercase);
                    None
                }
            };
            found = class.or(found);
        }
        if found.is_none() && is_unsure {
            return decline(line, &**name);
        }
        Ok(found.map(Type::raw))
    }

    fn is_own_package(&self, package: &str) -> bool {
        self.top_level.first().is_some_and(|&class| &*self.classes[class].package == package)
    }

    fn find_in_package(&self, package: &str, name: &Name, line: u32) -> Checked<Option<ClassId>> {
        let public = self.library.get(name).filter(|&&id| self.classes[id].flags & PUBLIC != 0);
        let found = self.top_level.iter().chain(public).copied().find(|&class| {
            let class = &self.classes[class];
            class.name() == name && &*class.package == package
        });
        let is_unlisted = !is_listed(package) && is_absent("packages", package);
        let may_exist =
            is_absent(package, name) || (is_unlisted && name.starts_with(char::is_uppercase));
        if found.is_none() && may_exist {
            return decline(line, format!("{package}.{name}"));
        }
        Ok(found)
    }

    /// The class that a static import names members of.
    pub fn imported_class(&mut self, import: usize, line: u32) -> Checked<Type> {
        let Import { path, is_wildcard, .. } = &self.imports[import];
        let path = path[..path.len() - usize::from(!is_wildcard)].to_vec();
        let found = self.find_qualified(&path, &Scope::default(), line)?;
        found.map_or_else(|| decline(line, path.join(".")), Ok)
    }

    /// Rejects an import of what the JDK does not have. Gives the lines of those from elsewhere.
    pub fn check_imports(&mut self) -> Checked<Vec<u32>> {
        let mut foreign = Vec::new();
        for at in 0..self.imports.len() {
            let Import { ref path, is_static, is_wildcard, line } = self.imports[at];
            let (whole, last) = (path.clone(), path[path.len() - 1].clone());
            let path = &whole[..whole.len() - usize::from(is_static && !is_wildcard)];
            let package = path[..path.len() - usize::from(is_static || !is_wildcard)].join(".");
            let found = set_aside(self.find_qualified(path, &Scope::default(), line))?;
            match found {
                Ok(Some(class)) if is_static && !is_wildcard && !self.has_member(&class, &last) => {
                    return not_found(line, "static", &last);
                }
                Ok(Some(_)) | Err(_) => {}
                Ok(None) if is_listed(&package) && !is_wildcard => {
                    return not_found(line, "class", &last);
                }
                Ok(None) if is_absent("packages", &package) || self.is_own_package(&package) => {}
                Ok(None) if path[0].eq_ignore_ascii_case("java") => {
                    return reject(line, format!("package {package} does not exist"));
                }
                Ok(None) => foreign.push(line),
            }
        }
        Ok(foreign)
    }
}

pub fn from_static_context<T>(line: u32, what: &str) -> Checked<T> {
    reject(line, format!("non-static {what} cannot be referenced from a static context"))
}
