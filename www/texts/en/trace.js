// A solution's own run in Watch. It may be anyone's, and each sentence says only what the trace shows.
import { set } from "../node-set.js";
import { count, counted, countedWolves } from "./numbers.js";

/** @typedef {{ sheep: number, wolves: number }} Animals */

const MOST_NAMES = 3;
const MOST_NODES = 17;
const LIST = new Intl.ListFormat("en");

/** @param {Animals} animals */
const tally = ({ sheep, wolves }) => `${sheep} sheep and ${countedWolves(wolves)}`;

export const trace = {
  narration: {
    /** @param {number} line */
    line: (line) => `Line ${line} is next.`,
    /** @param {string} name */
    call: (name) => `\`${name}\` is called.`,
    /** @type {(name: string, value: string | undefined) => string} */
    returns: (name, value) => `\`${name}\` returns${value === undefined ? "" : ` ${value}`}.`,
    /** @type {(name: string, error: string) => string} */
    thrown: (name, error) => `An error ends this call of \`${name}\`: ${error}`,
    /** @param {string[]} names */
    changed(names) {
      const shown = names.slice(0, MOST_NAMES).map((name) => `\`${name}\``);
      const all = names.length > MOST_NAMES ? [...shown, `${names.length - MOST_NAMES} more`] : shown;
      return `${LIST.format(all)} ${names.length > 1 ? "have new values" : "has a new value"}.`;
    },
    /** @param {Animals & { node: number, isWolf: boolean }} arrival */
    joins: (arrival) =>
      `The ${arrival.isWolf ? "wolf" : "sheep"} at node ${arrival.node} joins the flock, making ${tally(arrival)}.`,
    /** @param {number} node */
    leaves: (node) => `Node ${node} is out of the flock again.`,
    /** @type {(flock: number[], animals: Animals) => string} */
    flockIs: (flock, animals) =>
      `The flock is now ${flock.length > MOST_NODES ? "" : `${set(flock)}, with `}${tally(animals)}.`,
    lost: "That flock is lost.",
  },
  ending: {
    /** @param {string} got */
    right: (got) => `Returns ${got}, which is right for this tree.`,
    /** @type {(got: string, best: number) => string} */
    wrong: (got, best) => `Returns ${got}, but the answer is ${best}.`,
    /** @param {string} got */
    returned: (got) => `Returns ${got}.`,
    /** @param {string | undefined} error */
    crashed: (error) => (error ? `Stops with an error: ${error}` : "Stops without returning."),
    /** @param {number} steps */
    cut: (steps) => `The trace is cut after ${counted(steps, "step")}: the code was still running.`,
  },
  notices: {
    /** @param {number} node */
    notEntered: (node) => `This run shows no move to node ${node} from here.`,
    noFlock: "No flock is drawn for this code, so a node leads to no step.",
    pastTheCut: "Not in the recorded part: the trace is cut before the code ends.",
    noBreakpoints: "Set a breakpoint first: on a node, or by clicking a line's number.",
    most: "most so far",
  },
  waiting: {
    /** @param {string} language */
    asks: (language) =>
      `This link carries ${language} code. Read it first: it does not run until you say so.`,
    run: "Run this code",
    /** @type {(language: string, percent: number) => string} */
    downloading: (language, percent) => `Downloading ${language}: ${percent}%`,
    running: "Running the code on this tree…",
    /** @type {(line: number | undefined, message: string | undefined) => string} */
    neverStarted: (line, message) =>
      `The code stops${line ? ` at line ${line}` : ""} before \`solution\` is called${message ? `: ${message}` : "."}`,
    noSolution: "This code has no `solution` to call.",
    /** @param {string} what */
    unsupported: (what) => `This code cannot be run here, since it uses ${what}.`,
    notRunHere: "Code in this language cannot be run here.",
    noTrace: "The code ran out of time or memory, and left no trace to replay.",
    /** @param {string} reason */
    failed: (reason) => `The code could not be run: ${reason}`,
    retry: "Try again",
    damaged: "The code in this link is damaged: the link may have been cut short. Ask for it again.",
    /** @param {number} limit */
    tooLarge: (limit) => `The code in this link is over ${limit} KB, so it is not opened.`,
  },
  panel: {
    linked: "Code from a link",
    toFault: "Show the fault",
    toEnd: "Go to the end",
    globals: "Globals",
    printed: "Printed",
    asOfLine: "Values are as they stand before the marked line runs.",
    /** @param {string} name */
    showAll: (name) => `Show all of ${name}`,
    /** @param {string} name */
    showLess: (name) => `Show less of ${name}`,
    /** @param {number} line */
    breakpoint: (line) => `Breakpoint on line ${count(line)} (or click any line's number)`,
  },
  lens: {
    flock: "Flock from",
    noFlock: "nothing",
    unsure: "No variable could be read as the flock for sure, so none is drawn.",
    notNow: "No flock at this step",
    unreached: "This run ends before its flock can be read.",
    layer: "On the nodes",
    noLayer: "nothing",
    /** @param {import("../../core/trace.js").Reading} reading */
    reading: ({ variable, way, meaning, current }) =>
      `${variable}${current ? ` + ${current}` : ""} (${MEANINGS[meaning] ?? WAYS[way]})`,
    /** @param {number} node */
    missed: (node) => `Missed move: node\u00a0${node}`,
    /** @param {number} node */
    illegal: (node) => `Illegal move: node\u00a0${node}`,
  },
};

/** @type {Record<string, string>} */
const WAYS = {
  flags: "flags",
  members: "its nodes",
  mask: "bitmask",
  "reversed-mask": "bitmask, reversed",
  changed: "changed entries",
  stack: "along the call stack",
  node: "one node",
  history: "all its values so far",
};

/** @type {Record<string, string>} */
const MEANINGS = { enterable: "nodes to enter next", remaining: "nodes left", targets: "and the way there" };
