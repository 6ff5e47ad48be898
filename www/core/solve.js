import * as wasm from "../../pkg/core.js";
import { flatten } from "./tree.js";

/**
 * @typedef {object} Solution
 * @property {number} best The sheep that `route` gathers: the answer, when `proven`.
 * @property {number[]} route The nodes in the order entered, from the root.
 * @property {boolean} proven False only if the work budget runs out, which it does on no known tree.
 * @property {number} upperBound No route gathers more. Equal to `best` when `proven`.
 */

/**
 * The most sheep that can be gathered, and a route that gathers them.
 * @param {import("./tree.js").Tree} tree
 * @returns {Solution}
 */
export function solve(tree) {
  // As `pack` in src/wasm/core/solve.rs writes it.
  const packed = wasm.solve(flatten(tree));
  const best = packed[0];
  const upperBound = packed[1];
  const route = [];
  for (let at = 2; at < packed.length; at++) route.push(packed[at]);
  return { best, route, proven: best === upperBound, upperBound };
}
