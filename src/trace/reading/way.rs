//! The ways in which a value can hold a set of nodes, and what that set can mean.

use serde::Serialize;

use super::place::{Part, Place};
use crate::node_set::{Node, NodeSet};
use crate::trace::format::Word;
use crate::trace::store::{Step, Trace, Value};
use crate::tree::{ROOT, Tree};

/// Past this depth the recursion is a runaway, and its stack is not worth reading.
const DEEPEST_STACK: usize = 600;

/// Plainest first: of two readings that fit alike, the earlier is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// An entry for each node, true or not.
    Flags,
    Members,
    Mask,
    /// Node 0 is the highest bit.
    ReversedMask,
    /// The entries that are no longer what they were at first.
    Changed,
    /// A node in each open call.
    Stack,
    /// One node.
    Node,
    /// Every node that it has been so far.
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Flock,
    Enterable,
    /// Every node that is not in the flock.
    Remaining,
    /// The flock is these nodes and the way down to each.
    Targets,
}

/// Where a set of nodes is kept, and how.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holder {
    pub way: Way,
    /// The part of each entry that matters, where entries are tuples or objects.
    pub each: Option<Part>,
    pub place: Place,
}

/// A set, and the node that was put in it last if the way tells.
pub type Held = (NodeSet, Option<Node>);

/// What some ways need of the steps that were read before.
#[derive(Default)]
pub struct Past {
    /// The value that the place had at first.
    first: Option<Word>,
    nodes: NodeSet,
}

impl Way {
    /// Whether one value holds the whole set.
    pub fn is_whole(self) -> bool {
        self < Self::Stack
    }

    pub fn meanings(self) -> &'static [Meaning] {
        use Meaning::*;
        match self {
            Self::Members => &[Flock, Enterable, Remaining, Targets],
            Self::Flags | Self::Mask => &[Flock, Enterable, Remaining],
            Self::ReversedMask | Self::Changed => &[Flock],
            Self::Stack | Self::History => &[Flock, Targets],
            Self::Node => &[Targets],
        }
    }
}

pub fn node_in(tree: &Tree, value: Word) -> Option<Node> {
    let number = usize::try_from(value.as_integer()?).ok()?;
    (number < tree.node_count()).then_some(number as Node)
}

impl Holder {
    /// Every way in which `place` might hold a set, given one of its values.
    pub fn all_of(trace: &Trace, place: &Place, value: Word) -> Vec<Self> {
        use Way::*;
        let (ways, first): (&[Way], _) = match trace.values.get(value) {
            Value::Integer(_) => (&[Mask, ReversedMask, Stack, Node, History], None),
            Value::Number(_) => (&[Mask], None),
            Value::Text(_) => (&[Changed], None),
            Value::List { items, .. } => (&[Flags, Members, Changed], items.first()),
            Value::Members { items, .. } => (&[Members], items.first()),
            Value::Map { .. } | Value::Object { .. } => (&[Flags, Members, Changed], None),
            Value::Sparse { .. } => (&[Flags], None),
            _ => (&[], None),
        };
        let parts = first.map_or(Vec::new(), |&first| Part::all_of(&trace.values, first));
        let eaches = parts.into_iter().map(Some).chain([None]);
        let with = |each: Option<Part>| {
            ways.iter().map(move |&way| Self { way, each: each.clone(), place: place.clone() })
        };
        eaches.flat_map(with).collect()
    }

    /// What it holds at each of `steps`, which ascend.
    pub fn read(&self, trace: &Trace, steps: &[Step]) -> Vec<Option<Held>> {
        let mut past = Past::default();
        steps.iter().map(|&step| self.read_next(trace, step, &mut past)).collect()
    }

    pub fn read_next(&self, trace: &Trace, step: Step, past: &mut Past) -> Option<Held> {
        let node = || node_in(&trace.tree, self.place.read(trace, step)?);
        match self.way {
            Way::Stack => self.along_stack(trace, step),
            Way::Node => node().map(|node| (NodeSet::EMPTY.with(node), Some(node))),
            Way::History => {
                let node = node();
                past.nodes |= node.into_iter().collect();
                Some((past.nodes, node))
            }
            _ => {
                let value = self.place.read(trace, step)?;
                Some((self.set_in(trace, value, *past.first.get_or_insert(value))?, None))
            }
        }
    }

    fn along_stack(&self, trace: &Trace, step: Step) -> Option<Held> {
        let mut frames = self.place.frames(trace, step);
        let value_in = |frame| self.place.read_in(trace, frame, step);
        let mut nodes = (frames.by_ref().take(DEEPEST_STACK))
            .filter_map(|frame| node_in(&trace.tree, value_in(frame)?));
        let last = nodes.next();
        let set = nodes.chain(last).collect();
        frames.next().is_none().then_some((set, last))
    }

    /// For a way that [`Way::is_whole`]. `first` is the value that the place had at first.
    pub fn set_in(&self, trace: &Trace, value: Word, first: Word) -> Option<NodeSet> {
        let Trace { tree, values, .. } = trace;
        let part = |entry| self.each.as_ref().map_or(Some(entry), |part| part.of(values, entry));
        let entry = |whole, node: Node| part(values.entry(whole, node.into())?);
        let last = tree.node_count() - 1;
        match (self.way, values.get(value)) {
            (Way::Flags, Value::List { length, .. }) if length <= last => None,
            (Way::Flags, _) => {
                let is_off = |flag| {
                    [Word::FALSE, Word::NONE].contains(&flag) || flag.as_integer() == Some(0)
                };
                let is_on = |flag| !is_off(flag) && !matches!(values.get(flag), Value::Opaque(_));
                Some(tree.nodes().filter(|&node| entry(value, node).is_some_and(is_on)).collect())
            }
            (Way::Changed, _) => Some(
                tree.nodes().filter(|&node| entry(value, node) != entry(first, node)).collect(),
            ),
            (
                Way::Members,
                Value::List { items, length, .. } | Value::Members { items, length, .. },
            ) => {
                // -1 and null stand for a missing child.
                let is_node = |item: &Word| *item != Word::NONE && item.as_integer() != Some(-1);
                let items = items.iter().map(|&item| part(item)).collect::<Option<Vec<_>>>()?;
                let nodes = items.iter().filter(|item| is_node(item)).map(|&it| node_in(tree, it));
                nodes.collect::<Option<_>>().filter(|_| items.len() == length)
            }
            (Way::Members, Value::Map { entries, .. }) => {
                entries.iter().map(|[key, _]| node_in(tree, *key)).collect()
            }
            (Way::Mask | Way::ReversedMask, number) => {
                let is_reversed = self.way == Way::ReversedMask;
                let node = |bit| Some(if is_reversed { last.checked_sub(bit)? } else { bit });
                let node = |bit| node(bit).filter(|&node| node <= last).map(|node| node as Node);
                bits_of(number)?.iter().map(|bit| node(bit.into())).collect()
            }
            _ => None,
        }
    }
}

/// The set bits of a whole number, which on a large tree comes as decimal digits.
fn bits_of(number: Value) -> Option<NodeSet> {
    let mut limbs = [0u32; 8];
    match number {
        Value::Integer(small) => limbs[0] = small.try_into().ok()?,
        Value::Number(digits) => {
            for digit in digits.to_string().trim_end_matches('n').chars() {
                let mut carry = u64::from(digit.to_digit(10)?);
                for limb in &mut limbs {
                    carry += u64::from(*limb) * 10;
                    (*limb, carry) = (carry as u32, carry >> 32);
                }
            }
        }
        _ => return None,
    }
    let width = 32 * limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1);
    Some(
        (0..width)
            .filter(|bit| limbs[bit / 32] >> (bit % 32) & 1 == 1)
            .map(|bit| bit as Node)
            .collect(),
    )
}

impl Meaning {
    /// `current` is a node that is in the flock, though `set` may not say so yet.
    pub fn flock(self, tree: &Tree, set: NodeSet, current: Option<Node>) -> Option<NodeSet> {
        let here: NodeSet = current.into_iter().collect();
        let flock = match self {
            Self::Flock => set,
            Self::Remaining => tree.nodes().collect::<NodeSet>() - set,
            Self::Targets => (set | here).iter().fold(set, |ways, node| ways | tree.way_to(node)),
            Self::Enterable => {
                let below = current.into_iter().flat_map(|node| tree.children(node)).copied();
                let closed = (set - here) | below.collect();
                let mut flock = NodeSet::EMPTY;
                for &node in tree.top_down() {
                    let is_reached = tree.parent(node).is_none_or(|parent| flock.contains(parent));
                    match (is_reached, closed.contains(node)) {
                        (true, false) => flock.insert(node),
                        (false, true) => return None,
                        _ => {}
                    }
                }
                Some(flock).filter(|flock| !flock.is_empty())?
            }
        };
        Some((flock | here).with(ROOT))
    }
}
