import * as wasm from "../../pkg/core.js";

/** @typedef {import("./tree.js").Tree} Tree */

/**
 * The official examples, the worst legal tree, and small trees that break real solutions.
 * @returns {(Tree & { id: string })[]}
 */
export function namedTrees() {
  /** @type {[string, Tree][]} */
  const pairs = wasm.namedTrees();
  return pairs.map(([id, tree]) => ({ id, ...tree }));
}
