// The trees that every section measures.
import "../../www/core/node.js";
import { comb } from "../../tests/support/comb.js";
import { allSheepTree, randomTree } from "../../www/core/generate.js";
import { namedTrees } from "../../www/core/named-trees.js";

/** @import { Tree } from "../../www/core/tree.js" */

/** Fresh on each run, so that no figure rests on a lucky tree. BENCH_SEED repeats a run. */
export const SEED = Number(process.env.BENCH_SEED ?? Math.floor(Math.random() * 1e6));

/**
 * A random tree whose first nodes, which lie near the root, are sheep. Without them most flocks
 * are lost within a few moves, and there is nothing to measure.
 * @param {number} nodes
 * @param {number} wolfPercent
 * @param {number} [index] Which of this run's trees.
 * @returns {Tree}
 */
export function sheepNearRoot(nodes, wolfPercent, index = 0) {
  const tree = randomTree({ nodes, wolfPercent, seed: SEED + index });
  tree.info.fill(0, 0, Math.max(4, nodes / 16));
  return tree;
}

export const WORST_TREE = allSheepTree(17);

/** @type {Record<string, Tree>} */
export const LEGAL_TREES = {
  "example 1": namedTrees()[0],
  "worst legal tree": WORST_TREE,
  "random, 17 nodes": sheepNearRoot(17, 50),
};

/** @type {Record<string, Tree>} */
const LARGE_TREES = {
  "random, 170 nodes": sheepNearRoot(170, 60),
  "random, 256 nodes": sheepNearRoot(256, 60),
  "comb, 252 nodes": comb(42),
};

export const TREES = { ...LEGAL_TREES, ...LARGE_TREES };

/**
 * Combs of every length. A family has up to three random shapes of tooth, of wolves that guard sheep.
 * @param {number} families
 */
export function combs(families) {
  let state = SEED + 1;
  /** @param {number} most */
  const upTo = (most) => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % most);
  };
  const stage = () => {
    const sheep = upTo(6);
    return "W".repeat(sheep + upTo(3)) + "S".repeat(sheep);
  };
  const tooth = () => [stage(), stage() + stage(), `W(${stage()})${stage()}`][upTo(3) - 1];
  return Array.from({ length: families }, () => Array.from({ length: upTo(3) }, tooth)).flatMap((teeth) =>
    Array.from({ length: 64 }, (_, index) => comb(index + 1, teeth)).filter(({ info }) => info.length <= 256),
  );
}
