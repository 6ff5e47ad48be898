// One sentence or two for each finding. Each may say only what the finding's fields hold, and
// none says whose code it is: it may be a lesson's or a link's.
import { set } from "../node-set.js";
import { count, countedWolves } from "./numbers.js";

/**
 * @typedef {{ line: number, flock: number[] }} At
 * @typedef {At & { node: number, best: number }} Missed
 */

/** @param {Missed} missed */
const wouldGather = ({ node, best }) => `Going on to node ${node} would have gathered ${best} sheep.`;

const TALLIES = {
  sheep: (/** @type {number} */ sheep) => `${sheep} sheep`,
  wolves: countedWolves,
  lead: (/** @type {number} */ lead) => `a lead of ${lead}`,
};

export const diagnosis = {
  /** @param {At & { message: string }} facts */
  threw: ({ line, message }) => `Line ${line} stops the run: ${message}`,
  /** @param {At & { depth: number }} facts */
  recursion: ({ line, depth }) =>
    `The call at line ${line} goes deeper and deeper: ${count(depth)} calls are open, and none of them has returned.`,
  /** @param {{ from: number, to: number }} facts */
  endless: ({ from, to }) =>
    `The code was still going round ${from === to ? `line ${from}` : `lines ${from} to ${to}`} when it was stopped.`,
  /** @param {At} facts */
  "no-number": ({ line }) => `solution ends at line ${line} without returning a number.`,
  /** @param {At & { got: number, trees: number }} facts */
  constant: ({ line, got, trees }) =>
    `Line ${line} returned ${got} on each of ${trees} trees, though their answers differ.`,
  /** @param {At & { trees: number }} facts */
  "every-sheep": ({ line, trees }) =>
    `On each of ${trees} trees, line ${line} returned how many sheep there are, even where wolves keep some of them out of reach.`,
  /** @param {At & { node: number, sheep: number, wolves: number, isTested: boolean }} facts */
  "goes-on-lost": ({ line, flock, node, sheep, wolves, isTested }) =>
    `The flock ${set(flock)} has ${sheep} sheep and ${countedWolves(wolves)}, so it is lost. ${isTested ? `The test at line ${line} lets it through, and` : "Even so,"} the search goes on to node ${node}.`,
  /** @param {At & { node: number, parent: number }} facts */
  leaps: ({ flock, node, parent }) =>
    `The search enters node ${node} without passing its parent, node ${parent}: the flock is ${set(flock)}.`,
  /** @param {At & { node: number }} facts */
  "counts-twice": ({ flock, node }) =>
    `The search enters node ${node} though it is in the flock ${set(flock)} already, and its count no longer matches the flock.`,
  /** @param {At & { name: string, tally: keyof typeof TALLIES, says: number, has: number }} facts */
  miscounts: ({ flock, name, tally, says, has }) =>
    `The flock ${set(flock)} has ${TALLIES[tally](has)}, but by \`${name}\` it has ${TALLIES[tally](says)}.`,
  /** @param {At & { node: number, name: string, mark: number, isAdded: boolean, isMissed: boolean, best: number }} facts */
  "not-undone": (facts) => {
    const { line, flock, node, name, mark, isAdded } = facts;
    const write = isAdded ? `put node ${mark} in \`${name}\`` : `took node ${mark} out of \`${name}\``;
    const effect = facts.isMissed
      ? `and it never goes on to node ${node} from there, which would have gathered ${facts.best} sheep`
      : `and it goes on to node ${node}, which it may not enter`;
    return `On an earlier route, line ${line} ${write}, and nothing undid that. It is still so when the search stands at ${set(flock)}, ${effect}.`;
  },
  /** @param {At & { name: string, original: string, writtenAt: number }} facts */
  "not-copied": ({ line, name, original, writtenAt }) =>
    `Line ${line} makes no copy: \`${name}\` and \`${original}\` are one list. So what line ${writtenAt} writes in \`${name}\` is in \`${original}\` too.`,
  /** @param {At & { best: number, got: number, isSkipped: boolean }} facts */
  "not-kept": ({ line, flock, best, got, isSkipped }) =>
    `The search does gather ${best} sheep, with ${set(flock)}, but solution returns ${got}.${isSkipped ? ` Line ${line} keeps the result, and it does not run for this flock.` : ""}`,
  /** @param {{ most: number, got: number }} facts */
  overstates: ({ most, got }) =>
    `The most that the search safely gathers is ${most} sheep, which is right, but solution returns ${got}.`,
  /** @param {Missed & { from: number }} facts */
  "only-goes-down": (facts) =>
    `The search only ever goes down. From node ${facts.from}, with ${set(facts.flock)}, it never walks back to another branch. ${wouldGather(facts)}`,
  /** @param {Missed & { name: string, storedAt: number, other: number[], isOffer: boolean }} facts */
  "same-key": (facts) =>
    `At line ${facts.line} the search turns back from ${set(facts.isOffer ? [...facts.flock, facts.node] : facts.flock)}, because line ${facts.storedAt} stored the same key in \`${facts.name}\` for another flock, ${set(facts.other)}. ${facts.node === null ? "But the two flocks cannot go on to gather the same number of sheep." : wouldGather(facts)}`,
  /** @param {Missed} facts */
  "turns-back": (facts) =>
    `At line ${facts.line} the search turns back from ${set(facts.flock)}, though that flock is safe. ${wouldGather(facts)}`,
  /** @param {Missed} facts */
  refuses: (facts) =>
    `With ${set(facts.flock)}, the search considers node ${facts.node} and gets no further than the test at line ${facts.line}. That move is safe, and would have gathered ${facts.best} sheep.`,
  /** @param {Missed} facts */
  "never-moves": (facts) =>
    `The search reaches ${set(facts.flock)}, and never goes on from there to node ${facts.node}. That move would have gathered ${facts.best} sheep.`,
  /** @param {Missed & { taken: number[], left: number | null }} facts */
  "one-route": ({ flock, taken, left, node, best }) =>
    `The code follows one route only. From ${set(flock)} it takes ${taken.length > 1 ? "nodes" : "node"} ${taken.join(", ")}, ${left === null ? "which breaks the rules" : `and after that no more than ${left} sheep can be gathered`}. Taking node ${node} would have gathered ${best}.`,
};
