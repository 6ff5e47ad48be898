// A learner's own run, kept in the third WebAssembly module. docs/traces.md describes it.
import init, * as wasm from "../../pkg/trace.js";
import { coreError } from "./errors.js";
import { loadOnce } from "./load-once.js";
import { nextTask } from "./next-task.js";
import { flatten } from "./tree.js";

/** @import { Tree } from "./tree.js" */

/**
 * How the flock is read from one variable.
 * @typedef {object} Reading
 * @property {string} variable
 * @property {"flags" | "members" | "mask" | "reversed-mask" | "changed" | "stack" | "node" | "history"} way
 * @property {"flock" | "enterable" | "remaining" | "targets"} meaning
 * @property {string | null} current The variable that adds the node being entered.
 */

/**
 * An arrival at a flock or, with no reading, a call of a function. A queue's calls follow one
 * another, so their steps do not lie within those of the call that they moved on from.
 * @typedef {Omit<import("./log.js").Call, "node"> & { node: number | null, name: string }} TraceCall
 */

/**
 * The state just before a line runs, or as a function is called or left.
 * @typedef {object} TraceMoment
 * @property {number} step
 * @property {"call" | "line" | "return" | "throw"} event
 * @property {number} line
 * @property {number} depth
 * @property {number[] | null} flock In the order gathered.
 * @property {number} sheep
 * @property {number} wolves
 * @property {number[]} enterable
 * @property {TraceCall | null} call
 * @property {number} calls Entered so far.
 * @property {number} pruned
 * @property {number} best The most sheep in a safe flock so far, whatever the solution has kept.
 * @property {Value | null} value What is returned or thrown.
 */

/**
 * Equal values of one trace are mostly the same object. A long container keeps only its first entries.
 * @typedef {{ tag: "none" | "left-out" }
 *   | { tag: "bool", value: boolean }
 *   | { tag: "number" | "text" | "opaque", text: string }
 *   | { tag: "list" | "set", type: string, length: number, items: Value[] }
 *   | { tag: "map", type: string, length: number, entries: [Value, Value][] }
 *   | { tag: "object", type: string, entries: [Value, Value][] }
 *   | { tag: "sparse", type: string, length: number, fill: Value, count: number, entries: [Value, Value][] }} Value
 * @typedef {{ name: string, value: Value, changed: boolean }} TraceVariable
 * @typedef {{ name: string, line: number, call: number, variables: TraceVariable[] }} TraceFrame
 */

/**
 * @typedef {object} Diagnosis
 * @property {number[]} lines At most three, the likeliest first.
 * @property {number} step
 * @property {number[] | null} flock
 * @property {{ kind: string } & Record<string, any>} finding `Finding` in src/trace/diagnosis/mod.rs.
 */

/**
 * @typedef {object} TraceTotals
 * @property {boolean} complete
 * @property {number} steps
 * @property {number} calls
 * @property {number} pruned
 * @property {number} sets
 * @property {number} repeats
 * @property {{ step: number, call: number, best: number }[]} rises
 * @property {number | null} reading Which of the study's readings is drawn.
 * @property {number} bytes
 */

const VALUES_KEPT = 20_000;
/** A slice of either kind takes a few milliseconds at most. */
const WORDS_IN_SLICE = 65_536;
const STEPS_IN_SLICE = 8192;
const LONGEST_TASK_MS = 12;

/** Fetches the module, once. In Node, trace-node.js has loaded it already. */
export const loadTraces = loadOnce(init);

/** @returns {Tree[]} The trees on which a solution is studied. */
export const probeTrees = () => wasm.probeTrees();

/** What a solution's runs on the probes show of it. Its traces may outlive it. */
export class Study {
  #handle;

  /**
   * @param {string} source
   * @param {Int32Array[]} probes The traces of the first probe trees, in order.
   */
  constructor(source, probes) {
    this.#handle = new wasm.StudyHandle(source, probes);
    /** Surest first, and none when unsure. @readonly @type {Reading[]} */
    this.readings = this.#handle.readings();
  }

  /**
   * @param {Tree} tree
   * @param {Int32Array} words What a runtime wrote on that tree.
   * @returns {Trace | undefined} Nothing if the words hold no step.
   */
  read(tree, words) {
    const slices = this.#slices(tree, words);
    for (;;) {
      const { done, value } = slices.next();
      if (done) return value;
    }
  }

  /**
   * As `read`, without holding up the page. The study may be freed meanwhile.
   * @param {Tree} tree
   * @param {Int32Array} words
   */
  async readInSlices(tree, words) {
    const slices = this.#slices(tree, words);
    for (let since = performance.now(); ; ) {
      const { done, value } = slices.next();
      if (done) return value;
      if (performance.now() - since < LONGEST_TASK_MS) continue;
      await nextTask();
      since = performance.now();
    }
  }

  /**
   * @param {Tree} tree
   * @param {Int32Array} words
   * @returns {Generator<void, Trace | undefined>}
   */
  *#slices(tree, words) {
    const reader = new wasm.ReaderHandle(this.#handle, flatten(tree));
    try {
      for (let at = 0; at < words.length; at += WORDS_IN_SLICE) {
        yield reader.feed(words.subarray(at, at + WORDS_IN_SLICE));
      }
    } catch (error) {
      reader.free();
      throw error;
    }
    // Each `finish` frees its handle.
    const preparation = reader.finish();
    if (!preparation) return undefined;
    do yield;
    while (preparation.advance(STEPS_IN_SLICE));
    return new Trace(preparation.finish(), this.readings);
  }

  free() {
    this.#handle.free();
  }
}

export class Trace {
  /** @type {wasm.TraceHandle | undefined} */
  #handle;
  /** @type {Map<number, Value>} */
  #values = new Map();

  /**
   * @param {wasm.TraceHandle} handle
   * @param {Reading[]} readings
   */
  constructor(handle, readings) {
    this.#handle = handle;
    /** @readonly */
    this.readings = readings;
    /** @type {TraceTotals} */
    this.totals = handle.totals();
  }

  get #live() {
    if (!this.#handle) throw coreError("LOG_FREED", "this trace has been freed");
    return this.#handle;
  }

  /**
   * Draws another reading. The steps stay, and the calls change.
   * @param {number | undefined} reading An index into `readings`, or nothing for no flock.
   */
  choose(reading) {
    this.#live.choose(reading);
    this.totals = this.#live.totals();
  }

  /** @returns {Diagnosis | null} Null if the result is right, or nothing sure can be said. */
  diagnose() {
    return this.#live.diagnose();
  }

  /**
   * @param {number} step
   * @returns {TraceMoment}
   */
  at(step) {
    const moment = this.#live.at(step);
    return { ...moment, value: moment.value === null ? null : this.#value(moment.value) };
  }

  /**
   * @param {number} call From 1.
   * @returns {TraceCall}
   */
  call(call) {
    return this.#live.call(call);
  }

  /**
   * The last `limit` calls on the way to `call`, which comes last.
   * @param {number} call
   * @param {number} limit
   * @returns {TraceCall[]}
   */
  way(call, limit) {
    return this.#live.way(call, limit);
  }

  /** How many calls its whole way has. @param {number} call */
  depth(call) {
    return this.#live.depth(call);
  }

  /**
   * @param {number} call
   * @returns {{ call: number, enter: number }[]}
   */
  moves(call) {
    const packed = this.#live.moves(call);
    const moves = [];
    for (let at = 0; at < packed.length; at += 2) moves.push({ call: packed[at], enter: packed[at + 1] });
    return moves;
  }

  /**
   * @param {number} step
   * @param {import("./log.js").Jump} jump
   * @param {1 | -1} direction
   * @param {{ nodes?: number[], lines?: number[] }} [breakpoints]
   * @returns {number | undefined} Nothing if the trace has no such step.
   */
  jump(step, jump, direction, breakpoints = {}) {
    return this.#live.jump(step, jump, direction > 0, breakpoints);
  }

  /**
   * For the timeline's painter.
   * @param {number} from
   * @param {number} span
   * @param {number} columns
   */
  bars(from, span, columns) {
    return this.#live.bars(from, from + span, columns);
  }

  /**
   * The globals, which have no name; `solution`'s frame; and the innermost `limit` frames.
   * @param {number} step
   * @param {number} limit
   * @returns {TraceFrame[]}
   */
  frames(step, limit) {
    const frames = this.#live.frames(step, limit);
    for (const { variables } of frames) for (const it of variables) it.value = this.#value(it.value);
    return frames;
  }

  /**
   * The variables of the innermost frame of each function, and the globals. Inner names hide outer ones.
   * @param {number} step
   * @returns {[string, Value][]}
   */
  visible(step) {
    /** @type {[string, number][]} */
    const variables = this.#live.visible(step);
    return variables.map(([name, word]) => [name, this.#value(word)]);
  }

  /**
   * What a visible variable says of each node; `true` where it holds a set of nodes.
   * @param {number} step
   * @param {string} name
   * @returns {(Value | null)[] | undefined} Nothing if it cannot be laid over the tree.
   */
  layer(step, name) {
    /** @type {(number | null)[] | null} */
    const words = this.#live.layer(step, name);
    return words?.map((word) => (word === null ? null : this.#value(word)));
  }

  /**
   * The end of what was printed before a step.
   * @param {number} step
   * @param {number} limit In bytes.
   */
  printed(step, limit) {
    return this.#live.printed(step, limit);
  }

  /** Freeing twice is harmless. */
  free() {
    this.#handle?.free();
    this.#handle = undefined;
  }

  /**
   * @param {number} word
   * @returns {Value}
   */
  #value(word) {
    const known = this.#values.get(word);
    if (known) return known;
    const value = this.#live.describe(word);
    const inner = (/** @type {number} */ item) => this.#value(item);
    value.items &&= value.items.map(inner);
    value.entries &&= value.entries.map((/** @type {number[]} */ pair) => pair.map(inner));
    if ("fill" in value) value.fill = inner(value.fill);
    if (this.#values.size >= VALUES_KEPT) this.#values.clear();
    this.#values.set(word, value);
    return value;
  }
}
