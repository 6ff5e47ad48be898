//! Where each statement of an outline is in a listing's text. The four listings of a strategy have
//! the same statements in the same order, so counting is enough.

fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start))
}

/// Blanks, braces, `else` alone, imports, and names declared without a value.
fn does_nothing(text: &str) -> bool {
    let is_declaration = text.ends_with(';')
        && text.bytes().filter(|&byte| byte == b' ').count() == 1
        && !text.bytes().any(|byte| b"(=.".contains(&byte))
        && !starts_with_any(text, &["return", "else"]);
    is_declaration
        || ["", "}", "else:", "} else {"].contains(&text)
        || starts_with_any(text, &["import ", "#include ", "using ", "class ", "nonlocal "])
}

/// Rows that Java and C++ need to finish what Python says in the row before.
const SEQUELS: &[&str] = &["this.", "::", "Arrays.setAll", "int parent = "];
const DFS_HEADERS: &[&str] = &["def dfs(", "void dfs(", "function dfs("];

/// The rows, from 0, of each statement: those of `solution`, then those of `dfs`.
pub fn statement_rows(source: &str) -> Vec<Vec<usize>> {
    let mut functions: [Vec<Vec<usize>>; 2] = Default::default();
    let mut dfs_indent = None;
    let mut open_parentheses = 0;
    for (row, whole) in source.lines().enumerate() {
        let text = whole.trim_ascii();
        if does_nothing(text) {
            continue;
        }
        let indent = whole.len() - whole.trim_ascii_start().len();
        if dfs_indent.is_none_or(|header| indent <= header) {
            dfs_indent = starts_with_any(text, DFS_HEADERS).then_some(indent);
        }
        let statements = &mut functions[usize::from(dfs_indent.is_some())];
        match statements.last_mut() {
            Some(last) if open_parentheses > 0 || starts_with_any(text, SEQUELS) => last.push(row),
            _ => statements.push(vec![row]),
        }
        if text.starts_with("if ") && text.ends_with(';') {
            statements.push(vec![row]);
        }
        for byte in text.bytes() {
            open_parentheses += i32::from(byte == b'(') - i32::from(byte == b')');
        }
    }
    functions.concat()
}
