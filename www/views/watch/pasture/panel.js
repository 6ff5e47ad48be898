// Watch's pasture panel: the rules or a tool's bar, the pasture, and what the flock amounts to.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { isLegal } from "../../../core/tree.js";
import { seekToNode } from "../../../state/navigation.js";
import { attach } from "../../parts/attach.js";
import { icon, iconButton } from "../../parts/icons.js";
import { flock, pasture } from "../../pasture/pasture.js";
import { copyText } from "../../shell/notice.js";
import { lensBar } from "../trace/on-demand.js";
import { EditGestures, editingToolbar, pickForEditing } from "./editing.js";
import "./panel.css";

/** @typedef {import("../../../state/session.js").Session} Session */

/** Longer lists of nodes are cut short, and sooner where their numbers may have three digits. */
const LISTED_NODES = { usual: 9, wide: 4 };

/** @param {Session} session */
function rulesBar(session) {
  const { t } = session;
  return html`<div class="rules-bar row" data-once>
    <p class="rules grow">${t.pasture.rules.map((rule) => html`<span>${rule}</span> `)}</p>
    <button @click=${() => session.watch.useTool("edit")}>${icon("edit")}${t.editing.start}</button>
    <button @click=${() => session.playback.playRoute()}>${icon("star")}${t.pasture.showAnswer}</button>
  </div>`;
}

/** @param {Session} session */
export function bestRoute({ t, trees, playback }) {
  const { answer } = trees;
  const stops = answer.route.map((node, index) =>
    index === playback.position - 1 ? html`<b>${node}</b>` : node,
  );
  return html`<div class="grow">
    <h2 class="answer">${t.pasture.answer(answer)}</h2>
    <p class="route number" tabindex="0">${stops.map((stop, index) => html`${index > 0 ? " → " : ""}${stop}`)}</p>
  </div>`;
}

/** @param {Session} session */
function routeBar(session) {
  const { t } = session;
  return html`<div class="route-bar row" data-once>
    ${bestRoute(session)}
    <button @click=${() => session.playback.playRoute()}>${t.pasture.replay}</button>
    <button class="primary" @click=${() => session.watch.useTool("search")}>${t.pasture.backToSearch}</button>
  </div>`;
}

/** @param {Session} session */
function breakpointsBar(session) {
  const { t } = session;
  return html`<div class="row">
    <p class="grow">${t.pasture.breakpointsHint}</p>
    <button @click=${() => session.watch.setBreakpoints([])}>${t.pasture.clearBreakpoints}</button>
    <button class="primary" @click=${() => session.watch.useTool("search")}>${t.shell.done}</button>
  </div>`;
}

/** @type {Record<Session["watch"]["tool"]["kind"], [(session: Session) => unknown, (session: Session, node: number) => void]>} Each tool's bar, and what picking a node does. */
const TOOLS = {
  search: [rulesBar, seekToNode],
  preview: [rulesBar, seekToNode],
  route: [routeBar, seekToNode],
  breakpoints: [breakpointsBar, ({ watch }, node) => watch.toggleBreakpoint(node)],
  edit: [editingToolbar, pickForEditing],
  move: [editingToolbar, pickForEditing],
};

/** @param {Session} session */
function treeSource(session) {
  const { t, tree } = session;
  const [info, edges] = [JSON.stringify(tree.info), JSON.stringify(tree.edges)];
  return html`<div class="tree-source row">
    <code class="grow muted">${info}, ${edges}</code>
    ${isLegal(tree) ? nothing : html`<span class="outside">${t.pasture.outsideContest(tree.info.length)}</span>`}
    ${iconButton("copy", t.pasture.copy, () => copyText(session, `info = ${info}\nedges = ${edges}`), { style: "quiet" })}
  </div>`;
}

/**
 * @param {Session} session
 * @param {import("../../../run/scene.js").Scene} [scene]
 */
export function flockBar(session, scene) {
  if (scene?.current === undefined) return nothing;
  const { t, tree, watch } = session;
  const { visited, enterable, best } = scene;
  const most = LISTED_NODES[tree.info.length > 100 ? "wide" : "usual"];
  const listed = enterable.slice(0, most).join(" ") + (enterable.length > most ? " …" : "");
  return html`<div class="flock-bar row number">
    ${flock(session, tree, visited)}
    ${
      best !== undefined
        ? html`<span class="can-enter grow"><span class="muted">${t.pasture.canEnter}</span> <b>${listed || "–"}</b></span>
          <span class="best"><span class="muted">${watch.run.says?.(t).most ?? t.pasture.best}</span> <b>${best}</b></span>`
        : nothing
    }
  </div>`;
}

/** @param {Session} session */
export function pasturePanel(session) {
  const { t, tree } = session;
  const { tool, scene, selected, breakpoints } = session.watch;
  const [bar, pick] = TOOLS[tool.kind];
  return html`<section class="pasture-panel panel tool-${selected === undefined ? tool.kind : "edit"}" aria-label=${t.pasture.title} ${attach(EditGestures, session)}>
    <div class="pasture-bar holds-focus" tabindex="-1">${bar(session)}</div>
    ${pasture(session, { tree, scene, selected, breakpoints, onPick: (node) => pick(session, node) })}
    ${session.watch.run.trace && selected === undefined ? lensBar(session) : nothing} ${flockBar(session, scene)}
    ${guard([tree, t], () => treeSource(session))}
  </section>`;
}
