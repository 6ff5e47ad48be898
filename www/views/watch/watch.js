// Watch: the three panels, and the deck of narration, controls and timeline beneath them.
import { html, nothing } from "lit-html";
import { codePanel } from "./code/panel.js";
import { controls, narration } from "./controls.js";
import { pasturePanel } from "./pasture/panel.js";
import { searchTreePanel } from "./search-tree/panel.js";
import { timeline } from "./timeline/timeline.js";
import "./watch.css";
import "./watch-compact.css";

/** @typedef {import("../../state/session.js").Session} Session */

const TABS = /** @type {const} */ (["tree", "search", "code"]);

/** @param {Session} session */
function tabs(session) {
  const { t, tab } = session;
  /** @param {Session["tab"]} name */
  function choose(name) {
    if (session.tool !== "seek" || session.routeShown !== undefined) session.chooseTool("seek");
    session.update({ tab: name });
  }
  return html`<div class="tabs row" role="group" aria-label=${t.shell.panels}>
    ${TABS.map(
      (name) =>
        html`<button class="quiet grow" aria-pressed=${name === tab} @click=${() => choose(name)}>${t.shell.tabs[name]}</button>`,
    )}
  </div>`;
}

/** @param {Session} session */
export function watch(session) {
  const { t, compact, tab } = session;
  return html`<div class="watch ${compact ? `compact shows-${tab}` : ""} ${session.lesson ? "in-lesson" : ""}">
    ${pasturePanel(session)}
    <div class="search-views" ?inert=${session.routeShown !== undefined}>
      ${!compact || tab === "search" ? searchTreePanel(session) : nothing}
      ${!compact || tab === "code" ? codePanel(session) : nothing}
    </div>
    ${compact ? tabs(session) : nothing}
    <section class="deck panel" aria-label=${t.controls.title}>
      ${narration(session)} ${controls(session)} ${timeline(session)}
    </section>
  </div>`;
}
