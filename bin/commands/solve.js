import { solve as solveTree } from "../../www/core/node.js";
import { isLegal, MAX_LEGAL_NODES } from "../../www/core/tree.js";
import { t } from "../locale.js";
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
  const heading = t.command.tree(index + 1, tree.info.length, isLegal(tree) ? undefined : MAX_LEGAL_NODES);
  return `${heading}\n${t.command.solved(proven ? best : t.command.between(best, upperBound), route.join(" "))}`;
}
