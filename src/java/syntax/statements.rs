//! Statements.

use super::Parser;
use super::tree::*;
use crate::java::problem::{Checked, decline, reject};

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Checked<Block> {
        self.expect("{")?;
        let mut statements = Vec::new();
        while !self.accept("}") {
            statements.push(self.block_statement()?);
        }
        Ok(Block { statements, end_line: self.previous_line() })
    }

    fn block_statement(&mut self) -> Checked<Statement> {
        let line = self.line();
        Ok(Statement { kind: self.nested(Self::statement_kind)?, line })
    }

    /// The body of an `if` or a loop.
    fn statement(&mut self) -> Checked<Box<Statement>> {
        let statement = self.block_statement()?;
        match statement.kind {
            StatementKind::Variables(_) => {
                reject(statement.line, "variable declaration not allowed here")
            }
            StatementKind::Class(_) => reject(statement.line, "class not allowed here"),
            _ => Ok(Box::new(statement)),
        }
    }

    fn statement_kind(&mut self) -> Checked<StatementKind> {
        match self.peek(0).text {
            "{" => self.block().map(StatementKind::Block),
            ";" => {
                let end_line = self.advance().line;
                Ok(StatementKind::Block(Block { statements: Vec::new(), end_line }))
            }
            "if" => self.if_statement(),
            "while" | "do" => self.while_statement(),
            "for" => self.for_statement(),
            "switch" => self.switch(false).map(StatementKind::Switch),
            "try" => self.try_statement(),
            "synchronized" => {
                self.advance();
                self.condition()?;
                self.block().map(|_| StatementKind::Unsupported("synchronized"))
            }
            "else" => self.fail("'else' without 'if'"),
            word @ ("catch" | "finally") => self.fail(&format!("'{word}' without 'try'")),
            word @ ("case" | "default") => self.fail(&format!("orphaned {word}")),
            "public" | "protected" | "private" | "static" | "void" => {
                self.fail("illegal start of expression")
            }
            _ if self.is_identifier(0) && self.peek(1).text == ":" => {
                let label = self.identifier()?;
                self.advance();
                Ok(StatementKind::Labelled(label, self.statement()?))
            }
            _ => self.simple_statement(),
        }
    }

    /// One that ends in a semicolon, or a class.
    fn simple_statement(&mut self) -> Checked<StatementKind> {
        let is_yield = self.is("yield") && !matches!(self.peek(1).text, "=" | "." | "[" | "+=");
        let kind = if self.accept("break") {
            StatementKind::Break(self.label()?)
        } else if self.accept("continue") {
            StatementKind::Continue(self.label()?)
        } else if self.accept("return") {
            StatementKind::Return(if self.is(";") { None } else { Some(self.expression()?) })
        } else if self.accept("throw") {
            StatementKind::Throw(self.expression()?)
        } else if self.accept("assert") {
            let condition = self.expression()?;
            let detail = if self.accept(":") { Some(self.expression()?) } else { None };
            StatementKind::Assert(condition, detail)
        } else if is_yield && self.accept("yield") {
            StatementKind::Yield(self.expression()?)
        } else {
            let start = self.at;
            let modifiers = self.modifiers()?;
            if self.is_class() {
                if self.is("enum") || self.is("interface") {
                    self.note_newer(&format!("local {}", self.peek(0).text), 16);
                }
                return self.class(modifiers).map(StatementKind::Class);
            }
            if self.at > start || self.is_declaration() {
                let ty = self.type_name()?;
                StatementKind::Variables(self.variables(&modifiers, &ty)?)
            } else {
                self.expression_statement()?.kind
            }
        };
        self.expect(";")?;
        Ok(kind)
    }

    fn is_declaration(&mut self) -> bool {
        self.is_type_before(|parser| parser.is_identifier(0) || parser.is("_"))
    }

    fn label(&mut self) -> Checked<Option<Name>> {
        self.is_identifier(0).then(|| self.identifier()).transpose()
    }

    fn expression_statement(&mut self) -> Checked<Statement> {
        let line = self.line();
        let expression = self.expression()?;
        if !expression.is_statement() {
            return reject(expression.line, "not a statement");
        }
        Ok(Statement { kind: StatementKind::Expression(expression), line })
    }

    fn condition(&mut self) -> Checked<Expression> {
        self.expect("(")?;
        let condition = self.expression()?;
        self.expect(")")?;
        Ok(condition)
    }

    fn if_statement(&mut self) -> Checked<StatementKind> {
        self.advance();
        let (condition, then) = (self.condition()?, self.statement()?);
        let otherwise = if self.accept("else") { Some(self.statement()?) } else { None };
        Ok(StatementKind::If(condition, then, otherwise))
    }

    fn while_statement(&mut self) -> Checked<StatementKind> {
        let tests_first = self.advance().text == "while";
        let (condition, body);
        if tests_first {
            (condition, body) = (Some(self.condition()?), self.statement()?);
        } else {
            body = self.statement()?;
            self.expect("while")?;
            condition = Some(self.condition()?);
            self.expect(";")?;
        }
        Ok(StatementKind::Loop { start: vec![], condition, update: vec![], body, tests_first })
    }

    fn for_statement(&mut self) -> Checked<StatementKind> {
        self.advance();
        self.expect("(")?;
        let line = self.line();
        let modifiers = self.modifiers()?;
        let start = if self.is_declaration() {
            let ty = self.type_name()?;
            let mut variables = self.variables(&modifiers, &ty)?;
            if matches!(variables[..], [Variable { value: None, .. }]) && self.accept(":") {
                let (variable, items) = (Box::new(variables.remove(0)), self.expression()?);
                self.expect(")")?;
                return Ok(StatementKind::ForEach(variable, items, self.statement()?));
            }
            vec![Statement { kind: StatementKind::Variables(variables), line }]
        } else if self.peek(1).text == ":" {
            return self.fail("bad initializer for for-loop");
        } else {
            self.expression_statements(";")?
        };
        self.expect(";")?;
        let condition = if self.is(";") { None } else { Some(self.expression()?) };
        self.expect(";")?;
        let update = self.expression_statements(")")?;
        self.expect(")")?;
        let body = self.statement()?;
        Ok(StatementKind::Loop { start, condition, update, body, tests_first: true })
    }

    fn expression_statements(&mut self, end: &str) -> Checked<Vec<Statement>> {
        if self.is(end) { Ok(Vec::new()) } else { self.separated(",", Self::expression_statement) }
    }

    pub(super) fn switch(&mut self, has_value: bool) -> Checked<Switch> {
        self.advance();
        let selector = self.condition()?;
        self.expect("{")?;
        let (mut cases, mut has_arrows) = (Vec::new(), false);
        while !self.accept("}") {
            let line = self.line();
            let labels = if self.accept("default") {
                Vec::new()
            } else if !self.accept("case") {
                return self.fail("case, default, or '}' expected");
            } else if self.is("null") || self.is_declaration() {
                return decline(line, "a pattern in switch (Java 21)");
            } else {
                self.separated(",", Self::conditional)?
            };
            let is_arrow = self.accept("->");
            if !cases.is_empty() && is_arrow != has_arrows {
                return reject(line, "different case kinds used in the switch");
            }
            has_arrows = is_arrow;
            let statements =
                if is_arrow { vec![self.arrow_body(has_value)?] } else { self.case_body()? };
            cases.push(Case { labels, statements, line });
        }
        Ok(Switch { selector, cases, has_arrows, end_line: self.previous_line() })
    }

    fn case_body(&mut self) -> Checked<Vec<Statement>> {
        if !self.accept(":") {
            return self.missing(": or ->");
        }
        let mut statements = Vec::new();
        while !matches!(self.peek(0).text, "case" | "default" | "}") {
            statements.push(self.block_statement()?);
        }
        Ok(statements)
    }

    fn arrow_body(&mut self, has_value: bool) -> Checked<Statement> {
        if self.is("{") || self.is("throw") {
            return self.block_statement();
        }
        let line = self.line();
        let statement = if has_value {
            Statement { kind: StatementKind::Yield(self.expression()?), line }
        } else {
            self.expression_statement()?
        };
        self.expect(";")?;
        Ok(statement)
    }

    fn try_statement(&mut self) -> Checked<StatementKind> {
        let line = self.advance().line;
        let has_resources = self.is("(");
        if has_resources {
            self.skip_parentheses();
        }
        let block = self.block()?;
        let mut catches = Vec::new();
        while self.is("catch") {
            let line = self.advance().line;
            self.expect("(")?;
            let flags = self.modifiers()?.flags;
            let (types, name) = (self.separated("|", Self::type_name)?, self.identifier()?);
            self.expect(")")?;
            catches.push(Catch { flags, types, name, block: self.block()?, line });
        }
        let finally = if self.accept("finally") { Some(self.block()?) } else { None };
        if has_resources {
            return Ok(StatementKind::Unsupported("try-with-resources"));
        }
        if catches.is_empty() && finally.is_none() {
            return reject(line, "'try' without 'catch', 'finally' or resource declarations");
        }
        Ok(StatementKind::Try(block, catches, finally))
    }
}
