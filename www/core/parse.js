import * as wasm from "../../pkg/extras.js";
import { coreError } from "./errors.js";

/** @import { Tree } from "./tree.js" */

export const MAX_TEXT_BYTES = 2 ** 20;

/**
 * Every tree in a text, in the text's order: source code, a table, a judge's output.
 * @param {string} text
 * @returns {Tree[]} At least one.
 * @throws If there is no tree, or a broken one. The error is the first problem, with its `code` and,
 * where it has a place, `line`, `column`, `start` and `end`. Its `trees` are the good trees, and its
 * `problems` are all the problems.
 */
export function parse(text) {
  const { trees, problems } = read(text);
  if (!problems.length) return trees;
  const [{ code, message, ...details }] = problems;
  throw coreError(code, message, { ...details, trees, problems });
}

/**
 * As `parse`, for callers that show good trees and problems side by side.
 * @param {string} text
 * @returns {{ trees: Tree[], problems: Problem[] }}
 */
export function read(text) {
  if (typeof text !== "string") throw coreError("NOT_A_STRING", "parse takes a string");
  // Enough to be refused, without copying a huge text into the core's memory, which never shrinks.
  const { trees, problems } = wasm.parse(text.slice(0, MAX_TEXT_BYTES + 1));
  /** @type {(problem: { message: string, cause: { code: string }, place?: object }) => Problem} */
  const flatten = ({ message, cause, place }) => ({ message, ...cause, ...place });
  return { trees, problems: problems.map(flatten) };
}

/**
 * A `code` with its details, and the place if it has one: `line` and `column` from 1, and `start`
 * and `end` as indices into the text.
 * @typedef {{ code: string, message: string } & Record<string, any>} Problem
 */
