//! One game of Play: the user is the shepherd, and the exact solver keeps score.

use serde::Serialize;

use crate::node_set::Node;
use crate::search::position_after;
use crate::solve::{Solution, WORK_BUDGET, solve_from_within, solve_within};
use crate::tree::{ROOT, Tree};

/// What happened last, for the commentary.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Happening {
    Start,
    Enter {
        node: Node,
        from: Node,
        went_back: bool,
    },
    Walk {
        node: Node,
    },
    Undo {
        node: Node,
    },
    /// `via` is the enterable node on the way to the one that was picked.
    Blocked {
        node: Node,
        via: Node,
    },
    Hint {
        node: Node,
        outlook: Solution,
    },
}

/// The move that put the best out of reach.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Slip {
    /// From 1.
    r#move: usize,
    node: Node,
    /// A move that would have kept more sheep within reach.
    better: Node,
    /// False if the solver could not rule out an earlier one.
    is_first: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing<'a> {
    route: &'a [Node],
    shepherd: Node,
    last: &'a Happening,
    answer: &'a Solution,
    sheep: usize,
    wolves: usize,
    moves: usize,
    is_lost: bool,
    /// Whether the score is final.
    is_over: bool,
    /// In ascending order, wolves that would lose the flock included.
    enterable: Vec<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slip: Option<Slip>,
}

pub struct Game {
    tree: Tree,
    /// The nodes in the order entered. A wolf that lost the flock is the last.
    route: Vec<Node>,
    shepherd: Node,
    last: Happening,
    /// Unless it is proven, play can turn up a better route, which then replaces it.
    answer: Solution,
    /// The best way on after each node of `route`, a fatal wolf excepted.
    outlooks: Vec<Solution>,
    /// The solver's, for each position.
    budget: usize,
}

impl Game {
    pub fn new(tree: Tree) -> Self {
        Self::within(tree, WORK_BUDGET)
    }

    pub fn within(tree: Tree, budget: usize) -> Self {
        let answer = solve_within(&tree, budget);
        let outlooks = vec![answer.clone()];
        Self {
            tree,
            route: vec![ROOT],
            shepherd: ROOT,
            last: Happening::Start,
            answer,
            outlooks,
            budget,
        }
    }

    /// Nothing once the flock is lost.
    fn outlook(&self) -> Option<&Solution> {
        self.outlooks.get(self.route.len() - 1)
    }

    /// Enters a node, walks back to a visited one, or notes why neither is possible.
    pub fn pick(&mut self, node: usize) {
        if self.outlook().is_none() || node >= self.tree.node_count() {
            return;
        }
        let (node, from) = (node as Node, self.shepherd);
        match self.tree.up_from(node).take_while(|above| !self.route.contains(above)).last() {
            None if node == from => {}
            None => (self.last, self.shepherd) = (Happening::Walk { node }, node),
            Some(via) if via != node => self.last = Happening::Blocked { node, via },
            Some(_) => {
                let went_back = self.tree.parent(node) != Some(from);
                (self.last, self.shepherd) = (Happening::Enter { node, from, went_back }, node);
                self.route.push(node);
                self.look_ahead();
            }
        }
    }

    fn look_ahead(&mut self) {
        let before = &self.outlooks[self.route.len() - 2];
        // Keeping to the route at hand means that following hints gathers what they promised.
        if before.route.starts_with(&self.route) {
            self.outlooks.push(before.clone());
        } else if let Ok(outlook) = solve_from_within(&self.tree, &self.route, self.budget) {
            if outlook.best > self.answer.best {
                let upper_bound = self.answer.upper_bound;
                let proven = outlook.best == upper_bound;
                self.answer = Solution { upper_bound, proven, ..outlook.clone() };
            }
            self.outlooks.push(outlook);
        }
    }

    /// The solver finds another sheep whenever there is one to be had.
    fn next_move(&self) -> Option<(Node, &Solution)> {
        let outlook = self.outlook().filter(|outlook| outlook.best > self.sheep())?;
        Some((outlook.route[self.route.len()], outlook))
    }

    pub fn hint(&mut self) {
        if let Some((node, outlook)) = self.next_move() {
            self.last = Happening::Hint { node, outlook: outlook.clone() };
        }
    }

    /// Takes back every move after the first `moves`.
    pub fn rewind(&mut self, moves: usize) {
        let Some(&node) = self.route.get(moves.saturating_add(1)) else { return };
        let is_restart = moves == 0 && self.route.len() > 2;
        self.last = if is_restart { Happening::Start } else { Happening::Undo { node } };
        self.route.truncate(moves + 1);
        self.outlooks.truncate(moves + 1);
        self.shepherd = self.route[moves];
    }

    pub fn undo(&mut self) {
        self.rewind(self.route.len().saturating_sub(2));
    }

    fn sheep(&self) -> usize {
        self.route.iter().filter(|&&node| !self.tree.is_wolf(node)).count()
    }

    /// Nothing while the best may still be reached.
    fn slip(&self) -> Option<Slip> {
        let Solution { best, proven, .. } = self.answer;
        let index = self.outlooks.iter().take_while(|outlook| outlook.upper_bound >= best).count();
        let before = &self.outlooks[index.checked_sub(1)?];
        // A wolf entered when no sheep was left to get has cost the flock, but no better route.
        let (node, better) = (*self.route.get(index)?, *before.route.get(index)?);
        Some(Slip { r#move: index, node, better, is_first: proven && before.best == best })
    }

    pub fn standing(&self) -> Standing<'_> {
        let position = position_after(&self.tree, &self.route);
        Standing {
            route: &self.route,
            shepherd: self.shepherd,
            last: &self.last,
            answer: &self.answer,
            sheep: self.sheep(),
            wolves: self.route.len() - self.sheep(),
            moves: self.route.len() - 1,
            is_lost: position.is_err(),
            is_over: self.next_move().is_none(),
            enterable: position.map(|position| position.enterable().to_vec()).unwrap_or_default(),
            slip: self.slip(),
        }
    }
}
