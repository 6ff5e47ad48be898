// Check mode's state: the draft, the check under way, and its result.

import { detectLanguage } from "../check/source.js";
import { checkText } from "./check-text.js";

/**
 * @typedef {import("../check/source.js").Language} Language
 * @typedef {import("./check-text.js").Ending} Ending
 * @typedef {import("./check-text.js").Launcher} Launcher
 * @typedef {import("./check-text.js").Progress} Progress
 * @typedef {{ load: (key: string) => unknown, save: (key: string, value: string) => boolean,
 *   watch: (key: string, listener: () => void) => void }} Storage
 */

const DRAFT_KEY = "draft";

export class Checking {
  source = "";
  /** @type {Language | undefined} */
  language;
  isSaved = true;
  /** @type {Progress | undefined} Set while a check runs. */
  progress;
  /** @type {Ending} */
  ending = {};
  /** The text that the last check ran on. */
  checkedSource = "";

  #launchers;
  #storage;
  #changed;
  #stop = new AbortController();

  /**
   * @param {Partial<Record<Language, Launcher>>} launchers The languages that can run here.
   * @param {Storage} storage
   * @param {() => void} changed
   */
  constructor(launchers, storage, changed) {
    this.#launchers = launchers;
    this.#storage = storage;
    this.#changed = changed;
    this.#loadDraft();
    // All tabs show one draft, or a key pressed in a stale one would overwrite it.
    storage.watch(DRAFT_KEY, () => {
      this.#loadDraft();
      changed();
    });
  }

  #loadDraft() {
    const draft = this.#storage.load(DRAFT_KEY);
    if (typeof draft === "string") this.#setSource(draft);
  }

  /** @param {string} source */
  #setSource(source) {
    Object.assign(this, { source, language: detectLanguage(source) });
    if (!this.ending.result && !this.progress) this.ending = {};
  }

  /** Whether the draft is in a language that cannot run here. */
  get runsElsewhere() {
    return this.language !== undefined && !this.#launchers[this.language];
  }

  /** Whether the last check was of some other text than the draft's. */
  get isOutdated() {
    return this.source !== this.checkedSource;
  }

  /** @param {string} source */
  edit(source) {
    if (source === this.source) return;
    this.#setSource(source);
    this.isSaved = this.#storage.save(DRAFT_KEY, source);
    this.#changed();
  }

  async start() {
    if (this.progress || this.runsElsewhere) return;
    this.#stop = new AbortController();
    /** @type {Ending} Stands until the check ends, unless `startAfresh` comes first. */
    const awaited = {};
    Object.assign(this, { ending: awaited, checkedSource: this.source });
    try {
      const ending = await checkText(this.source, this.#launchers, this.#stop.signal, (progress) => {
        this.progress = progress;
        this.#changed();
      });
      if (this.ending === awaited) this.ending = ending;
    } finally {
      this.progress = undefined;
      this.#changed();
    }
  }

  stop() {
    this.#stop.abort();
  }

  /**
   * For a draft that has become another solution: what was found of the last one says nothing of it.
   * @param {Ending} [ending] What a check of this one has found already.
   */
  startAfresh(ending = {}) {
    this.stop();
    Object.assign(this, { ending, checkedSource: this.source });
    this.#changed();
  }
}
