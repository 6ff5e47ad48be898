// The verdict logic: which tree to try next, for how long, and what its outcome means.

import { treeKey } from "../core/tree.js";
import { projection } from "./growth.js";
import { FIRST, usualPlan, usualPlanner } from "./plan.js";
import { failureResult, passedResult, slowResult } from "./result.js";
import { shrink } from "./shrink.js";

/**
 * @typedef {import("../core/cases.js").Case} Case
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./result.js").Result} Result
 * @typedef {import("./result.js").Trial} Trial
 * @typedef {typeof LIMITS} Limits
 * @typedef {object} Progress
 * @property {"search" | "speed" | "shrink"} phase By `speed`, it has been right on every cheap tree tried.
 * @property {number} tried
 * @property {number} [total] Unknown during the first trees.
 * @property {"few" | "many"} [rightOn] Set if the check is taking a while, and nothing has failed or run long.
 */

/** In milliseconds. */
const LIMITS = {
  /** The contest's limit for one tree. */
  slow: 10_000,
  /** The first, most telling trees. Ample, so that slowness does not hide a wrong answer. */
  first: 60_000,
  /** The other trees get `brief`, or go on for up to `search` if that will see them all. */
  brief: 5_000,
  search: 20_000,
  /** The heavy trees, for a solution that has finished the worst. */
  heavy: 5_000,
  /** One cheap tree, before it is put off. */
  patience: 1_000,
  /** One rung of the ladder, for its time to stand clear of noise; and for the next to be too dear. */
  rung: 60,
  lastRung: 600,
  shrink: 6_000,
  /** Until a search that has found nothing says so. */
  quiet: 2_500,
};

/** After putting off half this many trees, go on smallest first; after all, see if they end at all. */
const MOST_PUT_OFF = 6;
/** How many times over the limit a projected time must be, to be beyond doubt. */
const MARGIN = 2;

/** These are about the source, so every tree would fail alike. */
const NO_TREE_CAUSES = ["syntax", "no-solution", "import", "unsupported"];

const now = () => performance.now();

/** @type {(a: Case, b: Case) => number} */
const bySize = (a, b) => a.info.length - b.info.length || a.calls - b.calls;

export class Trials {
  /** @type {Set<string>} */
  #correct = new Set();
  /** @type {Case[]} Cheap trees that ran long. */
  #putOff = [];
  /** A plain search's calls on the cheap trees that were correct. */
  #calls = 0;
  #cheapCalls = 0;
  #startedAt = now();
  /** @type {Plan | undefined} Made only if the first trees find no fault. */
  #plan;
  /** @type {Set<Case>} */
  #first = new Set();

  /**
   * @param {import("./runner.js").Runner} runner
   * @param {import("./check.js").Options} options
   */
  constructor(runner, { limits, onProgress }) {
    this.runner = runner;
    this.limits = { ...LIMITS, ...limits };
    this.onProgress = onProgress;
    this.patience = this.limits.patience;
  }

  /** @returns {Promise<Result>} */
  async run() {
    const early = await this.#sweep(usualPlanner.first(), MOST_PUT_OFF / 2);
    if (early) return this.#failure(early);

    const plan = await usualPlan();
    this.#plan = plan;
    this.#first = new Set(plan.first);
    this.#cheapCalls = plan.cheap.reduce((sum, { calls }) => sum + calls, 0);
    const trial = (await this.#search(plan)) ?? (await this.#testSpeed(plan)) ?? (await this.#tryHeavy(plan));
    const tried = this.#correct.size;
    if (!trial) return passedResult(tried, this.#untried([...plan.cheap, ...plan.heavy]).length);
    if (trial.verdict === "slow") return slowResult(trial, tried, this.#untried(plan.cheap).length);
    return this.#failure(trial);
  }

  /** @param {Trial} trial */
  async #failure(trial) {
    const tried = this.#correct.size;
    const isTreeless = NO_TREE_CAUSES.includes(trial.outcome.fault?.cause ?? "");
    return failureResult(isTreeless ? { ...trial, tree: undefined } : await this.#shrink(trial), tried);
  }

  /** @param {Case[]} cases */
  #untried(cases) {
    return cases.filter((tree) => !this.#correct.has(treeKey(tree)));
  }

  /**
   * Tries the other cheap trees. Those that run long wait, since a wrong answer elsewhere says more.
   * @param {Plan} plan
   */
  async #search(plan) {
    const { limits } = this;
    const waiting = () => this.#untried(plan.cheap).filter((tree) => !this.#putOff.includes(tree));
    for (;;) {
      const failure =
        (await this.#sweep(waiting(), MOST_PUT_OFF / 2)) ??
        (this.#putOff.length > 0 ? await this.#sweep(waiting().sort(bySize), MOST_PUT_OFF) : undefined);
      if (failure || this.#putOff.length === 0) return failure;

      const trial = await this.#attempt("search", this.#putOff.sort(bySize)[0], limits.slow);
      if (trial.verdict !== "passed") return trial;
      // It does end: the solution is slow, or the machine is busy.
      this.#putOff = [];
      this.patience = Math.min(limits.slow, 2 * Math.max(this.patience, trial.waited));
    }
  }

  /**
   * @param {Iterable<Case>} cases
   * @param {number} mostPutOff
   */
  async #sweep(cases, mostPutOff) {
    for (const tree of cases) {
      if (this.#putOff.length >= mostPutOff) return;
      if (!this.#hasTimeFor(tree)) continue;
      const trial = await this.#attempt("search", tree, this.patience / Math.min(1 + this.#putOff.length, 3));
      if (trial.verdict === "slow") this.#putOff.push(tree);
      else if (trial.verdict !== "passed") return trial;
    }
  }

  /** @param {Case} tree */
  #hasTimeFor(tree) {
    const { limits } = this;
    const elapsed = now() - this.#startedAt;
    if (!this.#plan || this.#first.has(tree)) return elapsed < limits.first;
    // Its time may go by the tree or by the call, and the later trees are the smaller.
    const share = Math.max(this.#correct.size / this.#plan.cheap.length, this.#calls / this.#cheapCalls);
    return elapsed < Math.max(limits.brief, share * limits.search);
  }

  /**
   * Climbs towards the worst legal tree, and runs it unless the way there shows that it cannot finish.
   * @param {Plan} plan
   * @returns {Promise<Trial | undefined>}
   */
  async #testSpeed({ ladder, worst }) {
    const { limits } = this;
    /** @type {Trial[]} */
    const rungs = [];
    /** @type {(estimate: number) => Trial} */
    const estimated = (estimate) => {
      const unrun = { tree: worst, took: 0, waited: 0 };
      if (estimate >= limits.slow / MARGIN) return { ...unrun, verdict: "slow", outcome: {}, estimate };
      // Only an interpreter of ours is too slow for it, and that is no fault of the solution's.
      const message = "more work on the worst legal tree than the interpreter can do";
      return { ...unrun, verdict: "crashed", outcome: { fault: { cause: "unsupported", message } } };
    };
    const isHopeless = () =>
      rungs[rungs.length - 1].waited >= limits.rung &&
      projection(rungs, worst).leastWait > MARGIN * limits.slow;

    for (const tree of ladder) {
      const trial = await this.#attempt("speed", tree, limits.slow);
      if (trial.verdict !== "passed") return trial;
      rungs.push(trial);
      if (isHopeless()) {
        // A pause of the machine's could look like growth, but not twice over.
        const { took, waited } = await this.#attempt("speed", tree, limits.slow);
        Object.assign(trial, { took: Math.min(trial.took, took), waited: Math.min(trial.waited, waited) });
        if (isHopeless()) return estimated(projection(rungs, worst).time);
      }
      if (trial.waited > limits.lastRung + 4 * rungs[0].waited) break;
    }
    const trial = await this.#attempt("speed", worst, limits.slow);
    if (trial.verdict === "passed") return;
    // A runtime that counts work got through less of it than the real language would have.
    const isCutShort = trial.outcome.timedOut && trial.took < limits.slow / MARGIN;
    return isCutShort ? estimated(Math.max(trial.took, projection(rungs, worst).time)) : trial;
  }

  /** @param {Plan} plan */
  async #tryHeavy({ cheap, heavy }) {
    const until = now() + this.limits.heavy;
    // One that was too slow for all the cheap trees has had its time.
    if (this.#untried(cheap).length > 0) return;
    for (const tree of heavy) {
      if (now() > until) return;
      const trial = await this.#attempt("speed", tree, this.limits.slow);
      if (trial.verdict !== "passed") return trial;
    }
  }

  /** @param {Trial} failure */
  #shrink(failure) {
    const until = now() + this.limits.shrink;
    const limit = Math.max(this.patience, 2 * failure.waited);
    /** @param {Case} tree */
    const failureOn = async (tree) => {
      if (this.#correct.has(treeKey(tree))) return;
      const trial = await this.#attempt("shrink", tree, limit);
      const isAlike = trial.verdict === failure.verdict && trial.outcome.fault?.cause !== "unsupported";
      return isAlike ? trial : undefined;
    };
    return shrink(failure, usualPlanner.small, failureOn, () => now() < until);
  }

  /**
   * @param {Progress["phase"]} phase
   * @param {Case} tree
   * @param {number} limit
   * @returns {Promise<Trial>}
   */
  async #attempt(phase, tree, limit) {
    const tried = this.#correct.size;
    const isQuiet = tried > 0 && this.#putOff.length === 0 && now() - this.#startedAt > this.limits.quiet;
    const looksCorrect = phase === "speed" || (phase === "search" && isQuiet);
    const rightOn = !looksCorrect ? undefined : tried < FIRST ? "few" : "many";
    this.onProgress?.({ phase, tried, total: this.#plan?.cheap.length, rightOn });
    const { took, waited, ...outcome } = await this.runner.run(tree, limit);
    const verdict = verdictOn(tree, outcome);
    if (verdict === "passed") this.#correct.add(treeKey(tree));
    if (verdict === "passed" && phase === "search") this.#calls += tree.calls;
    return { verdict, tree, outcome, took, waited };
  }
}

/**
 * @param {Case} tree
 * @param {import("./runner.js").Outcome} outcome
 * @returns {Trial["verdict"]}
 */
function verdictOn(tree, { got, fault, timedOut }) {
  // A queue of every order of moves fills the memory before the time is up. The cure is the same.
  if (timedOut || (fault?.cause === "memory" && !tree.cheap)) return "slow";
  if (fault) return "crashed";
  return got === tree.expected ? "passed" : "wrong";
}
