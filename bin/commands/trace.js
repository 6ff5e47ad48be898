import { record } from "../../www/core/node.js";
import { t } from "../locale.js";
import { BAD_INPUT, print, readTrees, warn, wholeNumber } from "../terminal.js";

// One write for each step would take longer than finding the steps.
const CHARACTERS_PER_WRITE = 1 << 15;

/**
 * @param {string} file
 * @param {{ strategy?: import("../../www/core/log.js").Strategy, from?: string, count?: string, tree?: string }} options
 */
export async function trace(file, options) {
  const from = wholeNumber("from", options.from ?? "0");
  const count = options.count === undefined ? Infinity : wholeNumber("count", options.count);
  const { trees, isBroken } = await readTrees(file);
  if (isBroken) return BAD_INPUT;
  const chosen = wholeNumber("tree", options.tree ?? "1", { min: 1, max: trees.length });
  if (trees.length > 1 && options.tree === undefined) {
    warn(t.command.firstTree(trees.length));
  }

  const log = record(trees[chosen - 1], options.strategy);
  // Throws if the search has no such step.
  log.at(from);
  const end = Math.min(from + count, log.steps);
  for (let step = from; step < end; ) {
    let lines = "";
    while (step < end && lines.length < CHARACTERS_PER_WRITE) lines += `${JSON.stringify(log.at(step++))}\n`;
    await print(lines);
  }
  if (!log.complete && end === log.steps) warn(t.command.logCut);
  log.free();
  return 0;
}
