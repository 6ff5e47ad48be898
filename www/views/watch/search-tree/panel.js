// The search tree panel: the drawing, what clicks on it do, and a line about one call.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { tellingStep } from "../../../state/navigation.js";
import { attach } from "../../parts/attach.js";
import { keyName } from "../../parts/keys.js";
import { viewport } from "../../parts/viewport.js";
import { cameraOn, drawSearchTree, placeAround } from "./drawing.js";
import "./panel.css";

/**
 * @typedef {import("../../../state/session.js").Session} Session
 * @typedef {import("../../../run/call-tree.js").Branch} Branch
 * @typedef {import("../../../run/run.js").RunCall} Call
 * @typedef {import("./drawing.js").Placement} Placement
 * @typedef {import("./drawing.js").Size} Size
 */

/** While steps rush by, only the calls this close to the current one are drawn. */
const SIGHT = { x: 340, y: 500 };
/** Present's scale, at which the smallest labels are 24 px. */
const PROJECTED = 2;

/** The calls on show, and which of them the user has folded or opened. */
export class ShownCalls {
  /** @type {Map<number, boolean>} */
  #opened = new Map();
  /** @type {{ run?: unknown, now?: unknown, size?: Size, placement?: Placement }} Hovering repaints the page, but changes nothing here. */
  #last = {};
  /** @type {Size | undefined} */
  #size;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get placement() {
    const { run, now } = this.#session.watch;
    if (this.#last.run !== run) this.#opened.clear();
    if (this.#last.now !== now) this.#last = { run, now };
    // Steps that rush by are not worth the extra calls.
    const size = this.#session.playback.isRushing ? undefined : this.#size;
    if (this.#last.size !== size) this.#last = { run, now, size };
    const room = size && { width: size.width / this.scale, height: size.height / this.scale };
    this.#last.placement ??= placeAround(run.log, now, { room, opened: this.#opened });
    return this.#last.placement;
  }

  get scale() {
    return this.#session.screen.presenting && Number(this.#size?.width) > 400 ? PROJECTED : 1;
  }

  /** @param {Size} size The panel's. */
  resize(size) {
    this.#size = size;
    this.#session.changed();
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
  /** @param {import("../../parts/viewport.js").Point} call */
  const isNear = ({ x, y }) => Math.abs(x - current.x) < SIGHT.x && Math.abs(y - current.y) < SIGHT.y;
  const all = run.isStandIn ? [] : placement.calls;
  const calls = session.playback.isRushing ? all.filter(isNear) : all;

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
  const framing = {
    subject: run,
    home: (/** @type {Size} */ size) => cameraOn(placement, size, shown.scale),
    target,
  };
  const picture = guard([placement, calls.length, t], () => drawSearchTree(tree, calls, t, { isLive: true }));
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
