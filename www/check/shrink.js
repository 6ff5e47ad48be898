import { simplerCases } from "../core/cases.js";

/** @typedef {import("../core/cases.js").Case} Case */

/** So few trees have this many nodes that they are worth trying before anything else. */
const TINY = 3;

/**
 * Swaps a failing tree for a simpler one that fails too, for as long as there is one.
 * @template {{ tree: Case }} Failure
 * @param {Failure} failure
 * @param {Case[]} small Every small tree: the smallest may be no part of the one that failed.
 * @param {(tree: Case) => Promise<Failure | undefined>} failureOn
 * @param {() => boolean} hasTime
 * @returns {Promise<Failure & { minimal: boolean }>} `minimal` unless the time ran out.
 */
export async function shrink(failure, small, failureOn, hasTime) {
  let minimal = true;
  /** Takes the first of these that fails, if any does. @param {Case[]} candidates */
  async function takeFirst(candidates) {
    for (const tree of candidates) {
      minimal &&= hasTime();
      const next = minimal && (await failureOn(tree));
      if (next) failure = next;
      if (next || !minimal) return minimal;
    }
    return false;
  }
  /** @param {number} nodes */
  const upTo = (nodes) =>
    small.filter(({ info }) => info.length <= Math.min(nodes, failure.tree.info.length));

  if (!(await takeFirst(upTo(TINY)))) {
    while (await takeFirst(simplerCases(failure.tree)));
    await takeFirst(upTo(Infinity));
  }
  return { ...failure, minimal };
}
