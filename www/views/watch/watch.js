// Watch: the three panels, and the deck of narration, controls and timeline beneath them.
import { html, nothing } from "lit-html";
import { codePanel } from "./code/panel.js";
import { controls, fasterButton, narration } from "./controls.js";
import { pasturePanel } from "./pasture/panel.js";
import { searchTreePanel } from "./search-tree/panel.js";
import { timeline } from "./timeline/timeline.js";
import "./watch.css";

/** @typedef {import("../../state/session.js").Session} Session */

const TABS = /** @type {const} */ (["tree", "search", "code"]);

/** @param {Session} session */
function tabs(session) {
  const { t, screen, watch } = session;
  /** @param {(typeof TABS)[number]} name */
  function choose(name) {
    if (name !== "tree" && watch.tool.kind !== "search") watch.useTool("search");
    screen.showTab(name);
  }
  return html`<div class="tabs row" role="group" aria-label=${t.shell.panels}>
    ${TABS.map(
      (name) =>
        html`<button class="quiet grow" aria-pressed=${name === screen.tab} @click=${() => choose(name)}>${t.shell.tabs[name]}</button>`,
    )}
  </div>`;
}

/** @param {Session} session */
export function watch(session) {
  const { t, tour, playback } = session;
  const { compact, tab, welcomes, isUntouched } = session.screen;
  return html`<div class="watch ${compact ? `compact shows-${tab}` : ""} ${tour.isOnShow ? "in-lesson" : ""} ${welcomes ? "welcomed" : ""} ${isUntouched ? "untouched" : ""}">
    ${pasturePanel(session)}
    <div class="search-views" ?inert=${playback.isOnRoute}>
      ${!compact || tab === "search" ? searchTreePanel(session) : nothing}
      ${!compact || tab === "code" ? codePanel(session) : nothing}
    </div>
    ${compact ? tabs(session) : nothing}
    <section class="deck panel" aria-label=${t.controls.title}>
      ${narration(session, compact ? nothing : fasterButton(session))} ${controls(session)} ${timeline(session)}
    </section>
  </div>`;
}
