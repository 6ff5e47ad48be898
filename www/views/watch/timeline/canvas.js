// The timeline's canvas: which steps it shows, when Rust repaints it, and the pointer's gestures.
import { paintTimeline } from "../../../core/timeline.js";
import { clampWindow, revealStep, stepAtShare, zoomWindow } from "../../../state/step-window.js";

/** @typedef {import("../../../state/session.js").Session} Session */

const WHEEL_PIXELS_PER_DOUBLING = 120;
const PLAYHEAD_REACH = 8;

/** What the template around the canvas reads, and the buttons and keys change. */
export const view = {
  /** @type {unknown} */
  log: undefined,
  step: 0,
  window: { from: 0, span: 1 },
  rows: { folded: 0, top: 0, rowHeight: 1 },
  /** @type {{ share: number, y: number } | undefined} */
  pointer: undefined,
};

/**
 * A new log is shown whole, and a new step is brought into view.
 * @param {Session} session
 */
export function followSession({ log, step }) {
  if (view.log !== log) view.window = { from: 0, span: log.steps };
  else if (view.step !== step) view.window = revealStep(view.window, step, log.steps);
  Object.assign(view, { log, step });
}

/**
 * @param {Session} session
 * @param {number} factor
 * @param {number} [anchor] A step; the current one by default.
 */
export function zoomTimeline(session, factor, anchor = session.step) {
  followSession(session);
  const { steps } = session.log;
  view.window = zoomWindow(revealStep(view.window, anchor, steps), factor, anchor, steps);
  session.changed();
}

function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const names = ["bar-first", "bar-repeat", "bar-pruned", "best", "text"];
  const [first, repeat, pruned, best, label] = names.map((name) => style.getPropertyValue(`--${name}`));
  return { first, repeat, pruned, best, label };
}

export class TimelineCanvas {
  #size = { width: 0, height: 0 };
  /** @type {unknown[]} What the picture on the canvas depends on. */
  #painted = [];
  /** @type {Session | undefined} */
  #session;
  #theme = matchMedia("(prefers-color-scheme: dark)");
  /** @type {ReturnType<typeof readPalette> | undefined} */
  #palette;
  #repaint = () => this.#session?.changed();
  #onTheme = () => {
    this.#palette = undefined;
    this.#painted = [];
    this.#repaint();
  };
  #canvas;
  #resizes;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
      this.#repaint();
    });
    this.#resizes.observe(canvas);
    this.#theme.addEventListener("change", this.#onTheme);
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button === 0) canvas.setPointerCapture(event.pointerId);
      this.#onPoint(event);
    });
    canvas.addEventListener("pointermove", (event) => this.#onPoint(event));
    // A quick scrub is no fling, which would swallow the next tap.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("lostpointercapture", () => this.#session?.update({ scrubbing: false }));
    canvas.addEventListener("pointerleave", () => {
      view.pointer = undefined;
      this.#repaint();
    });
  }

  /** @param {PointerEvent} event */
  #onPoint(event) {
    const session = this.#session;
    if (!session) return;
    followSession(session);
    view.pointer = { share: Math.max(0, Math.min(event.offsetX / this.#size.width, 1)), y: event.offsetY };
    session.scrubbing = this.#canvas.hasPointerCapture(event.pointerId);
    if (session.scrubbing) session.seek(stepAtShare(view.window, view.pointer.share));
    else session.changed();
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    const session = this.#session;
    if (!session) return;
    event.preventDefault();
    followSession(session);
    const { from, span } = view.window;
    const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
    if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
      const shift = Math.sign(sideways) * Math.max(1, (Math.abs(sideways) / this.#size.width) * span);
      view.window = clampWindow(from + shift, span, session.log.steps);
      session.changed();
    } else {
      // A pixel may hold millions of steps, so a pointer on the playhead means the current one.
      const playhead = ((session.step - from + 0.5) / span) * this.#size.width;
      const isOnPlayhead = Math.abs(event.offsetX - playhead) <= PLAYHEAD_REACH;
      const anchor = isOnPlayhead ? session.step : stepAtShare(view.window, event.offsetX / this.#size.width);
      zoomTimeline(session, 2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), anchor);
    }
  }

  /** @param {Session} session */
  update(session) {
    this.#session = session;
    followSession(session);
    const { width, height } = this.#size;
    const { from, span } = view.window;
    const wanted = [session.log, from, span, width, height, devicePixelRatio];
    const context = this.#canvas.getContext("2d");
    if (!context || width === 0 || wanted.every((value, index) => value === this.#painted[index])) return;
    this.#painted = wanted;

    const [pixelsWide, pixelsHigh] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    // Setting either one makes a new bitmap, even at the same size.
    if (this.#canvas.width !== pixelsWide) this.#canvas.width = pixelsWide;
    if (this.#canvas.height !== pixelsHigh) this.#canvas.height = pixelsHigh;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const { folded } = view.rows;
    this.#palette ??= readPalette();
    view.rows = paintTimeline(session.log, context, this.#palette, { from, span, width, height });
    // The legend was drawn with the old count.
    if (view.rows.folded !== folded) session.changed();
  }

  dispose() {
    this.#resizes.disconnect();
    this.#theme.removeEventListener("change", this.#onTheme);
    view.pointer = undefined;
    this.#session?.update({ scrubbing: false });
  }
}
