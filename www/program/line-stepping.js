// `session.line` is an index into the step's lines, or undefined while the whole step is shown.
// A whole step shows the program at its last line, and moving goes on from there.

import { replayOf } from "./replay.js";

/** @import { Session } from "../state/session.js" */

/**
 * The step's lines, and which of them the program stands at.
 * @param {Session} session
 */
export function currentLines(session) {
  const { before, lines } = replayOf(session).at(session.step);
  return { before, lines, index: Math.min(session.line ?? Infinity, lines.length - 1) };
}

/**
 * Whether there is a statement to move to.
 * @param {Session} session
 * @param {1 | -1} direction
 */
export function canStepLine(session, direction) {
  const { lines, index } = currentLines(session);
  if (direction < 0) return index > 0 || session.step > 0;
  return index < lines.length - 1 || session.step < session.log.steps - 1;
}

/**
 * Moves one statement forward or back, into the next or the last step if need be.
 * @param {Session} session
 * @param {1 | -1} direction
 */
export function stepLine(session, direction) {
  if (!canStepLine(session, direction)) return;
  const { lines, index } = currentLines(session);
  // Nothing has been watched yet, so begin at the top rather than skip the program's preparation.
  const fromTheTop = session.step === 0 && session.line === undefined && direction > 0;
  const line = fromTheTop ? 0 : index + direction;
  const staysInStep = line >= 0 && line < lines.length;
  // Seeking stops playback, so it is worth doing even to the same step.
  session.seek(staysInStep ? session.step : session.step + direction);
  if (staysInStep) session.update({ line });
  else session.update({ line: direction > 0 ? 0 : currentLines(session).lines.length - 1 });
}
