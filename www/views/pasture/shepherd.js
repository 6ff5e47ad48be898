import { walkBetween } from "../../core/tree.js";
import { shepherdTransform } from "./drawing.js";
import { layoutOf } from "./layout.js";

const MS_PER_EDGE = 240;
const LONGEST_WALK_MS = 900;

/** Walks the shepherd along the tree's edges to each new node, so that he is seen to go back up. */
export class Shepherd {
  /** @type {{ tree: import("../../core/tree.js").Tree, node: number } | undefined} */
  #before;
  /** @type {Animation | undefined} */
  #walking;
  #element;

  /** @param {SVGGElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {{ tree: import("../../core/tree.js").Tree, node: number, isStill: boolean }} props */
  update({ tree, node, isStill }) {
    const before = this.#before;
    if (before?.tree === tree && before.node === node) return;
    this.#before = { tree, node };
    this.#walking?.cancel();
    if (before?.tree !== tree || isStill || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const { places } = layoutOf(tree);
    const walk = walkBetween(tree, before.node, node);
    this.#walking = this.#element.animate(
      walk.map((passed) => ({ transform: shepherdTransform(places, passed) })),
      { duration: Math.min((walk.length - 1) * MS_PER_EDGE, LONGEST_WALK_MS), easing: "ease-in-out" },
    );
  }
}
