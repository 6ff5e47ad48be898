import * as wasm from "../../pkg/extras.js";
import { flatten } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */

/**
 * A legal tree with its answer, the calls that a plain search makes on it, and their distinct sets.
 * @typedef {Tree & { expected: number, calls: number, sets: number }} Case
 */

/** @type {(cases: (Omit<Case, keyof Tree> & { tree: Tree })[]) => Case[]} */
const unpack = (cases) =>
  cases.map(({ tree: { info, edges }, expected, calls, sets }) => ({ info, edges, expected, calls, sets }));

/**
 * The gallery's trees, and two more traps that only the checker has.
 * @returns {(Case & { id: string })[]}
 */
export function namedCases() {
  /** @type {[string, Parameters<typeof unpack>[0][0]][]} */
  const pairs = wasm.namedCases();
  return pairs.map(([id, packed]) => ({ id, ...unpack([packed])[0] }));
}

/** Every tree of 2 to 6 nodes, fewest nodes first. */
export const smallCases = () => unpack(wasm.smallCases());

/**
 * Random and greedy-hostile trees, with shuffled labels and edges.
 * @param {number} seed
 * @param {number} batch Each batch of a seed has trees of its own.
 * @param {number} count
 */
export const generatedCases = (seed, batch, count) => unpack(wasm.generatedCases(seed, batch, count));

/**
 * The trees that are one step simpler, boldest steps first.
 * @param {Tree} tree
 */
export const simplerCases = (tree) => unpack(wasm.simplerCases(flatten(tree)));
