//! What is known of a solution from its runs on the probes, whatever tree it is then run on.

use super::calls::Calls;
use super::reading::{Reading, learn};
use super::source::Source;
use super::store::Trace;

/// A trace with its search tree.
pub struct Run {
    pub trace: Trace,
    pub calls: Calls,
}

impl Run {
    pub fn new(trace: Trace, reading: Option<&Reading>) -> Self {
        Self { calls: Calls::new(&trace, reading), trace }
    }
}

pub struct Study {
    pub source: Source,
    /// Surest first; none if no reading is sure.
    pub readings: Vec<Reading>,
    pub probes: Vec<Run>,
}

impl Study {
    pub fn new(source: &str, probes: Vec<Trace>) -> Self {
        let source = Source::new(source);
        let readings = learn(&probes, &source);
        let probes = probes.into_iter().map(|trace| Run::new(trace, readings.first())).collect();
        Self { source, readings, probes }
    }
}
