// Puts the page together, and repaints it at most once a frame.
import { html, nothing, render } from "lit-html";
import { connectPersistence } from "./browser/persistence.js";
import { namedTrees } from "./core/named-trees.js";
import { Session } from "./state/session.js";
import { lessonBar } from "./views/lessons/lessons.js";
import { lazy } from "./views/parts/on-demand.js";
import { presentation } from "./views/present/present.js";
import { listenForTrees } from "./views/shell/clipboard.js";
import { dialog } from "./views/shell/dialog.js";
import { header } from "./views/shell/header.js";
import { listenForShortcuts } from "./views/shell/keyboard.js";
import { MODES } from "./views/shell/modes.js";
import { notice } from "./views/shell/notice.js";
import "./styles/page.css";

/** A hidden tab gets no frames; on its return, playback carries on from where it was. */
const LONGEST_TICK_SECONDS = 0.25;

/** @param {Session} session */
function page(session) {
  const content = session.presenting
    ? presentation(session)
    : html`${header(session)} ${lessonBar(session)}<main>${MODES[session.mode](session)}</main>`;
  return html`${content} ${session.dialog ? nothing : notice(session)} ${dialog(session)}`;
}

/**
 * @param {Session} session
 * @param {HTMLElement} root
 * @param {import("./state/session.js").View} view
 */
function paintOnChange(session, root, view) {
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
    render(view(session), root);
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

  const narrow = matchMedia("(max-width: 1099px), (max-height: 499px)");
  narrow.addEventListener("change", () => session.update({ compact: narrow.matches }));
  session.update({ lang, compact: narrow.matches });

  const embedded = connectPersistence(session);
  if (embedded) {
    const player = lazy(async () =>
      (await import("./views/player/player.js")).startPlayer(session, embedded),
    );
    paintOnChange(session, root, player);
  } else {
    paintOnChange(session, root, page);
    listenForShortcuts(session);
    listenForTrees(session);
  }
  session.changed();
}
