//! Reads the flock out of a solution's own variables.
//!
//! A reading says when to look, at which variable, and how that holds a set. The right one always
//! gives a set joined to the root, whose sheep and wolves match the solution's own counters. It is
//! learnt on a few probe trees, where chance agreement is rare, and then holds for any tree.

mod counter;
mod evidence;
mod learn;
mod place;
mod probes;
mod survey;
mod way;

pub use counter::{Counter, Tally};
pub use learn::learn;
pub use place::Place;
pub use probes::probes;
pub use way::{Holder, Meaning, Past, Way, node_in};

use super::store::{Event, Line, Step, Trace};
use crate::node_set::{Node, NodeSet};
use crate::search;
use crate::tree::Tree;
use way::Held;

/// When to look: as a function is called, or before a line, or before either of two that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Anchor {
    pub event: Event,
    pub lines: [Line; 2],
    /// For the head of a loop: false to look only as the loop begins.
    pub every_round: bool,
}

impl Anchor {
    pub fn steps(self, trace: &Trace) -> impl Iterator<Item = Step> {
        (0..trace.steps()).filter(move |&step| self.is_at(trace, step))
    }

    pub fn is_at(self, trace: &Trace, step: Step) -> bool {
        trace.event(step) == self.event
            && self.lines.contains(&trace.line(step))
            && (self.every_round || trace.line_before(step) < trace.line(step))
    }
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub anchor: Anchor,
    pub holder: Holder,
    pub meaning: Meaning,
    /// The node being entered, where the holder may not have it yet.
    pub current: Option<Place>,
    /// The solution's own numbers that agree with it.
    pub counters: Vec<Counter>,
}

/// The flock at one step, with the node being entered if the reading names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub flock: NodeSet,
    pub node: Option<Node>,
}

impl Sighting {
    /// `current` is None for a reading without such a place.
    fn of(
        tree: &Tree,
        meaning: Meaning,
        held: Option<Held>,
        current: Option<Node>,
    ) -> Option<Self> {
        let (set, last) = held?;
        Some(Self { flock: meaning.flock(tree, set, current)?, node: current.or(last) })
    }
}

impl Reading {
    /// What it gives at `step`, which comes after those that made `past`.
    pub fn read_next(&self, trace: &Trace, step: Step, past: &mut Past) -> Option<Sighting> {
        let held = self.holder.read_next(trace, step, past);
        let current = self.current.as_ref().and_then(|place| place.read(trace, step));
        let current = current.and_then(|value| node_in(&trace.tree, value));
        Sighting::of(&trace.tree, self.meaning, held, current)
    }
}

/// The sheep and the wolves among `nodes`.
pub fn count(tree: &Tree, nodes: NodeSet) -> (usize, usize) {
    let wolves = (nodes & tree.wolves()).len();
    (nodes.len() - wolves, wolves)
}

pub fn is_lost(tree: &Tree, flock: NodeSet) -> bool {
    let (sheep, wolves) = count(tree, flock);
    search::is_lost(sheep as u16, wolves as u16)
}

/// A node of `flock` whose parent is not in it.
pub fn stray(tree: &Tree, flock: NodeSet) -> Option<Node> {
    flock.iter().find(|&node| tree.parent(node).is_some_and(|parent| !flock.contains(parent)))
}
