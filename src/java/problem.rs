//! Why a solution gives no value.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// javac rejects it.
    Syntax,
    /// It may be good Java, but this interpreter does not cover it.
    Unsupported,
    NoSolution,
    Exception,
    Recursion,
    Memory,
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub cause: Cause,
    /// In the words of javac or the JDK. For [`Cause::Unsupported`], the name of what is declined.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

impl Fault {
    /// Line 0 is no line of the learner's.
    pub(super) fn new(cause: Cause, line: u32, message: impl Into<String>) -> Self {
        Self { cause, message: message.into(), line: (line > 0).then_some(line) }
    }
}

/// A feature that came after Java 14.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Newer {
    pub line: u32,
    pub feature: String,
    pub version: u32,
}

pub type Checked<T> = Result<T, Box<Fault>>;

pub fn reject<T>(line: u32, message: impl Into<String>) -> Checked<T> {
    Err(Box::new(Fault::new(Cause::Syntax, line, message)))
}

pub fn not_found<T>(line: u32, kind: &str, name: &str) -> Checked<T> {
    reject(line, format!("cannot find symbol\n  symbol:   {kind} {name}"))
}

pub fn decline<T>(line: u32, what: impl Into<String>) -> Checked<T> {
    Err(Box::new(Fault::new(Cause::Unsupported, line, what)))
}

/// Keeps what was declined as a value, since it matters only if the solution needs it.
pub fn set_aside<T>(result: Checked<T>) -> Checked<Checked<T>> {
    match result {
        Err(fault) if fault.cause != Cause::Unsupported => Err(fault),
        other => Ok(other),
    }
}
