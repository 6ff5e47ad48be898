// Ways of moving through the log. Where one leads nowhere, the user is told why.
import { isPruned } from "../core/log.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * The call whose moves are open at the current step. A pruned or returning call has none left,
 * so there it is the caller.
 * @param {import("../core/log.js").Log} log
 * @param {import("../core/log.js").Moment} moment
 */
export function choosingCall(log, moment) {
  const isDone = moment.event === "leave" || isPruned(moment.kind);
  if (!isDone || moment.path.length === 1) return moment;
  return log.at(/** @type {number} */ (log.jump(moment.step, "out", -1)));
}

/**
 * The step that shows what became of a call: its prune if it has one, or else its `enter`.
 * @param {import("../core/log.js").Call} call
 */
export const tellingStep = (call) => (isPruned(call.kind) ? call.enter + 1 : call.enter);

/**
 * The call with this path, or the deepest one on the way there that the log has.
 * @param {import("../core/log.js").Log} log
 * @param {number[]} path
 */
export function followPath(log, path) {
  let [call] = log.stack(0);
  for (const node of path.slice(1)) {
    const next = log.moves(call.enter).find((move) => move.node === node);
    if (!next) break;
    call = next;
  }
  return call;
}

/**
 * One step of the search, or one node of the best route while that is on show.
 * @param {Session} session
 * @param {1 | -1} direction
 */
export function stepBy(session, direction) {
  if (session.routeShown === undefined) return session.seek(session.step + direction);
  session.playback.pause();
  session.update({
    routeShown: Math.max(1, Math.min(session.routeShown + direction, session.answer.route.length)),
  });
}

/**
 * Goes to where the search enters `node` from here, or to the open call that entered it.
 * @param {Session} session
 * @param {number} node
 */
export function seekToNode(session, node) {
  const { log, moment, t } = session;
  const caller = choosingCall(log, moment);
  const call = [...log.stack(caller.step), ...log.moves(caller.step)].find((other) => other.node === node);
  if (call) {
    session.seek(tellingStep(call));
    // Otherwise it is a puzzle why `best` has risen, or why playing on ends at once.
    const skipped = call.call - moment.calls - 1;
    if (skipped > 0) session.notify(t.pasture.skipped(call.call, skipped));
  } else if (!caller.enterable.includes(node)) session.notify(t.pasture.notEnterable(node));
  else if (log.stack(caller.step).at(-1)?.leave === null) session.notify(t.controls.pastTheCut);
  else session.notify(t.pasture.notTried(node));
}

/**
 * @param {Session} session
 * @param {import("../core/log.js").Jump} jump
 * @param {1 | -1} direction
 */
export function jump(session, jump, direction) {
  const { log, breakpoints, t } = session;
  const step = log.jump(session.step, jump, direction, breakpoints);
  if (step !== undefined) session.seek(step);
  else if (jump === "breakpoint" && breakpoints.size === 0) session.notify(t.controls.noBreakpoints);
  else if (direction > 0 && !log.complete) session.notify(t.controls.pastTheCut);
  else session.notify(t.controls.jumps[jump][direction > 0 ? "noneAhead" : "noneBehind"]);
}

/**
 * @param {Session} session
 * @param {number} node
 */
export function toggleBreakpoint(session, node) {
  const breakpoints = new Set(session.breakpoints);
  if (!breakpoints.delete(node)) breakpoints.add(node);
  session.update({ breakpoints });
}

/**
 * Goes to a step or a call whose number was typed, perhaps with separators or full-width digits.
 * @param {Session} session
 * @param {"step" | "call"} unit
 * @param {string} typed
 */
export function seekToTyped(session, unit, typed) {
  const { log, t } = session;
  const [first, last] = unit === "step" ? [0, log.steps - 1] : [1, log.calls];
  const digits = typed.normalize("NFKC").replace(/[\s,_]/g, "");
  const number = Number(digits);
  if (!/^\d+$/.test(digits) || number < first || number > last) {
    session.notify(t.controls.outOfRange(first, last));
  } else {
    session.seek(unit === "step" ? number : log.stepOfCall(number));
  }
}
