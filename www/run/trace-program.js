// A solution's own source, with its frames and variables at any step of its trace.
import { isSame } from "./value-text.js";

/** @import { Trace, TraceFrame } from "../core/trace.js" */
/** @import { Cursor, Program, RunLog, Source, Variable } from "./run.js" */

/** Past this many frames, those between `solution` and the innermost are only counted. */
const FRAMES = 24;
const SAMPLES = 8;

/** @implements {Program} */
export class TraceProgram {
  /** @type {Map<number, ReturnType<TraceProgram["framesAt"]>>} A step is drawn against the one before. */
  #recent = new Map();
  /** @type {{ lively: Set<string>, resized: Set<string> } | undefined} */
  #habits;
  #source;
  #trace;
  #log;

  /**
   * @param {Source} source
   * @param {Trace} trace
   * @param {RunLog} log
   */
  constructor(source, trace, log) {
    this.#source = source;
    this.#trace = trace;
    this.#log = log;
    this.language = source.language;
  }

  source() {
    return this.#source;
  }

  lineCount() {
    return 1;
  }

  /**
   * @param {number} step
   * @returns {{ globals: TraceFrame, open: (TraceFrame & { count?: number })[] }}
   */
  framesAt(step) {
    const known = this.#recent.get(step);
    if (known) return known;
    const [globals, ...open] = this.#trace.frames(step, FRAMES);
    const count = this.#trace.at(step).depth - open.length;
    const gap = { ...open[1], name: "…", variables: [], count };
    const frames = { globals, open: count > 0 ? open.toSpliced(1, 0, gap) : open };
    if (this.#recent.size > 2) this.#recent.clear();
    this.#recent.set(step, frames);
    return frames;
  }

  /** @type {Program["marks"]} */
  marks({ step, frame = -1 }) {
    const { line, call } = /** @type {TraceFrame} */ (this.framesAt(step).open.at(frame));
    return { current: [line - 1], ran: [], header: Math.min(line, this.#trace.at(call).line) - 1 };
  }

  /**
   * A frame goes by a node only if just one move was made in it, as in a recursion.
   * @type {Program["frames"]}
   */
  frames({ step }) {
    const { open } = this.framesAt(step);
    const calls = this.#log.stack(step);
    return open.map(({ name, call, count }, depth) => {
      const until = open[depth + 1]?.call ?? step + 1;
      const own = calls.filter(({ enter }) => enter >= call && enter < until);
      const node = depth > 0 && !count && own.length === 1 ? own[0].node : null;
      return { name, count, node: node ?? undefined };
    });
  }

  /**
   * The shared ones are those of the innermost frame of each other function further out, and the globals.
   * @type {Program["variables"]}
   */
  variables({ step, frame = -1 }) {
    const { globals, open } = this.framesAt(step);
    const own = /** @type {TraceFrame} */ (open.at(frame));
    const outer = open.slice(0, open.indexOf(own)).reverse();
    const others = outer.filter(
      ({ name }, at) => name !== own.name && outer.findIndex((other) => other.name === name) === at,
    );
    /** @type {(frame: TraceFrame) => Variable[]} */
    const variablesOf = (frame) =>
      frame.variables.map(({ name, value, changed }) => ({
        name,
        kind: "tagged",
        scope: frame.name,
        value,
        before: changed ? this.#valueBefore(step, frame, name) : value,
      }));
    return { own: variablesOf(own), shared: [...others, globals].flatMap(variablesOf) };
  }

  /** @type {(step: number, frame: TraceFrame, name: string) => unknown} */
  #valueBefore(step, { name: scope, call }, name) {
    const { globals, open } = this.framesAt(step - 1);
    const same = [globals, ...open].find((frame) => frame.call === call && frame.name === scope);
    return same?.variables.find((variable) => variable.name === name)?.value;
  }

  /**
   * The variables that had another value a step ago.
   * @param {Cursor} cursor
   */
  changed({ step }) {
    const { own, shared } = this.variables({ step });
    return [...new Set([...own, ...shared].filter((it) => it.value !== it.before).map(({ name }) => name))];
  }

  /** The names that are seen to change during the search, and the lists among them that grow or shrink. */
  get habits() {
    if (this.#habits) return this.#habits;
    const first = new Map();
    this.#habits = { lively: new Set(), resized: new Set() };
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const step = this.#log.stepOfCall(Math.ceil((this.#log.calls * sample) / SAMPLES));
      for (const [name, value] of this.#trace.visible(step)) {
        if (!first.has(name)) first.set(name, value);
        if (!isSame(first.get(name), value)) this.#habits.lively.add(name);
        if (value.tag === "list" && value.length !== first.get(name).length) this.#habits.resized.add(name);
      }
    }
    return this.#habits;
  }

  explain() {
    return "";
  }

  warning() {
    return undefined;
  }
}
