//! Splits text into the few kinds of token that all languages share.

/// A range of bytes in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn touches(self, next: Self) -> bool {
        self.end == next.start
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadNumber {
    Negative,
    Fraction,
    Huge,
    /// Such as `0x1F` or `2nd`.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// The problem's own three names, as in `info`, `edges2` and `solution`.
    Info,
    Edges,
    Solution,
    /// A function that makes a list of its arguments, as `intArrayOf` and `List.of` do.
    ListMaker,
    /// A function that reorders a list, or adds to it or takes from it, as `reversed` does.
    ListChanger,
    New,
    /// Any other name in code.
    Name,
    /// Not ASCII, so most likely not code.
    Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(Result<i32, BadNumber>),
    Word(Word),
    Open(Bracket),
    Close(Bracket),
    Comma,
    Colon,
    Dot,
    Equals,
    Semicolon,
    /// `+` or `*`, which join and repeat lists.
    Operator,
    Other,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// How many comments it is in. Each layer is read as a text of its own, so a commented-out
    /// tree is found, while a comment between the rows of a list is no part of that list.
    pub layer: u8,
    /// How many statements and calls came before it: a distance that prose does not add to.
    pub position: u32,
    pub leads_line: bool,
}

pub const LAYERS: u8 = 5;
/// More digits than this may not fit an `i32`.
const MAX_DIGITS: usize = 9;
const INTEGER_SUFFIXES: [&str; 14] =
    ["", "l", "ll", "u", "ul", "n", "i8", "u8", "i32", "u32", "i64", "u64", "isize", "usize"];
const LIST_CHANGERS: [&str; 9] =
    ["revers", "sort", "shuffle", "flip", "splice", "sublist", "concat", "filter", "drop"];

pub fn tokens(text: &str) -> Vec<Token> {
    // One byte for each visible character, and where that character is in the text.
    let (mut plain, mut offsets) = (Vec::new(), Vec::new());
    for (offset, character) in text.char_indices().filter(|&(_, c)| !is_invisible(c)) {
        plain.push(plain_form(character));
        offsets.push(offset as u32);
    }
    offsets.push(text.len() as u32);

    let mut scanner = Scanner { in_margin: true, ..Scanner::default() };
    let mut tokens = Vec::new();
    let (mut at, mut position) = (0, 0);
    while at < plain.len() {
        let before = at.checked_sub(1).map_or(b' ', |index| plain[index]);
        let (length, kind) = scanner.next(before, &plain[at..]);
        if let Some(kind) = kind {
            let leads_line = std::mem::replace(&mut scanner.in_margin, kind == Kind::LineEnd);
            let is_code =
                matches!(kind, Kind::Equals | Kind::Semicolon | Kind::Open(Bracket::Round));
            position += u32::from(is_code);
            let span = Span { start: offsets[at], end: offsets[at + length] };
            tokens.push(Token { kind, span, layer: scanner.layer(), position, leads_line });
        }
        at += length;
    }
    tokens
}

pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Stands for every character that has no look-alike in ASCII.
const NOT_ASCII: u8 = 0x80;

fn plain_form(character: char) -> u8 {
    match character {
        '\r' | '\n' => character as u8,
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => b'-',
        '、' => b',',
        '‘' | '’' | '“' | '”' => b'"',
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        _ if character.is_whitespace() => b' ',
        _ if character.is_ascii() => character as u8,
        _ => NOT_ASCII,
    }
}

#[derive(Default)]
struct Scanner {
    line_comments: u8,
    in_block_comment: bool,
    /// No token yet on this line.
    in_margin: bool,
}

impl Scanner {
    fn layer(&self) -> u8 {
        self.line_comments.saturating_add(self.in_block_comment.into()).min(LAYERS - 1)
    }

    /// The length of what `rest` starts with, and its kind unless it is to be skipped.
    fn next(&mut self, before: u8, rest: &[u8]) -> (usize, Option<Kind>) {
        let run = || rest.iter().take_while(|&&byte| byte == rest[0]).count();
        match rest {
            // The escaped form is how a notebook file or a string literal ends its lines.
            [b'\r', b'\n', ..] | [b'\\', b'n', ..] => self.end_line(2),
            [b'\r' | b'\n', ..] => self.end_line(1),
            [b'\\', b'r' | b't', ..] => (2, None),
            [b' ' | b'"' | b'\'' | b'`' | b'\\', ..] => (1, None),
            [b'/', b'*', ..] if self.line_comments == 0 => self.set_block_comment(true),
            [b'*', b'/', ..] if self.in_block_comment => self.set_block_comment(false),
            [b'#', ..] | [b'/', b'/', ..] if before != b':' => {
                self.line_comments = self.line_comments.saturating_add(1);
                (run(), None)
            }
            // What quotes, doc comments and interactive prompts put before each line.
            [b'*' | b'>' | b'|' | b'%', ..] if self.in_margin => (1, None),
            [b'-', b'-', ..] | [b'.', b'.', ..] if self.in_margin => (run(), None),
            [b':', b':', ..] => (2, Some(Kind::Other)),
            [b'0'..=b'9', ..] => number(rest),
            [b'-' | b'.', b'0'..=b'9', ..] if !is_in_word(before) => number(rest),
            [first, ..] if is_in_word(*first) => word(rest),
            _ => (1, Some(punctuation(rest[0]))),
        }
    }

    fn end_line(&mut self, length: usize) -> (usize, Option<Kind>) {
        self.line_comments = 0;
        (length, Some(Kind::LineEnd))
    }

    fn set_block_comment(&mut self, inside: bool) -> (usize, Option<Kind>) {
        self.in_block_comment = inside;
        self.line_comments = 0;
        (2, None)
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == NOT_ASCII
}

fn punctuation(byte: u8) -> Kind {
    match byte {
        b'(' => Kind::Open(Bracket::Round),
        b'[' => Kind::Open(Bracket::Square),
        b'{' => Kind::Open(Bracket::Curly),
        b')' => Kind::Close(Bracket::Round),
        b']' => Kind::Close(Bracket::Square),
        b'}' => Kind::Close(Bracket::Curly),
        b',' => Kind::Comma,
        b':' => Kind::Colon,
        b'.' => Kind::Dot,
        b'=' => Kind::Equals,
        b';' => Kind::Semicolon,
        b'+' | b'*' => Kind::Operator,
        _ => Kind::Other,
    }
}

/// Takes all of `1.5e3`, so that no part of it can pass for a node.
fn number(rest: &[u8]) -> (usize, Option<Kind>) {
    let length = 1 + rest[1..].iter().take_while(|&&byte| is_in_word(byte) || byte == b'.').count();
    let written = &rest[..length];
    let (digits, suffix) =
        written.split_at(written.iter().take_while(|b| b.is_ascii_digit()).count());
    let suffix = match suffix {
        // A whole number that has been through a spreadsheet or a float array.
        b".0" if !digits.is_empty() => b"",
        _ => suffix.strip_prefix(b"_").unwrap_or(suffix),
    };
    let value = if written[0] == b'-' {
        Err(BadNumber::Negative)
    } else if matches!(suffix, [b'.'] | [b'.', b'0'..=b'9', ..]) {
        Err(BadNumber::Fraction)
    } else if !INTEGER_SUFFIXES.iter().any(|known| suffix.eq_ignore_ascii_case(known.as_bytes())) {
        Err(BadNumber::Unreadable)
    } else if digits.len() > MAX_DIGITS {
        Err(BadNumber::Huge)
    } else {
        Ok(digits.iter().fold(0, |value, digit| value * 10 + i32::from(digit - b'0')))
    };
    (length, Some(Kind::Number(value)))
}

fn word(rest: &[u8]) -> (usize, Option<Kind>) {
    let length = rest.iter().take_while(|&&byte| is_in_word(byte)).count();
    let name = rest[..length].to_ascii_lowercase();
    let holds = |part: &str| name.windows(part.len()).any(|window| window == part.as_bytes());
    // `info[node]` and `edges.length` use a list; they do not name the next one.
    let is_used = matches!(rest.get(length), Some(b'[' | b'.'));
    let word = match &name[..] {
        _ if name.starts_with(b"info") && !is_used => Word::Info,
        _ if name.starts_with(b"edge") && !is_used => Word::Edges,
        b"solution" => Word::Solution,
        b"new" => Word::New,
        // `as_slice` only converts.
        b"slice" | b"take" => Word::ListChanger,
        _ if LIST_CHANGERS.into_iter().any(holds) => Word::ListChanger,
        _ if name.ends_with(b"of") || ["array", "list", "vec", "seq"].into_iter().any(holds) => {
            Word::ListMaker
        }
        _ if name.contains(&NOT_ASCII) => Word::Prose,
        _ => Word::Name,
    };
    (length, Some(Kind::Word(word)))
}
