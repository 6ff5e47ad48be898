//! What a strategy's listing does between one step of the log and the next.
//!
//! All that a call does follows from its path and from whether it is pruned, and the log gives both.
//! So only the one running call is gone through, at a cost that does not depend on the step's number.

use super::outline::{Outline, RAISE, REMEMBER};
use super::statement::{Frame, Line, Name, Value, Variables, size};
use crate::log::{Event, Kind, Log, Moment};
use crate::node_set::Node;
use crate::search::Reason;

pub struct Replay<'a> {
    pub log: &'a Log,
    pub outline: &'static Outline,
    solution: Vec<Line>,
}

pub struct StepLines {
    /// The open calls' nodes. Those of each line are the first `depth` of them.
    pub path: Vec<Node>,
    /// Where the program stood ahead of the first line.
    pub before: Line,
    /// Those since the step before. The last is this step's event, or the answer.
    pub lines: Vec<Line>,
}

impl<'a> Replay<'a> {
    pub fn new(log: &'a Log, outline: &'static Outline) -> Self {
        let mut replay = Self { log, outline, solution: Vec::new() };
        replay.solution = replay.frame(Variables::default(), 0, None).execute(outline.solution, 0);
        replay
    }

    fn frame(&self, variables: Variables, depth: usize, reason: Option<Reason>) -> Frame<'a> {
        let (tree, outline) = (self.log.tree(), self.outline);
        Frame { tree, outline, variables, depth, reason, lines: Vec::new() }
    }

    fn answer(&self) -> &Line {
        &self.solution[self.solution.len() - 1]
    }

    /// Whether all calls use the same variable of this name.
    pub fn is_shared(&self, name: Name) -> bool {
        self.answer().variables.get(name).is_some()
    }

    /// The position of the first statement of a line's function.
    pub fn header_of(&self, line: &Line) -> usize {
        if line.depth == 0 { 0 } else { size(self.outline.solution) }
    }

    /// Every line of the call at the end of `path`, or of `solution` if that is empty.
    fn lines_of(&self, path: &[Node], reason: Option<Reason>) -> Vec<Line> {
        if path.is_empty() {
            return self.solution.clone();
        }
        let mut frame = self.frame(self.answer().variables.clone(), path.len(), reason);
        (self.outline.on_entry)(&mut frame, path);
        frame.execute(self.outline.dfs, size(self.outline.solution))
    }

    /// The header of `dfs`, as a call begins. A pruned call is the quickest to go through.
    fn entry(&self, path: &[Node]) -> Line {
        self.lines_of(path, Some(Reason::Wolves)).swap_remove(0)
    }

    pub fn at(&self, step: u64) -> Option<StepLines> {
        let now = self.log.at(step)?;
        let path: Vec<Node> = now.stack.iter().map(|call| call.node).collect();
        let mut lines = match step.checked_sub(1) {
            Some(step) => self.since(&self.log.at(step)?, &now, &path),
            None => {
                let preparation = &self.solution[..self.solution.len() - 1];
                [&preparation[..1], preparation, &[self.entry(&path)]].concat()
            }
        };
        Some(StepLines { path, before: lines.remove(0), lines })
    }

    /// From the line of one step's event to that of the next, both included.
    fn since(&self, previous: &Moment, now: &Moment, path: &[Node]) -> Vec<Line> {
        let depth = previous.stack.len() - usize::from(previous.event == Event::Leave);
        let reason =
            if let Kind::Pruned(reason) = now.stack[depth - 1].kind { Some(reason) } else { None };
        let all = self.lines_of(&path[..depth], reason);
        let [from, to] = [previous, now].map(|moment| index_of_event(&all, depth, moment));
        let mut lines = all[from..=to].to_vec();

        match now.event {
            Event::Enter => lines.push(self.entry(path)),
            // Running off the end of a function has no line of its own, so it stays on the last one run.
            Event::Leave if !all[to].returns => lines.push(Line { id: "end", ..all[to].clone() }),
            _ => {}
        }
        if now.event == Event::Leave && depth == 1 {
            lines.push(self.answer().clone());
        }

        // The log counts a set from its `enter`, and the program adds it during the step after.
        let seen = |moment: &Moment| moment.calls - u64::from(moment.event == Event::Enter);
        let (mut best, mut sets) = (previous.best, seen(previous));
        for (index, line) in lines.iter_mut().enumerate() {
            if index > 0 && line.id == RAISE {
                (best, line.outcome) = (now.best, Some(now.event == Event::Best));
            } else if index > 0 && line.id == REMEMBER {
                sets = seen(now);
            }
            line.variables.set(self.outline.best, Value::Number(best.into()));
            if self.is_shared("seen") {
                line.variables.set("seen", Value::Seen(sets));
            }
        }
        lines
    }

    /// A frame of the call stack while `line` runs: its variables, and the statement that it waits at.
    pub fn frame_at(&self, line: &Line, path: &[Node], depth: usize) -> Line {
        let waiting = |depth: usize| {
            if depth >= line.depth {
                return line.clone();
            }
            let mut lines = self.lines_of(&path[..depth], None);
            let mut frame = lines.swap_remove(index_of_call(&lines, path[depth]));
            for (name, value) in line.variables.0.iter().filter(|(name, _)| self.is_shared(name)) {
                frame.variables.set(name, value.clone());
            }
            frame
        };
        let mut frame = waiting(depth);
        if let Some([list, alias]) = self.outline.hands_over
            && (1..line.depth).contains(&depth)
            && let Some(value) = waiting(depth + 1).variables.get(alias)
        {
            frame.variables.set(list, value.clone());
        }
        frame
    }
}

fn index_of_call(lines: &[Line], node: Node) -> usize {
    lines.iter().take_while(|line| line.callee != Some(node)).count()
}

/// Where the call at `depth` stands at a step of its own, or of a call that it makes.
fn index_of_event(lines: &[Line], depth: usize, moment: &Moment) -> usize {
    match moment.event {
        _ if moment.stack.len() > depth => index_of_call(lines, moment.call().node),
        Event::Enter => 0,
        Event::Best => lines.iter().take_while(|line| line.id != RAISE).count(),
        Event::Prune => lines.len() - 2,
        Event::Leave => lines.len() - 1,
    }
}
