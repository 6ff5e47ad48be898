// `session.line` is an index into the step's lines, or undefined while the whole step is shown.
// A whole step shows the program at its last line, and moving goes on from there.

import { replayOf } from "./replay.js";

/**
 * @typedef {Parameters<typeof replayOf>[0] & {
 *   step: number,
 *   line?: number,
 *   seek(step: number): void,
 *   update(changes: { line: number }): void,
 * }} Session
 */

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
  if (session.step === 0 && session.line === undefined && direction > 0) session.update({ line: 0 });
  else if (lines[index + direction]) session.update({ line: index + direction });
  else {
    session.seek(session.step + direction);
    session.update({ line: direction > 0 ? 0 : currentLines(session).lines.length - 1 });
  }
}
