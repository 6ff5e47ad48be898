// What the pasture shows, worked out from a step of the log or from a route.
import { isPruned } from "../core/log.js";
import { parentsOf } from "../core/tree.js";
import { choosingCall } from "../state/navigation.js";

/**
 * @typedef {import("../core/tree.js").Tree} Tree
 * @typedef {object} Scene
 * @property {number[]} visited The flock, in the order gathered.
 * @property {number} current Where the shepherd stands.
 * @property {number[]} enterable
 * @property {number} [lost] The node being pruned right now.
 * @property {number[]} [closed] Moves from here that were pruned earlier.
 * @property {number} [leaving] The node that is being given back.
 * @property {number} [hint] A node to point out.
 * @property {number[]} [walk] The nodes that the shepherd passed to get here, both ends included.
 */

/**
 * The way from one node to another: up to their common ancestor, then down.
 * @param {Tree} tree
 * @param {number} from
 * @param {number} to
 */
export function walkBetween(tree, from, to) {
  const parents = parentsOf(tree);
  /** @param {number} node */
  const upFrom = (node) => {
    const nodes = [];
    for (let at = node; at >= 0; at = parents[at]) nodes.push(at);
    return nodes;
  };
  const [up, down] = [upFrom(from), upFrom(to)];
  const turn = up.findIndex((node) => down.includes(node));
  return [...up.slice(0, turn), ...down.slice(0, down.indexOf(up[turn]) + 1).reverse()];
}

/**
 * The walk to the last node of `path` from the one before it.
 * @param {Tree} tree
 * @param {number[]} path
 */
export const lastWalk = (tree, path) => walkBetween(tree, path.at(-2) ?? 0, path.at(-1) ?? 0);

/**
 * @param {Tree} tree
 * @param {import("../core/log.js").Log} log
 * @param {import("../core/log.js").Moment} moment
 * @returns {Scene}
 */
function sceneOfStep(tree, log, moment) {
  const { event, node, path, step } = moment;
  const caller = choosingCall(log, moment);
  const isReturning = event === "leave" && path.length > 1;
  const pruned = log.moves(caller.step).filter((call) => isPruned(call.kind) && call.enter < step);
  const visited = isReturning ? caller.path : path;
  return {
    visited,
    current: visited[visited.length - 1],
    enterable: isPruned(moment.kind) && !isReturning ? [] : caller.enterable,
    lost: event === "prune" ? node : undefined,
    closed: pruned.map((call) => call.node),
    leaving: isReturning ? node : undefined,
    walk: event === "enter" ? lastWalk(tree, path) : undefined,
  };
}

/**
 * @param {import("../state/session.js").Session} session
 * @returns {Scene}
 */
export function sceneOf(session) {
  const { tree, log, preview, routeShown } = session;
  if (preview !== undefined) return sceneOfStep(tree, log, log.at(preview));
  if (routeShown === undefined) return sceneOfStep(tree, log, session.moment);
  const route = session.answer.route.slice(0, routeShown);
  return { visited: route, current: route[route.length - 1], enterable: [], walk: lastWalk(tree, route) };
}
