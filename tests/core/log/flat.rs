//! Each strategy written out on its own, recording every step in a plain list.
//! It shares no code with the crate's search.

use std::collections::{BTreeSet, HashMap};

use sheep_and_wolves::log::{Event, Kind};
use sheep_and_wolves::search::Reason;
use sheep_and_wolves::strategy::Strategy;
use sheep_and_wolves::tree::Tree;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub event: Event,
    pub path: Vec<u8>,
    pub call: u64,
    pub kind: Kind,
    pub first_call: Option<u64>,
    pub enterable: BTreeSet<u8>,
    pub sheep: u16,
    pub wolves: u16,
    pub calls: u64,
    pub pruned: u64,
    pub best: u16,
}

pub fn flat_log(tree: &Tree, strategy: Strategy) -> Vec<Step> {
    let (info, edges) = (tree.info(), tree.edges().to_vec());
    let mut run = Run {
        info,
        edges,
        strategy,
        steps: vec![],
        first_calls: HashMap::new(),
        calls: 0,
        pruned: 0,
        best: 0,
    };
    run.call(vec![0], vec![]);
    run.steps
}

struct Run {
    info: Vec<u8>,
    edges: Vec<[u8; 2]>,
    strategy: Strategy,
    steps: Vec<Step>,
    first_calls: HashMap<BTreeSet<u8>, u64>,
    calls: u64,
    pruned: u64,
    best: u16,
}

impl Run {
    fn children(&self, node: u8) -> Vec<u8> {
        self.edges.iter().filter(|edge| edge[0] == node).map(|edge| edge[1]).collect()
    }

    fn is_sheep(&self, node: u8) -> bool {
        self.info[usize::from(node)] == 0
    }

    fn holds_sheep(&self, node: u8) -> bool {
        self.is_sheep(node) || self.children(node).into_iter().any(|child| self.holds_sheep(child))
    }

    fn unvisited_children(&self, parents: &[u8], path: &[u8]) -> Vec<u8> {
        parents
            .iter()
            .flat_map(|&node| self.children(node))
            .filter(|child| !path.contains(child))
            .collect()
    }

    fn moves(&self, path: &[u8], can_go: &[u8]) -> Vec<u8> {
        let sorted = |nodes: &[u8]| Vec::from_iter(BTreeSet::from_iter(nodes.iter().copied()));
        match self.strategy {
            Strategy::Frontier => can_go.to_vec(),
            Strategy::Visited => self.unvisited_children(&sorted(path), path),
            Strategy::Path => self.unvisited_children(path, path),
            Strategy::Edges => {
                let open = |edge: &&[u8; 2]| path.contains(&edge[0]) && !path.contains(&edge[1]);
                self.edges.iter().filter(open).map(|edge| edge[1]).collect()
            }
            Strategy::Memo => sorted(can_go),
            Strategy::SheepFirst => {
                match sorted(can_go).into_iter().find(|&node| self.is_sheep(node)) {
                    Some(sheep) => vec![sheep],
                    None => sorted(can_go),
                }
            }
        }
    }

    fn call(&mut self, path: Vec<u8>, mut can_go: Vec<u8>) {
        self.calls += 1;
        let node = path[path.len() - 1];
        let sheep = path.iter().filter(|&&node| self.is_sheep(node)).count() as u16;
        let wolves = path.len() as u16 - sheep;
        let set = BTreeSet::from_iter(path.iter().copied());
        let mut first_call = None;
        let kind = if wolves >= sheep {
            Kind::Pruned(Reason::Wolves)
        } else if self.strategy == Strategy::SheepFirst && !self.holds_sheep(node) {
            Kind::Pruned(Reason::NoSheep)
        } else if let Some(&first) = self.first_calls.get(&set) {
            first_call = Some(first);
            let remembers = matches!(self.strategy, Strategy::Memo | Strategy::SheepFirst);
            if remembers { Kind::Pruned(Reason::Seen) } else { Kind::Repeat }
        } else {
            self.first_calls.insert(set, self.calls);
            Kind::First
        };
        let is_pruned = matches!(kind, Kind::Pruned(_));
        can_go.extend(self.children(node));
        let enterable = if is_pruned { BTreeSet::new() } else { can_go.iter().copied().collect() };
        let (event, call) = (Event::Enter, self.calls);
        let own = Step {
            event,
            path,
            call,
            kind,
            first_call,
            enterable,
            sheep,
            wolves,
            calls: 0,
            pruned: 0,
            best: 0,
        };

        self.push(Event::Enter, &own);
        if is_pruned {
            self.pruned += 1;
            self.push(Event::Prune, &own);
        } else {
            if !matches!(self.strategy, Strategy::Visited | Strategy::Path) {
                self.raise(&own);
            }
            for next in self.moves(&own.path, &can_go) {
                let others = can_go.iter().copied().filter(|&other| other != next).collect();
                self.call([&own.path[..], &[next]].concat(), others);
            }
            self.raise(&own);
        }
        self.push(Event::Leave, &own);
    }

    fn raise(&mut self, own: &Step) {
        if own.sheep > self.best {
            self.best = own.sheep;
            self.push(Event::Best, own);
        }
    }

    fn push(&mut self, event: Event, own: &Step) {
        self.steps.push(Step {
            event,
            calls: self.calls,
            pruned: self.pruned,
            best: self.best,
            ..own.clone()
        });
    }
}
