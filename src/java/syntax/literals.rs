//! The values of numbers, characters and strings.

use super::tree::Kind;
use crate::java::number::{Primitive, bits};
use crate::java::problem::{Checked, reject};

/// `is_negated` allows the one more that `-2147483648` needs.
pub fn number(written: &str, is_negated: bool, line: u32) -> Checked<Kind> {
    let text = written.to_ascii_lowercase().replace('_', "");
    let is_hex = text.starts_with("0x");
    if written.ends_with('_') {
        return reject(line, "illegal underscore");
    }
    if is_hex && text.contains('p') {
        return Ok(Kind::Unsupported("0x…p…"));
    }
    if !is_hex && text.contains(['.', 'e', 'f', 'd']) {
        return real(&text, line);
    }
    let (digits, primitive, width) = match text.strip_suffix('l') {
        Some(digits) => (digits, Primitive::Long, 64),
        None => (&*text, Primitive::Int, 32),
    };
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', _, ..] => (digits, 8),
        _ => (digits, 10),
    };
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix.max(10))) {
        return reject(line, "';' expected");
    }
    let end = if radix == 10 { (1 << (width - 1)) + u128::from(is_negated) } else { 1 << width };
    match u128::from_str_radix(digits, radix) {
        Ok(value) if value < end && width == 32 => Ok(Kind::Number(primitive, value as i32 as i64)),
        Ok(value) if value < end => Ok(Kind::Number(primitive, value as i64)),
        _ => reject(line, "integer number too large"),
    }
}

fn real(text: &str, line: u32) -> Checked<Kind> {
    let (primitive, value) = match text.strip_suffix('f') {
        Some(digits) => (Primitive::Float, digits.parse::<f32>().map(f64::from)),
        None => (Primitive::Double, text.strip_suffix('d').unwrap_or(text).parse()),
    };
    let mut mantissa = text.chars().take_while(|&digit| digit != 'e');
    match value {
        Err(_) => reject(line, "malformed floating-point literal"),
        Ok(f64::INFINITY) => reject(line, "floating-point number too large"),
        Ok(0.0) if mantissa.any(|digit| matches!(digit, '1'..='9')) => {
            reject(line, "floating-point number too small")
        }
        Ok(value) => Ok(Kind::Number(primitive, bits(value))),
    }
}

pub fn quoted(written: &str, line: u32) -> Checked<Kind> {
    if written.starts_with("\"\"\"") {
        let text = without_indent(&written[3..written.len() - 3], line)?;
        return Ok(Kind::Text(unescape(&text, line)?.into()));
    }
    let units = unescape(&written[1..written.len() - 1], line)?;
    match units[..] {
        _ if written.starts_with('"') => Ok(Kind::Text(units.into())),
        [unit] => Ok(Kind::Number(Primitive::Char, unit.into())),
        [] => reject(line, "empty character literal"),
        _ => reject(line, "unclosed character literal"),
    }
}

fn without_indent(block: &str, line: u32) -> Checked<String> {
    let Some((_, text)) = block.split_once('\n').filter(|(first, _)| first.trim().is_empty())
    else {
        return reject(line, "illegal text block open delimiter sequence, missing line terminator");
    };
    let rows: Vec<&str> = text.split('\n').collect();
    let counted = rows.iter().rev().enumerate().filter(|(at, row)| *at == 0 || row.trim() != "");
    let indent = counted.map(|(_, row)| row.len() - row.trim_ascii_start().len()).min();
    let cut = rows.iter().map(|row| row.get(indent.unwrap_or(0)..).unwrap_or("").trim_end());
    Ok(cut.collect::<Vec<_>>().join("\n"))
}

fn unescape(text: &str, line: u32) -> Checked<Vec<u16>> {
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let first = escape.bytes().next().unwrap_or(0);
        let (digits, radix, length) = match first {
            b'u' => (escape.trim_start_matches('u'), 16, 4),
            b'0'..=b'7' => {
                let octal = escape.bytes().take_while(|byte| (b'0'..=b'7').contains(byte));
                (escape, 8, octal.take(if first < b'4' { 3 } else { 2 }).count())
            }
            _ => {
                match b"btnfrs\"'\\".iter().position(|&letter| letter == first) {
                    Some(at) => units.push(b"\x08\t\n\x0c\r \"'\\"[at].into()),
                    None if first == b'\n' => {}
                    None => return reject(line, "illegal escape character"),
                }
                rest = &escape[1..];
                continue;
            }
        };
        match digits.get(..length).map(|digits| u16::from_str_radix(digits, radix)) {
            Some(Ok(unit)) => units.push(unit),
            _ => return reject(line, "illegal unicode escape"),
        }
        rest = &digits[length..];
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}
