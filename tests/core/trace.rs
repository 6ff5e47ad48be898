//! The trace store, against a naive one that copies every frame at every step.

use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;
use proptest::prelude::*;
use sheep_and_wolves::trace::format::{Budget, Op, Word};
use sheep_and_wolves::trace::reading::probes;
use sheep_and_wolves::trace::replay::{Breakpoints, Jump, Preparation, Replay};
use sheep_and_wolves::trace::source::Source;
use sheep_and_wolves::trace::store::{Event, Reader, Trace, TraceError, Value};
use sheep_and_wolves::trace::study::Study;
use sheep_and_wolves::trace::writer::Writer;
use sheep_and_wolves::tree::Tree;

use crate::support::seeded;

const NAMES: [&str; 4] = ["a", "양", "seen", "b"];

#[derive(Clone, Copy)]
enum Held {
    Number(i32),
    List(i32),
}

#[derive(Debug, PartialEq)]
struct Snapshot {
    event: Event,
    line: u32,
    /// The globals first, each variable as text.
    frames: Vec<BTreeMap<String, String>>,
    printed: String,
}

fn any_tree() -> Tree {
    probes().next().unwrap()
}

/// A random program's words, and what it looked like at each step.
fn random_run(seed: u64) -> (Vec<i32>, Vec<Snapshot>) {
    let mut rng = Rng::with_seed(seed);
    let mut writer = Writer::new(Budget { steps: rng.usize(1..300), words: usize::MAX, items: 64 });
    let mut frames: Vec<BTreeMap<&str, Held>> = vec![BTreeMap::new()];
    let mut lists: BTreeMap<i32, Vec<i64>> = BTreeMap::new();
    let (mut printed, mut snapshots) = (String::new(), Vec::new());
    while !writer.is_full() && (frames.len() > 1 || snapshots.is_empty()) {
        let event = match rng.u8(..10) {
            _ if snapshots.is_empty() => Event::Call,
            0 | 1 => Event::Call,
            2 => Event::Return,
            3 if frames.len() > 2 => Event::Throw,
            _ => Event::Line,
        };
        let line = rng.usize(1..9);
        if event == Event::Call {
            let name = writer.define_text(Op::Text, ["f", "g"][rng.usize(..2)]);
            writer.open(line, name);
            frames.push(BTreeMap::new());
        }
        for _ in 0..rng.u8(..3) {
            let (depth, text) = (rng.usize(..frames.len()), NAMES[rng.usize(..NAMES.len())]);
            let name = writer.define_text(Op::Text, text);
            match rng.u8(..6) {
                0 => {
                    writer.unset(depth, name);
                    frames[depth].remove(text);
                }
                1 => {
                    writer.print(text);
                    printed += text;
                }
                2 | 3 => {
                    let number = rng.i32(-3..3);
                    writer.set(depth, name, Word::integer(number.into()).unwrap(), 0);
                    frames[depth].insert(text, Held::Number(number));
                }
                _ => {
                    let identity = rng.i32(1..4);
                    let items: Vec<i64> = (0..rng.u8(..3)).map(|_| rng.i64(0..2)).collect();
                    let words: Vec<_> = items.iter().map(|&item| writer.integer(item)).collect();
                    let kind = writer.define_text(Op::Text, "list");
                    let list = writer.define_items(Op::List, kind, words.len(), &words);
                    writer.set(depth, name, list, identity);
                    lists.insert(identity, items);
                    frames[depth].insert(text, Held::List(identity));
                }
            }
        }
        match event {
            Event::Call => writer.call(line),
            Event::Line => writer.line(line),
            Event::Return => writer.returns(line, Word::NONE),
            Event::Throw => writer.throws(line, Word::NONE),
        }
        let text = |held: &Held| match held {
            Held::Number(number) => number.to_string(),
            Held::List(identity) => format!("{:?}", lists[identity]),
        };
        let copy = |frame: &BTreeMap<&str, Held>| {
            frame.iter().map(|(name, held)| (name.to_string(), text(held))).collect()
        };
        snapshots.push(Snapshot {
            event,
            line: line as u32,
            frames: frames.iter().map(copy).collect(),
            printed: printed.clone(),
        });
        if event > Event::Line {
            frames.pop();
        }
    }
    (writer.finish(frames.len() > 1), snapshots)
}

fn snapshot(trace: &Trace, step: u32) -> Snapshot {
    let text = |word| match trace.values.get(word) {
        Value::Integer(number) => number.to_string(),
        Value::List { items, .. } => {
            format!("{:?}", items.iter().map(|item| item.as_integer().unwrap()).collect::<Vec<_>>())
        }
        _ => panic!("no such value was written"),
    };
    let copy = |frame| {
        trace.variables(frame, step).map(|(name, value)| (name.to_string(), text(value))).collect()
    };
    let mut frames: Vec<_> = trace.frames_at(step).map(copy).collect();
    frames.reverse();
    Snapshot {
        event: trace.event(step),
        line: trace.line(step),
        frames,
        printed: trace.printed(step).into(),
    }
}

fn replay(words: &[i32]) -> Result<Replay, TraceError> {
    let study = Study::new(
        "a = b + 1\n".repeat(9).as_str(),
        probes().filter_map(|tree| Trace::read(tree, words).ok()).collect(),
    );
    Ok(Preparation::new(Rc::new(study), Trace::read(any_tree(), words)?).finish())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_step_has_the_frames_that_were_written(seed in any::<u64>(), piece in 1..400usize) {
        let (words, snapshots) = random_run(seed);
        let mut reader = Reader::new(any_tree());
        words.chunks(piece).for_each(|words| reader.feed(words).unwrap());
        let trace = reader.finish().unwrap();
        let read: Vec<_> = (0..trace.steps()).map(|step| snapshot(&trace, step)).collect();
        let last = snapshots.last().unwrap();
        prop_assert_eq!(trace.complete, last.frames.len() == 2 && last.event == Event::Return);
        prop_assert_eq!(read, snapshots);
        for frame in trace.frame_ids() {
            let own = (0..trace.steps()).filter(|&step| trace.frame_at(step) == frame);
            prop_assert!(trace.stretches(frame).flatten().eq(own));
        }
    }

    #[test]
    fn stepping_over_and_out_skips_the_deeper_frames(seed in any::<u64>()) {
        let (words, snapshots) = random_run(seed);
        let replay = Preparation::new(Rc::new(Study::new("", Vec::new())), Trace::read(any_tree(), &words).unwrap()).finish();
        let stops = Breakpoints { lines: vec![3], ..Default::default() };
        let depth = |step: usize| snapshots[step].frames.len();
        for step in 0..snapshots.len() {
            let jump = |jump, forward| replay.jump(step as u32, jump, forward, &stops).map(|to| to as usize);
            let is_stop = |&at: &usize| (snapshots[at].event, snapshots[at].line) == (Event::Line, 3);
            prop_assert_eq!(jump(Jump::Breakpoint, true), (step + 1..snapshots.len()).find(is_stop));
            prop_assert_eq!(jump(Jump::Breakpoint, false), (0..step).rfind(is_stop));
            prop_assert_eq!(jump(Jump::Out, true), (step + 1..snapshots.len()).find(|&at| depth(at) < depth(step)));
            if snapshots[step].event == Event::Line {
                prop_assert_eq!(jump(Jump::Over, true), (step + 1..snapshots.len()).find(|&at| depth(at) <= depth(step)));
                prop_assert_eq!(jump(Jump::Over, false), (0..step).rfind(|&at| depth(at) <= depth(step)));
            }
        }
    }

    #[test]
    fn damaged_words_are_refused_or_replayed_without_a_panic(seed in any::<u64>()) {
        let mut rng = Rng::with_seed(seed);
        let (mut words, snapshots) = random_run(seed);
        let at = rng.usize(..words.len());
        words[at] = [rng.i32(..), rng.i32(-2..64), words[at] ^ 1][rng.usize(..3)];
        match replay(&words) {
            Err(TraceError::BadTrace { word }) => prop_assert!(word < words.len()),
            Err(TraceError::EmptyTrace) => prop_assert!(at < 64 || snapshots.len() == 1),
            Ok(mut replay) => {
                let steps = replay.trace().steps();
                prop_assert!((0..steps).all(|step| replay.at(step).depth + 1 == replay.frames(step, usize::MAX).len()));
                prop_assert!(replay.diagnose().is_none_or(|found| found.step < steps));
                prop_assert!(replay.timeline(0..steps.into(), 50).rows.iter().flatten().all(|bar| bar.columns.end <= 50));
            }
        }
    }
}

/// A trace in which one list takes each of these values in turn.
fn trace_of_lists(lists: &[Vec<Word>]) -> Trace {
    let mut writer = Writer::new(Budget { steps: usize::MAX, words: usize::MAX, items: 64 });
    let name = writer.define_text(Op::Text, "a");
    writer.open(1, name);
    for items in lists {
        let list = writer.define_items(Op::List, name, items.len(), items);
        writer.set(1, name, list, 7);
        writer.line(2);
    }
    let trace = Trace::read(any_tree(), &writer.finish(true)).unwrap();
    for (step, list) in (0..).zip(lists) {
        let value = trace.values.get(trace.value(1, "a", step).unwrap());
        assert!(matches!(value, Value::List { items, .. } if items == list), "at step {step}");
    }
    trace
}

#[test]
fn equal_values_are_stored_once() {
    let lists: Vec<_> = (0..2000).map(|round| vec![Word::boolean(round % 2 == 0); 60]).collect();
    // A step and a change, and not the list's 240 bytes.
    assert!(trace_of_lists(&lists).bytes() < 2000 * 3);
}

#[test]
fn the_states_of_a_queue_share_their_entries() {
    let mut rng = Rng::with_seed(1);
    let entries: Vec<_> = (0..3000).map(|_| Word::integer(rng.i64(0..99)).unwrap()).collect();
    let lists: Vec<_> =
        (0..2000usize).map(|at| entries[at / 2..at.div_ceil(2) + 60].to_vec()).collect();
    assert!(trace_of_lists(&lists).bytes() < 2000 * 24);
}

#[test]
fn a_record_that_never_ends_is_refused() {
    let words = [Op::Open.with(1), Word::NONE.0, Op::Call.with(1), Op::Text.with(2), 65];
    assert_eq!(Trace::read(any_tree(), &words).err(), Some(TraceError::BadTrace { word: 3 }));
}

#[test]
fn a_line_ends_only_at_a_comment_of_its_own_language() {
    let python = Source::new("def f():\n  if mask // bit % 2 and sheep > wolves: # seen");
    let javascript = Source::new("f() {\n  if (this.#free && sheep > wolves) // seen");
    for source in [python, javascript] {
        assert!(source.mentions(2, "wolves") && source.compares(2));
        assert!(!source.mentions(2, "seen"));
    }
}
