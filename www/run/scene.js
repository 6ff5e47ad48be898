// What the pasture shows, and what the narration says of a move.
import { countFlock, walkBetween } from "../core/tree.js";

/** @import { Solution } from "../core/solve.js" */
/** @import { Tree } from "../core/tree.js" */

/**
 * @typedef {object} Scene
 * @property {number[]} visited The flock, in the order gathered.
 * @property {number} [current] Where the shepherd stands. Without him no flock is known.
 * @property {number[]} enterable
 * @property {number} [best] The program's best count, where there is a program.
 * @property {number} [lost] The node being pruned right now.
 * @property {number[]} [closed] Moves from here that were pruned earlier.
 * @property {number} [leaving] The node that is being given back.
 * @property {number} [hint] A node to point out.
 * @property {number} [missed] A move that a solution should have made from here.
 * @property {number} [illegal] One that it should not have made.
 * @property {(string | undefined)[]} [labels] A few characters for each node.
 * @property {number[]} [walk] The nodes that the shepherd passed to get here, both ends included.
 */

/**
 * The walk to the last node of `path` from the one before it.
 * @param {Tree} tree
 * @param {number[]} path
 */
export const lastWalk = (tree, path) => walkBetween(tree, path.at(-2) ?? 0, path.at(-1) ?? 0);

/** @typedef {ReturnType<typeof arrival>} Arrival */

/**
 * The last move of `path`, as the sentences need it. `over` has the visited nodes walked over, with a
 * long way shortened, and is empty for a plain step down.
 * @param {Tree} tree
 * @param {number[]} path
 */
export function arrival(tree, path) {
  const node = path[path.length - 1];
  const walk = lastWalk(tree, path);
  const passed = walk.length > 2 ? walk.slice(0, -1) : [];
  const over = passed.length > 5 ? [passed[0], "…", ...passed.slice(-2)] : passed;
  return { node, isWolf: tree.info[node] === 1, ...countFlock(tree, path), over };
}

/** @type {(tree: Tree, answer: Solution, shown: number) => Scene} */
export function routeScene(tree, { route }, shown) {
  const visited = route.slice(0, shown);
  return { visited, current: route[shown - 1], enterable: [], walk: lastWalk(tree, visited) };
}

/** @type {(t: import("../texts/index.js").Texts, tree: Tree, answer: Solution, shown: number) => string} */
export function routeSentence({ narration: say }, tree, answer, shown) {
  if (shown === answer.route.length) return say.routeEnd(answer);
  return shown === 1 ? say.routeStart : say.routeMove(arrival(tree, answer.route.slice(0, shown)));
}
