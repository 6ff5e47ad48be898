import { clampWindow, revealStep, stepAtShare, zoomWindow } from "./step-window.js";

/** What the timeline shows: a new run whole, and a new step in view. */
export class TimelineWindow {
  /** How the painter laid out the rows. */
  rows = { folded: 0, top: 0, rowHeight: 1 };
  /** @type {{ share: number, y: number } | undefined} */
  pointer;
  #window = { from: 0, span: 1 };
  /** @type {{ run?: unknown, step: number }} What `#window` was last fitted to. */
  #followed = { step: 0 };
  #announced = 0;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get #steps() {
    return this.#session.watch.run.log.steps;
  }

  get window() {
    const { run, cursor } = this.#session.watch;
    if (this.#followed.run !== run) this.#window = { from: 0, span: this.#steps };
    else if (this.#followed.step !== cursor.step)
      this.#window = revealStep(this.#window, cursor.step, this.#steps);
    this.#followed = { run, step: cursor.step };
    return this.#window;
  }

  /** It stands still during playback, or a screen reader would read out every step. */
  get announcedStep() {
    if (!this.#session.playback.playing) this.#announced = this.#session.watch.cursor.step;
    return this.#announced;
  }

  /** @param {number} share From 0 at the left edge to 1 at the right. */
  stepAt(share) {
    return stepAtShare(this.window, share);
  }

  /** @param {number} factor Above 1 zooms in. */
  zoom(factor, anchor = this.#session.watch.cursor.step) {
    this.#window = zoomWindow(revealStep(this.window, anchor, this.#steps), factor, anchor, this.#steps);
    this.#session.changed();
  }

  /** @param {number} share Of the window's width. */
  pan(share) {
    const { from, span } = this.window;
    this.#window = clampWindow(
      from + Math.sign(share) * Math.max(1, Math.abs(share) * span),
      span,
      this.#steps,
    );
    this.#session.changed();
  }

  /** @param {TimelineWindow["pointer"]} pointer */
  point(pointer) {
    this.pointer = pointer;
    this.#session.changed();
  }

  /** @param {TimelineWindow["rows"]} rows */
  painted(rows) {
    // The legend was drawn with the old count.
    if (rows.folded !== this.rows.folded) this.#session.changed();
    this.rows = rows;
  }
}
