// Present: the run, the best route or Play, large enough for a projector.
import { html, nothing } from "lit-html";
import { seekToNode } from "../../state/navigation.js";
import { PANELS, Stage } from "../../state/stage.js";
import { lessonBar } from "../lessons/on-demand.js";
import { attach } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import { pasture } from "../pasture/pasture.js";
import { MODE_VIEWS } from "../shell/modes.js";
import { listing } from "../watch/code/listing.js";
import { callStack } from "../watch/code/stack.js";
import { variables } from "../watch/code/variables.js";
import { narration, transport } from "../watch/controls.js";
import { bestRoute, flockBar } from "../watch/pasture/panel.js";
import { searchTreePanel } from "../watch/search-tree/panel.js";
import { tracedOutcome, tracedPrints } from "../watch/trace/on-demand.js";
import "./present.css";

/** @import { Session, View } from "../../state/session.js" */
/** @import { Panel } from "../../state/stage.js" */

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

/** @type {(session: Session) => Record<Panel, string>} */
const panelNames = ({ t }) => ({
  tree: t.pasture.title,
  search: t.search.title,
  code: t.code.title,
  stack: t.code.stack,
});

/** @type {Record<Panel, View>} */
const PANEL_VIEWS = {
  tree(session) {
    const { t, tree, playback } = session;
    const { scene, breakpoints } = session.watch;
    return html`<section class="panel" aria-label=${t.pasture.title}>
      ${playback.isOnRoute ? html`<div class="stage-route">${bestRoute(session)}</div>` : nothing}
      ${pasture(session, { tree, scene, breakpoints, onPick: (node) => seekToNode(session, node) })}
      ${flockBar(session, scene)}
    </section>`;
  },
  search: searchTreePanel,
  code: (session) =>
    html`<section class="stage-code panel" aria-label=${session.t.code.title}>
      ${session.watch.run.strategy ? nothing : tracedOutcome(session)} ${listing(session)}
    </section>`,
  stack: (session) => html`<section class="stage-stack panel" tabindex="0" aria-label=${session.t.code.stack}>
    ${callStack(session)} ${variables(session)} ${session.watch.run.strategy ? nothing : tracedPrints(session)}
  </section>`,
};

/** @param {Session} session */
function stage(session) {
  // The best route is no step of the search, so the other panels have nothing to say about it.
  const panels = session.playback.isOnRoute ? ["tree"] : session.part(Stage).panels;
  /** @type {(style: string, names: Panel[]) => unknown} */
  const group = (style, names) =>
    names.some((name) => panels.includes(name))
      ? html`<div class=${style}>${names.map((name) => (panels.includes(name) ? PANEL_VIEWS[name](session) : nothing))}</div>`
      : nothing;
  return html`<div class="stage ${panels.includes("code") ? "with-code" : ""}">
    ${group("stage-pictures", ["tree", "search"])} ${group("stage-program", ["code", "stack"])}
  </div>`;
}

/** @type {Record<"search" | "route" | "play", (session: Session) => void>} */
const ACTS = {
  search({ screen, watch }) {
    screen.setMode("watch");
    watch.useTool("search");
  },
  // It waits at the root, for the teacher to step along it.
  route({ screen, watch, playback }) {
    screen.setMode("watch");
    playback.pause();
    watch.showRoute(1);
  },
  play: ({ screen }) => screen.setMode("play"),
};

/** @param {Session} session */
function panelButtons(session) {
  const chosen = session.part(Stage);
  const { panels } = chosen;
  return html`<div class="stage-choices row wrap" role="group" aria-label=${session.t.shell.panels}>
    ${PANELS.map(
      (name) =>
        html`<button class="quiet" aria-pressed=${panels.includes(name)} @click=${() => chosen.toggle(name)}>${panelNames(session)[name]}</button>`,
    )}
  </div>`;
}

/** @param {Session} session */
export function presentation(session) {
  const { t, screen, playback } = session;
  const words = t.shell.stage;
  const act = screen.mode === "play" ? "play" : playback.isOnRoute ? "route" : "search";
  const acts = /** @type {(keyof typeof ACTS)[]} */ (Object.keys(ACTS)).map(
    (name) =>
      html`<button class="quiet" aria-current=${name === act} @click=${() => ACTS[name](session)}>${words.acts[name]}</button>`,
  );
  return html`<main class="presentation" tabindex="-1" ${attach(FullScreen, session)}>
    <h1 class="visually-hidden">${t.shell.title}</h1>
    ${lessonBar(session)}
    ${act === "play" ? MODE_VIEWS.play(session) : html`${stage(session)} ${narration(session)}`}
    <div class="stage-deck row wrap">
      ${act === "play" ? nothing : transport(session)} ${act === "search" ? panelButtons(session) : nothing}
      <div class="stage-acts row">
        <div class="stage-choices row" role="group" aria-label=${words.shows}>${acts}</div>
        ${iconButton("close", words.exit, () => screen.present(false))}
      </div>
    </div>
  </main>`;
}
