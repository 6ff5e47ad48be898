//! Finds the lists that have no brackets, as a program's standard input has them: a line of
//! numbers is a flat list, and a run of lines with two numbers each is a list of edges.

use super::list::{Label, List, Role};
use super::tokens::{Kind, Token, Word};

/// `tokens` are those of one layer that lie outside all brackets.
pub fn find(tokens: &[Token]) -> Vec<List> {
    let lines = tokens.split(|token| token.kind == Kind::LineEnd).filter(|line| !line.is_empty());
    let rows: Vec<Option<List>> = lines.map(numbers_of).collect();
    let is_pair = |row: &Option<List>| row.as_ref().is_some_and(List::is_flat_pair);

    let mut lists: Vec<List> = Vec::new();
    let mut rest = &rows[..];
    while let Some(first) = rest.first() {
        let pairs = rest.iter().take_while(|row| is_pair(row)).count();
        if pairs == 0 {
            // A single number is a count or an answer.
            lists.extend(first.clone().filter(|row| row.items.len() > 2));
        } else {
            let run = rest[..pairs].iter().flatten().collect();
            add_pairs(run, rest.get(pairs).and_then(Option::as_ref), &mut lists);
        }
        rest = &rest[pairs.max(1)..];
    }
    lists
}

fn add_pairs(mut run: Vec<&List>, next: Option<&List>, lists: &mut Vec<List>) {
    let awaited = lists.last().filter(|list| list.role == Role::Info).map(|info| info.nodes() - 1);
    // The last pair may be the next tree's heading: its counts of nodes and edges.
    if let (Some(last), Some(next)) = (run.last(), next)
        && last.items[0].values[0] as usize == next.nodes()
        && last.items[1].values[0] as usize == next.nodes() - 1
        && awaited != Some(run.len())
    {
        run.pop();
    }
    // The info of two nodes is itself a pair.
    if awaited.is_none() && run.len() == 2 && run.iter().all(|row| row.holds_only_animals()) {
        lists.push(run.remove(0).clone());
    }
    if let Some(&first) = run.first() {
        let mut edges = List { role: Role::Edges, items: Vec::new(), fault: None, ..first.clone() };
        run.iter().for_each(|row| edges.push_edge(row));
        lists.push(edges);
    }
}

/// The line as a flat list, if it holds only numbers after a heading such as `info:`.
fn numbers_of(line: &[Token]) -> Option<List> {
    let (label, numbers) = match line {
        [name, sign, numbers @ ..] if matches!(sign.kind, Kind::Colon | Kind::Equals) => {
            match name.kind {
                Kind::Word(Word::Info) => (Label::Named(Role::Info), numbers),
                Kind::Word(Word::Edges) => (Label::Named(Role::Edges), numbers),
                Kind::Word(Word::Prose) => (Label::Data, numbers),
                _ => return None,
            }
        }
        _ => (Label::Data, line),
    };
    let mut row = List::new(Role::Info, numbers.first().filter(|_| line[0].leads_line)?, label);
    for token in numbers {
        match token.kind {
            Kind::Number(number) => row.push_number(number, token.span),
            Kind::Comma | Kind::Semicolon => {}
            _ => return None,
        }
    }
    (!row.items.is_empty()).then_some(row)
}
