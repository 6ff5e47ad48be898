// The page's shortcuts.
import { stepLine } from "../../program/line-stepping.js";
import { turnPage } from "../../state/lessons.js";
import { jump, stepBy, toggleBreakpoint } from "../../state/navigation.js";
import { keyName } from "../parts/keys.js";
import { nodeAt } from "../pasture/pasture.js";
import { togglePresenting } from "../present/present.js";
import { pressForEditing } from "../watch/pasture/editing.js";
import { zoomTimeline } from "../watch/timeline/canvas.js";
import { ZOOM_STEP } from "../watch/timeline/timeline.js";
import { openHelp } from "./header.js";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {(session: Session, event: KeyboardEvent) => void} Shortcut
 */

/** @type {(name: import("../../core/log.js").Jump) => Shortcut} */
const jumpKey = (name) => (session, event) => jump(session, name, event.shiftKey ? -1 : 1);

/** @type {(direction: 1 | -1) => Shortcut} */
const arrowKey = (direction) => (session, event) =>
  event.shiftKey ? stepLine(session, direction) : stepBy(session, direction);

/** A presenter's clicker sends these. @type {(direction: 1 | -1) => Shortcut} */
const pageKey = (direction) => (session) => (session.lesson ? turnPage : stepBy)(session, direction);

/** @type {Shortcut} */
function backOut(session) {
  if (session.presenting) togglePresenting(session);
  else if (session.moving) session.update({ moving: false });
  else session.chooseTool("seek");
}

/** @type {Record<string, Shortcut>} */
const WATCH_KEYS = {
  Space: (session) => session.playback.toggle(),
  ArrowLeft: arrowKey(-1),
  ArrowRight: arrowKey(1),
  PageUp: pageKey(-1),
  PageDown: pageKey(1),
  Home: (session) => session.seek(0),
  End: (session) => session.seek(session.log.steps - 1),
  KeyO: jumpKey("over"),
  KeyU: jumpKey("out"),
  KeyP: jumpKey("prune"),
  KeyB: jumpKey("best"),
  KeyN: jumpKey("breakpoint"),
  KeyK: (session, event) => toggleBreakpoint(session, nodeAt(event.target) ?? session.moment.node),
  KeyE: (session) => session.presenting || session.chooseTool(session.tool === "edit" ? "seek" : "edit"),
  Equal: (session) => zoomTimeline(session, ZOOM_STEP),
  Minus: (session) => zoomTimeline(session, 1 / ZOOM_STEP),
  KeyF: togglePresenting,
  Escape: backOut,
};

/**
 * Whether the focused control has its own use for this key.
 * @param {KeyboardEvent} event
 */
function belongsToTarget({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("input, textarea, select, [contenteditable]")) return true;
  return key === " " && target.closest("button, summary, a") !== null;
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was a shortcut.
 */
function press(session, event) {
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.key === "?") {
    openHelp(session);
    return true;
  }
  if (session.mode !== "watch") return false;
  if (isCommand) {
    if (keyName(event) !== "KeyZ" && keyName(event) !== "KeyY") return false;
    session.travel(keyName(event) === "KeyY" || event.shiftKey ? "redo" : "undo");
    return true;
  }
  if (session.tool === "edit" && pressForEditing(session, event)) return true;
  // `key` first, for the number pad's arrows.
  const shortcut = WATCH_KEYS[event.key] ?? WATCH_KEYS[keyName(event)];
  shortcut?.(session, event);
  return shortcut !== undefined;
}

/** @param {Session} session */
export function listenForShortcuts(session) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || session.dialog || belongsToTarget(event)) return;
    if (press(session, event)) event.preventDefault();
  });
}
