//! Types and modifiers.

use super::Parser;
use super::tree::*;
use crate::java::number::Primitive;
use crate::java::problem::Checked;

impl Parser<'_> {
    pub(super) fn primitive(&self, ahead: usize) -> Option<Primitive> {
        Primitive::ALL.into_iter().find(|primitive| primitive.name() == self.peek(ahead).text)
    }

    pub(super) fn type_name(&mut self) -> Checked<TypeName> {
        self.nested(|parser| {
            let element = parser.element_type()?;
            parser.dimensions(element)
        })
    }

    /// A type without its `[]`.
    pub(super) fn element_type(&mut self) -> Checked<TypeName> {
        let line = self.line();
        if let Some(primitive) = self.primitive(0) {
            self.advance();
            return Ok(TypeName { kind: TypeKind::Primitive(primitive), line });
        }
        if self.is("void") {
            return self.fail("'void' type not allowed here");
        }
        if !self.is_identifier(0) {
            return self.fail("illegal start of type");
        }
        let path = self.path()?;
        let arguments = if self.is("<") { Some(self.type_arguments()?) } else { None };
        if self.is(".") && self.is_identifier(1) {
            self.advance();
            self.nested(Self::element_type)?;
            return Ok(TypeName { kind: TypeKind::Unsupported("Outer<T>.Inner"), line });
        }
        Ok(TypeName { kind: TypeKind::Named(path, arguments), line })
    }

    pub(super) fn dimensions(&mut self, mut ty: TypeName) -> Checked<TypeName> {
        let depth = self.depth;
        while self.is("[") && self.peek(1).text == "]" {
            self.deepen()?;
            self.at += 2;
            ty = ty.array();
        }
        self.depth = depth;
        Ok(ty)
    }

    pub(super) fn type_arguments(&mut self) -> Checked<Vec<TypeName>> {
        self.expect("<")?;
        let arguments = if self.is(">") { vec![] } else { self.separated(",", Self::argument)? };
        if self.accept(">") { Ok(arguments) } else { self.missing("> or ','") }
    }

    fn argument(&mut self) -> Checked<TypeName> {
        let line = self.line();
        let kind = if !self.accept("?") {
            return self.type_name();
        } else if self.accept("extends") {
            TypeKind::Extends(Box::new(self.type_name()?))
        } else if self.accept("super") {
            TypeKind::Super(Box::new(self.type_name()?))
        } else {
            TypeKind::Any
        };
        Ok(TypeName { kind, line })
    }

    pub(super) fn type_parameters(&mut self) -> Checked<Vec<TypeParameter>> {
        if !self.accept("<") {
            return Ok(Vec::new());
        }
        let parameters = self.separated(",", |parser| {
            Ok(TypeParameter { name: parser.identifier()?, bounds: parser.types("extends", "&")? })
        })?;
        self.expect(">")?;
        Ok(parameters)
    }

    /// The types after a keyword, if that is next.
    pub(super) fn types(&mut self, keyword: &str, by: &str) -> Checked<Vec<TypeName>> {
        if self.accept(keyword) { self.separated(by, Self::type_name) } else { Ok(Vec::new()) }
    }

    /// Whether a type comes next, and then something that `follows` accepts. Consumes nothing.
    pub(super) fn is_type_before(&mut self, follows: fn(&Self) -> bool) -> bool {
        let start = self.at;
        let found = self.type_name().is_ok() && follows(self);
        self.at = start;
        found
    }

    pub(super) fn modifiers(&mut self) -> Checked<Modifiers> {
        let mut modifiers = Modifiers { flags: self.implied, annotations: Vec::new() };
        loop {
            if let Some(bit) = MODIFIERS.iter().position(|word| self.is(word)) {
                if modifiers.flags & 1 << bit != 0 {
                    return self.fail("repeated modifier");
                }
                modifiers.flags |= 1 << bit;
                self.advance();
            } else if self.is("@") && self.peek(1).text != "interface" {
                let line = self.advance().line;
                modifiers.annotations.push(Annotation { path: self.path()?, line });
                if self.is("(") {
                    self.skip_parentheses();
                }
            } else {
                return Ok(modifiers);
            }
        }
    }
}
