import { solve as solveTree } from "../../www/core/node.js";
import { isLegal, MAX_LEGAL_NODES } from "../../www/core/tree.js";
import { BAD_INPUT, print, readTrees } from "../terminal.js";

/**
 * Good trees are solved even beside a broken one.
 * @param {string} file
 * @param {{ json?: boolean }} options
 */
export async function solve(file, { json }) {
  const { trees, isBroken } = await readTrees(file);
  for (const [index, tree] of trees.entries()) {
    const solution = solveTree(tree);
    await print(`${json ? JSON.stringify({ ...tree, ...solution }) : describe(index, tree, solution)}\n`);
  }
  return isBroken ? BAD_INPUT : 0;
}

/**
 * @param {number} index
 * @param {import("../../www/core/tree.js").Tree} tree
 * @param {ReturnType<typeof solveTree>} solution
 */
function describe(index, tree, { best, route, proven, upperBound }) {
  const nodes = tree.info.length === 1 ? "1 node" : `${tree.info.length} nodes`;
  const range = isLegal(tree) ? "" : `, outside the contest's 2 to ${MAX_LEGAL_NODES}`;
  const answer = proven ? best : `at least ${best}, at most ${upperBound}`;
  return `tree ${index + 1} (${nodes}${range})\n  answer: ${answer}\n  route:  ${route.join(" ")}`;
}
