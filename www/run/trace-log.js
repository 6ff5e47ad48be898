// A trace's calls, as the search tree and the timeline ask for them.

/** @import { Trace, TraceCall } from "../core/trace.js" */
/** @import { RunLog } from "./run.js" */

/** As many as the timeline has rows. */
const DEEPEST = 256;
const MOVES_KEPT = 2000;

/** @implements {RunLog} */
export class TraceLog {
  /** @type {Map<number, TraceCall[]>} Those of the open calls are asked for at every step. */
  #moves = new Map();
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
    return this.#trace.way(this.#callAt(step), DEEPEST);
  }

  /** @param {number} step */
  moves(step) {
    const moves = this.#moves.get(step) ?? this.#trace.moves(this.#callAt(step));
    if (this.#moves.size >= MOVES_KEPT) this.#moves.clear();
    this.#moves.set(step, moves);
    return moves;
  }

  /** @param {number} call */
  stepOfCall(call) {
    return this.#trace.call(call).enter;
  }
}
