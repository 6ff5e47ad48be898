// What a check reports: the page shows it, and `check --json` prints it as it is.
import { solve } from "../core/solve.js";
import { PRINT_LIMIT } from "./runner.js";

/** @typedef {import("../core/cases.js").Case} Case */

/**
 * One case, run once.
 * @typedef {object} Trial
 * @property {NonNullable<Result["verdict"]>} verdict
 * @property {Case} tree
 * @property {import("./runner.js").Outcome} outcome
 * @property {number} took The solution's own milliseconds.
 * @property {number} waited The milliseconds on the clock.
 * @property {number} [estimate] For a tree that was not run to its end: the milliseconds that it would take.
 */

/**
 * @typedef {object} Result
 * @property {"passed" | "wrong" | "crashed" | "slow" | null} verdict Null if it cannot be checked here.
 * @property {number[] | null} info Null, like the next two, when no one tree is to blame.
 * @property {number[][] | null} edges
 * @property {number | null} expected
 * @property {number | string | null} got Null when nothing was returned.
 * @property {import("./runner.js").Outcome["gotType"]} [gotType]
 * @property {number} tried The trees that it got right before the verdict.
 * @property {number[]} [route] A route that gathers `expected` sheep.
 * @property {import("./runner.js").Fault["cause"] | "repeats" | "endless" | "refused"} [cause]
 * @property {string} [message]
 * @property {number} [line]
 * @property {string} [unclosed] The bracket that opens at `line` and is never closed.
 * @property {number} [braces] For `syntax`: how many more braces are opened than closed.
 * @property {string} [printed]
 * @property {boolean} [minimal] False if time ran out while there were smaller trees to try.
 * @property {number} [seconds] For `slow`: how long the tree ran or, if `estimated`, would run.
 * @property {boolean} [estimated]
 * @property {number} [calls] For `slow`: the calls that a plain search makes on the tree.
 * @property {number} [sets] For `slow`: the distinct sets of nodes among those calls.
 * @property {number[]} [dropped] The lines of the file's own test calls, which were left out.
 * @property {import("./runner.js").Note[]} [notes]
 * @property {number} [untried] For `passed` and `slow`: the trees for which there was no time.
 * @property {import("./source.js").Language} [language]
 * @property {import("./diagnose.js").WordedDiagnosis | null} [diagnosis]
 * @property {string} [link] From the command: the address that opens the diagnosis in the page.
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
 * For one of several files, which could not be read or run.
 * @param {string} message
 * @returns {Result}
 */
export function uncheckedResult(message) {
  return { verdict: null, ...NO_TREE, tried: 0, cause: "refused", message };
}

/**
 * @param {Trial} trial
 * @param {number} tried
 * @param {number} untried
 * @returns {Result}
 */
export function slowResult({ tree, outcome, took, estimate }, tried, untried) {
  return {
    verdict: "slow",
    ...treeFields(tree),
    tried,
    untried,
    cause: outcome.fault?.cause ?? (tree.cheap ? "endless" : "repeats"),
    seconds: estimate ? Number((estimate / 1000).toPrecision(2)) : Math.round(took / 100) / 10,
    estimated: estimate !== undefined,
    calls: tree.calls,
    sets: tree.sets,
  };
}

/**
 * @param {Omit<Trial, "tree"> & { tree?: Case, minimal?: boolean }} trial
 * @param {number} tried
 * @returns {Result}
 */
export function failureResult({ verdict, tree, outcome, minimal }, tried) {
  const { got = null, gotType, fault, printed = "" } = outcome;
  return {
    verdict: fault?.cause === "unsupported" ? null : verdict,
    ...(tree ? treeFields(tree) : NO_TREE),
    got: typeof got === "string" ? clip(got, 200) : got,
    gotType,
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
