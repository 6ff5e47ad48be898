// The timeline's canvas: when Rust repaints it, and the pointer's gestures.
import { paintTimeline } from "../../../core/timeline.js";
import { TimelineWindow } from "../../../state/timeline-window.js";

/** @typedef {import("../../../state/session.js").Session} Session */

const WHEEL_PIXELS_PER_DOUBLING = 120;
const PLAYHEAD_REACH = 8;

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
  #onTheme = () => {
    this.#palette = undefined;
    this.#painted = [];
    this.#session?.changed();
  };
  #canvas;
  #resizes;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
      this.#session?.changed();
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
    canvas.addEventListener("lostpointercapture", () => this.#session?.playback.scrub(false));
    canvas.addEventListener("pointerleave", () => this.#session?.part(TimelineWindow).point(undefined));
  }

  /** @param {PointerEvent} event */
  #onPoint(event) {
    const session = this.#session;
    if (!session) return;
    const view = session.part(TimelineWindow);
    const share = Math.max(0, Math.min(event.offsetX / this.#size.width, 1));
    view.point({ share, y: event.offsetY });
    session.playback.scrub(this.#canvas.hasPointerCapture(event.pointerId));
    if (session.playback.scrubbing) session.watch.seek(view.stepAt(share));
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    const session = this.#session;
    if (!session) return;
    event.preventDefault();
    const view = session.part(TimelineWindow);
    const { from, span } = view.window;
    const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
    if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
      view.pan(sideways / this.#size.width);
    } else {
      // A pixel may hold millions of steps, so a pointer on the playhead means the current one.
      const playhead = ((session.watch.cursor.step - from + 0.5) / span) * this.#size.width;
      const isOnPlayhead = Math.abs(event.offsetX - playhead) <= PLAYHEAD_REACH;
      const anchor = isOnPlayhead ? session.watch.cursor.step : view.stepAt(event.offsetX / this.#size.width);
      view.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), anchor);
    }
  }

  /** @param {Session} session */
  update(session) {
    this.#session = session;
    const view = session.part(TimelineWindow);
    const { width, height } = this.#size;
    const { from, span } = view.window;
    const wanted = [session.watch.run, from, span, width, height, devicePixelRatio];
    const context = this.#canvas.getContext("2d");
    if (!context || width === 0 || wanted.every((value, index) => value === this.#painted[index])) return;
    this.#painted = wanted;

    const [pixelsWide, pixelsHigh] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    // Setting either one makes a new bitmap, even at the same size.
    if (this.#canvas.width !== pixelsWide) this.#canvas.width = pixelsWide;
    if (this.#canvas.height !== pixelsHigh) this.#canvas.height = pixelsHigh;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#palette ??= readPalette();
    const bars = session.watch.run.bars(from, span, width);
    if (bars) view.painted(paintTimeline(bars, context, this.#palette, this.#size));
    else context.clearRect(0, 0, width, height);
  }

  dispose() {
    this.#resizes.disconnect();
    this.#theme.removeEventListener("change", this.#onTheme);
    this.#session?.part(TimelineWindow).point(undefined);
    this.#session?.playback.scrub(false);
  }
}
