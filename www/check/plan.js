// Which cases a check tries, and in what order.
import { batchesOfCases, ladderCases, smallCases } from "../core/cases.js";
import { nextTask } from "../core/next-task.js";
import { treeKey } from "../core/tree.js";

/** @typedef {import("../core/cases.js").Case} Case */

const SEED = 92343;
export const FIRST = 200;

/**
 * @typedef {object} Plan
 * @property {Case[]} first The most telling trees, which even a slow solution is given time for.
 * @property {Case[]} cheap Those, then every other tree on which a plain search is quick.
 * @property {Case[]} ladder Ever larger trees of the worst legal tree's shape, without that tree.
 * @property {Case} worst
 * @property {Case[]} heavy Fewest calls first.
 */

/** Making every case takes longer than finding most counterexamples, so they are made as they are needed. */
export class Planner {
  /** @type {Case[]} */
  #cheap = [];
  /** @type {Case[]} */
  #heavy = [];
  /** @type {Set<string>} A tree may come twice. */
  #keys = new Set();
  /** @type {Case[] | undefined} */
  #small;
  /** @type {Promise<Plan> | undefined} */
  #whole;
  #batches;

  /** @param {number} seed */
  constructor(seed) {
    this.#batches = batchesOfCases(seed);
  }

  /** Every small tree, fewest nodes first. */
  get small() {
    this.#small ??= smallCases();
    return this.#small;
  }

  /** The plan's first trees, a batch being made when the last has run out. */
  *first() {
    for (let index = 0; index < FIRST; index++) {
      while (index >= this.#cheap.length) if (!this.#addBatch()) return;
      yield this.#cheap[index];
    }
  }

  whole() {
    this.#whole ??= this.#finish();
    return this.#whole;
  }

  /** @returns {Promise<Plan>} */
  async #finish() {
    while (this.#addBatch()) await nextTask();
    this.#add(this.small);
    const heavy = this.#heavy.sort((a, b) => a.calls - b.calls);
    const ladder = ladderCases();
    const worst = /** @type {Case} */ (ladder.pop());
    return { first: [...this.first()], cheap: this.#cheap, ladder, worst, heavy };
  }

  /** Says whether there was one left. */
  #addBatch() {
    const { value: batch } = this.#batches.next();
    if (batch) this.#add(batch);
    return !!batch;
  }

  /** @param {Case[]} cases */
  #add(cases) {
    for (const tree of cases) {
      const key = treeKey(tree);
      if (!this.#keys.has(key)) (tree.cheap ? this.#cheap : this.#heavy).push(tree);
      this.#keys.add(key);
    }
  }
}

/** Every check has the same cases. */
export const usualPlanner = new Planner(SEED);
export const usualPlan = () => usualPlanner.whole();
