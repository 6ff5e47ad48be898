// Checks a solution, for the page and the command alike.
import { isCoreError } from "../core/errors.js";
import { diagnose } from "./diagnose.js";
import { usualPlan } from "./plan.js";
import { Runner } from "./runner.js";
import { surplusBraces } from "./source.js";
import { Trials } from "./trials.js";

/** @typedef {import("./result.js").Result} Result */

/**
 * @typedef {object} Options
 * @property {string} [source] The text that `launch` runs.
 * @property {import("./source.js").Language} [language]
 * @property {import("./runner.js").Note[]} [notes] Those from reading it.
 * @property {Partial<import("./trials.js").Limits & { diagnosis: number }>} [limits]
 * @property {AbortSignal} [signal]
 * @property {{ tree: import("../core/tree.js").Tree, report: (outcome: import("./runner.js").Outcome) => void }} [retry]
 *   The tree that failed last time, to run before all else.
 * @property {(findings: import("./tracer.js").Findings) => void} [keep] Takes what the diagnosis traced, to free.
 * @property {(progress: import("./trials.js").Progress) => void} [onProgress]
 */

const RETRY_MS = 500;
/** A runtime that is this slow to start leaves time to make every case. A quick one would be held up. */
const SLOW_START_MS = 500;
/** The verdict stands without a diagnosis that fails or takes longer. Compiling C++ again needs seconds. */
const DIAGNOSIS_MS = 20_000;

/**
 * No limit counts the time until the runtime is ready: that is ours, and a download may take any time.
 * @param {import("./runner.js").Launch} launch
 * @param {Options} [options]
 * @returns {Promise<Result>}
 */
export async function checkSolution(launch, options = {}) {
  const { source = "", language } = options;
  // To JavaScript, a non-breaking space is a space.
  const notes = (options.notes ?? []).filter(({ kind }) => kind !== "spaces" || language !== "javascript");
  const runner = new Runner(launch, options.signal);
  try {
    const planning = setTimeout(usualPlan, SLOW_START_MS);
    await runner.start().finally(() => clearTimeout(planning));
    if (options.retry) {
      const outcome = await runner.run(options.retry.tree, RETRY_MS);
      // Whether it would ever end is for the check to say.
      if (!outcome.timedOut) options.retry.report(outcome);
    }
    /** @type {Result} */
    const result = {
      ...(await new Trials(runner, options).run()),
      language,
      dropped: [...new Set(runner.dropped)],
      notes: [...notes, ...runner.notes],
      diagnosis: null,
    };
    // The import that was skipped is the very reason, and is not to be told as a harmless one too.
    if (result.verdict === null) result.notes = result.notes?.filter(({ kind }) => kind !== "missing");
    if (result.cause === "syntax" && (language === "java" || language === "cpp"))
      result.braces = surplusBraces(source) || undefined;
    if (!source) return result;
    const diagnosed = diagnose(result, runner, source, options.keep).catch((error) => {
      if (isCoreError(error)) return {};
      throw error;
    });
    return { ...result, ...(await within(options.limits?.diagnosis ?? DIAGNOSIS_MS, diagnosed)) };
  } finally {
    await runner.close();
  }
}

/** @type {<T>(limit: number, work: Promise<T>) => Promise<T | undefined>} */
function within(limit, work) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), limit);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
