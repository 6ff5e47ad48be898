// The search tree panel: the drawing, what clicks on it do, and a line about one call.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { tellingStep } from "../../../state/navigation.js";
import { attach } from "../../parts/attach.js";
import { keyName } from "../../parts/keys.js";
import { viewport } from "../../parts/viewport.js";
import { cameraOn, drawSearchTree, LONGEST_GLIDE } from "./drawing.js";
import { ShownCalls } from "./shown-calls.js";
import "./panel.css";

/**
 * @typedef {import("../../../state/session.js").Session} Session
 * @typedef {import("../../../run/run.js").RunCall} Call
 * @typedef {import("./drawing.js").Size} Size
 */

/**
 * @param {Session} session
 * @param {Call} call
 */
function seekToFirstVisit(session, { firstCall }) {
  if (firstCall) session.watch.seek(session.watch.run.log.stepOfCall(firstCall));
}

/** Tells the calls how much room they have. */
class Room {
  /** @type {Readonly<ShownCalls> | undefined} */
  #shown;
  #resizes = new ResizeObserver(([{ contentRect }]) => this.#shown?.resize(contentRect));

  /** @param {Element} element */
  constructor(element) {
    this.#resizes.observe(element);
  }

  /** @param {Readonly<ShownCalls>} shown */
  update(shown) {
    this.#shown = shown;
  }

  dispose() {
    this.#resizes.disconnect();
  }
}

/** @param {Session} session */
export function searchTreePanel(session) {
  const { t, tree, watch } = session;
  const { run, tool } = watch;
  const shown = session.part(ShownCalls);
  const { placement } = shown;
  const { current } = placement;
  const calls = run.isStandIn ? [] : placement.calls;

  /** @param {Event} event */
  const branchAt = ({ target }) => {
    const index = /** @type {Element} */ (target).closest("[data-index]")?.getAttribute("data-index");
    // A click may arrive between a change of run and the repaint that shows it.
    return index && watch.run === run ? calls[Number(index)]?.data : undefined;
  };
  /** @param {MouseEvent} event */
  function onClick(event) {
    const branch = branchAt(event);
    if (!branch) return;
    const action = /** @type {Element} */ (event.target)
      .closest("[data-action]")
      ?.getAttribute("data-action");
    if (action === "fold") shown.toggleFold(branch);
    else if (action === "first") seekToFirstVisit(session, branch.call);
    else session.watch.seek(tellingStep(branch.call));
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const branch = branchAt(event);
    if (!branch || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter") session.watch.seek(tellingStep(branch.call));
    else if (keyName(event) === "KeyX") shown.toggleFold(branch);
  }
  /** @param {PointerEvent | FocusEvent} event */
  function onPoint(event) {
    const isPointing =
      event instanceof PointerEvent
        ? event.type === "pointermove" && event.pointerType === "mouse" && event.buttons === 0
        : event.type === "focusin" && /** @type {Element} */ (event.target).matches(":focus-visible");
    if (event.type.startsWith("focus")) shown.setKeyboardUse(isPointing);
    const branch = isPointing ? branchAt(event) : undefined;
    watch.preview(branch && branch.time !== "current" ? tellingStep(branch.call) : undefined);
  }

  const [described] = tool.kind === "preview" ? run.log.stack(tool.step).slice(-1) : [current.data.call];
  const target = { x: current.x, y: current.y, id: current.data.call.call };
  const framing = {
    subject: run,
    home: (/** @type {Size} */ size) => cameraOn(placement, size, shown.scale),
    target,
    longestGlide: LONGEST_GLIDE,
    /** @type {(zoom: number, isHome: boolean) => void} */
    onCamera: (zoom, isHome) => shown.setOwnZoom(isHome ? undefined : zoom),
  };
  const { sight } = shown;
  const live = { sight, isRushing: session.playback.isRushing };
  const picture = guard([placement, JSON.stringify(live), t], () => drawSearchTree(tree, calls, t, live));
  const look = { label: t.search.title, style: "search-tree", homeLabel: t.search.follow, framing };
  return html`<section class="search-panel panel" aria-label=${t.search.title}>
    <div class="search-head"><h2>${t.search.title}</h2><p class="muted">${t.search.hint}</p></div>
    <div class="search-body" ${attach(Room, shown)} @click=${onClick} @keydown=${onKey}
      @pointermove=${onPoint} @pointerleave=${onPoint} @focusin=${onPoint} @focusout=${onPoint}>
      ${viewport(session, { ...look, homeIcon: "target" }, picture)}
    </div>
    <div class="call-facts row number" style=${run.isStandIn ? "visibility: hidden" : nothing}>
      <p class="grow"><b>${t.search.heading(described)}</b><br /><span class="muted">${t.search.facts(described)}</span></p>
      ${described.firstCall ? html`<button @click=${() => seekToFirstVisit(session, described)}>${t.search.firstVisit}</button>` : nothing}
    </div>
  </section>`;
}
