// A solution's text, as people save or paste it.
import { coreError } from "../core/errors.js";

export const MAX_SOURCE_BYTES = 200_000;

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= MAX_SOURCE_BYTES) return;
  const limit = MAX_SOURCE_BYTES / 1000;
  throw coreError("SOURCE_TOO_LARGE", `a solution may be at most ${limit} KB`, { limit });
}

/**
 * Undoes what editors, blogs and chats do to code, and notes where the text itself still has them.
 * Every line keeps its number.
 * @param {string} text
 * @returns {{ source: string, notes: import("./runner.js").Note[] }}
 */
export function readSource(text) {
  checkSize(new TextEncoder().encode(text).length);
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const block = solutionBlock(lines);
  const isCode = (/** @type {number} */ index) =>
    block ? index >= block.from && index < block.to : !FENCE.test(lines[index]);
  const kept = lines.map((line, index) => (isCode(index) ? line : "")).join("\n");
  const code = blankedOut(kept);
  // Bytes that are not UTF-8 were read as U+FFFD. In a comment or a string that stops nothing.
  if (text.includes("\0") || code.includes("\ufffd"))
    throw coreError(
      "SOURCE_NOT_TEXT",
      "this is not UTF-8 text, but perhaps CP949 or UTF-16: save it as UTF-8",
    );

  const notes = /** @type {const} */ ([
    { kind: "block", line: block ? block.from + 1 : 0 },
    { kind: "encoding", line: lineOf(kept, /\ufffd/) },
    { kind: "spaces", line: lineOf(code, ODD_SPACE) || lineOf(code, INVISIBLE) },
  ]).filter(({ line }) => line > 0);
  return { source: withPlainSpaces(kept), notes };
}

/** @param {string} text */
export const cleanSource = (text) => readSource(text).source;

/**
 * The same for an editor, whose text is what is checked and copied out: a post's prose leaves no lines.
 * @param {string} text
 */
export function tidySource(text) {
  const { source, notes } = readSource(text);
  if (!notes.some(({ kind }) => kind === "block")) return { source, notes };
  return { source: source.replace(/^\n+/, "").replace(/\n*$/, "\n"), notes };
}

/** @param {Blob} file */
export async function readSolutionFile(file) {
  checkSize(file.size);
  const text = await file.text().catch((error) => {
    throw coreError("UNREADABLE_FILE", error.message);
  });
  return tidySource(text);
}

/** @type {(text: string, pattern: RegExp) => number} The first line that matches, or 0. */
const lineOf = (text, pattern) => text.split("\n").findIndex((line) => line.search(pattern) >= 0) + 1;

const FENCE = /^\s*(`{3,}|~{3,})[^`]*$/;

/**
 * In a Markdown post, the lines of the one block of code that declares `solution`.
 * @param {string[]} lines
 */
function solutionBlock(lines) {
  const fences = lines.flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  // Prose and code take turns, and the last block may lack its closing fence.
  const parts = [-1, ...fences].map((fence, index) => {
    const [from, to] = [fence + 1, fences[index] ?? lines.length];
    const text = lines.slice(from, to).join("\n");
    const isBlock = index % 2 === 1;
    return { from, to, isBlock, declares: declaresSolution(isBlock ? text : text.replace(/`.*?`/g, "")) };
  });
  const found = parts.filter(({ declares }) => declares);
  // A solution outside the blocks makes this a source file, with fences in a comment or left by a copy.
  if (found.some(({ isBlock }) => !isBlock)) return;
  if (found.length <= 1) return found.at(0);
  const starts = found.map(({ from }) => from + 1);
  const message = `this post has a solution at each of lines ${starts.join(", ")}: keep only the code of one`;
  throw coreError("SEVERAL_SOLUTIONS", message, { lines: starts });
}

const ODD_SPACE = /[\u00a0\u2002-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

/** @param {string} text */
export const withPlainSpaces = (text) => text.replace(ODD_SPACE, " ").replace(INVISIBLE, "");

/** @typedef {import("../core/languages.js").Language | "kotlin" | "other"} Language */

/** A variable called `solution` that holds a function, and not Java's `new Solution()`. */
const JS_SOLUTION = /\bfunction +solution *\(|\bsolution *= *(async +)?(function\b|(\w+|\([^()]*\)) *=>)/;

/**
 * The first that matches wins. How `solution` is declared says most, so those come first. Words that
 * many languages share, such as `var` and `def`, count only when nothing else does.
 * @type {[Language, RegExp][]}
 */
const SIGNS = [
  // Scala.
  ["other", /\bdef +solution *\([^()]*\)\s*(: *Int *)?=|^ *object +\w+( +extends +\w+)? *[{:]/m],
  // TypeScript and PHP.
  ["other", /\b(function +solution|solution *=) *\(\s*\w+ *:|<\?php\b/],
  ["python", /^[ \t]*def +solution *\(.*:/m],
  ["javascript", JS_SOLUTION],
  ["kotlin", /\bfun +\w+ *\(/],
  // Go and Swift, Rust, C#.
  ["other", /\b(func|fn) +\w+ *\(|^ *using +System\b|\bint *\[ *, *\]|\bConsole\.Write/m],
  ["cpp", /^ *# *include *[<"]|\bvector *< *\w+ *[<>:]|\busing +namespace\b|\bstd::/m],
  ["java", /^ *import +java\.|\bpublic +(class|static|int)\b|\bint *\[ *\]|\bSystem\.out\b/m],
  ["java", /\b(int|long|boolean|Integer) +\w+ *\(|\bvoid +\w+ *\([^()]*\) *\{/],
  // Ruby.
  ["other", /^ *def +solution\b[\s\S]*^end *$/m],
  ["python", /^[ \t]*(def +\w+ *\(|from +[\w.]+ +import\b|import +\w+ *$)|\blambda\b.*:/m],
  ["javascript", /\bfunction\b|=>|\b(const|let|var) +\w|\bconsole\./],
];

/** Comments, docstrings and strings, which may hold the same solution in another language. */
const NOT_CODE =
  /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|\/\/.*|#(?! *include *[<"]).*|(?<!include ?|\\)"(\\.|[^"\\\n])*"/g;

/** The same, and what is in single quotes. */
const NOT_CODE_OR_QUOTED = new RegExp(`${NOT_CODE.source}|${/'(\\.|[^'\\\n])*'/.source}`, "g");

/** Without comments and strings, and with every line in place. @param {string} source */
const blankedOut = (source) => source.replace(NOT_CODE_OR_QUOTED, (text) => text.replace(/.+/g, ""));

/**
 * How many more braces a text in Java or C++ opens than it closes.
 * @param {string} source
 */
export function surplusBraces(source) {
  const code = blankedOut(source);
  return code.split("{").length - code.split("}").length;
}

/** @param {string} source */
const codeOf = (source) =>
  source
    .slice(0, MAX_SOURCE_BYTES)
    .replace(/[^\S\n]/g, " ")
    .replace(NOT_CODE, "");

/**
 * @param {string} source
 * @returns {Language | undefined} Nothing if there is no telling.
 */
export function detectLanguage(source) {
  const code = codeOf(source);
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

const DECLARATION =
  /\b(def|function|fun|func|fn|int|long|auto|Integer) +solution *\(|\bsolution *=(?! *(=|new\b|Solution\b))/;

/**
 * Whether a text is a solution, in any language, and not just a call of one or a tree written as code.
 * @param {string} text
 */
export const declaresSolution = (text) => DECLARATION.test(codeOf(text));
