import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { childrenOf } from "../../core/tree.js";

const COLUMN = 78;
const ROW = 80;
/** A wide tree has its rows spread out until it is this tall for its width. */
const FLATTEST = 0.58;
const MAX_STRETCH = 4;
/** Room around the outermost nodes for their rings and the shepherd. */
const PADDING = { x: 56, y: 50 };

/**
 * @typedef {import("../../core/tree.js").Tree} Tree
 * @typedef {{ node: number, parent: number, depth: number, x: number, y: number }} Place
 * @typedef {object} Layout
 * @property {Place[]} places By node.
 * @property {Place[]} inReadingOrder Each node before its subtree.
 * @property {import("../parts/viewport.js").Box} box
 */

/** @type {WeakMap<Tree, Layout>} */
const layouts = new WeakMap();

/**
 * @param {Tree} tree
 * @returns {Layout}
 */
export function layoutOf(tree) {
  const layout = layouts.get(tree) ?? computeLayout(tree);
  layouts.set(tree, layout);
  return layout;
}

/** @param {Tree} tree */
function computeLayout(tree) {
  const children = childrenOf(tree);
  /** @type {import("d3-hierarchy").TreeLayout<number>} */
  const arrange = tidyTree();
  arrange.nodeSize([COLUMN, ROW]).separation((a, b) => (a.parent === b.parent ? 1 : 1.1));
  /** @type {Place[]} */
  const inReadingOrder = [];
  arrange(hierarchy(0, (node) => children[node])).eachBefore(({ data, parent, depth, x, y }) => {
    inReadingOrder.push({ node: data, parent: parent?.data ?? -1, depth, x, y });
  });
  const { width, height } = boxAround(inReadingOrder, { x: 0, y: 0 });
  const stretch = Math.max(1, Math.min((width * FLATTEST) / (height || 1), MAX_STRETCH));
  // Whole numbers keep the paths short.
  for (const place of inReadingOrder) [place.x, place.y] = [place.x, place.y * stretch].map(Math.round);
  const places = inReadingOrder.toSorted((a, b) => a.node - b.node);
  return { places, inReadingOrder, box: boxAround(places, PADDING) };
}

/**
 * @param {import("../parts/viewport.js").Point[]} points
 * @param {import("../parts/viewport.js").Point} padding
 */
export function boxAround(points, padding) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - padding.x, Math.min(...ys) - padding.y];
  return { x, y, width: Math.max(...xs) + padding.x - x, height: Math.max(...ys) + padding.y - y };
}
