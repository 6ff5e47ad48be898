// What a check reports: the page shows it, and `check --json` prints it as it is.
import { solve } from "../core/solve.js";
import { isCheap } from "./plan.js";
import { PRINT_LIMIT } from "./runner.js";

/** @typedef {import("../core/cases.js").Case} Case */

/**
 * One case, run once.
 * @typedef {object} Trial
 * @property {Result["verdict"]} verdict
 * @property {Case} tree
 * @property {import("./runner.js").Outcome} outcome
 * @property {number} took In milliseconds.
 */

/**
 * @typedef {object} Result
 * @property {"passed" | "wrong" | "crashed" | "slow"} verdict
 * @property {number[] | null} info Null, like the next two, when no one tree is to blame.
 * @property {number[][] | null} edges
 * @property {number | null} expected
 * @property {number | string | null} got Null when nothing was returned.
 * @property {number} tried The trees that it got right before the verdict.
 * @property {number[]} [route] A route that gathers `expected` sheep.
 * @property {import("./runner.js").Fault["cause"] | "repeats" | "endless"} [cause]
 * @property {string} [message]
 * @property {number} [line]
 * @property {string} [printed]
 * @property {boolean} [minimal] False if time ran out while there were smaller trees to try.
 * @property {number} [seconds] For `slow`: how long the tree ran.
 * @property {number} [calls] For `slow`: the calls that a plain search makes on the tree.
 * @property {number} [sets] For `slow`: the distinct sets of nodes among those calls.
 * @property {number[]} [dropped] The lines of the file's own test calls, which were left out.
 * @property {import("./runner.js").Note[]} [notes]
 * @property {number} [untried] For `passed`: the trees for which there was no time.
 */

const NO_TREE = { info: null, edges: null, expected: null, got: null };

/** @param {Case} tree */
function treeFields(tree) {
  return { info: tree.info, edges: tree.edges, expected: tree.expected, got: null, route: solve(tree).route };
}

/**
 * @param {number} tried
 * @param {number} untried
 * @returns {Result}
 */
export function passedResult(tried, untried) {
  return { verdict: "passed", ...NO_TREE, tried, untried };
}

/**
 * @param {Trial} trial
 * @param {number} tried
 * @returns {Result}
 */
export function slowResult({ tree, outcome, took }, tried) {
  const cause = outcome.fault?.cause ?? (isCheap(tree) ? "endless" : "repeats");
  const seconds = Math.round(took / 100) / 10;
  return { verdict: "slow", ...treeFields(tree), tried, cause, seconds, calls: tree.calls, sets: tree.sets };
}

/**
 * @param {Omit<Trial, "tree"> & { tree?: Case, minimal?: boolean }} trial
 * @param {number} tried
 * @returns {Result}
 */
export function failureResult({ verdict, tree, outcome, minimal }, tried) {
  const { got = null, fault, printed = "" } = outcome;
  return {
    verdict,
    ...(tree ? treeFields(tree) : NO_TREE),
    got: typeof got === "string" ? clip(got, 200) : got,
    tried,
    ...fault,
    ...(fault?.message && { message: clip(fault.message, 1000) }),
    printed: clip(printed, PRINT_LIMIT),
    minimal,
  };
}

/**
 * @param {string} text
 * @param {number} length
 */
const clip = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);
