// A tree and a scene as SVG. It takes no input, so thumbnails and exports use it as it is.
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { OUTLINES, SHEEP, SHEPHERD, WOLF } from "./figures.js";
import { layoutOf } from "./layout.js";
import "./drawing.css";

/**
 * @typedef {import("../../core/tree.js").Tree} Tree
 * @typedef {import("../../run/scene.js").Scene} Scene
 * @typedef {import("./layout.js").Place} Place
 * @typedef {"lost" | "current" | "visited" | "closed" | "enterable" | "shut" | "unvisited"} NodeState
 * @typedef {object} Extras What the live pasture adds.
 * @property {(node: number, state: NodeState) => string} [label] Makes the nodes a tree for the keyboard.
 * @property {string} [language] That of the labels.
 * @property {number} [tabStop]
 * @property {number} [selected]
 * @property {ReadonlySet<number>} [breakpoints]
 * @property {boolean} [isFar] Leaves out the faces and the numbers.
 * @property {unknown} [shepherd] A directive for the shepherd's element.
 */

const RADIUS = 27;

/**
 * @param {Place[]} inReadingOrder
 * @param {Scene} scene
 * @returns {NodeState[]} By node. `shut` is beneath a pruned node.
 */
function statesOf(inReadingOrder, { visited, current, enterable, lost, illegal, closed = [] }) {
  /** @type {NodeState[]} */
  const states = inReadingOrder.map(() => "unvisited");
  for (const node of enterable) states[node] = "enterable";
  for (const node of closed) states[node] = "closed";
  for (const node of visited) states[node] = "visited";
  if (current !== undefined) states[current] = "current";
  for (const node of [lost, illegal]) if (node !== undefined) states[node] = "lost";
  for (const { node, parent } of inReadingOrder) {
    // A wrong solution may go on where the way is shut.
    const isEntered = node === illegal || visited.includes(node);
    if (["lost", "closed", "shut"].includes(states[parent]) && !isEntered) states[node] = "shut";
  }
  return states;
}

/**
 * He stands on the side away from the parent, clear of the edge and of the sibling.
 * @param {Place[]} places
 * @param {number} node
 */
export function shepherdTransform(places, node) {
  const { x, y, parent } = places[node];
  return `translate(${x + (x > places[parent]?.x ? 33 : -29)}px, ${y - 19}px)`;
}

/**
 * A bar across the way into a pruned node.
 * @param {Place} from
 * @param {Place} to
 */
function gate(from, to) {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${to.x} ${to.y}) rotate(${angle}) translate(${-RADIUS - 11})`;
  return svg`<g transform=${transform}><path class="gate" d="M0-12v24" /></g>`;
}

/** @param {number} node */
const tag = (node) => svg`<g class="label">
  <rect class="tag" x="8" y="12" width=${13 + 10 * String(node).length} height="21" rx="10.5" />
  <text class="tag-text" x=${14.5 + 5 * String(node).length} y="28">${node}</text>
</g>`;

/** @param {string} text */
function badge(text) {
  // Hangul is about twice as wide as a digit.
  const width = 12 + 8.5 * text.replace(/[^ -~]/g, "xx").length;
  return svg`<g class="badge-label">
    <rect x=${-width / 2} y="-41" width=${width} height="20" rx="6" /><text y="-26">${text}</text>
  </g>`;
}

/**
 * @param {Tree} tree
 * @param {Scene} [scene] Without one, the bare tree.
 * @param {Extras} [extras]
 */
export function drawPasture(
  tree,
  scene,
  { label, language, tabStop, selected, breakpoints, shepherd, isFar } = {},
) {
  const { places, inReadingOrder } = layoutOf(tree);
  const states = scene ? statesOf(inReadingOrder, scene) : [];

  /** @param {(state: NodeState, node: number) => boolean} wanted */
  const edgesInto = (wanted) =>
    places
      .filter(({ node }) => node > 0 && wanted(states[node], node))
      .map(({ parent, x, y }) => `M${places[parent].x} ${places[parent].y}L${x} ${y}`)
      .join("");
  const { hint, missed, labels, current } = scene ?? {};
  const walk = scene?.walk && scene.walk.length > 2 ? scene.walk : [];

  /** @param {Place} place */
  function drawNode({ node, depth, x, y }) {
    const state = states[node] ?? "unvisited";
    const marks = [node === selected && "selected", node === scene?.leaving && "leaving"].filter(Boolean);
    const isPruned = state === "lost" || state === "closed";
    return svg`<g
      class="node ${state} ${marks.join(" ")}"
      transform="translate(${x} ${y})"
      data-node=${node}
      role=${label ? "treeitem" : nothing}
      aria-level=${label ? depth + 1 : nothing}
      aria-label=${label ? [label(node, state), labels?.[node]].filter(Boolean).join(": ") : nothing}
      aria-selected=${selected === undefined ? nothing : node === selected}
      tabindex=${label ? (node === tabStop ? 0 : -1) : nothing}
    >
      <circle class="focus-ring" r=${RADIUS + 7} />
      ${node === hint || node === missed ? svg`<circle class="hint" r=${RADIUS + 7} />` : nothing}
      <circle class="pen" r=${RADIUS} />
      ${(isFar ? OUTLINES : [SHEEP, WOLF])[tree.info[node]]} ${isFar ? nothing : tag(node)}
      ${labels?.[node] ? badge(labels[node]) : nothing}
      ${isPruned ? svg`<circle class="cross-disc" cx="-19" cy="21" r="10" /><path class="cross" d="M-23 17l8 8m0-8l-8 8" />` : nothing}
      ${node === scene?.leaving ? svg`<circle class="undone-disc" cx="21" cy="-19" r="12" /><path class="cross" d="M18-25l-4 4 4 4m-4-4h9a4 4 0 0 1 0 8h-3" />` : nothing}
      ${breakpoints?.has(node) ? svg`<path class="breakpoint" d="M-28-8l10 10-10 10-10-10z" />` : nothing}
    </g>`;
  }

  /** All that a node's drawing depends on: from step to step, few nodes change. @param {Place} place */
  const lookOf = ({ node }) => [
    tree,
    language,
    states[node],
    breakpoints,
    selected,
    node === tabStop,
    node === hint || node === missed,
    labels?.[node],
    node === scene?.leaving,
    !scene,
    isFar,
  ];

  const gated = places.filter(
    ({ node }) => node > 0 && (states[node] === "lost" || states[node] === "closed"),
  );
  return svg`<g class="pasture-drawing ${isFar ? "far" : ""}">
    <g aria-hidden="true">
      <polyline class="trail" points=${walk.map((node) => `${places[node].x},${places[node].y}`).join(" ")} />
      <path class="edges" d=${edgesInto((state) => state !== "shut")} />
      <path class="edges shut" d=${edgesInto((state) => state === "shut")} />
      <path class="edges walked" d=${edgesInto((state) => state === "visited" || state === "current")} />
      <path class="edges missed" d=${edgesInto((_, node) => node === missed)} />
      ${gated.map((place) => gate(places[place.parent], place))}
    </g>
    ${inReadingOrder.map((place) => guard(lookOf(place), () => drawNode(place)))}
    ${current !== undefined ? svg`<g class="shepherd" aria-hidden="true" style="transform: ${shepherdTransform(places, current)}" ${shepherd}>${SHEPHERD}</g>` : nothing}
  </g>`;
}

/**
 * A small picture that fills the width of its box.
 * @param {Tree} tree
 * @param {Scene} [scene]
 */
export function thumbnail(tree, scene) {
  const { x, y, width, height } = layoutOf(tree).box;
  return html`<svg class="thumbnail" viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">${drawPasture(tree, scene)}</svg>`;
}
