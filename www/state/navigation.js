// Ways of moving through a run. Where one leads nowhere, the user is told why.
import { isPruned } from "../core/log.js";
import { nextLine } from "../run/run.js";

/** @import { Session } from "./session.js" */

/**
 * The step that shows what became of a call: its prune if it has one, or else its `enter`.
 * @param {import("../run/run.js").RunCall} call
 */
export const tellingStep = (call) => (isPruned(call.kind) ? call.enter + 1 : call.enter);

/**
 * The call with this path, or the deepest one on the way there that the log has.
 * @param {import("../run/run.js").RunLog} log
 * @param {(number | null)[]} path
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
 * @param {Session} session
 * @param {1 | -1} direction
 */
export function stepLine({ watch }, direction) {
  const { run, cursor } = watch;
  // Nothing has been watched yet, so begin at the top rather than skip the program's preparation.
  const isFresh = cursor.step === 0 && cursor.line === undefined && run.program.lineCount(0) > 1;
  const next = isFresh && direction > 0 ? { step: 0, line: 0 } : nextLine(run, cursor, direction);
  if (next) watch.seek(next);
}

/**
 * Goes to where the search enters `node` from here, or to the open call that entered it.
 * @param {Session} session
 * @param {number} node
 */
export function seekToNode(session, node) {
  const { watch, t } = session;
  const { log } = watch.run;
  const says = watch.run.says?.(t);
  const { chooser = log.stack(0)[0], calls } = watch.now;
  const call = [...log.stack(chooser.enter), ...log.moves(chooser.enter)].find(
    (other) => other.node === node,
  );
  if (call) {
    watch.seek(tellingStep(call));
    // Otherwise it is a puzzle why `best` has risen, or why playing on ends at once.
    const skipped = call.call - calls - 1;
    if (skipped > 0) session.notify(t.pasture.skipped(call.call, skipped));
  } else if (says) {
    session.notify(says.notEntered(node));
  } else if (!watch.run.at({ step: chooser.enter }).scene?.enterable.includes(node)) {
    session.notify(t.pasture.notEnterable(node));
  } else session.notify(chooser.leave === null ? t.controls.pastTheCut : t.pasture.notTried(node));
}

/**
 * @param {Session} session
 * @param {import("../core/log.js").Jump} jump
 * @param {1 | -1} direction
 */
export function jump(session, jump, direction) {
  const { watch, t } = session;
  const { run, cursor, breakpoints, lens } = watch;
  const { noBreakpoints, pastTheCut } = { ...t.controls, ...run.says?.(t) };
  const place = run.jump(cursor, jump, direction, breakpoints, lens.lines);
  if (place) watch.seek(place);
  else if (jump === "breakpoint" && breakpoints.size + lens.lines.size === 0) session.notify(noBreakpoints);
  else if (direction > 0 && !run.log.complete) session.notify(pastTheCut);
  else session.notify(t.controls.jumps[jump][direction > 0 ? "noneAhead" : "noneBehind"]);
}

/**
 * Goes to a step or a call whose number was typed, perhaps with separators or full-width digits.
 * @param {Session} session
 * @param {"step" | "call"} unit
 * @param {string} typed
 */
export function seekToTyped(session, unit, typed) {
  const { log } = session.watch.run;
  const [first, last] = unit === "step" ? [0, log.steps - 1] : [1, log.calls];
  const digits = typed.normalize("NFKC").replace(/[\s,_]/g, "");
  const number = Number(digits);
  if (!/^\d+$/.test(digits) || number < first || number > last) {
    session.notify(session.t.controls.outOfRange(first, last));
  } else {
    session.watch.seek(unit === "step" ? number : log.stepOfCall(number));
  }
}
