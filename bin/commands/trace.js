import { record } from "../../www/core/node.js";
import { t } from "../locale.js";
import { BAD_INPUT, print, readTrees, usageError, warn, wholeNumber } from "../terminal.js";

// One write for each step would take longer than finding the steps.
const CHARACTERS_PER_WRITE = 1 << 15;

/**
 * @typedef {object} Steps
 * @property {number} count
 * @property {(step: number) => string} json Throws if there is no such step.
 * @property {string} [cut] What to say at the end, if the run itself goes on.
 * @property {() => void} free
 */

/**
 * @param {string} file
 * @param {{ strategy?: import("../../www/core/log.js").Strategy, solution?: string, from?: string,
 *   count?: string, tree?: string }} options
 */
export async function trace(file, options) {
  const { strategy, solution } = options;
  const from = wholeNumber("from", options.from ?? "0");
  const count = options.count === undefined ? Infinity : wholeNumber("count", options.count);
  if (solution !== undefined && strategy !== undefined) throw usageError(t.command.strategyAndSolution);
  if (solution === "-" && file === "-") throw usageError(t.command.twoInputs);
  const { trees, isBroken } = await readTrees(file);
  if (isBroken) return BAD_INPUT;
  const tree = trees[wholeNumber("tree", options.tree ?? "1", { min: 1, max: trees.length }) - 1];
  if (trees.length > 1 && options.tree === undefined) warn(t.command.firstTree(trees.length));

  const steps =
    solution === undefined
      ? stepsOfLog(record(tree, strategy))
      : await (await import("../check/trace.js")).stepsOfSolution(solution, tree, from + count);
  steps.json(from);
  const end = Math.min(from + count, steps.count);
  for (let step = from; step < end; ) {
    let lines = "";
    while (step < end && lines.length < CHARACTERS_PER_WRITE) lines += `${steps.json(step++)}\n`;
    await print(lines);
  }
  if (steps.cut && end === steps.count) warn(steps.cut);
  steps.free();
  return 0;
}

/** @type {(log: import("../../www/core/log.js").Log) => Steps} */
const stepsOfLog = (log) => ({
  count: log.steps,
  json: (step) => JSON.stringify(log.at(step)),
  cut: log.complete ? undefined : t.command.logCut,
  free: () => log.free(),
});
