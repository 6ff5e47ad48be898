// Check mode's state: the draft, the check under way, and its result.

import { checkSolution } from "../check/check.js";
import { failedLaunch } from "../check/runner.js";
import { cleanSource, detectLanguage } from "../check/source.js";
import { coreError, isCoreError } from "../core/errors.js";

/**
 * @typedef {import("../check/source.js").Language} Language
 * @typedef {import("../check/runner.js").Launch} Launch
 * @typedef {(source: string, onDownload: (fraction: number) => void) => Launch | Promise<Launch>} Launcher
 * @typedef {{ load: (key: string) => unknown, save: (key: string, value: string) => boolean,
 *   watch: (key: string, listener: () => void) => void }} Storage
 * @typedef {object} Progress
 * @property {import("../check/trials.js").Progress["phase"] | "download" | "start"} phase
 * @property {number} [fraction] Unset when there is no telling.
 * @property {number} [tried]
 */

const DRAFT_KEY = "draft";
/** Cases finish far more often than a count can be read. */
const PROGRESS_EVERY_MS = 100;

export class Checking {
  source = "";
  /** @type {Language | undefined} */
  language;
  isSaved = true;
  /** @type {Progress | undefined} Set while a check runs. */
  progress;
  /** @type {{ result?: import("../check/result.js").Result, error?: import("../core/errors.js").CoreError, stopped?: boolean }} */
  ending = {};
  /** The text that the last check ran on. */
  checkedSource = "";

  #launchers;
  #storage;
  #changed;
  #stop = new AbortController();
  #shownAt = 0;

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
    if (!this.ending.result) this.ending = {};
  }

  /** Whether the draft is in a language that cannot run here. */
  get runsElsewhere() {
    return this.language !== undefined && !this.#launchers[this.language];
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
    const { signal } = this.#stop;
    Object.assign(this, { ending: {}, checkedSource: this.source });
    this.#show({ phase: "start" });
    try {
      const result = await checkSolution(await this.#launch(), {
        signal,
        onProgress: ({ phase, tried, total }) =>
          this.#show({ phase, tried, fraction: phase === "search" ? tried / total : undefined }),
      });
      this.ending = { result };
    } catch (error) {
      if (signal.aborted) this.ending = { stopped: true };
      else if (isCoreError(error)) this.ending = { error };
      else throw error;
    } finally {
      this.progress = undefined;
      this.#changed();
    }
  }

  stop() {
    this.#stop.abort();
  }

  #launch() {
    const source = cleanSource(this.source);
    if (!source.trim()) throw coreError("EMPTY", "there is no code to check");
    const launcher = this.language && this.#launchers[this.language];
    if (!launcher) return failedLaunch({ cause: "no-solution" });
    return launcher(source, (fraction) =>
      this.#show(fraction < 1 ? { phase: "download", fraction } : { phase: "start" }),
    );
  }

  /** @param {Progress} progress */
  #show(progress) {
    const isDue =
      progress.phase !== this.progress?.phase || performance.now() > this.#shownAt + PROGRESS_EVERY_MS;
    this.progress = progress;
    if (!isDue) return;
    this.#shownAt = performance.now();
    this.#changed();
  }
}
