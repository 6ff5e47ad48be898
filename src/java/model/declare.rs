//! Enters classes, then their supertypes, then their members, so that any may name any other.

use std::rc::Rc;

use super::*;
use crate::java::problem::{decline, reject, set_aside};
use crate::java::syntax::tree::{
    ABSTRACT, ACCESS, CONSTRUCTOR, DEFAULT, FINAL, IMPLICIT, Member, PRIVATE, PUBLIC, STATIC,
    TypeParameter, Unit,
};

const MAX_CLASSES: usize = 2000;
const MAX_ANCESTORS: usize = 40;

impl Model {
    /// Gives the classes that it added.
    pub fn declare(
        &mut self,
        units: &[Unit],
        is_library: bool,
    ) -> Checked<std::ops::Range<ClassId>> {
        let first = self.classes.len();
        for unit in units {
            for syntax in &unit.classes {
                if self.top_level.iter().any(|&other| *self.classes[other].name() == syntax.name) {
                    return reject(syntax.line, format!("duplicate class: {}", syntax.name));
                }
                let origin = (unit.package.as_str().into(), is_library);
                let class =
                    self.enter(syntax, None, Nesting::TopLevel, &Scope::default(), origin)?;
                if is_library {
                    self.library.insert(syntax.name.clone(), class);
                } else {
                    self.top_level.push(class);
                }
            }
        }
        Ok(first..self.classes.len())
    }

    /// Declares a class inside a method, all but its members. `parent` is an anonymous one's.
    pub fn declare_local(
        &mut self,
        syntax: &Rc<tree::Class>,
        (outer, scope): (ClassId, &Scope),
        nesting: Nesting,
        parent: Option<Type>,
    ) -> Checked<ClassId> {
        let origin = (self.classes[outer].package.clone(), self.classes[outer].is_library);
        let scope = scope.with(Entry::LocalClass(self.classes.len()));
        let class = self.enter(syntax, Some(outer), nesting, &scope, origin)?;
        if let Some(parent) = parent {
            let is_interface = parent.class().is_some_and(|id| self.classes[id].is_interface());
            let object = is_interface.then(|| self.known_type("Object"));
            self.classes[class].supertypes = Some(object.into_iter().chain([parent]).collect());
        }
        Ok(class)
    }

    fn enter(
        &mut self,
        syntax: &Rc<tree::Class>,
        outer: Option<ClassId>,
        nesting: Nesting,
        scope: &Scope,
        (package, is_library): (Name, bool),
    ) -> Checked<ClassId> {
        let class = self.classes.len();
        if class > MAX_CLASSES && !is_library {
            return decline(syntax.line, "so many classes and lambdas");
        }
        let mut flags = syntax.modifiers.flags;
        flags |= match syntax.kind {
            ClassKind::Class => 0,
            ClassKind::Interface => STATIC | ABSTRACT,
            ClassKind::Enum | ClassKind::Record => STATIC | FINAL,
        };
        if nesting == Nesting::Member && outer.is_some_and(|id| self.classes[id].is_interface()) {
            flags |= STATIC | PUBLIC;
        }
        let binary_name = self.new_binary_name(&syntax.name, outer, nesting, &package);
        let parameters = self.add_parameters(&syntax.parameters);
        self.classes.push(Class {
            syntax: syntax.clone(),
            package: package.clone(),
            binary_name,
            flags,
            is_library,
            nesting,
            outer,
            scope: scope.clone(),
            parameters,
            supertypes: None,
            nested: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            outer_field: None,
            captures: Vec::new(),
            initializer: None,
            usable: Ok(()),
        });
        for member in &syntax.members {
            if let Member::Class(nested) = member {
                let (scope, origin) =
                    (scope.with(Entry::Body(class)), (package.clone(), is_library));
                let nested = self.enter(nested, Some(class), Nesting::Member, &scope, origin)?;
                self.classes[class].nested.push(nested);
            }
        }
        Ok(class)
    }

    fn new_binary_name(
        &self,
        name: &str,
        outer: Option<ClassId>,
        nesting: Nesting,
        package: &str,
    ) -> String {
        let Some(outer_name) = outer.map(|outer| &self.classes[outer].binary_name) else {
            return format!("{package}{}{name}", if package.is_empty() { "" } else { "." });
        };
        let is_namesake = |class: &&Class| {
            (class.outer, class.nesting, &**class.name()) == (outer, nesting, name)
        };
        match nesting {
            Nesting::Lambda => format!("{outer_name}$$Lambda"),
            Nesting::Local => {
                format!(
                    "{outer_name}${}{name}",
                    self.classes.iter().filter(is_namesake).count() + 1
                )
            }
            _ => format!("{outer_name}${name}"),
        }
    }

    fn add_parameters(&mut self, written: &[TypeParameter]) -> Vec<ParameterId> {
        let first = self.parameters.len();
        // `Object` is the first class of all. Its name may not be known yet.
        self.parameters.extend(written.iter().map(|TypeParameter { name, .. }| Parameter {
            name: name.clone(),
            upper: vec![Type::raw(0)],
            lower: None,
        }));
        (first..self.parameters.len()).collect()
    }

    fn resolve_bounds(
        &mut self,
        ids: &[ParameterId],
        written: &[TypeParameter],
        scope: &Scope,
    ) -> Checked<()> {
        for (&parameter, written) in ids.iter().zip(written) {
            let bounds = written.bounds.iter().map(|bound| self.reference(bound, scope));
            let upper = bounds.collect::<Checked<Vec<_>>>()?;
            let is_later = |ty: &Type| matches!(ty, Type::Parameter(other) if *other >= parameter);
            if upper.iter().any(is_later) {
                return decline(written.bounds[0].line, format!("the bound of {}", written.name));
            }
            if !upper.is_empty() {
                self.parameters[parameter].upper = upper;
            }
        }
        Ok(())
    }

    pub(super) fn resolve_header(&mut self, class: ClassId) -> Checked<()> {
        if self.classes[class].supertypes.is_some() {
            return Ok(());
        }
        self.classes[class].supertypes = Some(Vec::new());
        let mut found = decline(self.classes[class].syntax.line, "so long a line of superclasses");
        self.guarded(|model| {
            found = model.supertypes_of(class);
            true
        });
        let found = set_aside(found)?;
        let object = vec![self.known_type("Object")];
        self.classes[class].usable = found.clone().map(drop);
        self.classes[class].supertypes = Some(found.unwrap_or(object));
        Ok(())
    }

    fn supertypes_of(&mut self, class: ClassId) -> Checked<Vec<Type>> {
        let Class { syntax, parameters, scope, .. } = &self.classes[class];
        let (syntax, parameters) = (syntax.clone(), parameters.clone());
        let scope = scope.with(Entry::Header(class));
        self.resolve_bounds(&parameters, &syntax.parameters, &scope)?;
        let mut supertypes = vec![match (&syntax.extends, syntax.kind) {
            (Some(name), _) => self.reference(name, &scope)?,
            (_, ClassKind::Enum) => Type::Class(self.known("Enum"), Rc::new([Type::raw(class)])),
            _ if class == self.known("Object") => return Ok(Vec::new()),
            _ => self.known_type("Object"),
        }];
        for name in &syntax.implements {
            supertypes.push(self.reference(name, &scope)?);
        }
        for supertype in &supertypes {
            if self.ancestor(supertype, class).is_some() {
                return reject(
                    syntax.line,
                    format!("cyclic inheritance involving {}", syntax.name),
                );
            }
            if self.ancestors(supertype).len() > MAX_ANCESTORS {
                return decline(syntax.line, "so long a line of superclasses");
            }
        }
        Ok(supertypes)
    }

    pub fn declare_members(&mut self, class: ClassId) -> Checked<()> {
        self.resolve_header(class)?;
        let Class { syntax, nesting, outer, flags, usable, .. } = &self.classes[class];
        let syntax = syntax.clone();
        if usable.is_err() {
            return Ok(());
        }
        if let (Nesting::Member, Some(outer), 0) = (nesting, outer, flags & STATIC) {
            self.add_outer_field(class, *outer);
        }
        for member in &syntax.members {
            match member {
                Member::Field(field) => self.declare_field(class, field)?,
                Member::Method(method) => self.declare_method(class, method)?,
                _ => {}
            }
        }
        let mut methods = self.classes[class].methods.iter();
        let has_constructor = methods.any(|&method| self.methods[method].is_constructor());
        if !has_constructor && !self.classes[class].is_interface() && !syntax.name.is_empty() {
            self.add_method(class, CONSTRUCTOR, PUBLIC | IMPLICIT);
        }
        let is_set = |field: &Field| {
            field.is(FINAL) || field.syntax.as_ref().is_some_and(|it| it.value.is_some())
        };
        let mut fields = self.classes[class].fields.iter().map(|&field| &self.fields[field]);
        if fields.any(|field| field.is(STATIC) && is_set(field))
            || syntax
                .members
                .iter()
                .any(|it| matches!(it, Member::Initializer { is_static: true, .. }))
        {
            self.classes[class].initializer =
                Some(self.add_method(class, "<clinit>", STATIC | IMPLICIT));
        }
        Ok(())
    }

    pub fn add_outer_field(&mut self, class: ClassId, outer: ClassId) {
        let field = self.add_field(class, "this$0".into(), self.own_type(outer));
        self.classes[class].outer_field = Some(field);
    }

    /// A hidden one.
    pub fn add_field(&mut self, class: ClassId, name: Name, ty: Type) -> FieldId {
        self.classes[class].fields.push(self.fields.len());
        let constant = Some(None);
        self.fields.push(Field {
            name,
            class,
            flags: 0,
            ty,
            syntax: None,
            usable: Ok(()),
            constant,
        });
        self.fields.len() - 1
    }

    /// One that takes and returns nothing, until its caller says otherwise.
    pub fn add_method(&mut self, class: ClassId, name: &str, flags: Flags) -> MethodId {
        let scope = self.classes[class].scope.with(Entry::Body(class));
        self.classes[class].methods.push(self.methods.len());
        self.methods.push(Method {
            name: name.into(),
            class,
            flags,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            result: Type::Void,
            throws: Vec::new(),
            is_variadic: false,
            syntax: None,
            scope: if flags & STATIC == 0 { scope } else { scope.with(Entry::Static) },
            line: self.classes[class].syntax.line,
            usable: Ok(()),
            has_signature: true,
            body: None,
        });
        self.methods.len() - 1
    }

    fn declare_field(&mut self, class: ClassId, syntax: &Rc<tree::Variable>) -> Checked<()> {
        let implied = if self.classes[class].is_interface() { PUBLIC | STATIC | FINAL } else { 0 };
        let flags = syntax.modifiers.flags | implied;
        let mut scope = self.classes[class].scope.with(Entry::Body(class));
        if flags & STATIC != 0 {
            scope = scope.with(Entry::Static);
        }
        let ty = set_aside(self.resolve(&syntax.ty, &scope))?;
        let field = self.add_field(class, syntax.name.clone(), self.known_type("Object"));
        let field = &mut self.fields[field];
        (field.flags, field.syntax, field.constant) = (flags, Some(syntax.clone()), None);
        field.usable = ty.map(|ty| field.ty = ty);
        Ok(())
    }

    fn declare_method(&mut self, class: ClassId, syntax: &Rc<tree::Method>) -> Checked<()> {
        let mut flags = syntax.modifiers.flags;
        if self.classes[class].is_interface() {
            flags |= if flags & ACCESS == PRIVATE { 0 } else { PUBLIC };
            flags |= if flags & (DEFAULT | STATIC | PRIVATE) == 0 { ABSTRACT } else { 0 };
        }
        let id = self.add_method(class, &syntax.name, flags);
        let type_parameters = self.add_parameters(&syntax.type_parameters);
        let method = &mut self.methods[id];
        for &parameter in &type_parameters {
            method.scope = method.scope.with(Entry::Parameter(parameter));
        }
        (method.type_parameters, method.is_variadic) = (type_parameters, syntax.is_variadic);
        (method.syntax, method.line) = (Some(syntax.clone()), syntax.line);

        let usable = set_aside(self.resolve_signature(id, syntax))?;
        (self.methods[id].has_signature, self.methods[id].usable) = (usable.is_ok(), usable);
        if flags & IMPLICIT != 0 && self.twin_of(id).is_some() {
            self.classes[class].methods.pop();
        }
        Ok(())
    }

    fn resolve_signature(&mut self, id: MethodId, syntax: &tree::Method) -> Checked<()> {
        let mut method = self.methods[id].clone();
        self.resolve_bounds(&method.type_parameters, &syntax.type_parameters, &method.scope)?;
        method.result = self.resolve(&syntax.result, &method.scope)?;
        for parameter in &syntax.parameters {
            method.parameters.push(self.resolve(&parameter.ty, &method.scope)?);
        }
        for name in &syntax.throws {
            method.throws.push(self.reference(name, &method.scope)?);
        }
        self.methods[id] = method;
        Ok(())
    }
}
