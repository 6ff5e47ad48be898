import { LANGUAGES, statementLines } from "../../../program/languages.js";
import { OUTLINES } from "../../../program/outlines.js";

/** @import { Language } from "../../../program/languages.js" */
/** @import { Session } from "../../../state/session.js" */

/** @type {Record<string, string>} */
const FILES = import.meta.glob("../../../listings/*", { query: "?raw", import: "default", eager: true });

/**
 * @typedef {object} Source
 * @property {Language} language
 * @property {string} text
 * @property {unknown[]} rows Plain text, until the colours arrive.
 * @property {number[]} indents By row.
 * @property {number[][]} rowsOf By a statement's position.
 */

/** @type {Map<string, Source>} */
const sources = new Map();

/**
 * @param {string} text
 * @param {Language} language
 * @param {Session} session
 * @returns {Source}
 */
function prepare(text, language, session) {
  const rows = text.trimEnd().split(/\r?\n/);
  const indents = rows.map((row) => Math.max(0, row.search(/\S/)));
  /** @type {Source} */
  const source = { language, text, rows, indents, rowsOf: statementLines(text) };
  import("./highlight.js")
    .then(async ({ highlight }) => {
      source.rows = await highlight(rows, language);
      session.changed();
    })
    // The listing reads well enough without its colours.
    .catch(console.warn);
  return source;
}

/**
 * The listing on show.
 * @param {Session} session
 */
export function sourceOf(session) {
  const language = session.code ?? OUTLINES[session.strategy].language;
  const file = `../../../listings/${session.strategy}.${LANGUAGES[language].extension}`;
  const source = sources.get(file) ?? prepare(FILES[file], language, session);
  sources.set(file, source);
  return source;
}
