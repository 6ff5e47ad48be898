// Panning and zooming of an SVG picture, for the pasture and the search tree alike.
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { html } from "lit-html";
import { attach, controllerNear } from "./attach.js";
import { iconButton } from "./icons.js";
import "./viewport.css";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { width: number, height: number }} Box
 * @typedef {Point & { k: number }} Camera The picture is scaled by `k`, then shifted.
 * @typedef {object} Framing
 * @property {unknown} subject When this changes, the user's own pan and zoom are dropped.
 * @property {(size: { width: number, height: number }, now: Camera) => Camera} home The camera until the user takes over.
 * @property {Point & { id: unknown }} [target] After that, kept in sight whenever its `id` changes.
 * @property {string} [undraggable] A selector for the parts that a drag does not pan from.
 */

const ZOOM_STEP = 1.5;
const MARGIN = 24;

class PanZoom {
  #size = { width: 0, height: 0 };
  #isHome = true;
  /** @type {Framing | undefined} */
  #framing;
  #svg;
  #resizes;
  /** @type {import("d3-zoom").ZoomBehavior<SVGSVGElement, unknown>} */
  #zoom = zoom();

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
    const picture = /** @type {SVGGElement} */ (svg.querySelector(".picture"));
    this.#zoom
      .scaleExtent([0.02, 4])
      .clickDistance(4)
      // The default measures the element, which would force a layout in every frame.
      .extent(() => [
        [0, 0],
        [this.#size.width, this.#size.height],
      ])
      .filter((event) => event.type === "wheel" || (!event.button && !this.#isUndraggable(event.target)))
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
        if (sourceEvent) this.#isHome = false;
        picture.classList.toggle("glides", !sourceEvent && picture.style.transform !== "");
        // In coarse steps, since each change of it restyles the whole picture.
        picture.style.setProperty("--zoom", String(Math.min(2 ** (Math.floor(Math.log2(k) * 3) / 3), 2)));
        picture.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    select(svg).call(this.#zoom).on("dblclick.zoom", null);

    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      picture.style.transform = "";
      this.#moveTo(this.#isHome ? this.#homeCamera() : zoomTransform(svg), true);
    });
    this.#resizes.observe(svg);
    svg.addEventListener("focusin", ({ target }) => this.#revealElement(/** @type {Element} */ (target)));
  }

  /** @param {Element} element */
  #isUndraggable(element) {
    return Boolean(this.#framing?.undraggable && element.closest(this.#framing.undraggable));
  }

  /** @param {Framing} framing */
  update(framing) {
    const before = this.#framing;
    this.#framing = framing;
    if (framing.subject !== before?.subject) this.#isHome = true;
    if (this.#isHome) this.#moveTo(this.#homeCamera());
    else if (framing.target && framing.target.id !== before?.target?.id) this.#reveal(framing.target);
  }

  #homeCamera() {
    const now = zoomTransform(this.#svg);
    return this.#framing?.home(this.#size, now) ?? now;
  }

  /** @param {Camera} camera */
  #moveTo({ x, y, k }, always = false) {
    const now = zoomTransform(this.#svg);
    if (this.#size.width === 0 || (!always && x === now.x && y === now.y && k === now.k)) return;
    select(this.#svg).call(this.#zoom.transform, zoomIdentity.translate(x, y).scale(k));
  }

  /** @param {Point} point */
  #reveal(point) {
    const [x, y] = zoomTransform(this.#svg).apply([point.x, point.y]);
    const { width, height } = this.#size;
    if (x > MARGIN && x < width - MARGIN && y > MARGIN && y < height - MARGIN) return;
    select(this.#svg).call(this.#zoom.translateTo, point.x, point.y);
  }

  /** @param {Element} element */
  #revealElement(element) {
    if (!(element instanceof SVGGElement) || !element.matches(":focus-visible")) return;
    const { e: x = 0, f: y = 0 } = element.transform.baseVal.consolidate()?.matrix ?? {};
    this.#reveal({ x, y });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#isHome = false;
    select(this.#svg).call(this.#zoom.scaleBy, factor);
    if (this.#framing?.target) this.#reveal(this.#framing.target);
  }

  goHome() {
    this.#isHome = true;
    this.#moveTo(this.#homeCamera());
  }

  dispose() {
    this.#resizes.disconnect();
  }
}

/**
 * Up and Down move among the items of a picture; Left and Right are left for stepping.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!offset) return;
  const svg = /** @type {Element} */ (event.currentTarget);
  /** @type {SVGElement[]} */
  const items = [...svg.querySelectorAll("[role=treeitem]")].filter((item) => item instanceof SVGElement);
  items[items.indexOf(/** @type {SVGElement} */ (event.target)) + offset]?.focus({ preventScroll: true });
  event.preventDefault();
}

/**
 * @param {import("../../state/session.js").Session} session
 * @param {{ label: string, style: string, homeIcon: "fit" | "target", homeLabel: string, framing: Framing }} options
 * @param {unknown} picture SVG whose items have the role `treeitem`.
 */
export function viewport({ t, playback }, { label, style, homeIcon, homeLabel, framing }, picture) {
  /** @type {(event: Event) => PanZoom} */
  const panZoom = (event) => controllerNear(event, ".viewport > svg");
  return html`<div class="viewport ${playback.isRushing ? "still" : ""}">
    <svg class=${style} role="tree" aria-label=${label} @keydown=${moveFocus} ${attach(PanZoom, framing)}>
      <g class="picture">${picture}</g>
    </svg>
    <div class="viewport-buttons">
      ${iconButton("plus", t.shell.zoomIn, (event) => panZoom(event).zoomBy(ZOOM_STEP), { style: "zoom" })}
      ${iconButton("minus", t.shell.zoomOut, (event) => panZoom(event).zoomBy(1 / ZOOM_STEP), { style: "zoom" })}
      ${iconButton(homeIcon, homeLabel, (event) => panZoom(event).goHome())}
    </div>
  </div>`;
}
