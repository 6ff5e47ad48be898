// A strategy's listing, with its marked rows, frames and variables at any cursor.
import { LANGUAGES } from "../core/languages.js";
import { listingOf, placeOf, statementRows } from "../core/program.js";

/** @import { Cursor, Program, Source } from "./run.js" */

/** @type {() => Record<string, string>} Only the bundler has `glob`, and Node's tests never ask. */
const files = () => import.meta.glob("../listings/*", { query: "?raw", import: "default", eager: true });

/** @type {Map<string, Source & { rowsOf: number[][] }>} `rowsOf` is by a statement's position. */
const sources = new Map();

/** Numbers come first and share a row. The tree's table never changes during the search, and comes last. */
const rank = (/** @type {{ kind: string }} */ { kind }) => (kind === "number" ? 0 : kind === "table" ? 2 : 1);

/** @implements {Program} */
export class StrategyProgram {
  /** @type {{ key: string, place: import("../core/program.js").Place } | undefined} Each panel asks for it. */
  #latest;
  #run;
  #listing;

  /** @param {import("./strategy-run.js").StrategyRun} run */
  constructor(run) {
    this.#run = run;
    this.#listing = listingOf(run.strategy);
    this.language = this.#listing.language;
  }

  source(language = this.language) {
    const file = `../listings/${this.#run.strategy}.${LANGUAGES[language].extension}`;
    const text = files()[file];
    const source = sources.get(file) ?? { language, text, rowsOf: statementRows(text) };
    sources.set(file, source);
    return source;
  }

  /** @param {Cursor} cursor */
  lineAt(cursor) {
    const key = `${[cursor.step, cursor.line, cursor.frame]}`;
    if (this.#latest?.key !== key) this.#latest = { key, place: placeOf(this.#run.log, cursor) };
    return this.#latest.place;
  }

  /** @param {number} step */
  lineCount(step) {
    return this.#latest?.key.startsWith(`${step},`) ? this.#latest.place.lines : this.lineAt({ step }).lines;
  }

  /** @type {(id: string, step: number) => Cursor | undefined} Where a statement first runs, in a step or the next. */
  find(id, step) {
    return [step, step + 1]
      .flatMap((step) => Array.from({ length: this.lineCount(step) }, (_, line) => ({ step, line })))
      .find((cursor) => this.lineAt(cursor).id === id);
  }

  /** @type {Program["marks"]} */
  marks(cursor, { language }) {
    const { rowsOf } = this.source(language);
    const { position, ran, header } = this.lineAt(cursor);
    return { current: rowsOf[position], ran: ran.flatMap((at) => rowsOf[at]), header: rowsOf[header][0] };
  }

  /** @type {Program["frames"]} */
  frames(cursor) {
    return [{ name: "solution" }, ...this.lineAt(cursor).path.map((node) => ({ name: "dfs", node }))];
  }

  /** @type {Program["variables"]} */
  variables(cursor) {
    const all = this.lineAt(cursor).variables.toSorted((a, b) => rank(a) - rank(b));
    return { own: all.filter(({ isShared }) => !isShared), shared: all.filter(({ isShared }) => isShared) };
  }

  /** @type {Program["explain"]} A whole step is told by the narration, so this says what the strategy is about. */
  explain({ step, line }, t) {
    if (line === undefined) return t.strategies[this.#run.strategy].idea;
    const { id, variables, outcome } = this.lineAt({ step, line });
    const values = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
    return t.code.says[id](values, outcome, this.#listing.best);
  }

  /** @type {Program["warning"]} */
  warning({ language }, t) {
    const { maskBits } = LANGUAGES[language];
    const overflows = this.#listing.usesMask && this.#run.tree.info.length > maskBits;
    return overflows ? t.code.narrowMask(maskBits) : undefined;
  }
}
