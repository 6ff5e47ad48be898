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
 * Undoes what editors, blogs and chats do to code. Every line keeps its number.
 * @param {string} text
 */
export function cleanSource(text) {
  checkSize(text.length);
  if (text.includes("\0")) throw coreError("SOURCE_NOT_TEXT", "this is not UTF-8 text: save it as UTF-8");
  return withPlainSpaces(text.replace(/\r\n?/g, "\n")).replace(/^ *```[\w+#]* *$/gm, "");
}

/** @param {string} text */
export const withPlainSpaces = (text) =>
  text.replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, " ").replace(/[\u200b\u2060\ufeff]/g, "");

/** @typedef {"python" | "javascript" | "java" | "cpp" | "kotlin" | "other"} Language */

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
