// Reads and rewrites JavaScript. Every rewrite keeps each line's number.
import { parse } from "acorn";

/** @typedef {any} Syntax A node of acorn's tree. */

/** A script, so that sloppy mode works, but one that may say `export`. */
export const OPTIONS = /** @type {const} */ ({
  ecmaVersion: "latest",
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  preserveParens: true,
  locations: true,
});

/** @type {(code: string) => Syntax} */
export const parsed = (code) => parse(code, OPTIONS);

/** @param {Syntax} node */
export const isFunction = (node) => /^(Arrow)?Function/.test(node.type);

/** @param {Syntax} node */
export const isLoop = (node) => /^(For|While|DoWhile)/.test(node.type);

/** @type {(node: Syntax) => Syntax} */
export const bare = (node) => (node?.type === "ParenthesizedExpression" ? bare(node.expression) : node);

/**
 * In the order of the text. Of a shorthand such as `{ a }`, only the value.
 * @param {Syntax} node
 * @returns {Syntax[]}
 */
export function childrenOf(node) {
  const children = node.shorthand ? [node.value] : Object.values(node).flat();
  return [...new Set(children)]
    .filter((child) => typeof child?.type === "string")
    .sort((a, b) => a.start - b.start);
}

/**
 * A node and all beneath it.
 * @param {Syntax} node
 * @param {(node: Syntax) => boolean} [isClosed] Whether to leave out a node's insides.
 * @param {Syntax[]} found
 */
export function nodesIn(node, isClosed, found = []) {
  found.push(node);
  if (!isClosed?.(node)) for (const child of childrenOf(node)) nodesIn(child, isClosed, found);
  return found;
}

/**
 * A node's text, with each child's replaced.
 * @param {string} code
 * @param {Syntax} node
 * @param {(child: Syntax) => string} textOf
 */
export function spliced(code, node, textOf) {
  let text = "";
  let at = node.start;
  for (const child of childrenOf(node)) {
    text += code.slice(at, child.start) + textOf(child);
    at = child.end;
  }
  return text + code.slice(at, node.end);
}

/** @type {(code: string, start: number, end: number) => string} */
export const lineBreaks = (code, start, end) => code.slice(start, end).replace(/[^\n\u2028\u2029]/g, "");

/**
 * A function's body, with code put first in it. That goes after "use strict", which must stay first.
 * @param {string} text The body's text, whose directives are as they were.
 * @param {Syntax} body
 * @param {string} opening
 */
export function openedWith(text, body, opening) {
  const at =
    (body.body.findLast((/** @type {Syntax} */ each) => each.directive)?.end ?? body.start + 1) - body.start;
  return `${text.slice(0, at)};${opening}${text.slice(at)}`;
}

/**
 * What a name or a destructuring assigns to: names and members.
 * @param {Syntax} pattern
 * @returns {Syntax[]}
 */
export function targetsIn(pattern) {
  const node = bare(pattern);
  if (!node) return [];
  if (/^(Identifier|MemberExpression)$/.test(node.type)) return [node];
  if (node.declarations) return node.declarations.flatMap(targetsIn);
  return (node.elements ?? node.properties ?? [node.id ?? node.value ?? node.argument ?? node.left]).flatMap(
    targetsIn,
  );
}

/** @type {(pattern: Syntax) => string[]} */
export const namesIn = (pattern) => targetsIn(pattern).flatMap(({ name }) => name ?? []);

/**
 * The names of the functions in a piece of code, as the language gives them, or by where they are put.
 * @param {Syntax} root
 * @returns {Map<Syntax, string>}
 */
export function functionNames(root) {
  const names = new Map();
  for (const node of nodesIn(root)) {
    if (isFunction(node) && node.id) names.set(node, node.id.name);
    const value = bare(node.init ?? node.right ?? node.value);
    const target = node.id ?? node.key ?? node.left?.property ?? node.left;
    if (value?.type && isFunction(value) && target?.name)
      names.set(value, target.name === "exports" ? "solution" : target.name);
  }
  return names;
}
