// A trace's calls, as the search tree and the timeline ask for them.

/** @import { Trace, TraceCall } from "../core/trace.js" */
/** @import { RunLog } from "./run.js" */

/** As many as the timeline has rows. */
const DEEPEST = 256;
const MOVES_KEPT = 2000;

/** A move that is read only once it is drawn: of a long loop's, few are. @implements {TraceCall} */
class Move {
  /** @type {TraceCall | undefined} */
  #read;
  #trace;

  /**
   * @param {Trace} trace
   * @param {{ call: number, enter: number }} move
   */
  constructor(trace, { call, enter }) {
    this.#trace = trace;
    this.call = call;
    this.enter = enter;
  }

  get #whole() {
    this.#read ??= this.#trace.call(this.call);
    return this.#read;
  }

  get node() {
    return this.#whole.node;
  }

  get name() {
    return this.#whole.name;
  }

  get kind() {
    return this.#whole.kind;
  }

  get firstCall() {
    return this.#whole.firstCall;
  }

  get leave() {
    return this.#whole.leave;
  }

  get calls() {
    return this.#whole.calls;
  }

  get pruned() {
    return this.#whole.pruned;
  }
}

/** @implements {RunLog} */
export class TraceLog {
  /** @type {Map<number, TraceCall[]>} Those of the open calls are asked for at every step. */
  #moves = new Map();
  /** @type {TraceCall[]} The latest stack. */
  #way = [];
  #trace;

  /** @param {Trace} trace With at least one call. */
  constructor(trace) {
    this.#trace = trace;
    const { steps, calls, pruned, complete, rises } = trace.totals;
    this.steps = steps;
    this.calls = calls;
    this.pruned = pruned;
    this.complete = complete;
    this.rises = rises;
  }

  /** Between two calls that is the earlier one, and before any the first. @param {number} step */
  #callAt(step) {
    const { call, calls } = this.#trace.at(step);
    return call?.call ?? Math.max(1, calls);
  }

  /** @param {number} step */
  stack(step) {
    const call = this.#callAt(step);
    if (this.#way.at(-1)?.call !== call) this.#way = this.#trace.way(call, DEEPEST);
    return this.#way;
  }

  /** How many calls on the way to a stack's last it has no room for. @param {TraceCall[]} stack */
  above(stack) {
    return stack.length < DEEPEST ? 0 : this.#trace.depth(stack[DEEPEST - 1].call) - DEEPEST;
  }

  /** @param {number} step */
  moves(step) {
    const moves =
      this.#moves.get(step) ??
      this.#trace.moves(this.#callAt(step)).map((move) => new Move(this.#trace, move));
    if (this.#moves.size >= MOVES_KEPT) this.#moves.clear();
    this.#moves.set(step, moves);
    return moves;
  }

  /** @param {number} call */
  stepOfCall(call) {
    return this.#trace.call(call).enter;
  }
}
