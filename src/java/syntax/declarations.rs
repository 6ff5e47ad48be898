//! The file, its classes and their members.

use std::rc::Rc;

use super::Parser;
use super::tree::*;
use crate::java::problem::{Checked, decline, reject};

/// A parameter, with its type as written and whether that ends in `...`.
pub(super) struct Parameter {
    pub variable: Rc<Variable>,
    pub written_type: String,
    pub is_variadic: bool,
}

impl Parser<'_> {
    pub(super) fn unit(mut self) -> Checked<Unit> {
        let mut package = String::new();
        if self.accept("package") {
            package = self.path()?.join(".");
            self.expect(";")?;
        }
        let (mut imports, mut classes) = (Vec::new(), Vec::new());
        while !self.at_end() {
            if classes.is_empty() && self.is("import") {
                imports.push(self.import()?);
            } else if !self.accept(";") {
                let modifiers = self.modifiers()?;
                if !self.is_class() {
                    return self.fail("class, interface, enum, or record expected");
                }
                classes.push(self.class(modifiers)?);
            }
        }
        Ok(Unit { package, imports, classes, newer: self.newer })
    }

    fn import(&mut self) -> Checked<Import> {
        let line = self.advance().line;
        let is_static = self.accept("static");
        let path = self.path()?;
        let is_wildcard = self.accept(".");
        if is_wildcard && !self.accept("*") {
            return self.missing("<identifier>");
        }
        if !is_wildcard && path.len() == 1 {
            return self.missing("'.'");
        }
        self.expect(";")?;
        Ok(Import { path, is_static, is_wildcard, line })
    }

    pub(super) fn is_class(&self) -> bool {
        match self.peek(0).text {
            "class" | "interface" | "enum" | "@" => true,
            "record" => self.is_identifier(1) && matches!(self.peek(2).text, "(" | "<"),
            "sealed" => matches!(self.peek(1).text, "class" | "interface" | "abstract" | "static"),
            _ => false,
        }
    }

    pub(super) fn class(&mut self, modifiers: Modifiers) -> Checked<Rc<Class>> {
        let line = self.line();
        let kind = match self.peek(0).text {
            "@" => return decline(line, "@interface"),
            "sealed" => return decline(line, "sealed"),
            "interface" => ClassKind::Interface,
            "enum" => ClassKind::Enum,
            "record" => ClassKind::Record,
            _ => ClassKind::Class,
        };
        self.advance();
        let mut class = Class { kind, modifiers, line, ..Class::default() };
        class.name = self.identifier()?;
        if kind != ClassKind::Enum {
            class.parameters = self.type_parameters()?;
        }
        let mut components = Vec::new();
        if kind == ClassKind::Record {
            self.note_newer("record", 16);
            components = self.listed(Self::parameter)?;
        }
        if kind == ClassKind::Class && self.accept("extends") {
            class.extends = Some(self.type_name()?);
        }
        let keyword = if kind == ClassKind::Interface { "extends" } else { "implements" };
        class.implements = self.types(keyword, ",")?;
        self.class_body(class, &components)
    }

    pub(super) fn anonymous_class(&mut self) -> Checked<Option<Rc<Class>>> {
        if !self.is("{") {
            return Ok(None);
        }
        self.class_body(Class { line: self.line(), ..Class::default() }, &[]).map(Some)
    }

    fn class_body(&mut self, mut class: Class, components: &[Parameter]) -> Checked<Rc<Class>> {
        self.nested(|parser| {
            parser.expect("{")?;
            if class.kind == ClassKind::Enum {
                parser.constants(&mut class)?;
            }
            while !parser.accept("}") {
                if !parser.accept(";") {
                    parser.member(&mut class, components)?;
                }
            }
            if class.kind == ClassKind::Record {
                super::implicit::complete_record(&mut class, components)?;
            }
            Ok(Rc::new(class))
        })
    }

    fn constants(&mut self, class: &mut Class) -> Checked<()> {
        let mut names = Vec::new();
        while !self.is(";") && !self.is("}") {
            let line = self.line();
            let name = self.identifier()?;
            let arguments = if self.is("(") { self.listed(Self::expression)? } else { vec![] };
            let ty = TypeName::named(&class.name, line);
            let constant = Some((name.clone(), names.len()));
            let body = self.anonymous_class()?;
            let new = New { outer: None, class: ty.clone(), arguments, body, constant };
            let value = Some(Expression { kind: Kind::New(Box::new(new)), line });
            let flags = PUBLIC | STATIC | FINAL | IMPLICIT;
            let modifiers = Modifiers { flags, annotations: Vec::new() };
            names.push(name.clone());
            class.members.push(Member::Field(Rc::new(Variable {
                modifiers,
                ty,
                name,
                value,
                line,
            })));
            if !self.accept(",") && !self.is(";") && !self.is("}") {
                return self.missing("',', '}', or ';'");
            }
        }
        super::implicit::complete_enum(class, &names)
    }

    fn member(&mut self, class: &mut Class, components: &[Parameter]) -> Checked<()> {
        let modifiers = self.modifiers()?;
        if self.is("{") && modifiers.flags & !STATIC == 0 && class.kind != ClassKind::Interface {
            let is_static = modifiers.flags == STATIC;
            class.members.push(Member::Initializer { is_static, block: self.block()? });
            return Ok(());
        }
        if self.is_class() {
            class.members.push(Member::Class(self.class(modifiers)?));
            return Ok(());
        }
        let type_parameters = self.type_parameters()?;
        let is_compact =
            class.kind == ClassKind::Record && self.is(&class.name) && self.peek(1).text == "{";
        let is_constructor = is_compact || (self.is_identifier(0) && self.peek(1).text == "(");
        if is_constructor && (!self.is(&class.name) || class.kind == ClassKind::Interface) {
            return self.fail("invalid method declaration; return type required");
        }
        let result = if is_constructor || self.accept("void") {
            TypeName { kind: TypeKind::Void, line: self.line() }
        } else {
            self.type_name()?
        };
        let is_field = !matches!(result.kind, TypeKind::Void) && type_parameters.is_empty();
        if is_field && self.peek(1).text != "(" {
            let fields = self.variables(&modifiers, &result)?;
            class.members.extend(fields.into_iter().map(|field| Member::Field(Rc::new(field))));
            return self.expect(";");
        }
        let line = self.line();
        let name = self.identifier()?;
        let written = if is_compact { vec![] } else { self.listed(Self::parameter)? };
        let parameters = if is_compact { components } else { &written };
        if parameters.iter().rev().skip(1).any(|parameter| parameter.is_variadic) {
            return reject(line, "varargs parameter must be the last parameter");
        }
        class.members.push(Member::Method(Rc::new(Method {
            modifiers,
            type_parameters,
            result: self.dimensions(result)?,
            name: if is_constructor { CONSTRUCTOR.into() } else { name },
            parameters: parameters.iter().map(|parameter| parameter.variable.clone()).collect(),
            is_variadic: parameters.last().is_some_and(|parameter| parameter.is_variadic),
            is_compact: is_compact || (is_constructor && self.implied != 0),
            throws: self.types("throws", ",")?,
            body: self.method_body()?,
            line,
        })));
        Ok(())
    }

    fn method_body(&mut self) -> Checked<Option<Block>> {
        if self.is("{") {
            return self.block().map(Some);
        }
        if self.accept(";") { Ok(None) } else { self.missing("'{' or ';'") }
    }

    pub(super) fn parameter(&mut self) -> Checked<Parameter> {
        let modifiers = self.modifiers()?;
        let start = self.peek(0).offset;
        let ty = self.type_name()?;
        let is_variadic = self.accept("...");
        let written_type = self.source[start..self.peek(0).offset].replace("...", "[]");
        let line = self.line();
        let name = self.identifier()?;
        let ty = self.dimensions(if is_variadic { ty.array() } else { ty })?;
        let variable = Rc::new(Variable { modifiers, ty, name, value: None, line });
        Ok(Parameter { variable, written_type, is_variadic })
    }

    /// `a = 1, b[]`, after their type.
    pub(super) fn variables(
        &mut self,
        modifiers: &Modifiers,
        shared: &TypeName,
    ) -> Checked<Vec<Variable>> {
        let mut variables = Vec::new();
        while variables.is_empty() || self.accept(",") {
            if shared.is_var() && !variables.is_empty() {
                return self.fail("'var' is not allowed in a compound declaration");
            }
            let line = self.line();
            let name = self.identifier()?;
            let ty = self.dimensions(shared.clone())?;
            if self.accept("[") {
                return self.missing("']'");
            }
            let value = if self.accept("=") { Some(self.initializer()?) } else { None };
            variables.push(Variable { modifiers: modifiers.clone(), ty, name, value, line });
        }
        Ok(variables)
    }
}
