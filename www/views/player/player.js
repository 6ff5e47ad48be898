// The compact player that a blog post shows in an iframe.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addressOf } from "../../export/addresses.js";
import { seekToNode } from "../../state/navigation.js";
import { linkOf } from "../../state/show-link.js";
import { pasture } from "../pasture/pasture.js";
import { listing } from "../watch/code/listing.js";
import { narration, transport } from "../watch/controls.js";
import { flockBar } from "../watch/pasture/panel.js";
import { searchTreePanel } from "../watch/search-tree/panel.js";
import "../watch/trace/trace.css";
import "./player.css";

/** @import { Session } from "../../state/session.js" */

const PANELS = { code: listing, search: searchTreePanel };

/** The drawings do not pan or zoom here: the wheel and a finger scroll the post around it. */
const leaveToThePost = {
  /** @param {Event} event */
  handleEvent: (event) => event.stopPropagation(),
  capture: true,
  passive: true,
};

/**
 * Picking a node or a call that lies outside the loop ends it, and the slider then spans the whole search.
 * @param {Session} session
 */
function leaveLoopIfOutside({ playback }) {
  const { range, position } = playback;
  if (position < range.from || position > range.to) playback.setLoop(undefined);
}

/** @type {Record<string, (playback: Session["playback"]) => void>} */
const KEYS = {
  " ": (playback) => playback.toggle(),
  ArrowLeft: (playback) => playback.stepBy(-1),
  ArrowRight: (playback) => playback.stepBy(1),
  Home: (playback) => playback.goTo(playback.range.from),
  End: (playback) => playback.goTo(playback.range.to),
};

/**
 * @param {Session} session
 * @param {import("../../state/link.js").Link} link
 * @returns {import("../../state/session.js").View}
 */
export function startPlayer(session, { loop, panel }) {
  addEventListener("keydown", (event) => {
    const hasOwnUse = /** @type {Element} */ (event.target).closest(event.key === " " ? "button" : "input");
    if (hasOwnUse || event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
    event.preventDefault();
    KEYS[event.key](session.playback);
  });
  let waiting = loop;
  // A solution's run has no steps until the reader has let it run.
  function startOnceReady() {
    if (!waiting || session.watch.run.isStandIn) return;
    const range = waiting;
    waiting = undefined;
    startLoop(session, range);
  }
  session.subscribe(() => waiting && queueMicrotask(startOnceReady));
  startOnceReady();
  return () => {
    // Nobody should be asked to run code that they cannot see.
    const shown = session.watch.now.action ? "code" : panel;
    return player(session, shown && PANELS[shown]);
  };
}

/** @type {(session: Session, loop: { from: number, to: number }) => void} */
function startLoop(session, loop) {
  const { t, watch, playback } = session;
  const last = watch.run.log.steps - 1;
  const [from, to] = [Math.min(loop.from, last), Math.min(loop.to, last)];
  if (loop.to > last) session.notify(t.errors.describe({ code: "LINK_STEP_PAST_END", step: loop.to, last }));
  playback.setLoop({ from, to });
  if (watch.cursor.step < from || watch.cursor.step > to) watch.seek(from);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) playback.play();
}

/**
 * @param {Session} session
 * @param {import("../../state/session.js").View} [panel]
 */
function player(session, panel) {
  const { t, tree, playback } = session;
  const step = playback.position;
  const { from, to } = playback.range;
  const scene = session.watch.scene;
  /** @param {Event} event */
  const scrub = ({ target }) => playback.goTo(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  const onPick = () => leaveLoopIfOutside(session);
  const wholePage = addressOf(location.href, { ...linkOf(session), mode: undefined });
  return html`<main class="player panel" @wheel=${leaveToThePost} @touchstart=${leaveToThePost} @mousedown=${leaveToThePost}>
    <h1 class="visually-hidden">${t.shell.title}</h1>
    <div class="player-stage" @click=${onPick} @keydown=${onPick}>
      ${pasture(session, { tree, scene, onPick: (node) => seekToNode(session, node) })}
      ${panel ? html`<div class="player-side" ?inert=${playback.isOnRoute}>${panel(session)}</div>` : nothing}
    </div>
    ${flockBar(session, scene)} ${narration(session)}
    <div class="player-controls row wrap">
      ${transport(session)}
      <label class="scrubber row number">
        <input type="range" aria-label=${t.controls.step} min=${from} max=${to} .value=${live(`${step}`)} @input=${scrub} />
        <span class="muted" style="min-width: ${t.shell.count(to).length}ch">${t.shell.count(step)}</span>
      </label>
      <a href=${wholePage} target="_blank" rel="noopener">${t.share.openWhole}</a>
    </div>
  </main>`;
}
