// Each edit returns a new tree. The core judges the result, so its rules are not repeated here.
import { coreError, isCoreError } from "../core/errors.js";
import { childrenOf } from "../core/tree.js";

/** @typedef {import("../core/tree.js").Tree} Tree */

/**
 * @param {Tree} tree
 * @param {number} node
 * @returns {Set<number>} `node` and everything beneath it.
 */
function subtreeOf(tree, node) {
  const children = childrenOf(tree);
  const nodes = new Set([node]);
  for (const member of nodes) for (const child of children[member]) nodes.add(child);
  return nodes;
}

/** @typedef {(tree: Tree, node: number, other: number) => { tree: Tree, selected: number }} Edit */

/** @type {Record<"switch" | "add" | "swap" | "move" | "delete", Edit>} */
const EDITS = {
  switch: ({ info, edges }, node) => ({
    tree: { info: info.with(node, 1 - info[node]), edges },
    selected: node,
  }),

  add: ({ info, edges }, node) => ({
    tree: { info: [...info, 0], edges: [...edges, [node, info.length]] },
    selected: info.length,
  }),

  swap({ info, edges }, node) {
    const [left, right] = edges.flatMap(([parent], index) => (parent === node ? [index] : []));
    if (right === undefined) throw coreError("NOTHING_TO_SWAP", "fewer than two children");
    return { tree: { info, edges: edges.with(left, edges[right]).with(right, edges[left]) }, selected: node };
  },

  move(tree, node, parent) {
    if (node === 0) throw coreError("ROOT_STAYS", "the root cannot move");
    if (subtreeOf(tree, node).has(parent)) throw coreError("OWN_SUBTREE", "a cycle");
    const edges = tree.edges.map((edge) => (edge[1] === node ? [parent, node] : edge));
    return { tree: { info: tree.info, edges }, selected: node };
  },

  /** Later nodes move down to fill the gaps, since nodes count from 0 without any. */
  delete(tree, node) {
    const [parent] = tree.edges.find(([, child]) => child === node) ?? [];
    if (parent === undefined) throw coreError("ROOT_STAYS", "the root cannot be deleted");
    const deleted = subtreeOf(tree, node);
    const kept = [...tree.info.keys()].filter((other) => !deleted.has(other));
    const edges = tree.edges.filter(([, child]) => !deleted.has(child));
    return {
      tree: {
        info: kept.map((other) => tree.info[other]),
        edges: edges.map((edge) => edge.map((end) => kept.indexOf(end))),
      },
      selected: kept.indexOf(parent),
    };
  },
};

/**
 * Applies an edit to the session's tree, or says why it cannot be done.
 * @param {import("./session.js").Session} session
 * @param {keyof typeof EDITS} name
 * @param {number} node
 * @param {number} [parent] For a move.
 */
export function edit(session, name, node, parent = 0) {
  const before = session.tree;
  try {
    const { tree, selected } = EDITS[name](before, node, parent);
    session.setTree(tree, "edit");
    session.update({ selected, moving: false, notice: undefined });
    const isRenumbered = name === "delete" && Math.min(...subtreeOf(before, node)) < tree.info.length;
    if (isRenumbered) session.notify(session.t.editing.renumbered);
  } catch (error) {
    if (!isCoreError(error)) throw error;
    session.update({ selected: node, moving: false });
    session.notify(session.t.editing.refusals[error.code](error));
  }
}
