// Runs a solution traced: on the probes once, and then on any tree.
import { loadTraces, probeTrees, Study } from "../core/trace.js";

/** @import { Tree } from "../core/tree.js" */
/** @import { Runner, TraceBudget } from "./runner.js" */

/** A million lines, with their calls and returns. It may grow but never shrink: links name steps. */
const TRACE_STEPS = 1_200_000;
/** Room to fill a table for every set of 17 nodes before the search starts. */
const PROBE_STEPS = 300_000;
const WORDS = 24_000_000;
/** Only a net, for a line that never ends or a runtime that dies unheard: budgets end a run first. */
export const limitFor = (steps = TRACE_STEPS) => 4000 + steps / 20;

/** @type {(tree: Tree, steps?: number) => TraceBudget} */
export const budgetFor = (tree, steps = TRACE_STEPS) => ({
  steps: Math.min(steps, TRACE_STEPS),
  words: WORDS,
  items: Math.max(64, tree.info.length + 1),
});

/**
 * Learns how to read a solution's flock. The caller frees the study.
 * @param {Runner} runner
 * @param {string} source
 * @param {number} [steps] For each probe.
 */
export async function studySolution(runner, source, steps = PROBE_STEPS) {
  await loadTraces();
  const probes = [];
  for (const tree of probeTrees()) {
    const { trace, timedOut, fault } = await runner.run(tree, limitFor(steps), budgetFor(tree, steps));
    if (trace) probes.push(trace);
    // What cannot finish one probe will not finish the next.
    if (!trace || timedOut || fault?.cause === "memory" || fault?.cause === "recursion") break;
  }
  return new Study(source, probes);
}

/**
 * There is no trace if `solution` never started; the outcome's fault says why. The caller frees it.
 * @param {Runner} runner
 * @param {Study} study
 * @param {Tree} tree
 * @param {number} [steps] Fewer than the budget, if no more are needed.
 * @param {number} [limit]
 */
export async function traceSolution(runner, study, tree, steps = TRACE_STEPS, limit = limitFor(steps)) {
  const { trace: words, ...outcome } = await runner.run(tree, limit, budgetFor(tree, steps));
  return { outcome, trace: words && (await study.readInSlices(tree, words)) };
}
