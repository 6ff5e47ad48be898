// What Compare shows: the totals of every strategy's log. No DOM, and no log outlives its summary.
import { allSheepTree } from "../core/generate.js";
import { record, STRATEGIES } from "../core/log.js";
import { MAX_LEGAL_NODES } from "../core/tree.js";

/** @import { Call, Log, Strategy, Totals } from "../core/log.js" */
/** @import { Tree } from "../core/tree.js" */

/**
 * @typedef {Totals & { strategy: Strategy, answerCall: Call | undefined }} Summary `answerCall` is the
 * first call whose flock has as many sheep as the answer; a cut log may end before it.
 */

/**
 * @template Result
 * @param {Tree} tree
 * @param {Strategy} strategy
 * @param {(log: Log) => Result} read
 */
function withLog(tree, strategy, read) {
  const log = record(tree, strategy);
  try {
    return read(log);
  } finally {
    log.free();
  }
}

/**
 * @param {Tree} tree
 * @param {Strategy} strategy
 * @param {number} best
 * @returns {Summary}
 */
export function summarize(tree, strategy, best) {
  return withLog(tree, strategy, (log) => {
    // Some strategies raise `best` on leaving a deeper call, or are cut before they do. Either
    // way the call that gathered the last sheep is still on the stack.
    const step = log.rises.find((rise) => rise.best >= best)?.step ?? log.steps - 1;
    const answerCall = log.stack(step).filter(({ node }) => tree.info[node] === 0)[best - 1];
    return { ...log.totals, strategy, answerCall };
  });
}

/**
 * What a strategy comes to on one tree.
 * @typedef {object} Effect
 * @property {"repeats" | "noRepeats" | "copies" | "sameCalls" | "fewer" | "noFewer" | "unknown"} kind
 * @property {number} [amount]
 * @property {boolean} [isExact] False if a cut log makes `amount` a lower bound.
 * @property {Strategy} [other] What it is measured against.
 * @property {number} [factor] `other` makes at least this many times as many calls.
 */

/**
 * @param {Summary} summary
 * @param {Summary[]} summaries Those of the strategies before it, at least.
 * @returns {Effect}
 */
export function effectOf(summary, summaries) {
  const { strategy, calls, repeats, complete: isExact } = summary;
  switch (strategy) {
    case "frontier":
      return repeats === 0 && isExact ? { kind: "noRepeats" } : { kind: "repeats", amount: repeats, isExact };
    case "visited":
    case "path":
      return { kind: "copies", amount: calls, isExact };
    case "edges":
      return { kind: "sameCalls" };
    case "memo":
      return saving(summary, summaries[STRATEGIES.indexOf("frontier")]);
    case "sheep-first":
      return saving(summary, summaries[STRATEGIES.indexOf("memo")]);
  }
}

/**
 * @param {Summary} summary
 * @param {Summary} other
 * @returns {Effect}
 */
function saving({ calls, complete }, other) {
  const amount = other.calls - calls;
  if (!complete || (amount <= 0 && !other.complete)) return { kind: "unknown" };
  const factor = Math.floor(other.calls / calls);
  return {
    kind: amount > 0 ? "fewer" : "noFewer",
    amount,
    isExact: other.complete,
    other: other.strategy,
    factor,
  };
}

/** How long one task may go on recording before it lets the page answer. */
const SLICE_MS = 12;

/** Every strategy on one tree. A legal tree is done at once; a large one fills in over a few tasks. */
export class Comparison {
  /** @type {Summary[]} In the order of `STRATEGIES`. */
  summaries = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Tree} tree
   * @param {number} best
   * @param {() => void} onProgress Called when `summaries` grows after the constructor has returned.
   */
  constructor(tree, best, onProgress) {
    this.tree = tree;
    const work = () => {
      const deadline = performance.now() + SLICE_MS;
      do this.summaries.push(summarize(tree, STRATEGIES[this.summaries.length], best));
      while (!this.isDone && performance.now() < deadline);
      if (this.isDone) return;
      this.#timer = setTimeout(() => {
        work();
        onProgress();
      });
    };
    work();
  }

  get isDone() {
    return this.summaries.length === STRATEGIES.length;
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}

/**
 * Calls against size, on all-sheep trees. Strategies that make the same calls share a curve.
 * @returns {{ strategies: Strategy[], calls: number[] }[]} `calls[0]` is for one node.
 */
export function growthCurves() {
  const trees = Array.from({ length: MAX_LEGAL_NODES }, (_, index) => allSheepTree(index + 1));
  /** @type {Map<string, { strategies: Strategy[], calls: number[] }>} */
  const curves = new Map();
  for (const strategy of STRATEGIES) {
    const calls = trees.map((tree) => withLog(tree, strategy, (log) => log.calls));
    const strategies = [...(curves.get(`${calls}`)?.strategies ?? []), strategy];
    curves.set(`${calls}`, { strategies, calls });
  }
  return [...curves.values()];
}
