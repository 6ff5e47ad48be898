// C++ as tokens, once the preprocessor has run. Whatever is done to them, each keeps its line.

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {number} line
 * @property {number} offset In bytes, as Clang counts.
 */

export const SOURCE_FILE = "/solution.cpp";

const TOKEN = new RegExp(
  [
    /(?:u8|[uUL])?R"([^(\s]*)\([\s\S]*?\)\1"\w*/,
    /(?:u8|[uUL])?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')\w*/,
    /\.?\d(?:[eEpP][+-]|'?[\w.])*/,
    /[\p{ID_Continue}$]+/u,
    /<=>|->\*?|\.\.\.|\.\*|::|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%^&|<>=!])=?|\S/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** @param {string} source */
export function tokenize(source) {
  const encoder = new TextEncoder();
  let [line, offset, reached] = [1, 0, 0];
  return Array.from(source.matchAll(TOKEN), ({ 0: text, index }) => {
    const passed = source.slice(reached, index);
    line += passed.split("\n").length - 1;
    offset += encoder.encode(passed).length;
    reached = index;
    return { text, line, offset };
  });
}

/** @param {Token[]} tokens */
export function render(tokens) {
  let reached = 1;
  const pieces = tokens.map(({ text, line }) => {
    const gap = "\n".repeat(Math.max(line - reached, 0));
    reached += gap.length + text.split("\n").length - 1;
    return gap + text;
  });
  return pieces.join(" ");
}

/**
 * Takes the line markers and pragmas out of the preprocessor's output.
 * @param {string} output
 * @returns {{ source: string, headers: string[] }} `headers` are those that it includes.
 */
export function readPreprocessed(output) {
  /** @type {string[]} */
  const lines = [];
  const headers = [];
  let index = 0;
  for (const text of output.split("\n")) {
    const [, number, file] = /^# (\d+) "(.*)"/.exec(text) ?? [];
    if (file?.startsWith("/headers/")) headers.push(file.slice("/headers/".length));
    if (file === SOURCE_FILE) index = Number(number) - 1;
    if (file) continue;
    if (text && !/^\s*#pragma/.test(text)) lines[index] = lines[index] ? `${lines[index]} ${text}` : text;
    index++;
  }
  return { source: lines.join("\n"), headers };
}

const NESTING = new Map([..."([{)]}"].map((bracket, index) => [bracket, index < 3 ? 1 : -1]));

/**
 * The bracket that closes or opens this one, or -1.
 * @type {(tokens: Token[], bracket: number) => number}
 */
export function partnerOf(tokens, bracket) {
  const direction = NESTING.get(tokens[bracket].text) ?? 1;
  for (let index = bracket, depth = 0; tokens[index]; index += direction) {
    depth += NESTING.get(tokens[index].text) ?? 0;
    if (depth === 0) return index;
  }
  return -1;
}

/** @type {(token: Token | undefined) => boolean} */
export const isWord = (token) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(token?.text ?? "");

/** @type {(tokens: Token[], index: number) => boolean} */
export const isMember = (tokens, index) => [".", "->"].includes(tokens[index - 1]?.text);

/** Keeps a name of the solution's apart from the library's. */
export const OWN_PREFIX = "sw_own_";

/**
 * A name or a message in the solution's own words.
 * @param {string} text
 */
export const asWritten = (text) => text.replaceAll(OWN_PREFIX, "").replace(/\bsw_(?=\w*printf\b)/g, "");
