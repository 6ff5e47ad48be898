//! A strategy's listing at any line of any step: where it stands, and its variables. See
//! `docs/listings.md`.

mod outline;
mod replay;
mod rows;
mod statement;

use serde::Serialize;

use crate::log::Log;
use crate::node_set::{Node, NodeSet};
use crate::strategy::Strategy;
use outline::Outline;
use replay::{Replay, StepLines};
pub use rows::statement_rows;
use statement::{Id, Line, Name, Value, in_order};

/// `seen` is shown as its size and this many of its latest sets.
const LATEST_SETS: usize = 2;

/// What holds for a listing on any tree.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    language: &'static str,
    best: Name,
    uses_mask: bool,
    /// By position.
    statements: Vec<Id>,
}

pub fn listing(strategy: Strategy) -> Listing {
    let &Outline { language, best, uses_mask, solution, dfs, .. } = Outline::of(strategy);
    let mut statements = Vec::new();
    for block in [solution, dfs] {
        in_order(block, &mut |id| statements.push(id));
    }
    Listing { language, best, uses_mask, statements }
}

/// The program just after one line has run.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// How many lines the step has.
    lines: usize,
    id: Id,
    outcome: bool,
    /// The nodes of the open calls, so empty in `solution` itself.
    path: Vec<Node>,
    /// Whether the running call's animal is in its counts yet.
    is_counted: bool,
    /// The rest is about the frame asked for: its statement, those before it in this step, and the
    /// first of its function.
    position: usize,
    ran: Vec<usize>,
    header: usize,
    variables: Vec<Variable>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Variable {
    name: Name,
    kind: &'static str,
    is_shared: bool,
    value: Shown,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<Shown>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown {
    Number(usize),
    Flags(Vec<bool>),
    Nodes(Vec<Node>),
    Lists(Vec<Vec<Node>>),
    Sets { size: usize, latest: Vec<Vec<Node>> },
}

/// Without a `line`, the step is taken whole and stands at its last. Without a `frame`, the running
/// call is shown; 0 is `solution`. Nothing if the log has no such step.
pub fn place(
    log: &Log,
    strategy: Strategy,
    step: u64,
    line: Option<usize>,
    frame: Option<usize>,
) -> Option<Place> {
    let replay = Replay::new(log, Outline::of(strategy));
    let StepLines { mut path, before, lines } = replay.at(step)?;
    let index = line.unwrap_or(usize::MAX).min(lines.len() - 1);
    let (now, earlier) = (&lines[index], &lines[..index]);
    let shown = replay.frame_at(now, &path, frame.unwrap_or(now.depth));
    let is_running = shown.depth == now.depth;

    // Changes are marked against the line before, or the step before if the step is taken whole. A
    // new call's own variables are set against its caller's, which shows what it was handed. There
    // is no step before the first, and marking everything would say nothing.
    let line_before = earlier.last().unwrap_or(&before);
    let (shared_before, own_before) = match line {
        None if step == 0 => (&shown, &shown),
        None if now.depth <= line_before.depth => (&before, &before),
        None => (&before, line_before),
        Some(_) => (line_before, line_before),
    };
    let own_before = if is_running { own_before } else { &shown };

    let variable = |&(name, ref value): &(Name, Value)| {
        let is_shared = replay.is_shared(name);
        let against: &Line = if is_shared { shared_before } else { own_before };
        let before = against.variables.get(name).map(|value| show(log, value).1);
        let (kind, value) = show(log, value);
        Variable { name, kind, is_shared, value, before }
    };
    let [sheep, wolves] = replay.outline.counts.map(|name| now.variables.number(name));
    path.truncate(now.depth);
    Some(Place {
        lines: lines.len(),
        id: now.id,
        outcome: now.outcome == Some(true),
        path,
        is_counted: sheep + wolves == now.depth,
        position: shown.position,
        ran: earlier.iter().filter(|_| is_running).map(|line| line.position).collect(),
        header: replay.header_of(&shown),
        variables: shown.variables.0.iter().map(variable).collect(),
    })
}

/// A value's `kind` in `www/run/run.js`, and the value itself.
fn show(log: &Log, value: &Value) -> (&'static str, Shown) {
    let tree = log.tree();
    let flags = |set: &NodeSet| Shown::Flags(tree.nodes().map(|node| set.contains(node)).collect());
    match value {
        Value::Number(number) => ("number", Shown::Number(*number)),
        Value::Flags(set) => ("flags", flags(set)),
        Value::Mask(set) => ("mask", flags(set)),
        Value::Nodes(nodes) => ("nodes", Shown::Nodes(nodes.clone())),
        Value::Children(edges) => {
            let mut children = vec![Vec::new(); tree.node_count()];
            for &[parent, child] in &tree.edges()[..*edges] {
                children[usize::from(parent)].push(child);
            }
            ("table", Shown::Lists(children))
        }
        Value::Parents(edges) => {
            let mut parents = vec![0; tree.node_count()];
            for &[parent, child] in &tree.edges()[..*edges] {
                parents[usize::from(child)] = parent;
            }
            ("table", Shown::Nodes(parents))
        }
        Value::Seen(calls) => {
            let sets = log.sets_until(*calls);
            let size = sets.len();
            let latest =
                sets.skip(size.saturating_sub(LATEST_SETS)).map(|set| set.iter().collect());
            ("masks", Shown::Sets { size, latest: latest.collect() })
        }
    }
}
