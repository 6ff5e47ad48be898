// The compact player that a blog post shows in an iframe.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { linkOf } from "../../browser/address.js";
import { addressOf } from "../../export/addresses.js";
import { sceneOf } from "../../run/scene.js";
import { seekToNode } from "../../state/navigation.js";
import { pasture } from "../pasture/pasture.js";
import { notice } from "../shell/notice.js";
import { narration, transport } from "../watch/controls.js";
import { flockBar } from "../watch/pasture/panel.js";
import "./player.css";

/** @import { Session } from "../../state/session.js" */

/** The pasture does not pan or zoom here: the wheel and a finger scroll the post around it. */
const leaveToThePost = {
  /** @param {Event} event */
  handleEvent: (event) => event.stopPropagation(),
  capture: true,
  passive: true,
};

/**
 * @param {Session} session
 * @param {number} step
 */
function seekInRange(session, step) {
  const { from, to } = session.playback.range;
  session.seek(Math.max(from, Math.min(step, to)));
}

/**
 * A move that lies outside the loop ends it, and the slider then spans the whole search.
 * @param {Session} session
 * @param {number} node
 */
function pick(session, node) {
  seekToNode(session, node);
  const { from, to } = session.playback.range;
  if (session.step < from || session.step > to) session.playback.loop = undefined;
}

/** @type {Record<string, (session: Session) => void>} */
const KEYS = {
  " ": (session) => session.playback.toggle(),
  ArrowLeft: (session) => seekInRange(session, session.step - 1),
  ArrowRight: (session) => seekInRange(session, session.step + 1),
  Home: (session) => session.seek(session.playback.range.from),
  End: (session) => session.seek(session.playback.range.to),
};

/**
 * @param {Session} session
 * @param {import("../../state/link.js").Link} link
 * @returns {import("../../state/session.js").View}
 */
export function startPlayer(session, { loop }) {
  addEventListener("keydown", (event) => {
    const hasOwnUse = /** @type {Element} */ (event.target).closest(event.key === " " ? "button" : "input");
    if (hasOwnUse || event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
    event.preventDefault();
    KEYS[event.key](session);
  });
  if (loop) {
    const last = session.log.steps - 1;
    const [from, to] = [Math.min(loop.from, last), Math.min(loop.to, last)];
    if (loop.to > last)
      session.notify(session.t.errors.describe({ code: "LINK_STEP_PAST_END", step: loop.to, last }));
    session.playback.loop = { from, to };
    if (session.step < from || session.step > to) session.seek(from);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) session.playback.play();
  }
  return player;
}

/** @param {Session} session */
function player(session) {
  const { t, tree, step, playback } = session;
  const { from, to } = playback.range;
  const scene = sceneOf(session);
  /** @param {Event} event */
  const scrub = ({ target }) => session.seek(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  const wholePage = addressOf(location.href, { ...linkOf(session), mode: undefined });
  return html`<main class="player panel" @wheel=${leaveToThePost} @touchstart=${leaveToThePost} @mousedown=${leaveToThePost}>
    <h1 class="visually-hidden">${t.shell.title}</h1>
    ${pasture(session, { tree, scene, onPick: (node) => pick(session, node) })}
    ${flockBar(session, scene)} ${narration(session)}
    <div class="player-controls row wrap">
      ${transport(session)}
      <label class="scrubber row number">
        <input type="range" aria-label=${t.controls.step} min=${from} max=${to} .value=${live(`${step}`)} @input=${scrub} />
        <span class="muted" style="min-width: ${t.shell.count(to).length}ch">${t.shell.count(step)}</span>
      </label>
      <a href=${wholePage} target="_blank" rel="noopener">${t.share.openWhole}</a>
    </div>
    ${notice(session)}
  </main>`;
}
