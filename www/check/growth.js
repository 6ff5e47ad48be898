// How long a solution would take on a large tree, from how its time grew on smaller ones.

/** @typedef {import("./result.js").Trial} Trial */

/** Time that grows with this power of a plain search's calls, or more, grows with the calls. */
const IN_STEP = 0.8;

/**
 * @param {Trial[]} rungs Trees of one shape, each larger than the last.
 * @param {import("../core/cases.js").Case} goal
 * @returns {{ time: number, leastWait: number }} The solution's own milliseconds, at a best guess; and
 *   the milliseconds of waiting, if it grows only as it did in the flatter of its last two steps.
 */
export function projection(rungs, goal) {
  const [a, b, c] = rungs.slice(-3);
  if (!c) return { time: 0, leastWait: 0 };
  const growth = goal.calls / c.tree.calls;
  const least = Math.min(powerBetween(a, b), powerBetween(b, c), 1);
  // Noise only adds time, and most of all to short runs, so the steeper reading is the likelier.
  const likely = Math.max(powerBetween(a, c), powerBetween(b, c));
  return { time: c.took * growth ** (likely < IN_STEP ? likely : 1), leastWait: c.waited * growth ** least };
}

/** @type {(from: Trial, to: Trial) => number} 0 where a clock was too coarse to tell. */
function powerBetween(from, to) {
  if (from.took <= 0 || to.took <= from.took) return 0;
  return Math.log(to.took / from.took) / Math.log(to.tree.calls / from.tree.calls);
}
