import { count, counted, countedWolves } from "./numbers.js";

/**
 * @typedef {import("../../core/log.js").Moment} Moment
 * @typedef {import("../../run/scene.js").Arrival} Arrival
 */

/**
 * @param {Arrival} arrival
 * @param {boolean} [isBrief] Leaves room for a remark.
 */
function arrive({ node, isWolf, sheep, wolves, over }, isBrief = false) {
  const way = isBrief ? "" : ` over visited nodes (${over.join(" → ")})`;
  const verb = over.length > 0 ? `walks back${way} to` : "meets";
  return `The shepherd ${verb} the ${isWolf ? "wolf" : "sheep"} at node ${node}, making ${sheep} sheep and ${countedWolves(wolves)}`;
}

export const narration = {
  start: "The shepherd starts at node 0 with one sheep: press play, or pick a dashed node to see that move.",
  preparing: "The search has not begun: solution is getting ready to call it.",
  /** @param {number} node */
  uncounted: (node) => `The shepherd has come to node ${node}, and the code has yet to count its animal.`,
  /** @param {Arrival} arrival */
  inside: ({ node, sheep, wolves }) =>
    `The call for node ${node} is running, with ${sheep} sheep and ${countedWolves(wolves)}.`,
  /** @type {(arrival: Arrival, notes: { repeats: number | null, bestLags: boolean }) => string} */
  enter(arrival, { repeats, bestLags }) {
    if (repeats) return `${arrive(arrival, true)}, which repeats the set of call ${count(repeats)}.`;
    if (bestLags) return `${arrive(arrival, true)}; maxSheep stays 0 until a call returns.`;
    return `${arrive(arrival)}.`;
  },
  /** @type {Record<import("../../core/log.js").Reason, (moment: Moment) => string>} */
  prune: {
    wolves: ({ node, sheep, wolves }) =>
      `Node ${node} makes it ${countedWolves(wolves)} against ${sheep} sheep: the flock is lost, so this branch is pruned.`,
    "no-sheep": ({ node }) => `There is no sheep at or below node ${node}, so this branch is pruned.`,
    seen: ({ firstCall }) =>
      `Call ${count(firstCall ?? 0)} already had exactly these nodes, so nothing new can follow and this branch is pruned.`,
  },
  /** @param {Moment} moment */
  best: ({ best }) => `No call has had ${best} sheep before, so best rises to ${best}.`,
  /** @param {Moment} moment */
  bestOnLeaving: ({ node, best }) =>
    `This code updates maxSheep last, so only now, as the call for node ${node} ends, does it rise to ${best}.`,
  /** @type {(node: number, caller: number, how: { wasPruned: boolean, hadMoves: boolean, skipped: number }) => string} */
  leave(node, caller, { wasPruned, hadMoves, skipped }) {
    const back = `the search backtracks to node ${caller} and takes node ${node} out of the flock.`;
    if (wasPruned) return `The pruned call returns, so ${back}`;
    if (skipped > 0)
      return `Taking a sheep never hurts, so ${counted(skipped, "other move")} can be skipped: ${back}`;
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
  /** @type {(answer: string, calls: string) => string} */
  editing: (answer, calls) => `${answer}. Calls that this search makes: ${calls}.`,
  routeStart: "A best route starts at node 0, with one sheep.",
  /** @param {Arrival} arrival */
  routeMove: (arrival) => `${arrive(arrival)}.`,
  /** @param {import("../../core/solve.js").Solution} answer */
  routeEnd: ({ best, proven, upperBound }) =>
    proven
      ? `This route gathers ${best} sheep, and no route gathers more.`
      : `This route gathers ${best} sheep; the tree is too hard to prove, but no route gathers more than ${upperBound}.`,
};
