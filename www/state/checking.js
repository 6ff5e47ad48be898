// Check mode's state: the check of the open solution, and its result.

import { detectLanguage } from "../check/source.js";
import { checkText, launcherOf } from "./check-text.js";
import { MyCode } from "./my-code.js";
import { Solutions } from "./solutions.js";

/**
 * @typedef {import("../check/source.js").Language} Language
 * @typedef {import("./check-text.js").Ending} Ending
 * @typedef {import("./check-text.js").Progress} Progress
 */

export class Checking {
  /** @type {Progress | undefined} Set while a check runs. */
  progress;
  /** @type {Ending} */
  ending = {};
  /** The text that the last check ran on. */
  checkedSource = "";
  /** @type {{ expected: number, got?: number | string } | undefined} How the tree that failed last time went. */
  retried;

  /** @type {{ source: string, language?: Language, openings: number }} The open solution, as last seen. */
  #seen = { source: "", openings: -1 };
  #session;
  #stop = new AbortController();

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    session.subscribe(() => this.#follow());
    this.#follow();
  }

  #follow() {
    const { text: source, openings } = this.#session.part(Solutions);
    const isAnother = openings !== this.#seen.openings;
    if (source === this.#seen.source && !isAnother) return;
    this.#seen = { source, language: detectLanguage(source), openings };
    if (isAnother) this.startAfresh();
    else if (!this.ending.result && !this.progress) this.ending = {};
  }

  get source() {
    return this.#seen.source;
  }

  get language() {
    return this.#seen.language;
  }

  /** Whether the solution is in a language that cannot run here. */
  get runsElsewhere() {
    return this.language !== undefined && !launcherOf(this.language);
  }

  /** Whether the last check was of some other text than the solution's. */
  get isOutdated() {
    return this.source !== this.checkedSource;
  }

  /** The tree on which the last check found a fault, if the code has changed since. */
  get suspect() {
    const { verdict, cause, info, edges, expected } = this.ending.result ?? {};
    const isFault = verdict !== "slow" || cause === "endless";
    return this.isOutdated && isFault && info && edges && expected ? { info, edges, expected } : undefined;
  }

  async start() {
    if (this.progress || this.runsElsewhere) return;
    const session = this.#session;
    const tree = this.suspect;
    this.#stop = new AbortController();
    /** @type {Ending} Stands until the check ends, unless `startAfresh` comes first. */
    const awaited = {};
    Object.assign(this, { ending: awaited, checkedSource: this.source, retried: undefined });
    /** @type {import("../check/check.js").Options} */
    const options = {
      retry: tree && {
        tree,
        report: ({ got }) => {
          if (this.ending === awaited) this.retried = { expected: tree.expected, got };
          session.changed();
        },
      },
      keep: (findings) => session.part(MyCode).keep(findings),
    };
    /** @param {Progress} progress */
    const show = (progress) => {
      this.progress = progress;
      session.changed();
    };
    try {
      const ending = await checkText(this.source, this.#stop.signal, show, options);
      if (this.ending === awaited) this.ending = ending;
    } finally {
      this.progress = undefined;
      session.changed();
    }
  }

  stop() {
    this.#stop.abort();
  }

  /**
   * Another solution has been opened: what was found of the last one says nothing of it.
   * @param {Ending} [ending] What a check of this one has found already.
   */
  startAfresh(ending = {}) {
    this.stop();
    Object.assign(this, { ending, checkedSource: this.source, retried: undefined });
    this.#session.changed();
  }
}
