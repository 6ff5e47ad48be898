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
    calls: "Calls",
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

  /** What each strategy does differently. */
  /**
   * What that comes to here.
   * @type {Record<Effect["kind"], (facts: { amount: number, isExact: boolean, other: string, factor: number }) => string>}
   */
  effects: {
    repeats: (facts) => `here ${calls(facts)} ${facts.amount === 1 ? "does" : "do"} nothing but repeat a set`,
    noRepeats: () => "here no call repeats a set",
    copies: (facts) => `that saves the copying in ${calls(facts)}, but makes just as many`,
    sameCalls: () => "the code is shorter, but it makes just as many calls",
    fewer: (facts) =>
      `that saves ${calls(facts)} over “${facts.other}”` +
      (facts.factor >= 2 ? `, a factor of ${count(facts.factor)} or more` : ""),
    noFewer: ({ other }) => `here that saves no call over “${other}”`,
    unknown: () => "the logs are cut before any saving shows",
  },
  /** @type {(change: string, effect: string) => string} */
  sentence: (change, effect) => `${change}: ${effect}.`,

  barsTitle: "Calls on this tree",
  growthTitle: "Calls as an all-sheep tree grows",
  logScale: "log scale",
  nodesAxis: "nodes",
  /** @type {(name: string, others: number) => string} */
  andOthers: (name, others) => `${name} and ${others} more`,
  /** @type {(name: string, nodes: number, calls: number) => string} */
  point: (name, nodes, calls) => `${name}: ${counted(calls, "call")} at ${counted(nodes, "node")}`,
};
