// Which cases a check tries, and in what order.
import { batchesOfCases, ladderCases, smallCases } from "../core/cases.js";
import { treeKey } from "../core/tree.js";

/** @typedef {import("../core/cases.js").Case} Case */

const SEED = 92343;
const FIRST = 200;

/**
 * @typedef {object} Plan
 * @property {Case[]} first The most telling trees, which even a slow solution is given time for.
 * @property {Case[]} cheap Those, then every other tree on which a plain search is quick.
 * @property {Case[]} ladder Ever larger trees of the worst legal tree's shape, without that tree.
 * @property {Case} worst
 * @property {Case[]} heavy Fewest calls first.
 * @property {Case[]} small Every small tree, fewest nodes first.
 */

/** Lets the page paint. Unlike a timer, a message is not held back in a background tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {number} seed
 * @returns {Promise<Plan>}
 */
export async function planCases(seed) {
  const cases = [];
  for (const batch of batchesOfCases(seed)) {
    cases.push(...batch);
    await pause();
  }
  const small = smallCases();
  const all = [...new Map([...cases, ...small].map((tree) => [treeKey(tree), tree])).values()];
  const cheap = all.filter((tree) => tree.cheap);
  const heavy = all.filter((tree) => !tree.cheap).sort((a, b) => a.calls - b.calls);
  const ladder = ladderCases();
  const worst = /** @type {Case} */ (ladder.pop());
  return { first: cheap.slice(0, FIRST), cheap, ladder, worst, heavy, small };
}

/** @type {Promise<Plan> | undefined} */
let usual;

/** The plan of every check, made once. */
export function usualPlan() {
  usual ??= planCases(SEED);
  return usual;
}
