import { count, counted } from "./numbers.js";

/** @typedef {import("../../state/comparison.js").Effect} Effect */

/** @param {{ amount: number, isExact: boolean }} facts */
const calls = ({ amount, isExact }) => (isExact ? "" : "at least ") + counted(amount, "call");

export const compare = {
  title: "Every strategy on this tree",
  /** @param {number} nodes */
  nodes: (nodes) => counted(nodes, "node"),
  intro: "Pick a strategy, or the call that reaches the answer, to watch it.",
  cut: "A long search is recorded only up to a limit, and each is cut at a different point: “at least” counts do not rank the strategies.",
  working: "Recording…",
  columns: {
    strategy: "Strategy",
    calls: "Calls (log scale)",
    prunedWolves: "Pruned: wolves ≥ sheep",
    prunedNoSheep: "Pruned: no sheep below",
    prunedSeen: "Pruned: set seen before",
    sets: "Distinct sets",
    repeats: "Calls that repeat a set",
  },
  firstAnswer: "First reaches the answer",
  /** @param {number} best */
  firstBestKnown: (best) => `First reaches ${best} sheep`,
  /** @param {number} call */
  call: (call) => `call ${count(call)}`,
  noneYet: "none so far",
  notReached: "not reached",

  dependsOnOrder: "varies by order",
  /** @param {number} call */
  answerAt: (call) => `gets there at call ${count(call)}`,
  plain: "No memo",
  sameCalls: "These four try every order of moves, so they make the same calls",

  /**
   * What a strategy comes to here.
   * @type {Record<Effect["kind"], (facts: { amount: number, isExact: boolean, other: string, factor: number }) => string>}
   */
  effects: {
    repeats: (facts) => `here ${calls(facts)} ${facts.amount === 1 ? "does" : "do"} nothing but repeat a set`,
    noRepeats: () => "here no call repeats a set",
    fewer: (facts) =>
      `that saves ${calls(facts)} over “${facts.other}”` +
      (facts.factor >= 2 ? `, a factor of ${count(facts.factor)} or more` : ""),
    noFewer: ({ other }) => `here that saves no call over “${other}”`,
    unknown: () => "the logs are cut before any saving shows",
  },
  /** @type {(change: string, effect: string) => string} */
  sentence: (change, effect) => `${change}: ${effect}.`,

  mine: {
    run: "Run it on this tree",
    write: "Paste a solution to see it here",
    /** @param {number} steps */
    steps: (steps) => `It takes ${counted(steps, "step")}.`,
    flocks: "Each arrival at a flock counts as a call; a move that it rejects beforehand does not.",
    functions: "No flock is read, so these are calls of its functions.",
  },

  growth: {
    title: "How the cost grows",
    trees: { worst: "All sheep: the worst case", shown: "This tree, from the root down" },
    nodes: "nodes",
    axis: "calls, on a log scale",
    power: "2ⁿ, for scale",
    lastFactor: "by the last node",
    /** @type {(name: string, nodes: number, calls: number) => string} */
    point: (name, nodes, calls) => `${name}: ${counted(calls, "call")} at ${counted(nodes, "node")}`,
    plainCost: "Without a memo it is O(n!), not O(2ⁿ).",
    /** @param {number} calls On the worst legal tree. */
    plainWhy: (calls) =>
      `There is a call for every order in which a flock can be gathered. At a million calls a second, 17 sheep take ${Math.round(calls / 6e7)} minutes.`,
    memoCost: "With a memo it is O(n · 2ⁿ).",
    /** @param {number} sets */
    memoWhy: (sets) =>
      `Each set of nodes is explored once, and only sets joined to the root come up: ${count(sets)} of the ${count(2 ** 17)} for those 17 sheep.`,
    passes: "So why can code with no memo pass?",
    passesWhy:
      "Wolves end most orders early, and a chain has only one. The slow trees are bushy, with many sheep.",
  },
};
