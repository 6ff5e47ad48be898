//! A run that gathers too few stands somewhere on a best route, and never makes its next move.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::case::Case;
use super::dead_end::DeadEnd;
use super::{Diagnosis, Finding};
use crate::node_set::{Node, NodeSet};
use crate::solve::solve_from;
use crate::trace::calls::CallId;

/// How many dead ends are looked into, and how many calls of each.
const LOOKS: usize = 24;

pub fn too_few(case: &Case) -> Option<Diagnosis> {
    // If it returns more than any flock that was seen, then some were not seen.
    if case.calls.rises.last()?.1 < case.got.max(0) as usize {
        return None;
    }
    let mut hopeful = BTreeMap::new();
    for call in 0..case.calls.all.len() {
        let flock = case.calls.flock(call);
        if !hopeful.contains_key(&flock.hash()) && case.outlook(call) == Some(case.best) {
            hopeful.insert(flock.hash(), call);
        }
    }
    let mut ends: Vec<_> = hopeful.values().copied().collect();
    let is_within = |a, b| a != b && (case.calls.flock(a) - case.calls.flock(b)).is_empty();
    ends.retain(|&call| !hopeful.values().any(|&other| is_within(call, other)));
    ends.sort();
    let found = ends.into_iter().take(LOOKS).flat_map(|call| explain_end(case, call));
    found.min_by_key(|diagnosis| sureness(&diagnosis.finding))
}

/// A cause that the trace shows comes before a place where the effect shows.
fn sureness(finding: &Finding) -> u8 {
    match finding {
        Finding::OnlyGoesDown { .. } => 0,
        Finding::NotUndone { .. } => 1,
        Finding::SameKey { .. } => 3,
        Finding::TurnsBack { .. } | Finding::Refuses { .. } => 4,
        Finding::OneRoute { .. } => 5,
        Finding::NeverMoves { .. } => 6,
        _ => 2,
    }
}

fn explain_end(case: &Case, first: CallId) -> Vec<Diagnosis> {
    let flock = case.calls.flock(first);
    let route = case.calls.route(case.trace, first, flock);
    let mut calls: Vec<_> = case
        .calls
        .with_flock(flock)
        .iter()
        .take(LOOKS)
        .map(|&call| (call, case.own_steps(call)))
        .collect();
    // Of calls with one flock, a memo rightly turns back all but one.
    calls.sort_by_key(|(_, steps)| Reverse(steps.len()));
    let taken = calls.iter().flat_map(|&(call, _)| &case.calls.all[call].moves);
    let taken = taken.fold(NodeSet::EMPTY, |taken, &next| taken | case.fresh(next));
    let leads_to_best = |&node: &Node| {
        solve_from(case.tree, &[&route[..], &[node]].concat())
            .is_ok_and(|then| then.best == case.best)
    };
    // A wolf with no sheep behind it may do no harm, but it is no loss either.
    let nodes = (case.tree.leading_to_sheep() - flock - taken).iter().filter(leads_to_best);
    let mut found = Vec::new();
    for node in nodes {
        for (index, (call, steps)) in calls.iter().enumerate() {
            let end = DeadEnd { case, call: *call, steps, node };
            found.extend(end.cause().or_else(|| end.symptom().filter(|_| index == 0)));
        }
    }
    found
}
