/** The steps that the timeline shows. Whole numbers only, so it stays exact up to 2^53. */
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

  /** A new run is shown whole, and a new step is brought into view. */
  get window() {
    const { run, cursor } = this.#session.watch;
    if (this.#followed.run !== run) this.#place(0, run.log.steps);
    else if (this.#followed.step !== cursor.step) this.#reveal(cursor.step, this.#window);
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
    const { from, span } = this.window;
    return from + Math.max(0, Math.min(Math.floor(share * span), span - 1));
  }

  /** @param {number} factor Above 1 zooms in. The step `anchor` stays in its place. */
  zoom(factor, anchor = this.#session.watch.cursor.step) {
    this.#reveal(anchor, this.window);
    const { from, span } = this.#window;
    // Rounding away from the old span lets a gentle wheel move a window of a few steps.
    const round = factor > 1 ? Math.floor : Math.ceil;
    const zoomed = Math.max(1, Math.min(round(span / factor), this.#session.watch.run.log.steps));
    this.#place(anchor - Math.min(Math.floor(((anchor - from + 0.5) / span) * zoomed), zoomed - 1), zoomed);
    this.#session.changed();
  }

  /** @param {number} share Of the window's width. */
  pan(share) {
    const { from, span } = this.window;
    this.#place(Math.round(from + Math.sign(share) * Math.max(1, Math.abs(share) * span)), span);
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

  /** @type {(step: number, window: { from: number, span: number }) => void} */
  #reveal(step, { from, span }) {
    if (step < from || step >= from + span) this.#place(step - Math.floor(span / 2), span);
  }

  /** @type {(from: number, span: number) => void} */
  #place(from, span) {
    this.#window = { from: Math.max(0, Math.min(from, this.#session.watch.run.log.steps - span)), span };
  }
}
