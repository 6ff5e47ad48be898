import * as wasm from "../../pkg/extras.js";
import { flatten } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */

/**
 * A legal tree with its answer, the calls that a plain search makes on it, and their distinct sets.
 * On a `cheap` one, any solution that ends at all ends at once.
 * @typedef {Tree & { expected: number, calls: number, sets: number, cheap: boolean }} Case
 */

/** @type {(cases: (Omit<Case, keyof Tree> & { tree: Tree })[]) => Case[]} */
const unpack = (cases) => cases.map(({ tree, ...facts }) => ({ ...tree, ...facts }));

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
 * The checker's trees, the most telling first, in batches that are each quick to make.
 * @param {number} seed
 */
export function* batchesOfCases(seed) {
  for (let index = 0; ; index++) {
    const batch = wasm.batchOfCases(seed, index);
    if (!batch) return;
    yield unpack(batch);
  }
}

/** Ever larger trees of sheep alone, which end with the worst legal tree. */
export const ladderCases = () => unpack(wasm.ladderCases());

/**
 * The trees that are one step simpler, boldest steps first.
 * @param {Tree} tree
 */
export const simplerCases = (tree) => unpack(wasm.simplerCases(flatten(tree)));
