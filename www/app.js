// Puts the page together, and repaints it at most once a frame.
import { html, nothing, render } from "lit-html";
import { connectAddress, readAddress } from "./browser/persistence.js";
import { namedTrees } from "./core/named-trees.js";
import { Session } from "./state/session.js";
import { Store } from "./state/store.js";
import { loadTexts } from "./texts/index.js";
import { lessonBar } from "./views/lessons/on-demand.js";
import { lazy } from "./views/parts/on-demand.js";
import { listenForTrees } from "./views/shell/clipboard.js";
import { dialog } from "./views/shell/dialog.js";
import { ignoreSecondTaps, keepingFocus } from "./views/shell/focus.js";
import { header } from "./views/shell/header.js";
import { listenForShortcuts } from "./views/shell/keyboard.js";
import { modeView } from "./views/shell/modes.js";
import { notice } from "./views/shell/notice.js";
import { survivingTranslation } from "./views/shell/translation.js";
import { welcome } from "./views/shell/welcome.js";
import "./styles/page.css";

/** A hidden tab gets no frames; on its return, playback carries on from where it was. */
const LONGEST_TICK_SECONDS = 0.25;

const presentation = lazy(async () => (await import("./views/present/present.js")).presentation);

/** @param {Session} session */
function page(session) {
  const { presenting, mode } = session.screen;
  const content = presenting
    ? presentation(session)
    : html`${header(session)} ${welcome(session)} ${lessonBar(session)} ${modeView(session)}`;
  // Watch has room for a notice beside its narration, and a dialog at its foot.
  return html`${content} ${mode === "watch" || session.screen.dialog ? nothing : notice(session)} ${dialog(session)}`;
}

/**
 * @param {Session} session
 * @param {HTMLElement} root
 * @param {import("./state/session.js").View} view
 */
function paintOnChange(session, root, view) {
  const paint = survivingTranslation(root);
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
    if (document.documentElement.lang !== session.settings.lang)
      document.documentElement.lang = session.settings.lang;
    if (document.title !== session.t.shell.title) document.title = session.t.shell.title;
    keepingFocus(() => paint(() => render(view(session), root)));
  }

  session.subscribe(() => {
    isStale = true;
    requestFrame();
  });
}

/**
 * @param {HTMLElement} root
 * @param {"ko" | "en"} lang The browser's.
 * @param {() => void} onNoTexts
 */
export async function start(root, lang, onNoTexts) {
  const [{ info, edges }] = namedTrees();
  const { link = {}, isEmbedded } = readAddress();
  // The compact player neither reads nor writes storage.
  const store = new Store(isEmbedded ? undefined : () => localStorage);
  addEventListener("storage", ({ key }) => store.changedElsewhere(key));
  const session = new Session({ info, edges }, { store, lang });
  const first = link.lang ?? session.settings.lang;
  try {
    await loadTexts(first);
  } catch {
    return onNoTexts();
  }
  session.settings.adopt({ lang: first });

  const narrow = matchMedia("(max-width: 1099px), (max-height: 499px)");
  narrow.addEventListener("change", () => session.screen.setCompact(narrow.matches));
  session.screen.setCompact(narrow.matches);

  connectAddress(session);
  ignoreSecondTaps();
  if (isEmbedded) {
    const player = lazy(async () => (await import("./views/player/player.js")).startPlayer(session, link));
    paintOnChange(session, root, player);
  } else {
    paintOnChange(session, root, page);
    listenForShortcuts(session);
    listenForTrees(session);
  }
  session.changed();
}
