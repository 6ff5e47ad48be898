// Where each statement of an outline is in a listing's text.
// The four listings of a strategy have the same statements in the same order, so counting is enough.

/** Lines that do nothing: blanks, braces, `else` alone, imports, and names declared without a value. */
const NO_STATEMENT =
  /^(}?|else:|} else {|(import|#include|using|class|nonlocal) .*|(?!return|else)[\w<>[\]]+ \w+;)$/;

/** Lines that Java and C++ need to finish what Python says in the line before. */
const SEQUEL = /^(this\.|::|Arrays\.setAll|int parent = )/;

const IF_WITH_BODY = /^if .*;$/;
const DFS_HEADER = /^(def|void|function) dfs\(/;

/** @param {string} text */
const indentOf = (text) => text.search(/\S/);

/** @param {string} text */
const hasOpenParenthesis = (text) => text.split("(").length > text.split(")").length;

/**
 * @param {string} source
 * @returns {number[][]} The lines, from 0, of each statement: those of `solution`, then those of `dfs`.
 */
export function statementLines(source) {
  /** @type {number[][]} */
  const solution = [];
  /** @type {number[][]} */
  const dfs = [];
  const rows = source.split(/\r?\n/);
  let dfsIndent = Infinity;

  for (let row = 0; row < rows.length; row++) {
    let text = rows[row].trim();
    if (NO_STATEMENT.test(text)) continue;
    const indent = indentOf(rows[row]);
    if (indent <= dfsIndent) dfsIndent = DFS_HEADER.test(text) ? indent : Infinity;
    const statements = dfsIndent === Infinity ? solution : dfs;

    const lines = [row];
    while (hasOpenParenthesis(text)) {
      text += rows[++row];
      lines.push(row);
    }
    if (SEQUEL.test(text)) statements.at(-1)?.push(...lines);
    else statements.push(lines);
    if (IF_WITH_BODY.test(text)) statements.push([row]);
  }
  return [...solution, ...dfs];
}
