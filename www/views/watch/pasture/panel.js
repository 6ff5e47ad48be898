// Watch's pasture panel: the rules or a tool's bar, the pasture, and what the flock amounts to.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { isLegal } from "../../../core/tree.js";
import { sceneOf } from "../../../run/scene.js";
import { seekToNode, toggleBreakpoint } from "../../../state/navigation.js";
import { attach } from "../../parts/attach.js";
import { icon, iconButton } from "../../parts/icons.js";
import { flock, pasture } from "../../pasture/pasture.js";
import { copyText } from "../../shell/notice.js";
import { EditGestures, editingToolbar, pickForEditing } from "./editing.js";
import "./panel.css";

/** @typedef {import("../../../state/session.js").Session} Session */

/** Longer lists of nodes are cut short. */
const LISTED_NODES = 9;

/** @type {Record<Session["tool"], (session: Session, node: number) => void>} */
const PICKS = { seek: seekToNode, edit: pickForEditing, breakpoints: toggleBreakpoint };

/** @param {Session} session */
function rulesBar(session) {
  const { t } = session;
  return html`<div class="rules-bar row">
    <p class="rules grow">${t.pasture.rules.map((rule) => html`<span>${rule}</span> `)}</p>
    <button @click=${() => session.chooseTool("edit")}>${icon("edit")}${t.editing.start}</button>
    <button @click=${() => session.showRoute()}>${icon("star")}${t.pasture.showAnswer}</button>
  </div>`;
}

/** @param {Session} session */
function routeBar(session) {
  const { t, answer, routeShown = 1 } = session;
  const stops = answer.route.map((node, index) => (index === routeShown - 1 ? html`<b>${node}</b>` : node));
  return html`<div class="row">
    <div class="grow">
      <h2 class="answer">${t.pasture.answer(answer)}</h2>
      <p class="route number" tabindex="0">${stops.map((stop, index) => html`${index > 0 ? " → " : ""}${stop}`)}</p>
    </div>
    <button @click=${() => session.showRoute()}>${t.pasture.replay}</button>
    <button class="primary" @click=${() => session.seek(session.step)}>${t.pasture.backToSearch}</button>
  </div>`;
}

/** @param {Session} session */
function breakpointsBar(session) {
  const { t } = session;
  return html`<div class="row">
    <p class="grow">${t.pasture.breakpointsHint}</p>
    <button @click=${() => session.update({ breakpoints: new Set() })}>${t.pasture.clearBreakpoints}</button>
    <button class="primary" @click=${() => session.chooseTool("seek")}>${t.shell.done}</button>
  </div>`;
}

/** @param {Session} session */
function barOf({ tool, routeShown }) {
  if (tool === "edit") return editingToolbar;
  if (tool === "breakpoints") return breakpointsBar;
  return routeShown === undefined ? rulesBar : routeBar;
}

/** A bar's buttons vanish with it; this hands the focus on to the next bar. */
class BarFocus {
  /** @type {unknown} */
  #bar;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {unknown} bar */
  update(bar) {
    const isReplaced = this.#bar !== undefined && this.#bar !== bar;
    this.#bar = bar;
    if (isReplaced && document.activeElement === document.body) this.#element.focus({ preventScroll: true });
  }
}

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
 * @param {import("../../../run/scene.js").Scene} scene
 */
export function flockBar(session, { visited, enterable }) {
  const { t, tree, log, preview, routeShown } = session;
  const { best } = preview === undefined ? session.moment : log.at(preview);
  const listed = enterable.slice(0, LISTED_NODES).join(" ") + (enterable.length > LISTED_NODES ? " …" : "");
  return html`<div class="flock-bar row number">
    ${flock(session, tree, visited)}
    ${
      routeShown === undefined
        ? html`<span class="can-enter grow"><span class="muted">${t.pasture.canEnter}</span> <b>${listed || "–"}</b></span>
          <span class="best"><span class="muted">${t.pasture.best}</span> <b>${best}</b></span>`
        : nothing
    }
  </div>`;
}

/** @param {Session} session */
export function pasturePanel(session) {
  const { t, tree, tool, breakpoints } = session;
  const scene = tool === "edit" ? undefined : sceneOf(session);
  const selected = tool === "edit" ? session.selected : undefined;
  const bar = barOf(session);
  return html`<section class="pasture-panel panel tool-${tool}" aria-label=${t.pasture.title} ${attach(EditGestures, session)}>
    <div class="pasture-bar" tabindex="-1" ${attach(BarFocus, bar)}>${bar(session)}</div>
    ${pasture(session, { tree, scene, selected, breakpoints, onPick: (node) => PICKS[tool](session, node) })}
    ${scene ? flockBar(session, scene) : nothing}
    ${guard([tree, t], () => treeSource(session))}
  </section>`;
}
