// The edit tool: its toolbar, its keys, and dragging a subtree to another parent.
import { html, nothing } from "lit-html";
import { iconButton } from "../../parts/icons.js";
import { keyName } from "../../parts/keys.js";
import { nodeAt } from "../../pasture/pasture.js";

/** @typedef {import("../../../state/session.js").Session} Session */

const DRAG_THRESHOLD = 6;

/** Each action, with its key. */
const ACTIONS = /** @type {const} */ ([
  ["switch", "KeyT"],
  ["add", "KeyA"],
  ["swap", "KeyS"],
  ["move", "KeyM"],
  ["delete", "Delete"],
]);

/**
 * @param {Session} session
 * @param {typeof ACTIONS[number][0]} action
 */
function act({ trees, watch }, action) {
  const { selected = 0, tool } = watch;
  if (action !== "move" || selected === 0) trees.edit(action, selected);
  else watch.select(selected, tool.kind === "move" ? "edit" : "move");
}

/**
 * @param {Session} session
 * @param {number} node
 */
export function pickForEditing({ trees, watch }, node) {
  const { tool } = watch;
  if (tool.kind === "move" && node !== tool.node) trees.edit("move", tool.node, node);
  else watch.select(node);
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was one of the tool's keys.
 */
export function pressForEditing(session, event) {
  const code = event.code === "Backspace" ? "Delete" : keyName(event);
  const [action] = ACTIONS.find(([, key]) => key === code) ?? [];
  if (!action || session.watch.selected === undefined) return false;
  act(session, action);
  return true;
}

/** @param {Session} session */
export function editingToolbar(session) {
  const { t, trees, tree } = session;
  const { selected = 0, tool } = session.watch;
  const moving = tool.kind === "move";
  const labels = { ...t.editing.actions, switch: tree.info[selected] ? t.editing.toSheep : t.editing.toWolf };
  return html`<div class="row">
      <p class="grow">${moving ? t.editing.pickParent(selected) : t.editing.hint(selected)}</p>
      ${iconButton("undo", t.editing.undo, () => trees.undo(), { disabled: trees.past.length === 0 })}
      ${iconButton("redo", t.editing.redo, () => trees.redo(), { disabled: trees.future.length === 0 })}
      <button class="primary" data-once @click=${() => session.watch.useTool("search")}>${t.shell.done}</button>
    </div>
    <div class="edit-actions row" role="group" aria-label=${t.editing.title}>
      ${ACTIONS.map(
        ([action, key]) => html`<button
          title="${labels[action]} (${key.replace("Key", "")})"
          ?data-once=${action === "delete"}
          aria-pressed=${action === "move" ? moving : nothing}
          @click=${() => act(session, action)}
        >${labels[action]}</button>`,
      )}
    </div>`;
}

/** Drags a node onto its new parent, and keeps the keyboard's focus and the selection together. */
export class EditGestures {
  /** @type {Session | undefined} */
  #session;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.addEventListener("pointerdown", (event) => this.#startDrag(event));
    element.addEventListener("focusin", ({ target }) => {
      const node = nodeAt(target);
      const watch = this.#session?.watch;
      if (watch?.tool.kind === "edit" && node !== undefined) watch.select(node);
    });
  }

  /** @param {Session} session */
  update(session) {
    this.#session = session;
    const focused = nodeAt(document.activeElement);
    if (session.watch.tool.kind !== "edit" || focused === session.watch.selected) return;
    // Deleting the focused node leaves the focus on the body.
    if (focused === undefined && document.activeElement !== document.body) return;
    /** @type {SVGElement | null} */
    const selected = this.#element.querySelector(`[data-node="${session.watch.selected}"]`);
    selected?.focus({ preventScroll: true });
  }

  /** @param {PointerEvent} start */
  #startDrag(start) {
    const session = this.#session;
    const node = nodeAt(start.target);
    if (session?.watch.selected === undefined || node === undefined || start.button !== 0) return;
    const { tree } = session;
    const figure = /** @type {Element} */ (start.target).closest("[data-node]")?.querySelector(".figure");
    const ghost = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    ghost.setAttribute("class", "dragged");
    ghost.setAttribute("viewBox", "-23 -23 46 46");
    if (figure) ghost.append(figure.cloneNode(true));

    const dragging = new AbortController();
    const { signal } = dragging;
    /** @param {Element | null} [under] */
    const markTarget = (under) => {
      for (const other of this.#element.querySelectorAll("[data-node]")) {
        other.toggleAttribute("data-drop-target", other.contains(under ?? null) && nodeAt(other) !== node);
      }
    };
    signal.addEventListener("abort", () => {
      ghost.remove();
      markTarget();
    });
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_THRESHOLD)
        document.body.append(ghost);
      ghost.style.translate = `${clientX}px ${clientY}px`;
      markTarget(document.elementFromPoint(clientX, clientY));
    };
    /** @param {PointerEvent} event */
    const drop = ({ clientX, clientY }) => {
      const parent = ghost.isConnected ? nodeAt(document.elementFromPoint(clientX, clientY)) : undefined;
      dragging.abort();
      if (parent !== undefined && parent !== node && session.tree === tree)
        session.trees.edit("move", node, parent);
    };
    addEventListener("pointermove", follow, { signal });
    // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    addEventListener("touchmove", (event) => event.preventDefault(), { signal, passive: false });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", () => dragging.abort(), { signal });
  }
}
