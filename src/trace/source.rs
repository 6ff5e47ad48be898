//! The little that is read from a solution's text, alike in every language: each line's words.

use super::store::Line;

pub struct Source {
    /// Without comments, from line 1.
    lines: Vec<String>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        // Each sign is code elsewhere: `//` divides in Python, and `#` starts a private name in JavaScript.
        let is_python = text.lines().any(|line| line.trim_start().starts_with("def "));
        let comment = if is_python { "#" } else { "//" };
        let code = |line: &str| line.split_once(comment).map_or(line, |(code, _)| code).to_owned();
        Self { lines: text.lines().map(code).collect() }
    }

    fn code(&self, line: Line) -> &str {
        self.lines.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        1..=self.lines.len() as Line
    }

    pub fn words(&self, line: Line) -> impl Iterator<Item = &str> {
        let parts =
            self.code(line).split(|it: char| !it.is_alphanumeric() && it != '_' && it != '$');
        parts.filter(|word| !word.is_empty())
    }

    pub fn mentions(&self, line: Line, name: &str) -> bool {
        self.words(line).any(|word| word == name)
    }

    fn mentions_any(&self, line: Line, names: &[&str]) -> bool {
        self.words(line).any(|word| names.contains(&word))
    }

    pub fn is_test(&self, line: Line) -> bool {
        self.mentions_any(line, &["if", "elif"])
    }

    pub fn leaves(&self, line: Line) -> bool {
        self.mentions_any(line, &["return", "continue", "break"])
    }

    pub fn removes(&self, line: Line) -> bool {
        self.mentions_any(line, &["remove", "discard", "erase", "splice", "delete", "del"])
    }

    pub fn is_loop(&self, line: Line) -> bool {
        self.mentions_any(line, &["for", "while", "forEach"])
    }

    /// The nearest loop that starts at `line` or above it.
    pub fn loop_above(&self, line: Line) -> Option<Line> {
        (1..=line).rev().find(|&line| self.is_loop(line))
    }

    pub fn compares(&self, line: Line) -> bool {
        let code = self.code(line);
        let code =
            ["<<", ">>", "->", "=>"].iter().fold(code.into(), |it: String, op| it.replace(op, ""));
        ["<", ">", "==", "!="].iter().any(|operator| code.contains(operator))
    }

    pub fn adds(&self, line: Line) -> bool {
        self.code(line).contains(['+', '-'])
    }

    /// Whether it adds to a number or takes from one.
    pub fn counts(&self, line: Line) -> bool {
        let has = |operator: &&str| self.code(line).contains(operator);
        !self.is_loop(line) && ["+=", "-=", "++", "--", "+ 1", "+1"].iter().any(has)
    }

    /// Whether it puts things in order, or picks the first in some order.
    pub fn ranks(&self, line: Line) -> bool {
        const WORDS: [&str; 10] = [
            "sort",
            "sorted",
            "min",
            "min_element",
            "max_element",
            "heappush",
            "heappop",
            "PriorityQueue",
            "priority_queue",
            "key",
        ];
        self.mentions_any(line, &WORDS)
    }
}
