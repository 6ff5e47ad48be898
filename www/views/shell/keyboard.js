// The page's shortcuts.
import { jump, stepLine } from "../../state/navigation.js";
import { TimelineWindow } from "../../state/timeline-window.js";
import { keyName } from "../parts/keys.js";
import { nodeAt } from "../pasture/pasture.js";
import { togglePresenting } from "../present/toggle.js";
import { pressForEditing } from "../watch/pasture/editing.js";
import { ZOOM_STEP } from "../watch/timeline/timeline.js";
import { trackPointerUse } from "./focus.js";
import { openHelp } from "./header.js";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {(session: Session, event: KeyboardEvent) => void} Shortcut
 */

/** @type {(name: import("../../core/log.js").Jump) => Shortcut} */
const jumpKey = (name) => (session, event) => jump(session, name, event.shiftKey ? -1 : 1);

/** @type {(direction: 1 | -1) => Shortcut} */
const arrowKey = (direction) => (session, event) =>
  event.shiftKey ? stepLine(session, direction) : session.playback.stepBy(direction);

/** A presenter's clicker sends these. @type {(direction: 1 | -1) => Shortcut} */
const pageKey =
  (direction) =>
  ({ tour, playback }) =>
    tour.takesClicks ? tour.turn(direction) : playback.stepBy(direction);

/** @type {Shortcut} */
function backOut({ screen, watch }) {
  if (screen.presenting) screen.present(false);
  else if (watch.tool.kind === "move") watch.select(watch.tool.node);
  else watch.useTool("search");
}

/** @type {Record<string, Shortcut>} */
const WATCH_KEYS = {
  Space: (session) => session.playback.toggle(),
  ArrowLeft: arrowKey(-1),
  ArrowRight: arrowKey(1),
  PageUp: pageKey(-1),
  PageDown: pageKey(1),
  Home: ({ playback }) => playback.goTo(playback.range.from),
  End: ({ playback }) => playback.goTo(playback.range.to),
  KeyO: jumpKey("over"),
  KeyU: jumpKey("out"),
  KeyP: jumpKey("prune"),
  KeyB: jumpKey("best"),
  KeyN: jumpKey("breakpoint"),
  KeyK: ({ watch }, event) =>
    watch.toggleBreakpoint(nodeAt(event.target) ?? watch.now.stack.at(-1)?.node ?? 0),
  KeyE: ({ screen, watch }) =>
    screen.presenting || watch.useTool(watch.selected === undefined ? "edit" : "search"),
  Equal: (session) => session.part(TimelineWindow).zoom(ZOOM_STEP),
  Minus: (session) => session.part(TimelineWindow).zoom(1 / ZOOM_STEP),
  KeyF: togglePresenting,
  Escape: backOut,
};

/** @type {Record<string, Shortcut>} A clicker shows the hint and then takes it, so that the room can guess first. */
const PLAY_KEYS = {
  PageDown({ games }) {
    const { last } = games.current;
    games.act((game) => (last.type === "hint" ? game.pick(last.node) : game.hint()));
  },
  PageUp: ({ games }) => games.act((game) => game.undo()),
  KeyF: togglePresenting,
  Escape: backOut,
};

/**
 * Whether the focused control has its own use for this key.
 * @param {KeyboardEvent} event
 * @param {boolean} usesPointer
 */
function belongsToTarget({ target, key }, usesPointer) {
  if (!(target instanceof Element)) return false;
  if (target.closest("input, textarea, [contenteditable]")) return true;
  return !usesPointer && target.closest(key === " " ? "select, button, summary, a" : "select") !== null;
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
  if (session.screen.mode === "play" && !isCommand) return pressAmong(PLAY_KEYS, session, event);
  if (session.screen.mode !== "watch") return false;
  if (isCommand) {
    if (keyName(event) !== "KeyZ" && keyName(event) !== "KeyY") return false;
    session.trees[keyName(event) === "KeyY" || event.shiftKey ? "redo" : "undo"]();
    return true;
  }
  return pressForEditing(session, event) || pressAmong(WATCH_KEYS, session, event);
}

/** @type {(keys: Record<string, Shortcut>, session: Session, event: KeyboardEvent) => boolean} */
function pressAmong(keys, session, event) {
  // `key` first, for the number pad's arrows.
  const shortcut = keys[event.key] ?? keys[keyName(event)];
  shortcut?.(session, event);
  return shortcut !== undefined;
}

/** @param {Session} session */
export function listenForShortcuts(session) {
  const usesPointer = trackPointerUse();
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || session.screen.dialog) return;
    if (belongsToTarget(event, usesPointer()) || !press(session, event)) return;
    event.preventDefault();
    // Firefox lets a picker act on the key all the same.
    if (event.target instanceof HTMLSelectElement) document.querySelector("main")?.focus();
  });
}
