// Chooses the sentence for what is on screen. The words are in www/texts/*/narration.js.
import { isPruned } from "../core/log.js";
import { countFlock } from "../core/tree.js";
import { lastWalk } from "./scene.js";

/**
 * A move, as the sentences need it.
 * @typedef {object} Arrival
 * @property {number} node
 * @property {boolean} isWolf
 * @property {number} sheep
 * @property {number} wolves
 * @property {(number | string)[]} over The visited nodes walked over, with a long way shortened;
 *   empty for a plain step down.
 */

/**
 * @param {import("../core/tree.js").Tree} tree
 * @param {number[]} path
 * @returns {Arrival}
 */
function arrival(tree, path) {
  const node = path[path.length - 1];
  const walk = lastWalk(tree, path);
  const passed = walk.length > 2 ? walk.slice(0, -1) : [];
  const over = passed.length > 5 ? [passed[0], "…", ...passed.slice(-2)] : passed;
  return { node, isWolf: tree.info[node] === 1, ...countFlock(tree, path), over };
}

/**
 * @param {import("../state/session.js").Session} session
 * @returns {string}
 */
export function narrate(session) {
  const { tree, log, moment, routeShown } = session;
  const say = session.t.narration;
  if (session.tool === "edit") {
    const { pasture, shell } = session.t;
    return say.editing(pasture.answer(session.answer), shell.total(log.calls, log.complete));
  }
  if (routeShown !== undefined) {
    const { route } = session.answer;
    if (routeShown === route.length) return say.routeEnd(session.answer);
    return routeShown === 1 ? say.routeStart : say.routeMove(arrival(tree, route.slice(0, routeShown)));
  }
  if (moment.step === log.steps - 1) return log.complete ? say.over(moment) : say.cut(moment);
  switch (moment.event) {
    case "enter":
      if (moment.step === 0) return say.start;
      return say.enter(arrival(tree, moment.path), {
        repeats: moment.kind === "repeat" ? moment.firstCall : null,
        bestLags: log.bestOnLeaving && moment.best === 0 && !isPruned(moment.kind),
      });
    case "prune":
      return say.prune[/** @type {import("../core/log.js").Reason} */ (moment.reason)](moment);
    case "best":
      return log.bestOnLeaving ? say.bestOnLeaving(moment) : say.best(moment);
    case "leave":
      return say.leave(moment.node, moment.path[moment.path.length - 2], {
        wasPruned: isPruned(moment.kind),
        hadMoves: moment.enterable.length > 0,
      });
  }
}
