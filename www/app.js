// Puts the page together, and repaints it at most once a frame.
import { html, nothing, render } from "lit-html";
import { namedTrees } from "./core/cases.js";
import { connectPersistence } from "./state/persistence.js";
import { Session } from "./state/session.js";
import { dialog } from "./views/dialog.js";
import { header } from "./views/header.js";
import { listenForShortcuts } from "./views/keyboard.js";
import { MODES } from "./views/modes.js";
import { notice } from "./views/notice.js";
import "./styles/page.css";

/** A hidden tab gets no frames; on its return, playback carries on from where it was. */
const LONGEST_TICK_SECONDS = 0.25;

/** @param {Session} session */
function page(session) {
  return html`${header(session)}
    <main>${MODES[session.mode]?.(session)}</main>
    ${session.dialog ? nothing : notice(session)} ${dialog(session)}`;
}

/**
 * @param {Session} session
 * @param {HTMLElement} root
 */
function paintOnChange(session, root) {
  let isRequested = false;
  let isStale = false;
  /** @type {number | undefined} */
  let lastTick;

  function requestFrame() {
    if (!isRequested) requestAnimationFrame(frame);
    isRequested = true;
  }

  /** @param {number} now */
  function frame(now) {
    session.playback.tick(Math.min((now - (lastTick ?? now)) / 1000, LONGEST_TICK_SECONDS));
    lastTick = session.playback.playing ? now : undefined;
    isRequested = false;
    if (session.playback.playing) requestFrame();
    if (!isStale) return;
    isStale = false;
    if (document.documentElement.lang !== session.lang) document.documentElement.lang = session.lang;
    if (document.title !== session.t.shell.title) document.title = session.t.shell.title;
    render(page(session), root);
  }

  session.subscribe(() => {
    isStale = true;
    requestFrame();
  });
}

/**
 * @param {HTMLElement} root
 * @param {Session["lang"]} lang The browser's; a link or an earlier choice outranks it.
 */
export function start(root, lang) {
  const [{ info, edges }] = namedTrees();
  const session = new Session({ info, edges });
  paintOnChange(session, root);

  const narrow = matchMedia("(max-width: 1099px)");
  narrow.addEventListener("change", () => session.update({ compact: narrow.matches }));
  session.update({ lang, compact: narrow.matches });

  connectPersistence(session);
  listenForShortcuts(session);
}
