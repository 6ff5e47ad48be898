//! A list that was given a second name where a copy was meant. When every state of a queue shares
//! its marks, no flock can be read, so this looks at the writes alone.

use super::{Diagnosis, Finding};
use crate::trace::source::Source;
use crate::trace::store::{Step, Trace};

/// Such a write comes with the first move.
const LOOKS: Step = 5_000;

pub fn not_copied(source: &Source, trace: &Trace) -> Option<Diagnosis> {
    (1..trace.steps().min(LOOKS)).find_map(|step| {
        let (frame, writer) = (trace.frame_at(step), trace.line_before(step));
        let is_a_table = |value| trace.values.length(value) >= Some(trace.tree.node_count());
        let tables = trace.variables(frame, step).filter(|&(_, value)| is_a_table(value));
        let names: Vec<_> = tables.map(|(name, _)| name.to_string()).collect();
        let is_written = |name: &&String| {
            source.mentions(writer, name) && trace.written_at(frame, name, step) == Some(step)
        };
        let name = names.iter().find(is_written)?;
        let (container, named_at) =
            trace.container(frame, name, step).filter(|&(_, since)| since < step)?;
        let namer = trace.line_before(named_at);
        let is_original = |other: &&String| {
            *other != name
                && source.mentions(namer, other)
                && source.mentions(namer, name)
                && trace.container(frame, other, step).is_some_and(|(same, _)| same == container)
        };
        let original = names.iter().find(is_original)?.clone();
        let finding = Finding::NotCopied { name: name.clone(), original, written_at: writer };
        Diagnosis::new(finding, step, [namer, writer])
    })
}
