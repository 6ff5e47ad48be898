// The search tree panel: the drawing, what clicks on it do, and a line about one call.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { callTree } from "../../../run/call-tree.js";
import { tellingStep } from "../../../state/navigation.js";
import { keyName } from "../../parts/keys.js";
import { viewport } from "../../parts/viewport.js";
import { drawSearchTree, placeCalls } from "./drawing.js";
import "./panel.css";

/**
 * @typedef {import("../../../state/session.js").Session} Session
 * @typedef {import("../../../run/call-tree.js").Branch} Branch
 * @typedef {import("../../../core/log.js").Call} Call
 * @typedef {ReturnType<typeof placeCalls>} Placement
 */

/** While steps rush by, only the calls this close to the current one are drawn. */
const SIGHT = { x: 340, y: 500 };

/** The calls on show, and which of them the user has folded or opened. */
export class ShownCalls {
  /** @type {Map<number, boolean>} */
  #opened = new Map();
  /** @type {{ run?: unknown, now?: unknown, placement?: Placement }} Hovering repaints the page, but changes nothing here. */
  #last = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get placement() {
    const { run, now } = this.#session.watch;
    if (this.#last.run !== run) this.#opened.clear();
    if (this.#last.now !== now) this.#last = { run, now };
    this.#last.placement ??= placeCalls(callTree(run.log, now, this.#opened));
    return this.#last.placement;
  }

  /** @param {Branch} branch */
  toggleFold({ call, canFold, children }) {
    if (!canFold) return;
    this.#opened.set(call.call, children.length === 0);
    this.#last.placement = undefined;
    this.#session.changed();
  }
}

/**
 * @param {Session} session
 * @param {Call} call
 */
function seekToFirstVisit(session, { firstCall }) {
  if (firstCall) session.watch.seek(session.watch.run.log.stepOfCall(firstCall));
}

/**
 * Shows as much of the drawing as fits, and of a larger one the part around the current call.
 * @param {Placement} placement
 * @returns {import("../../parts/viewport.js").Framing["home"]}
 */
const follow =
  ({ current, box }) =>
  ({ width, height }) => {
    /** @type {(start: number, length: number, room: number, wanted: number) => number} */
    const within = (start, length, room, wanted) => Math.min(-start, Math.max(room - start - length, wanted));
    const centred = width / 2 - box.x - box.width / 2;
    return {
      k: 1,
      x: box.width < width ? centred : within(box.x, box.width, width, width / 2 - current.x),
      y: within(box.y + 16, box.height - 16, height, height * 0.6 - current.y),
    };
  };

/** @param {Session} session */
export function searchTreePanel(session) {
  const { t, tree, watch } = session;
  const { run, tool } = watch;
  const shown = session.part(ShownCalls);
  const { placement } = shown;
  const { current } = placement;
  /** @param {import("../../parts/viewport.js").Point} call */
  const isNear = ({ x, y }) => Math.abs(x - current.x) < SIGHT.x && Math.abs(y - current.y) < SIGHT.y;
  const calls = session.playback.isRushing ? placement.calls.filter(isNear) : placement.calls;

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
    const branch = isPointing ? branchAt(event) : undefined;
    watch.preview(branch && branch.time !== "current" ? tellingStep(branch.call) : undefined);
  }

  const [described] = tool.kind === "preview" ? run.log.stack(tool.step).slice(-1) : [current.data.call];
  const target = { x: current.x, y: current.y, id: current.data.call.call };
  const framing = { subject: run, home: follow(placement), target };
  const picture = guard([placement, calls.length, t], () => drawSearchTree(tree, calls, t, { isLive: true }));
  const look = { label: t.search.title, style: "search-tree", homeLabel: t.search.follow, framing };
  return html`<section class="search-panel panel" aria-label=${t.search.title}>
    <div class="search-head"><h2>${t.search.title}</h2><p class="muted">${t.search.hint}</p></div>
    <div class="search-body" @click=${onClick} @keydown=${onKey}
      @pointermove=${onPoint} @pointerleave=${onPoint} @focusin=${onPoint} @focusout=${onPoint}>
      ${viewport(session, { ...look, homeIcon: "target" }, picture)}
    </div>
    <div class="call-facts row number">
      <p class="grow"><b>${t.search.heading(described)}</b><br /><span class="muted">${t.search.facts(described)}</span></p>
      ${described.firstCall ? html`<button @click=${() => seekToFirstVisit(session, described)}>${t.search.firstVisit}</button>` : nothing}
    </div>
  </section>`;
}
