//! Cuts source into tokens. Literals stay as written until [`super::literals`] reads them.

use crate::java::problem::{Checked, decline, reject};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Identifier,
    /// A keyword or a symbol.
    Fixed,
    Number,
    Quoted,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'s> {
    pub class: Class,
    pub text: &'s str,
    pub line: u32,
    pub offset: usize,
}

#[rustfmt::skip]
const KEYWORDS: [&str; 54] = [
    "_", "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class",
    "const", "continue", "default", "do", "double", "else", "enum", "extends", "false", "final",
    "finally", "float", "for", "goto", "if", "implements", "import", "instanceof", "int",
    "interface", "long", "native", "new", "null", "package", "private", "protected", "public",
    "return", "short", "static", "strictfp", "super", "switch", "synchronized", "this", "throw",
    "throws", "transient", "true", "try", "void", "volatile", "while",
];

/// Each `>` is a token of its own, since it may close a list of types. The parser joins them.
const LONG_SYMBOLS: [&str; 20] = [
    "<<=", "...", "->", "::", "++", "--", "&&", "||", "==", "!=", "<=", "<<", "+=", "-=", "*=",
    "/=", "%=", "&=", "|=", "^=",
];

pub fn tokens(source: &str) -> Checked<Vec<Token<'_>>> {
    check_unicode_escapes(source)?;
    let mut tokens: Vec<Token> = Vec::new();
    let (mut offset, mut line) = (0, 1);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let (class, length) = measure(rest, first, line)?;
        let text = &rest[..length];
        if let Some(class) = class {
            tokens.push(Token { class, text, line, offset });
        }
        line += text.bytes().filter(|&byte| byte == b'\n').count() as u32;
        offset += length;
    }
    let line = tokens.last().map_or(1, |token| token.line);
    tokens.push(Token { class: Class::End, text: "", line, offset });
    Ok(tokens)
}

/// The class and length of what `rest` starts with. Spaces and comments have no class.
fn measure(rest: &str, first: char, line: u32) -> Checked<(Option<Class>, usize)> {
    let until = |end: fn(char) -> bool| rest.find(end).unwrap_or(rest.len());
    let second_is_digit = rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    Ok(match first {
        _ if first.is_ascii_whitespace() => (None, until(|next| !next.is_ascii_whitespace())),
        '/' if rest.starts_with("//") => (None, until(|next| next == '\n')),
        '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
            Some(end) => (None, end + 4),
            None => return reject(line, "unclosed comment"),
        },
        '"' | '\'' => (Some(Class::Quoted), quoted_length(rest, line)?),
        '0'..='9' => (Some(Class::Number), number_length(rest)),
        '.' if second_is_digit => (Some(Class::Number), number_length(rest)),
        _ if is_letter(first) => {
            let length = until(|next| !is_letter(next) && !next.is_ascii_digit());
            let is_keyword = KEYWORDS.binary_search(&&rest[..length]).is_ok();
            (Some(if is_keyword { Class::Fixed } else { Class::Identifier }), length)
        }
        '\\' if rest.starts_with("\\u") => return decline(line, "\\u"),
        _ if "(){}[];,.@=<>!~?:+-*/&|^%".contains(first) => {
            let long = LONG_SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
            (Some(Class::Fixed), long.map_or(1, |symbol| symbol.len()))
        }
        _ if first.is_ascii_graphic() => {
            return reject(line, format!("illegal character: '{first}'"));
        }
        _ => return reject(line, format!("illegal character: '\\u{:04x}'", first as u32)),
    })
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '_' | '$' | '\u{a2}'..='\u{a5}' | '₩' | '€')
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let exponent = if rest.starts_with("0x") || rest.starts_with("0X") { b'p' } else { b'e' };
    let continues = |at: usize| match bytes[at] {
        b'+' | b'-' => bytes[at - 1].to_ascii_lowercase() == exponent,
        byte => byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.',
    };
    (1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())
}

fn quoted_length(rest: &str, line: u32) -> Checked<usize> {
    let (quote, what) = match rest.as_bytes() {
        [b'"', b'"', b'"', ..] => ("\"\"\"", "text block"),
        [b'"', ..] => ("\"", "string literal"),
        _ => ("'", "character literal"),
    };
    let bytes = rest.as_bytes();
    let mut at = quote.len();
    while at < bytes.len() && (bytes[at] != b'\n' || quote.len() == 3) {
        if bytes[at..].starts_with(quote.as_bytes()) {
            return Ok(at + quote.len());
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    reject(line, format!("unclosed {what}"))
}

/// javac reads `\u` before anything else, so `C:\users` in a comment is an error.
fn check_unicode_escapes(source: &str) -> Checked<()> {
    for (at, _) in source.match_indices("\\u") {
        let before = &source[..at];
        if (at - before.trim_end_matches('\\').len()) % 2 == 1 {
            continue;
        }
        let line = || before.matches('\n').count() as u32 + 1;
        let digits = source[at + 1..].trim_start_matches('u').get(..4);
        let digits = digits.filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.map(str::to_ascii_lowercase).as_deref() {
            None => return reject(line(), "illegal unicode escape"),
            // These would end or change the comment or literal that they are in.
            Some(digits @ ("000a" | "000d" | "0022" | "0027" | "002a" | "002f" | "005c")) => {
                return decline(line(), format!("\\u{digits}"));
            }
            Some(_) => {}
        }
    }
    Ok(())
}
