//! A memo whose key is the same for two different flocks.

use super::case::Case;
use super::{Diagnosis, Finding};
use crate::node_set::{Node, NodeSet};
use crate::trace::calls::CallId;
use crate::trace::format::Word;
use crate::trace::reading::{Place, node_in};
use crate::trace::store::Step;

/// Whether the test at `step` looks up what was stored for another flock. If `is_offer`, the key
/// is that of the move to the `missed` node, and not of the flock that `call` has.
pub fn same_key(
    case: &Case,
    call: CallId,
    step: Step,
    missed: Option<Node>,
    is_offer: bool,
) -> Option<Diagnosis> {
    let Case { trace, calls, source, .. } = *case;
    let mut places = Place::mentioned_at(trace, source, step);
    places.retain(|(place, _)| place.parts.is_empty());
    let keyed_flock = |call: CallId, step: Step| {
        let offered = case
            .mover
            .as_ref()
            .filter(|_| is_offer)
            .and_then(|mover| mover.place.read(trace, step));
        calls.flock(call)
            | offered.and_then(|value| node_in(case.tree, value)).into_iter().collect::<NodeSet>()
    };
    let mut tables = places.iter().filter(|(_, value)| trace.values.is_container(*value));
    tables.find_map(|(table, _)| {
        let history: Vec<_> = table.values_until(trace, step).collect();
        history.windows(2).enumerate().find_map(|(index, pair)| {
            let (stored, before) = (pair[0].0, pair[1].1);
            let stored_at = trace.line_before(stored);
            let key: Vec<&(Place, Word)> = (places.iter())
                .filter(|(place, _)| place != table && source.mentions(stored_at, &place.name))
                .collect();
            let is_same =
                |(place, value): &&(Place, Word)| place.read(trace, stored - 1) == Some(*value);
            if key.is_empty()
                || !key.iter().all(is_same)
                || history[..index].iter().any(|&(_, value)| value == before)
            {
                return None;
            }
            let earlier = calls.at(stored - 1)?;
            let other = Some(keyed_flock(earlier, stored - 1))
                .filter(|&other| other != keyed_flock(call, step))?;
            let made = key.iter().filter_map(|(place, _)| place.written_at(trace, step));
            let made =
                made.filter(|&at| at > calls.all[call].enter).map(|at| trace.line_before(at));
            let lines = [trace.line(step)]
                .into_iter()
                .chain(made.filter(|_| key.len() == 1))
                .chain([stored_at]);
            let other = calls.route(trace, earlier, other);
            let finding = Finding::SameKey {
                node: missed,
                best: case.best,
                name: table.to_string(),
                stored_at,
                other,
                is_offer,
            };
            case.found(finding, call, step, lines)
        })
    })
}
