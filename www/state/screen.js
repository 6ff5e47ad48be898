/** @import { Session } from "./session.js" */

/** In the header's order. */
export const MODES = /** @type {const} */ (["watch", "play", "compare", "check"]);

/** The modes that Present can show. */
const PRESENTED = ["watch", "play"];

/**
 * @typedef {typeof MODES[number]} Mode
 * @typedef {"tree" | "search" | "code"} Tab
 * @typedef {(session: Session) => { title: string, body: unknown }} Dialog Asked at every render.
 * @typedef {{ text: string, action?: { label: string, run: () => void } }} Notice
 */

/** What the window is given over to. */
export class Screen {
  /** @type {Mode} */
  mode = "watch";
  /** Whether it is too small for all of Watch, so that the panels become tabs. */
  compact = false;
  /** @type {Tab} */
  tab = "tree";
  presenting = false;
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {Notice | undefined} */
  notice;
  /** Whether this is a first visit, which came with no link to something in particular. */
  #isNew = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether the way in is on show. */
  get welcomes() {
    const { tour, watch } = this.#session;
    return this.#isNew && this.mode === "watch" && !tour.isUnderWay && watch.run.strategy !== undefined;
  }

  /** Whether a newcomer has yet to make a move, so that the debugger's extras keep quiet. */
  get isUntouched() {
    const { watch, playback } = this.#session;
    return this.welcomes && watch.cursor.step === 0 && watch.cursor.line === undefined && !playback.playing;
  }

  /** Welcomes a visitor who has not been here before. */
  offerWelcome() {
    const { store, trees } = this.#session;
    this.#isNew = store.load("welcomed") !== true && trees.saved.all.length === 0;
    this.#session.changed();
  }

  endWelcome() {
    this.#session.store.save("welcomed", true);
    this.offerWelcome();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === this.mode) return;
    this.mode = mode;
    this.presenting &&= PRESENTED.includes(mode);
    this.notice = undefined;
    this.#session.watch.useTool("search");
  }

  /** @param {boolean} compact */
  setCompact(compact) {
    this.compact = compact;
    this.#session.changed();
  }

  /** @param {Tab} tab */
  showTab(tab) {
    this.tab = tab;
    this.#session.changed();
  }

  /** @param {boolean} presenting */
  present(presenting) {
    const { watch } = this.#session;
    if (!PRESENTED.includes(this.mode)) this.setMode("watch");
    if (watch.tool.kind !== "route") watch.useTool("search");
    this.presenting = presenting;
    this.#session.changed();
  }

  /** @param {Dialog | undefined} dialog */
  showDialog(dialog) {
    if (dialog) this.#session.playback.pause();
    this.dialog = dialog;
    this.#session.watch.preview(undefined);
    this.#session.changed();
  }

  /** @param {Notice | undefined} notice */
  showNotice(notice) {
    this.notice = notice;
    this.#session.changed();
  }
}
