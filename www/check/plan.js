// Which cases a check tries, and in what order.
import { batchesOfCases, ladderCases, smallCases } from "../core/cases.js";
import { treeKey } from "../core/tree.js";

/** @typedef {import("../core/cases.js").Case} Case */

const SEED = 92343;
const FIRST = 200;

/**
 * @typedef {object} Opening All that most wrong solutions ever meet.
 * @property {Case[]} first The most telling trees, which even a slow solution is given time for.
 * @property {Case[]} small Every small tree, fewest nodes first.
 */

/**
 * @typedef {object} Rest
 * @property {Case[]} cheap The first trees, then every other on which a plain search is quick.
 * @property {Case[]} ladder Ever larger trees of the worst legal tree's shape, without that tree.
 * @property {Case} worst
 * @property {Case[]} heavy Fewest calls first.
 * @typedef {Opening & Rest} Plan
 */

/** Lets the page paint. Unlike a timer, a message is not held back in a background tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Making every case takes longer than most checks do, so they are made as they are needed. */
export class Planner {
  /** @type {Plan | undefined} */
  #plan;
  /** @type {Map<string, Case>} A tree may come twice. */
  #cases = new Map();
  /** @type {Case[] | undefined} */
  #small;
  #batches;

  /** @param {number} seed */
  constructor(seed) {
    this.#batches = batchesOfCases(seed);
  }

  /**
   * @param {Promise<unknown>} [wait] The time until this settles goes on the later cases.
   * @returns {Promise<Opening>}
   */
  async opening(wait) {
    let isDue = false;
    Promise.allSettled([wait]).then(() => (isDue = true));
    this.#small ??= smallCases();
    while (this.#cheap.length < FIRST && this.#addBatch()) await pause();
    while (!isDue && this.#addBatch()) await pause();
    return { first: this.#cheap.slice(0, FIRST), small: this.#small };
  }

  /** @returns {Promise<Plan>} */
  async whole() {
    const opening = await this.opening();
    while (this.#addBatch()) await pause();
    if (this.#plan) return this.#plan;
    this.#add(opening.small);
    const heavy = [...this.#cases.values()].filter((tree) => !tree.cheap).sort((a, b) => a.calls - b.calls);
    const ladder = ladderCases();
    const worst = /** @type {Case} */ (ladder.pop());
    this.#plan = { ...opening, cheap: this.#cheap, ladder, worst, heavy };
    return this.#plan;
  }

  get #cheap() {
    return [...this.#cases.values()].filter((tree) => tree.cheap);
  }

  /** @param {Case[]} cases */
  #add(cases) {
    for (const tree of cases) if (!this.#cases.has(treeKey(tree))) this.#cases.set(treeKey(tree), tree);
  }

  /** Says whether there was one left. */
  #addBatch() {
    const { value: batch } = this.#batches.next();
    if (batch) this.#add(batch);
    return !!batch;
  }
}

/** Every check has the same cases. */
export const usualPlanner = new Planner(SEED);
export const usualPlan = () => usualPlanner.whole();
