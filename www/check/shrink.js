import { simplerCases } from "../core/cases.js";

/** @typedef {import("../core/cases.js").Case} Case */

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
  const smaller = small.filter(({ info }) => info.length < failure.tree.info.length);
  let candidates = [...smaller, ...simplerCases(failure.tree)];
  while (candidates.length > 0) {
    if (!hasTime()) return { ...failure, minimal: false };
    const next = await failureOn(/** @type {Case} */ (candidates.shift()));
    if (next) {
      failure = next;
      candidates = simplerCases(next.tree);
    }
  }
  return { ...failure, minimal: true };
}
