//! An interpreter for the Java that contest solutions use. `docs/java.md` says how it works.
//!
//! ```text
//! source ─ syntax ─ model, check, flow ─ emit ─ machine ─ outcome
//!                      library ┘                   └ tracer
//! ```
//!
//! [`Program`] is the only way in.

mod check;
mod emit;
mod flow;
mod library;
mod machine;
mod model;
mod number;
mod problem;
mod syntax;
mod tracer;

use check::Solution;
pub use library::audit;
pub use machine::Limits;
use machine::{Event, Machine};
use model::Model;
use number::{Primitive, convert, real};
pub use problem::{Cause, Fault, Newer};
use tracer::Tracer;

use crate::trace::format::Budget;

/// The time that the JDK's compiled code takes for one unit of our work: see `docs/java.md`.
const NANOSECONDS_PER_WORK: f64 = 0.1;
/// A traced step can take far longer than its work says, so a run also pauses after this many.
const EVENTS_PER_PAUSE: usize = 500;
const MAX_SOURCE_BYTES: usize = 1 << 20;

/// A solution that javac would accept, ready to run on one tree after another.
pub struct Program {
    model: Model,
    solution: Solution,
    limits: Limits,
    /// For plain runs, and for traced ones.
    machines: [Option<Machine>; 2],
    run: Option<Run>,
}

struct Run {
    tracer: Option<Tracer>,
    /// Once the solution has ended: how, while its value or its exception is being put into words.
    ending: Option<Ending>,
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "lowercase")]
pub enum Ending {
    Number(f64),
    Null,
    String(String),
    /// Any other value, as `String.valueOf` gives it.
    Other(String),
    Fault(Fault),
    /// It was stopped, or its trace was full.
    Unfinished,
}

pub struct Outcome {
    pub ending: Ending,
    pub printed: String,
    /// An estimate, from counted work, of how long the JDK would have taken.
    pub milliseconds: f64,
    pub trace: Option<Vec<i32>>,
}

impl Program {
    pub fn new(source: &str, limits: Limits) -> Result<Self, Box<Fault>> {
        if source.len() > MAX_SOURCE_BYTES {
            return problem::decline(0, "a source of over 1 MB");
        }
        let unit = syntax::parse(source)?;
        let mut model = library::load();
        let solution = check::check_solution(&mut model, unit)?;
        Ok(Self { model, solution, limits, machines: [None, None], run: None })
    }

    /// The lines of what was left out, such as a `main` that reads its input.
    pub fn dropped(&self) -> &[u32] {
        &self.solution.dropped
    }

    pub fn newer(&self) -> &[Newer] {
        &self.solution.newer
    }

    /// Begins a run, with fresh static fields. With a budget, it is traced.
    pub fn start(&mut self, info: &[i32], edges: &[[i32; 2]], budget: Option<Budget>) {
        let Self { model, solution, limits, machines, .. } = self;
        let is_traced = budget.is_some();
        let machine = machines[usize::from(is_traced)]
            .get_or_insert_with(|| Machine::new(model, *limits, is_traced));
        machine.reset(model);
        let arguments = machine.new_arguments(model, info, edges).expect("a tree fits in memory");
        machine.start(model, solution.entry, &arguments).expect("the entry has been checked");
        machine.limits.printed = if is_traced { usize::MAX } else { limits.printed };
        let tracer = budget.map(|budget| Tracer::new(model, solution.method, budget));
        self.run = Some(Run { tracer, ending: None, is_over: false });
    }

    /// Does about this much more work. True once the run is over.
    pub fn resume(&mut self, work: u32) -> bool {
        let Some(run) = &mut self.run else { return true };
        let machine =
            self.machines[usize::from(run.tracer.is_some())].as_mut().expect("it has started");
        let until = machine.work + u64::from(work);
        for _ in 0..EVENTS_PER_PAUSE {
            if run.is_over {
                break;
            }
            match machine.resume(&mut self.model, until) {
                Event::OutOfFuel => break,
                event => run.follow(event, machine, &mut self.model),
            }
        }
        run.is_over
    }

    /// Ends the run, whether or not it is over. `None` if none was started.
    pub fn finish(&mut self) -> Option<Outcome> {
        let Run { tracer, ending, .. } = self.run.take()?;
        let machine = self.machines[usize::from(tracer.is_some())].as_mut()?;
        let trace = tracer.map(|tracer| tracer.finish(machine, ending.is_none()));
        machine.printed.truncate(self.limits.printed);
        Some(Outcome {
            ending: ending.unwrap_or(Ending::Unfinished),
            printed: String::from_utf16_lossy(&machine.printed),
            milliseconds: machine.work as f64 * NANOSECONDS_PER_WORK / 1e6,
            trace,
        })
    }
}

impl Run {
    fn follow(&mut self, event: Event, machine: &mut Machine, model: &mut Model) {
        self.is_over = true;
        let (ending, undescribed) = match (event, &mut self.ending) {
            (
                Event::Returned(text),
                Some(Ending::Other(words) | Ending::Fault(Fault { message: words, .. })),
            ) if text != 0 => {
                return *words = machine.string(text);
            }
            (Event::Returned(_) | Event::Threw(_) | Event::Failed(_), Some(_)) => return,
            (Event::Failed(fault), None) => (Ending::Fault(*fault), None),
            (Event::Threw(thrown), None) => {
                let (thrown, cause, line) = machine.blame(model, thrown);
                (
                    Ending::Fault(Fault::new(cause, line, machine.exception_text(model, thrown))),
                    Some(thrown),
                )
            }
            (Event::Returned(0), None) => (Ending::Null, None),
            (Event::Returned(value), None) => match machine.unboxed(value) {
                Some((Primitive::Boolean | Primitive::Char, _)) | None
                    if !machine.is_instance(model, value, "String") =>
                {
                    (Ending::Other(machine.class_name(model, value)), Some(value))
                }
                Some((primitive, number)) => {
                    (Ending::Number(real(convert(primitive, Primitive::Double, number))), None)
                }
                None => (Ending::String(machine.string(value)), None),
            },
            (event, _) => {
                self.is_over = self
                    .tracer
                    .as_mut()
                    .is_some_and(|tracer| !tracer.follow(event, machine, model));
                return;
            }
        };
        self.ending = Some(ending);
        let describe = model.known_method("String", "valueOf");
        self.is_over =
            undescribed.is_none_or(|object| machine.start(model, describe, &[object]).is_err());
    }
}
