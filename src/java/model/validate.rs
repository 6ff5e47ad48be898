//! javac's rules for a class as a whole: modifiers, duplicates, inheritance and overriding.

use super::{Class, ClassId, MethodId, Model, Nesting, Type};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::*;

/// The library's other classes do not call their own methods in the JDK's order.
const OVERRIDABLE: [&str; 4] = ["toString", "equals", "hashCode", "clone"];

pub fn check_modifiers(flags: Flags, allowed: Flags, line: u32) -> Checked<()> {
    let name = |flags: Flags| MODIFIERS[flags.trailing_zeros() as usize];
    let stray = flags & !allowed & !IMPLICIT;
    if stray != 0 {
        return reject(line, format!("modifier {} not allowed here", name(stray)));
    }
    for exclusive in [ACCESS, ABSTRACT | FINAL, FINAL | VOLATILE] {
        let both = flags & exclusive;
        if both.count_ones() > 1 {
            let (first, second) = (name(both), name(both & (both - 1)));
            return reject(line, format!("illegal combination of modifiers: {first} and {second}"));
        }
    }
    Ok(())
}

impl Model {
    pub fn validate(&mut self, class: ClassId) -> Checked<()> {
        let Class { syntax, nesting, usable, methods, .. } = &self.classes[class];
        let (line, methods) = (syntax.line, methods.clone());
        let allowed = match nesting {
            Nesting::TopLevel => PUBLIC,
            Nesting::Member => ACCESS | STATIC,
            _ => 0,
        };
        check_modifiers(syntax.modifiers.flags, allowed | FINAL | ABSTRACT | STRICTFP, line)?;
        if usable.is_err() {
            return Ok(());
        }
        self.validate_supertypes(class)?;
        self.validate_names(class)?;
        for method in methods {
            if self.methods[method].has_signature && self.methods[method].syntax.is_some() {
                self.validate_method(method)?;
            }
        }
        let Class { flags, syntax, methods, .. } = &self.classes[class];
        let is_sure = methods.iter().all(|&method| self.methods[method].has_signature);
        if let (0, Some(&method)) = (flags & ABSTRACT, self.abstract_methods(class).first()) {
            let (name, missing) = (self.show(&Type::raw(class)), self.show_method(method));
            let owner = self.classes[self.methods[method].class].name();
            if syntax.kind == ClassKind::Enum || !is_sure {
                return decline(line, format!("the abstract method {missing}"));
            }
            let message = format!(
                "{name} is not abstract and does not override abstract method {missing} in {owner}"
            );
            return reject(line, message);
        }
        Ok(())
    }

    fn validate_supertypes(&self, class: ClassId) -> Checked<()> {
        let Class { syntax, .. } = &self.classes[class];
        for (at, supertype) in self.classes[class].supertypes().iter().enumerate() {
            let has_wildcard =
                supertype.arguments().iter().any(|ty| matches!(ty, Type::Wildcard(..)));
            let Some(parent) = supertype.class().filter(|_| !has_wildcard) else {
                return reject(
                    syntax.line,
                    "unexpected type\n  required: class or interface without bounds",
                );
            };
            let parent = &self.classes[parent];
            let is_constant = syntax.name.is_empty() && parent.syntax.kind == ClassKind::Enum;
            if parent.is_interface() != (at > 0) {
                let message =
                    if at == 0 { "no interface expected here" } else { "interface expected here" };
                return reject(syntax.line, message);
            }
            if parent.flags & FINAL != 0 && !is_constant {
                return reject(syntax.line, format!("cannot inherit from final {}", parent.name()));
            }
            // The JDK's have more abstract methods than the library's.
            if parent.is_library && self.is_container(supertype) && parent.is_interface() {
                return decline(syntax.line, format!("implements {}", parent.name()));
            }
        }
        Ok(())
    }

    fn is_container(&self, ty: &Type) -> bool {
        let kinds = ["Collection", "Map", "CharSequence", "ListIterator"];
        kinds.iter().any(|kind| self.ancestor(ty, self.known(kind)).is_some())
    }

    fn validate_names(&self, class: ClassId) -> Checked<()> {
        let owner = self.show(&Type::raw(class));
        let again = |kind, name, line| {
            reject(line, format!("{kind} {name} is already defined in class {owner}"))
        };
        let fields =
            self.classes[class].fields.iter().filter_map(|&id| self.fields[id].syntax.as_ref());
        let mut seen = std::collections::HashSet::new();
        for field in fields {
            let allowed = ACCESS | STATIC | FINAL | TRANSIENT | VOLATILE;
            check_modifiers(field.modifiers.flags, allowed, field.line)?;
            if !seen.insert(&field.name) {
                return again("variable", &field.name, field.line);
            }
        }
        seen = self.enclosing(class).map(|outer| self.classes[outer].name()).collect();
        for &nested in &self.classes[class].nested {
            let nested = &self.classes[nested].syntax;
            if !seen.insert(&nested.name) {
                return again("class", &nested.name, nested.line);
            }
        }
        Ok(())
    }

    fn validate_method(&mut self, id: MethodId) -> Checked<()> {
        let method = self.methods[id].clone();
        let Some(syntax) = &method.syntax else { return Ok(()) };
        let (class, line) = (&self.classes[method.class], method.line);
        let allowed = if method.is_constructor() {
            if class.syntax.kind == ClassKind::Enum { PRIVATE } else { ACCESS }
        } else if class.is_interface() {
            PUBLIC | PRIVATE | STATIC | ABSTRACT | DEFAULT | STRICTFP
        } else if method.is(ABSTRACT) {
            PUBLIC | PROTECTED | ABSTRACT
        } else {
            ACCESS | STATIC | FINAL | NATIVE | SYNCHRONIZED | STRICTFP
        };
        check_modifiers(syntax.modifiers.flags, allowed, line)?;
        match (syntax.body.is_some(), method.is(ABSTRACT)) {
            _ if method.is(NATIVE) => return decline(line, "native"),
            (true, true) => return reject(line, "abstract methods cannot have a body"),
            (false, false) => return reject(line, "missing method body, or declare abstract"),
            _ => {}
        }
        if self.twin_of(id).is_some() {
            let kind = if method.is_constructor() { "constructor" } else { "method" };
            let (name, owner) = (self.show_method(id), self.show(&Type::raw(method.class)));
            return reject(line, format!("{kind} {name} is already defined in class {owner}"));
        }
        if let Some(ty) =
            method.throws.iter().find(|ty| self.ancestor(ty, self.known("Throwable")).is_none())
        {
            let message =
                format!("incompatible types: {} cannot be converted to Throwable", self.show(ty));
            return reject(line, message);
        }
        let overridden = self.overridden_by(id);
        let mut annotations = syntax.modifiers.annotations.iter();
        if let Some(annotation) = annotations.find(|annotation| &*annotation.path[0] == "Override")
            && (overridden.is_empty() || method.is(STATIC))
            && class.syntax.kind != ClassKind::Record
        {
            self.decline_if_absent(&Type::raw(method.class), &method.name, line)?;
            let message = "method does not override or implement a method from a supertype";
            return reject(annotation.line, message);
        }
        overridden.into_iter().try_for_each(|base| self.validate_override(id, base))
    }

    fn validate_override(&mut self, id: MethodId, base_id: MethodId) -> Checked<()> {
        let (method, base) = (self.methods[id].clone(), self.methods[base_id].clone());
        let openness = |flags: Flags| {
            [PRIVATE, 0, PROTECTED, PUBLIC].iter().position(|&it| it == flags & ACCESS)
        };
        let seen = |model: &Self, ty| model.as_member_of(method.class, base_id, ty);
        let mut result = seen(self, &base.result);
        let is_generic = !base.type_parameters.is_empty();
        if is_generic {
            result = self.erase(&result);
        }
        let mut parameters = method.parameters.iter().zip(&base.parameters);
        let is_same = parameters.all(|(own, base)| *own == seen(self, base))
            || method
                .parameters
                .iter()
                .zip(&base.parameters)
                .all(|(own, base)| *own == self.erase(&seen(self, base)));
        let is_allowed = |thrown: &Type| {
            !self.is_checked(thrown)
                || base.throws.iter().any(|allowed| self.is_instance(thrown, allowed))
        };
        let reason = if !is_same && !is_generic {
            "name clash: they have the same erasure, yet neither overrides the other".into()
        } else if base.is(FINAL) {
            "overridden method is final".into()
        } else if method.is(STATIC) != base.is(STATIC) {
            format!(
                "{} method is static",
                if base.is(STATIC) { "overridden" } else { "overriding" }
            )
        } else if openness(method.flags) < openness(base.flags) {
            let was = MODIFIERS.get((base.flags & ACCESS).trailing_zeros() as usize);
            format!(
                "attempting to assign weaker access privileges; was {}",
                was.unwrap_or(&"package")
            )
        } else if let Some(thrown) = method.throws.iter().find(|thrown| !is_allowed(thrown)) {
            format!("overridden method does not throw {}", self.show(thrown))
        } else if method.result != result
            && !(result.is_reference() && self.fits(&method.result, &result, false))
        {
            format!(
                "return type {} is not compatible with {}",
                self.show(&method.result),
                self.show(&result)
            )
        } else if self.classes[base.class].is_library
            && self.is_container(&Type::raw(method.class))
            && self.is_container(&Type::raw(base.class))
            && !OVERRIDABLE.contains(&&*method.name)
        {
            return decline(method.line, format!("overriding a collection's {}", method.name));
        } else {
            return Ok(());
        };
        let verb = if self.classes[base.class].is_interface() { "implement" } else { "override" };
        let place = |id: MethodId| {
            format!("{} in {}", self.show_method(id), self.show(&Type::raw(self.methods[id].class)))
        };
        reject(method.line, format!("{} cannot {verb} {}\n  {reason}", place(id), place(base_id)))
    }

    /// Whether an exception must be caught or declared.
    pub fn is_checked(&self, thrown: &Type) -> bool {
        let thrown = self.erase(thrown);
        !["RuntimeException", "Error"]
            .iter()
            .any(|name| self.is_instance(&thrown, &self.known_type(name)))
    }
}
