import * as wasm from "../../pkg/core.js";
import { coreError } from "./errors.js";

/**
 * @typedef {object} Tree
 * @property {number[]} info 0 for a sheep and 1 for a wolf, by node.
 * @property {number[][]} edges `[parent, child]` pairs.
 */

export const MAX_NODES = 256;
export const MAX_LEGAL_NODES = 17;

/** @param {unknown} value */
const fitsInt32 = (value) => typeof value === "number" && (value | 0) === value;

/** @param {string} message */
const notATree = (message) => coreError("NOT_A_TREE", message);

/**
 * The tree as the bindings take it: one list of numbers is many times quicker to hand over than
 * nested arrays. This checks only what the copy would corrupt; Rust checks the rest.
 * @param {Tree} tree
 * @returns {Int32Array}
 */
export function flatten(tree) {
  if (!Array.isArray(tree?.info) || !Array.isArray(tree.edges)) {
    throw notATree("a tree is an object with two arrays, info and edges");
  }
  const { info, edges } = tree;
  const flat = [info.length];
  for (let node = 0; node < info.length; node++) {
    if (!fitsInt32(info[node])) throw notATree(`info[${node}] is not the number 0 or 1`);
    flat.push(info[node]);
  }
  for (let index = 0; index < edges.length; index++) {
    const edge = edges[index];
    if (!Array.isArray(edge) || edge.length !== 2 || !fitsInt32(edge[0]) || !fitsInt32(edge[1])) {
      throw notATree(`edges[${index}] is not a [parent, child] pair of node numbers`);
    }
    flat.push(edge[0], edge[1]);
  }
  // The bindings only copy from it, and a plain array is much cheaper to make than a typed one.
  return /** @type {any} */ (flat);
}

/**
 * Throws a coded error unless `tree` keeps the rules.
 * @param {Tree} tree
 */
export function validate(tree) {
  wasm.validate(flatten(tree));
}

/** @param {any} value */
export function isTree(value) {
  try {
    validate(value);
    return true;
  } catch {
    return false;
  }
}

/** Equal for equal trees. @param {Tree} tree */
export const treeKey = ({ info, edges }) => `${info.join("")};${edges}`;

/** @type {(a: Tree, b: Tree) => boolean} */
export const isSameTree = (a, b) => treeKey(a) === treeKey(b);

// The binding in src/wasm/core/tree.rs takes an index into these.
const EDITS = /** @type {const} */ (["switch", "add", "swap", "move", "delete"]);

/** @typedef {typeof EDITS[number]} Edit */

/**
 * Throws a coded error if the edit cannot be made. `kept` has the old number of each node that
 * stays, by its new one.
 * @type {(tree: Tree, edit: Edit, node: number, parent?: number) => { tree: Tree, selected: number, kept: number[] }}
 */
export const editTree = (tree, edit, node, parent = 0) =>
  wasm.editTree(flatten(tree), EDITS.indexOf(edit), node, parent);

/** @type {(tree: Tree, from: number, to: number) => number[]} Up to their common ancestor, then down. */
export const walkBetween = (tree, from, to) => [...wasm.walkBetween(flatten(tree), from, to)];

/** @type {(flock: { sheep: number, wolves: number }) => boolean} */
export const isLost = ({ sheep, wolves }) => wasm.isLost(sheep, wolves);

/**
 * Whether the contest would allow this many nodes.
 * @param {Tree} tree
 */
export function isLegal({ info }) {
  return info.length >= 2 && info.length <= MAX_LEGAL_NODES;
}

/**
 * @param {Tree} tree
 * @returns {number[][]} Each node's children, in the order that they have in `edges`.
 */
export function childrenOf({ info, edges }) {
  const children = info.map(() => /** @type {number[]} */ ([]));
  for (const [parent, child] of edges) children[parent].push(child);
  return children;
}

/**
 * @param {Tree} tree
 * @returns {number[]} Each node's parent, and -1 for the root.
 */
export function parentsOf({ info, edges }) {
  const parents = info.map(() => -1);
  for (const [parent, child] of edges) parents[child] = parent;
  return parents;
}

/**
 * @param {Tree} tree
 * @param {number[]} nodes
 */
export function countFlock({ info }, nodes) {
  const wolves = nodes.filter((node) => info[node] === 1).length;
  return { sheep: nodes.length - wolves, wolves };
}
