import { currentLines } from "../../../program/line-stepping.js";
import { replayOf } from "../../../program/replay.js";

/** @import { Line } from "../../../program/replay.js" */
/** @import { Session } from "../../../state/session.js" */

/**
 * A choice belongs to the line at which it was made, so moving on returns to the running call.
 * @type {{ line: Line, frame: Line } | undefined}
 */
let choice;

/**
 * @param {Session} session
 * @param {number} depth 0 for `solution`.
 */
export function chooseFrame(session, depth) {
  const { lines, index } = currentLines(session);
  choice = { line: lines[index], frame: replayOf(session).frame(lines[index], depth) };
  session.changed();
}

/**
 * The frame whose variables are on show.
 * @param {Line} line The one that the program stands at.
 */
export function chosenFrame(line) {
  if (choice?.line !== line) choice = undefined;
  return choice?.frame ?? line;
}
