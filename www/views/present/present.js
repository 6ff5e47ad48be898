// Present: the pasture, the narration and perhaps the code, large enough for a projector.
import { html, nothing } from "lit-html";
import { seekToNode } from "../../state/navigation.js";
import { lessonBar } from "../lessons/lessons.js";
import { attach } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import { pasture } from "../pasture/pasture.js";
import { listing } from "../watch/code/listing.js";
import { variables } from "../watch/code/variables.js";
import { narration, transport } from "../watch/controls.js";
import { flockBar } from "../watch/pasture/panel.js";
import "./present.css";

/** @typedef {import("../../state/session.js").Session} Session */

/** @param {Session} session */
export function togglePresenting({ screen }) {
  screen.present(!screen.presenting);
  // Where the browser refuses, as on an iPhone, the view still fills the window.
  if (screen.presenting) document.documentElement.requestFullscreen?.().catch(() => {});
}

/** Leaving full screen ends the presentation, and the other way round. */
class FullScreen {
  /** @type {Session | undefined} */
  #session;
  #onChange = () => document.fullscreenElement || this.#session?.screen.present(false);

  constructor() {
    document.addEventListener("fullscreenchange", this.#onChange);
  }

  /** @param {Session} session */
  update(session) {
    this.#session = session;
  }

  dispose() {
    document.removeEventListener("fullscreenchange", this.#onChange);
    if (document.fullscreenElement) document.exitFullscreen();
  }
}

/** @param {Session} session */
export function presentation(session) {
  const { t, tree, screen } = session;
  const { presentsCode } = screen;
  const { scene, breakpoints } = session.watch;
  return html`<main class="presentation" tabindex="-1" ${attach(FullScreen, session)}>
    <h1 class="visually-hidden">${t.shell.title}</h1>
    ${lessonBar(session)}
    <div class="stage">
      <section class="panel" aria-label=${t.pasture.title}>
        ${pasture(session, { tree, scene, breakpoints, onPick: (node) => seekToNode(session, node) })}
        ${flockBar(session, scene)}
      </section>
      ${
        presentsCode
          ? html`<section class="stage-code panel" aria-label=${t.present.code}>${listing(session)}
        <div class="program-state" role="group" tabindex="0" aria-label=${t.code.variables}>${variables(session)}</div>
      </section>`
          : nothing
      }
    </div>
    <div class="stage-deck">
      ${narration(session)}
      <div class="row wrap">
        ${transport(session)}
        <button aria-pressed=${presentsCode} @click=${() => screen.presentCode(!presentsCode)}>${t.present.code}</button>
        ${iconButton("close", t.present.exit, () => togglePresenting(session))}
      </div>
    </div>
  </main>`;
}
