// Panning and zooming of an SVG picture, for the pasture and the search tree alike.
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
 * @property {(size: { width: number, height: number }) => Camera} home The camera until the user takes over.
 * @property {Point & { id: unknown }} [target] After that, kept in sight whenever its `id` changes.
 * @property {(zoom: number, isHome: boolean) => void} onCamera Lets the picture draw only what can be seen.
 * @property {number} [longestGlide] For a picture that is drawn only so far around `home`. A longer move there is a cut.
 * @property {string} [undraggable] A selector for the parts that a drag does not pan from.
 */

const ZOOM_STEP = 1.5;
/** @type {[number, number]} */
export const ZOOM_RANGE = [0.02, 4];
const MARGIN = 24;

class PanZoom {
  #size = { width: 0, height: 0 };
  /** @type {Camera} */
  #camera = { x: 0, y: 0, k: 1 };
  #isHome = true;
  /** @type {Framing | undefined} */
  #framing;
  /** @type {((camera: Camera) => void) | undefined} */
  #tellGestures;
  #picture;
  #resizes;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#picture = /** @type {SVGGElement} */ (svg.querySelector(".picture"));
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      this.#picture.style.transform = "";
      this.#moveTo(this.#isHome ? this.#homeCamera() : this.#camera);
    });
    this.#resizes.observe(svg);
    svg.addEventListener("focusin", ({ target }) => this.#revealElement(/** @type {Element} */ (target)));
    // Without gestures, the buttons still zoom.
    svg.addEventListener("pointerenter", () => this.#fetchGestures(svg).catch(console.warn), { once: true });
  }

  /** @param {SVGSVGElement} svg A gesture that begins on it in the meantime is begun again. */
  async #fetchGestures(svg) {
    /** @type {Event | undefined} */
    let latest;
    const waiting = new AbortController();
    for (const type of ["wheel", "mousedown", "touchstart", "mouseup", "touchend", "mouseleave"]) {
      svg.addEventListener(type, (event) => (latest = event), { signal: waiting.signal, passive: true });
    }
    const { listenForGestures } = await import("./gestures.js").finally(() => waiting.abort());
    this.#tellGestures = listenForGestures(svg, {
      size: () => [this.#size.width, this.#size.height],
      isDraggable: (part) => !(this.#framing?.undraggable && part.closest(this.#framing.undraggable)),
      move: (camera) => {
        this.#isHome = false;
        this.#moveTo(camera, true);
      },
    });
    this.#tellGestures(this.#camera);
    if (latest && /wheel|down|start/.test(latest.type)) latest.target?.dispatchEvent(latest);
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
    return this.#framing?.home(this.#size) ?? this.#camera;
  }

  /** @param {Camera} camera */
  #moveTo({ x, y, k }, isGesture = false) {
    const { style, classList } = this.#picture;
    const isThere = x === this.#camera.x && y === this.#camera.y && k === this.#camera.k;
    if (this.#size.width === 0) return;
    this.#framing?.onCamera(k, this.#isHome);
    if (isThere && style.transform) return;
    const distance = Math.max(Math.abs(x - this.#camera.x), Math.abs(y - this.#camera.y)) / k;
    const isCut = this.#isHome && distance > (this.#framing?.longestGlide ?? Infinity);
    this.#camera = { x, y, k };
    if (!isGesture) this.#tellGestures?.(this.#camera);
    classList.toggle("glides", !isGesture && !isCut && style.transform !== "");
    // In coarse steps, since each change of it restyles the whole picture.
    style.setProperty("--zoom", String(Math.min(2 ** (Math.floor(Math.log2(k) * 3) / 3), 2)));
    style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  }

  /** @type {(point: Point, k: number) => void} */
  #centre({ x, y }, k) {
    this.#moveTo({ x: this.#size.width / 2 - x * k, y: this.#size.height / 2 - y * k, k });
  }

  /** @param {Point} point */
  #reveal(point) {
    const { x, y, k } = this.#camera;
    const isWithin = (/** @type {number} */ at, /** @type {number} */ room) =>
      at > MARGIN && at < room - MARGIN;
    if (!isWithin(point.x * k + x, this.#size.width) || !isWithin(point.y * k + y, this.#size.height))
      this.#centre(point, k);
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
    const { x, y, k } = this.#camera;
    const middle = { x: (this.#size.width / 2 - x) / k, y: (this.#size.height / 2 - y) / k };
    this.#centre(middle, Math.max(ZOOM_RANGE[0], Math.min(k * factor, ZOOM_RANGE[1])));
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
