import * as wasm from "../../pkg/core.js";
import { coreError } from "./errors.js";
import { flatten, MAX_NODES } from "./tree.js";

export const STRATEGIES = /** @type {const} */ ([
  "frontier",
  "visited",
  "path",
  "edges",
  "memo",
  "sheep-first",
]);

// The bindings in src/wasm/core/log.rs speak in indexes into these.
const EVENTS = /** @type {const} */ (["enter", "prune", "best", "leave"]);
const KINDS = /** @type {const} */ (["first", "repeat", "wolves", "no-sheep", "seen"]);
export const JUMPS = /** @type {const} */ (["over", "out", "prune", "best", "breakpoint"]);

/**
 * @typedef {typeof STRATEGIES[number]} Strategy
 * @typedef {typeof JUMPS[number]} Jump
 * @typedef {"wolves" | "no-sheep" | "seen"} Reason
 * @typedef {"first" | "repeat" | Reason} Kind A first visit of a set, a repeat, or why a call is pruned.
 */

/**
 * The state of the search at one step.
 * @typedef {object} Moment
 * @property {number} step
 * @property {typeof EVENTS[number]} event
 * @property {Reason} [reason] Only on a prune.
 * @property {number} node The node of the call that this step belongs to.
 * @property {number[]} path The call stack's nodes, root first, `node` last.
 * @property {number} sheep
 * @property {number} wolves
 * @property {number} calls `enter` steps so far, this one included.
 * @property {number} pruned `prune` steps so far, this one included.
 * @property {number} best The program's own variable, which starts at 0.
 * @property {number} call This call's number, from 1.
 * @property {Kind} kind
 * @property {number | null} firstCall The earlier call that had the same set.
 * @property {number[]} enterable In the strategy's order; empty in a pruned call.
 */

/**
 * @typedef {object} Call
 * @property {number} node
 * @property {Kind} kind
 * @property {number} call Its number, from 1.
 * @property {number | null} firstCall The earlier call that had the same set.
 * @property {number} enter The step at which it is entered.
 * @property {number | null} leave The step at which it is left; null if the log is cut before that.
 * @property {number} calls From its `enter` to its `leave`, itself included.
 * @property {number} pruned The same for prunes.
 */

/**
 * For a cut log, each count covers the recorded part.
 * @typedef {object} Totals
 * @property {boolean} complete
 * @property {number} steps
 * @property {number} calls `sets + repeats + prunedWolves + prunedNoSheep`.
 * @property {number} pruned
 * @property {number} prunedWolves
 * @property {number} prunedNoSheep
 * @property {number} prunedSeen
 * @property {number} sets Distinct sets of unpruned calls.
 * @property {number} repeats Calls with a set met before, whether explored again or pruned as seen.
 */

/** @param {Kind} kind */
export const isPruned = (kind) => kind !== "first" && kind !== "repeat";

/** Keeps the bindings from turning "3", null or true into a number. @param {unknown} value */
const strictNumber = (value) => (typeof value === "number" ? value : Number.NaN);

/** @param {string} argument */
const badArgument = (argument) =>
  coreError("BAD_ARGUMENT", `the argument ${argument} has a value that it cannot take`, { argument });

/**
 * @param {Float64Array} packed
 * @returns {Call[]}
 */
function unpackCalls(packed) {
  const calls = [];
  for (let at = 0; at < packed.length; at += 8) {
    calls.push({
      node: packed[at],
      kind: KINDS[packed[at + 1]],
      call: packed[at + 2],
      firstCall: packed[at + 3] || null,
      enter: packed[at + 4],
      leave: packed[at + 5] || null,
      calls: packed[at + 6],
      pruned: packed[at + 7],
    });
  }
  return calls;
}

/** The module's memory, as numbers. It empties when the memory grows. */
let memory = new Float64Array();

/** @type {(log: Log) => wasm.LogHandle} For the timeline's painter; not part of the package. */
export let handleOf;

/** A recorded search. Any step is reached directly, however many there are. */
export class Log {
  /** @type {wasm.LogHandle | undefined} */
  #handle;
  /** @type {Log["rises"] | undefined} */
  #rises;

  static {
    handleOf = (log) => log.#live;
  }

  /**
   * @param {import("./tree.js").Tree} tree
   * @param {Strategy} strategy
   */
  constructor(tree, strategy) {
    this.#handle = new wasm.LogHandle(flatten(tree), typeof strategy === "string" ? strategy : "");
    /** @readonly @type {Totals} */
    this.totals = this.#handle.totals();
    /** @readonly */
    this.steps = this.totals.steps;
    /** @readonly */
    this.calls = this.totals.calls;
    /** @readonly */
    this.pruned = this.totals.pruned;
    /** False if recording stopped at its budget, so that the totals mean "at least". @readonly */
    this.complete = this.totals.complete;
  }

  get #live() {
    if (!this.#handle) throw coreError("LOG_FREED", "this log has been freed");
    return this.#handle;
  }

  /**
   * The `best` steps, in order.
   * @returns {{ step: number, call: number, best: number }[]}
   */
  get rises() {
    this.#rises ??= this.#live.rises();
    return this.#rises ?? [];
  }

  /** Whether the strategy raises `best` as a call is left, and not as it is entered. */
  get bestOnLeaving() {
    return this.#live.bestOnLeaving();
  }

  /** The memory that the log holds. */
  get bytes() {
    return this.#live.bytes();
  }

  /**
   * @param {number} step From 0.
   * @returns {Moment}
   */
  at(step) {
    const start = this.#live.at(strictNumber(step));
    if (memory.length === 0) memory = new Float64Array(wasm.coreMemory().buffer);
    let at = start + 11;
    const path = [];
    for (let left = memory[start + 9]; left > 0; left--) path.push(memory[at++] | 0);
    const enterable = [];
    for (let left = memory[start + 10]; left > 0; left--) enterable.push(memory[at++] | 0);
    /** @type {Moment} */
    const moment = {
      step,
      event: EVENTS[memory[start]],
      node: path[path.length - 1],
      path,
      sheep: memory[start + 4],
      wolves: memory[start + 5],
      calls: memory[start + 6],
      pruned: memory[start + 7],
      best: memory[start + 8],
      call: memory[start + 2],
      kind: KINDS[memory[start + 1]],
      firstCall: memory[start + 3] || null,
      enterable,
    };
    if (moment.event === "prune") moment.reason = /** @type {Reason} */ (moment.kind);
    return moment;
  }

  /**
   * The step at which a call is entered.
   * @param {number} call From 1.
   */
  stepOfCall(call) {
    return this.#live.stepOfCall(strictNumber(call));
  }

  /**
   * The open calls at a step, root first.
   * @param {number} step
   */
  stack(step) {
    return unpackCalls(this.#live.stack(strictNumber(step)));
  }

  /**
   * The calls made, before or after it, by the call that a step belongs to.
   * @param {number} step
   */
  moves(step) {
    return unpackCalls(this.#live.moves(strictNumber(step)));
  }

  /**
   * Where a debugger's move leads.
   * @param {number} step
   * @param {Jump} jump
   * @param {1 | -1} direction
   * @param {Iterable<number>} [breakpoints] Nodes.
   * @returns {number | undefined} Nothing if the log has no such step.
   */
  jump(step, jump, direction, breakpoints = []) {
    if (!JUMPS.includes(jump)) throw badArgument("jump");
    if (direction !== 1 && direction !== -1) throw badArgument("direction");
    if (!breakpoints?.[Symbol.iterator]) throw badArgument("breakpoints");
    const nodes = [...breakpoints];
    if (!nodes.every((node) => Number.isInteger(node) && node >= 0 && node < MAX_NODES))
      throw badArgument("breakpoints");
    return this.#live.jump(strictNumber(step), JUMPS.indexOf(jump), direction > 0, Uint8Array.from(nodes));
  }

  /**
   * The distinct sets of the unpruned calls entered up to a step: how many, and the last few.
   * @param {number} step
   * @param {number} limit
   * @returns {{ count: number, latest: number[][] }} `latest` is oldest first.
   */
  seenSets(step, limit) {
    if (!Number.isInteger(limit) || limit < 0) throw badArgument("limit");
    return this.#live.seenSets(strictNumber(step), Math.min(limit, this.totals.sets));
  }

  /** Gives the log's memory back. Freeing twice is harmless. */
  free() {
    this.#handle?.free();
    this.#handle = undefined;
  }
}

/**
 * Runs the search and records it.
 * @param {import("./tree.js").Tree} tree
 * @param {Strategy} [strategy]
 */
export function record(tree, strategy = "frontier") {
  return new Log(tree, strategy);
}
