import { count, counted } from "./numbers.js";

/**
 * @typedef {import("../../core/log.js").Moment} Moment
 * @typedef {import("../../state/narration.js").Arrival} Arrival
 */

/** @param {number} wolves */
const wolvesOf = (wolves) => counted(wolves, "wolf", "wolves");

/** @param {Arrival} arrival */
function arrive({ node, isWolf, sheep, wolves, over }) {
  const way = over.length > 6 ? [over[0], "…", ...over.slice(-2)] : over;
  const verb = over.length > 0 ? `walks back over visited nodes (${way.join(" → ")}) and enters` : "enters";
  return `The shepherd ${verb} node ${node}, a ${isWolf ? "wolf" : "sheep"}, making ${sheep} sheep and ${wolvesOf(wolves)}`;
}

export const narration = {
  start: "The shepherd starts at node 0 with one sheep: press play, or click a ringed node to see that move.",
  /** @type {(arrival: Arrival, notes: { repeats: number | null, bestLags: boolean }) => string} */
  enter(arrival, { repeats, bestLags }) {
    if (repeats) return `${arrive(arrival)}: the same set as call ${count(repeats)}, searched again.`;
    if (bestLags) return `${arrive(arrival)}; maxSheep stays 0, as it is only updated when a call returns.`;
    return `${arrive(arrival)}.`;
  },
  /** @type {Record<import("../../core/log.js").Reason, (moment: Moment) => string>} */
  prune: {
    wolves: ({ node, sheep, wolves }) =>
      `Node ${node} makes it ${wolvesOf(wolves)} against ${sheep} sheep: the flock is lost, so this branch is pruned.`,
    "no-sheep": ({ node }) => `There is no sheep at or below node ${node}, so this branch is pruned.`,
    seen: ({ firstCall }) =>
      `Call ${count(firstCall ?? 0)} already had exactly these nodes, so nothing new can follow and this branch is pruned.`,
  },
  /** @param {Moment} moment */
  best: ({ best }) => `No call has had ${best} sheep before, so best rises to ${best}.`,
  /** @param {Moment} moment */
  bestOnLeaving: ({ node, best }) =>
    `Only now, as the call for node ${node} is about to return, does this code compare its sheep with maxSheep, which rises to ${best}.`,
  /** @type {(node: number, caller: number, how: { wasPruned: boolean, hadMoves: boolean }) => string} */
  leave(node, caller, { wasPruned, hadMoves }) {
    const back = `the search backtracks to node ${caller} and takes node ${node} out of the flock.`;
    if (wasPruned) return `The pruned call returns, so ${back}`;
    return hadMoves
      ? `Every move from here has been tried, so ${back}`
      : `No node is left to enter, so ${back}`;
  },
  /** @param {Moment} moment */
  over: ({ calls, best }) =>
    `The search is over after ${counted(calls, "call")}, and the answer is ${best} sheep.`,
  /** @param {Moment} moment */
  cut: ({ calls }) =>
    `The log is cut here, after ${counted(calls, "call")}: this tree is too large to record whole, and the search would go on.`,
  routeStart: "A best route starts at node 0, with one sheep.",
  /** @param {Arrival} arrival */
  routeMove: (arrival) => `${arrive(arrival)}.`,
  /** @param {import("../../core/solve.js").Solution} answer */
  routeEnd: ({ best, proven, upperBound }) =>
    proven
      ? `This route gathers ${best} sheep, and no route gathers more.`
      : `This route gathers ${best} sheep; the tree is too hard to prove, but no route gathers more than ${upperBound}.`,
};
