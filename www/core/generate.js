import * as wasm from "../../pkg/core.js";
import { coreError } from "./errors.js";
import { MAX_NODES } from "./tree.js";

const MAX_SEED = 2 ** 32 - 1;

const anySeed = () => Math.floor(Math.random() * MAX_SEED);

/**
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function inRange(name, value, min, max) {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const message = `${name} must be a whole number from ${min} to ${max}`;
  throw coreError("BAD_ARGUMENT", message, { argument: name, min, max });
}

/**
 * A tree of random shape in which `wolfPercent` of the nodes below the root are wolves.
 * @param {{ nodes: number, wolfPercent: number, seed?: number }} options
 * @returns {import("./tree.js").Tree}
 */
export function randomTree({ nodes, wolfPercent, seed = anySeed() }) {
  return wasm.randomTree(
    inRange("nodes", nodes, 1, MAX_NODES),
    inRange("wolfPercent", wolfPercent, 0, 100),
    inRange("seed", seed, 0, MAX_SEED),
  );
}

/**
 * A legal tree on which grabbing the nearest sheep misses the answer, however ties are broken.
 * @param {number} [seed]
 * @returns {import("./tree.js").Tree}
 */
export function puzzle(seed = anySeed()) {
  return wasm.puzzle(inRange("seed", seed, 0, MAX_SEED));
}

/**
 * The all-sheep tree that fills each level before the next, as the worst legal tree does.
 * @param {number} nodes
 * @returns {import("./tree.js").Tree}
 */
export const allSheepTree = (nodes) => wasm.allSheepTree(inRange("nodes", nodes, 1, MAX_NODES));
