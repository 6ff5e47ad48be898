// What Compare shows: the totals of every strategy's log. No DOM, and no log outlives its summary.
import { record, STRATEGIES } from "../core/log.js";
import { childrenOf, MAX_LEGAL_NODES } from "../core/tree.js";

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

/** These try every order of moves, and so make the same calls. Each is a way to keep the flock. */
export const PLAIN = STRATEGIES.slice(0, STRATEGIES.indexOf("memo"));

/** One strategy for each different set of calls. The first stands for all of `PLAIN`. */
export const DISTINCT = [PLAIN[0], ...STRATEGIES.slice(PLAIN.length)];

export const COUNTS = /** @type {const} */ ([
  "calls",
  "prunedWolves",
  "prunedNoSheep",
  "prunedSeen",
  "sets",
  "repeats",
]);

/**
 * A summary for each of `DISTINCT`, as far as they are recorded.
 * @param {Summary[]} summaries In the order of `STRATEGIES`.
 */
export function distinctSummaries(summaries) {
  if (summaries.length < PLAIN.length) return [];
  const plain = summaries.slice(0, PLAIN.length);
  // Cut logs end at different places in the same search, so the largest of each count holds for all.
  const shared = { ...plain[0], complete: plain.some(({ complete }) => complete) };
  for (const name of COUNTS) shared[name] = Math.max(...plain.map((summary) => summary[name]));
  return [shared, ...summaries.slice(PLAIN.length)];
}

/**
 * What a strategy comes to on one tree.
 * @typedef {object} Effect
 * @property {"repeats" | "noRepeats" | "fewer" | "noFewer" | "unknown"} kind
 * @property {number} [amount]
 * @property {boolean} [isExact] False if a cut log makes `amount` a lower bound.
 * @property {number} [factor] The one before makes at least this many times as many calls.
 */

/**
 * @param {Summary} summary
 * @param {Summary} [before] The one before it in `DISTINCT`, which it adds a prune to.
 * @returns {Effect}
 */
export function effectOf({ calls, repeats, complete }, before) {
  if (!before) {
    if (repeats === 0 && complete) return { kind: "noRepeats" };
    return { kind: "repeats", amount: repeats, isExact: complete };
  }
  const amount = before.calls - calls;
  if (!complete || (amount <= 0 && !before.complete)) return { kind: "unknown" };
  const factor = Math.floor(before.calls / calls);
  return { kind: amount > 0 ? "fewer" : "noFewer", amount, isExact: before.complete, factor };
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
 * The `count` nodes nearest to the root, renumbered in that order.
 * @param {Tree} tree
 * @param {number} count
 * @returns {Tree}
 */
function topOf(tree, count) {
  const children = childrenOf(tree);
  const [nodes, edges] = [[0], /** @type {number[][]} */ ([])];
  for (const [parent, node] of nodes.entries()) {
    for (const child of children[node].slice(0, count - nodes.length))
      edges.push([parent, nodes.push(child) - 1]);
  }
  return { info: nodes.map((node) => tree.info[node]), edges };
}

/**
 * The totals as a tree grows from its root, a node at a time, up to the contest's largest size.
 * @param {Tree} tree
 * @returns {{ strategy: Strategy, calls: number[], sets: number[] }[]} For each of `DISTINCT`, from one node.
 */
export function growthOf(tree) {
  const length = Math.min(tree.info.length, MAX_LEGAL_NODES);
  const trees = Array.from({ length }, (_, index) => topOf(tree, index + 1));
  return DISTINCT.map((strategy) => {
    const totals = trees.map((top) => withLog(top, strategy, (log) => log.totals));
    return { strategy, calls: totals.map(({ calls }) => calls), sets: totals.map(({ sets }) => sets) };
  });
}
