// The verdict logic, for the page and the command alike.
import { isCheap, keyOf, planCases } from "./plan.js";
import { failureResult, passedResult, slowResult } from "./result.js";
import { Runner } from "./runner.js";
import { shrink } from "./shrink.js";

/** @typedef {import("../core/cases.js").Case} Case */
/** @typedef {import("./result.js").Result} Result */
/** @typedef {import("./result.js").Trial} Trial */
/** @typedef {{ phase: "search" | "speed" | "shrink", tried: number, total: number }} Progress */

/** In milliseconds. */
const LIMITS = {
  /** The whole check. Stopping a runtime takes a moment more, and the promise is 30 s. */
  total: 28_000,
  /** The contest's limit for one tree. */
  slow: 10_000,
  /** The search for a wrong answer, and the part of it that heavy trees may take. */
  search: 14_000,
  heavy: 2_000,
  /** One case of that search. It halves with each case skipped, down to a fifth. */
  patience: 1_000,
  shrink: 6_000,
};

/** A solution that has finished nothing after this many trees will finish nothing. */
const HOPELESS_SKIPS = 12;

/**
 * @typedef {object} Options
 * @property {number} [seed]
 * @property {boolean} [named] False leaves out the official examples and the known traps.
 * @property {Partial<typeof LIMITS>} [limits]
 * @property {number} [startedAt] When the clock began, by `performance.now()`. By default, when
 *   the runtime is ready: a download may take any time.
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 */

/**
 * @param {import("./runner.js").Launch} launch
 * @param {Options} [options]
 * @returns {Promise<Result>}
 */
export async function checkSolution(launch, options = {}) {
  const runner = new Runner(launch, options.signal);
  try {
    const [, plan] = await Promise.all([
      runner.start(),
      planCases(options.seed ?? 92343, options.named ?? true),
    ]);
    const result = await new Check(runner, plan, options).run();
    return { ...result, dropped: [...new Set(runner.dropped)], notes: runner.notes };
  } finally {
    await runner.stop();
  }
}

const now = () => performance.now();

class Check {
  /** @type {Set<string>} */
  correct = new Set();
  /** @type {Case[]} Those that ran long. */
  skipped = [];

  /**
   * @param {Runner} runner
   * @param {import("./plan.js").Plan} plan
   * @param {Options} options
   */
  constructor(runner, plan, { limits, startedAt = now(), onProgress }) {
    this.runner = runner;
    this.plan = plan;
    this.limits = { ...LIMITS, ...limits };
    this.deadline = startedAt + this.limits.total;
    this.onProgress = onProgress;
    this.total = plan.cheap.length + plan.heavy.length + 1;
  }

  /** @returns {Promise<Result>} */
  async run() {
    const { limits, plan } = this;
    const searchEnd = Math.min(now() + limits.search, this.deadline - limits.slow - 2 * limits.patience);
    const trial =
      (await this.search(plan.cheap, searchEnd)) ??
      (await this.search(plan.heavy, Math.min(now() + limits.heavy, searchEnd))) ??
      (await this.testSpeed());

    const tried = this.correct.size;
    if (!trial) return passedResult(tried, this.total - tried);
    if (trial.verdict === "slow") return slowResult(trial, tried);
    const cause = trial.outcome.fault?.cause;
    const anyTreeFails =
      cause === "syntax" || cause === "no-solution" || cause === "import" || cause === "unsupported";
    return failureResult(anyTreeFails ? { ...trial, tree: undefined } : await this.shrink(trial), tried);
  }

  /**
   * Looks for a wrong answer or a crash, skipping the cases that run long.
   * @param {Case[]} cases
   * @param {number} until
   */
  async search(cases, until) {
    for (const tree of cases) {
      const skips = this.skipped.length;
      // After a hang, this case needs a new runtime and may leave the speed test needing another.
      const isLate = now() + 2 * this.runner.delay >= until;
      if (isLate || (this.correct.size === 0 && skips >= HOPELESS_SKIPS)) return;
      const trial = await this.attempt("search", tree, this.limits.patience / Math.min(2 ** skips, 5));
      if (trial.verdict === "slow") this.skipped.push(tree);
      else if (trial.verdict !== "passed") return trial;
    }
  }

  /** Gives the full limit to the worst legal tree, then to whatever the search left undone. */
  async testSpeed() {
    const { limits, plan } = this;
    // A cheap tree that ran long points to an endless loop, which says more than the worst tree can.
    const [suspect] = this.skipped.filter(isCheap).sort((a, b) => a.info.length - b.info.length);
    if (suspect) {
      const trial = await this.attempt("speed", suspect, limits.slow);
      if (trial.verdict !== "passed") return trial;
    }
    const worst = await this.attempt("speed", plan.worst, limits.slow);
    if (worst.verdict !== "passed") return worst;

    for (const tree of [...plan.cheap, ...plan.heavy]) {
      if (this.correct.has(keyOf(tree))) continue;
      const trial = await this.attempt("search", tree, limits.slow);
      if (trial.verdict === "passed") continue;
      // The end of the check may cut a case short. That is no fault unless it had ample time.
      const ample = Math.min(limits.slow, 2 * worst.took + limits.patience);
      return trial.outcome.timedOut && trial.took < ample ? undefined : trial;
    }
  }

  /** @param {Trial} failure */
  shrink(failure) {
    const until = Math.min(now() + this.limits.shrink, this.deadline);
    const limit = Math.max(this.limits.patience, 2 * failure.took);
    /** @param {Case} tree */
    const failureOn = async (tree) => {
      if (this.correct.has(keyOf(tree))) return;
      const trial = await this.attempt("shrink", tree, limit);
      return trial.verdict === failure.verdict ? trial : undefined;
    };
    return shrink(failure, this.plan.small, failureOn, () => now() < until);
  }

  /**
   * @param {Progress["phase"]} phase
   * @param {Case} tree
   * @param {number} limit
   * @returns {Promise<Trial>}
   */
  async attempt(phase, tree, limit) {
    this.onProgress?.({ phase, tried: this.correct.size, total: this.total });
    const { took, ...outcome } = await this.runner.run(tree, limit, this.deadline);
    const verdict = verdictOn(tree, outcome);
    if (verdict === "passed") this.correct.add(keyOf(tree));
    return { verdict, tree, outcome, took };
  }
}

/**
 * @param {Case} tree
 * @param {import("./runner.js").Outcome} outcome
 * @returns {Result["verdict"]}
 */
function verdictOn(tree, { got, fault, timedOut }) {
  // A queue of every order of moves fills the memory before the time is up. The cure is the same.
  if (timedOut || (fault?.cause === "memory" && !isCheap(tree))) return "slow";
  if (fault) return "crashed";
  return got === tree.expected ? "passed" : "wrong";
}
