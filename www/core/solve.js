import * as wasm from "../../pkg/core.js";
import { coreError } from "./errors.js";
import { flatten, MAX_NODES } from "./tree.js";

/**
 * @typedef {object} Solution
 * @property {number} best The sheep that `route` gathers: the answer, when `proven`.
 * @property {number[]} route The nodes in the order entered, from the root.
 * @property {boolean} proven False only for a large tree bred to outlast the work budget.
 * @property {number} upperBound No route gathers more. Equal to `best` when `proven`.
 */

/**
 * The most sheep that can be gathered, and a route that gathers them.
 * @param {import("./tree.js").Tree} tree
 * @returns {Solution}
 */
export function solve(tree) {
  return unpack(wasm.solve(flatten(tree)));
}

/**
 * The best of the routes that begin with `start`. Throws NOT_ENTERABLE or FLOCK_LOST, with the
 * `index` at fault, if none does.
 * @param {import("./tree.js").Tree} tree
 * @param {number[]} start
 * @returns {Solution}
 */
export function solveFrom(tree, start) {
  const index = start.findIndex((node) => !Number.isInteger(node) || node < 0 || node >= MAX_NODES);
  if (index >= 0) throw coreError("NOT_ENTERABLE", `route[${index}] is not a node`, { index });
  return unpack(wasm.solveFrom(flatten(tree), Uint8Array.from(start)));
}

/**
 * Reads what `pack` in src/wasm/core/solve.rs writes.
 * @param {Uint16Array} packed
 * @returns {Solution}
 */
function unpack(packed) {
  const best = packed[0];
  const upperBound = packed[1];
  const route = [];
  for (let at = 2; at < packed.length; at++) route.push(packed[at]);
  return { best, route, proven: best === upperBound, upperBound };
}
