// Many solution files, checked one after another.
import { readSolutionFile } from "../check/source.js";
import { checkText } from "./check-text.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} [source] The code that was checked, as the editor would hold it.
 * @property {import("./check-text.js").Progress} [progress]
 * @property {import("./check-text.js").Ending} [ending]
 */

export class Batch {
  /** @type {Row[]} */
  rows = [];
  #session;
  #stop = new AbortController();

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get isRunning() {
    return this.rows.some(({ ending }) => !ending);
  }

  /** @param {File[]} files */
  async start(files) {
    this.stop();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const rows = sorted.map(({ name }) => /** @type {Row} */ ({ name }));
    this.rows = rows;
    this.#session.changed();
    for (const [index, row] of rows.entries()) {
      row.ending = signal.aborted ? { stopped: true } : await this.#check(sorted[index], row, signal);
      row.progress = undefined;
      this.#session.changed();
    }
  }

  /** @type {(file: File, row: Row, signal: AbortSignal) => Promise<NonNullable<Row["ending"]>>} */
  #check = (file, row, signal) =>
    readSolutionFile(file).then(
      ({ source }) => {
        row.source = source;
        return checkText(source, signal, (progress) => {
          row.progress = progress;
          this.#session.changed();
        });
      },
      (error) => ({ error }),
    );

  stop() {
    this.#stop.abort();
  }

  close() {
    this.stop();
    this.rows = [];
    this.#session.changed();
  }
}
