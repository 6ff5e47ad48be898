// A strategy's listing, with its marked rows, frames and variables at any cursor.
import { LANGUAGES } from "../core/languages.js";
import { OUTLINES } from "../program/outlines.js";
import { Replay } from "../program/replay.js";
import { statementLines } from "../program/rows.js";

/** @import { Cursor, Program, Source, Variable } from "./run.js" */

/** @type {() => Record<string, string>} Only the bundler has `glob`, and Node's tests never ask. */
const files = () => import.meta.glob("../listings/*", { query: "?raw", import: "default", eager: true });

/** @type {Map<string, Source & { rowsOf: number[][] }>} `rowsOf` is by a statement's position. */
const sources = new Map();

/** Numbers come first and share a row. The tree's table never changes during the search, and comes last. */
const rank = (/** @type {Variable} */ { kind }) => (kind === "number" ? 0 : kind === "table" ? 2 : 1);

/** @implements {Program} */
export class StrategyProgram {
  #tree;
  #strategy;
  #outline;
  #replay;

  /** @param {ConstructorParameters<typeof Replay>} recorded */
  constructor(...recorded) {
    [this.#tree, this.#strategy] = recorded;
    this.#outline = OUTLINES[this.#strategy];
    this.#replay = new Replay(...recorded);
    this.language = this.#outline.language;
  }

  source(language = this.language) {
    const file = `../listings/${this.#strategy}.${LANGUAGES[language].extension}`;
    const text = files()[file];
    const source = sources.get(file) ?? { language, text, rowsOf: statementLines(text) };
    sources.set(file, source);
    return source;
  }

  /** @param {number} step */
  lineCount(step) {
    return this.#replay.at(step).lines.length;
  }

  /**
   * The line that the program stands at, the ones that led to it, and that of the cursor's frame.
   * @param {Cursor} cursor
   */
  lineAt({ step, line: index = this.lineCount(step) - 1, frame }) {
    const { before, lines } = this.#replay.at(step);
    const line = lines[index];
    return {
      line,
      before,
      earlier: lines.slice(0, index),
      shown: this.#replay.frame(line, frame ?? line.path.length),
      isLast: index === lines.length - 1,
      isCounted: this.#outline.isCounted?.(line) ?? true,
    };
  }

  /**
   * Where a statement first runs, in a step or the one after it.
   * @type {(id: string, step: number) => Cursor | undefined}
   */
  find(id, step) {
    return [step, step + 1]
      .map((step) => ({ step, line: this.#replay.at(step).lines.findIndex((line) => line.id === id) }))
      .find(({ line }) => line >= 0);
  }

  /** @type {Program["marks"]} */
  marks(cursor, { language }) {
    const { rowsOf } = this.source(language);
    const { line, earlier, shown } = this.lineAt(cursor);
    return {
      current: rowsOf[shown.position],
      ran: shown === line ? earlier.flatMap(({ position }) => rowsOf[position]) : [],
      header: rowsOf[this.#replay.headerOf(shown)][0],
    };
  }

  /** @type {Program["frames"]} */
  frames({ step, line }) {
    return [
      { name: "solution" },
      ...this.lineAt({ step, line }).line.path.map((node) => ({ name: "dfs", node })),
    ];
  }

  /**
   * Changes are marked against the line before, or the step before if the whole step is shown. A new
   * call's own variables are set against its caller's, which shows what it was handed.
   * @type {Program["variables"]}
   */
  variables(cursor) {
    const { line, before, earlier, shown } = this.lineAt(cursor);
    const lineBefore = earlier.at(-1) ?? before;
    const isWhole = cursor.line === undefined;
    // There is no step before the first, and marking everything would say nothing.
    const isFirst = isWhole && cursor.step === 0;
    const sharedBefore = isFirst ? shown : isWhole ? before : lineBefore;
    const isNewCall = line.path.length > lineBefore.path.length;
    const ownBefore = isFirst || shown !== line ? shown : isNewCall ? lineBefore : sharedBefore;

    /** @type {(isShared: boolean, against: typeof line) => Variable[]} */
    const scope = (isShared, against) =>
      Object.entries(shown.variables)
        .filter(([name]) => this.#replay.isShared(name) === isShared)
        .map(([name, value]) => ({
          name,
          kind: this.#kindOf(name, value),
          value,
          before: against.variables[name],
        }))
        .sort((a, b) => rank(a) - rank(b));
    return { own: scope(false, ownBefore), shared: scope(true, sharedBefore) };
  }

  /** @type {(name: string, value: unknown) => Variable["kind"]} */
  #kindOf(name, value) {
    if (name === this.#outline.table) return "table";
    if (Array.isArray(value)) return typeof value[0] === "boolean" ? "flags" : "nodes";
    return typeof value === "number" ? "number" : typeof value === "bigint" ? "mask" : "masks";
  }

  /**
   * While whole steps are shown, the narration tells what happens, and this says what the strategy is about.
   * @type {Program["explain"]}
   */
  explain(cursor, t) {
    if (cursor.line === undefined) return t.strategies[this.#strategy].idea;
    const { id, variables, outcome } = this.lineAt(cursor).line;
    return t.code.says[id](variables, outcome, this.#outline.best);
  }

  /** @type {Program["warning"]} */
  warning({ language }, t) {
    const { maskBits } = LANGUAGES[language];
    return this.#outline.usesMask && this.#tree.info.length > maskBits
      ? t.code.narrowMask(maskBits)
      : undefined;
  }
}
