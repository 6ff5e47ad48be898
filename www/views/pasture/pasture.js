// The live pasture: the drawing, with pan, zoom, a walking shepherd, and nodes that can be picked.
import { html } from "lit-html";
import { countFlock, isLost } from "../../core/tree.js";
import { attach } from "../parts/attach.js";
import { viewport } from "../parts/viewport.js";
import { drawPasture } from "./drawing.js";
import { inlineFigure, SHEEP, WOLF } from "./figures.js";
import { layoutOf } from "./layout.js";
import { Shepherd } from "./shepherd.js";
import "./pasture.css";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {import("../../core/tree.js").Tree} Tree
 * @typedef {import("../parts/viewport.js").Framing} Framing
 */

/** Below this zoom, faces and numbers are under a pixel, and are most of a large tree's frame. */
const FAR_ZOOM = 0.2;

/** Whether the pasture is seen from afar, as its camera last said. */
class Distance {
  /** @type {{ subject: unknown, isFar: boolean } | undefined} */
  #last;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** A new subject has no camera yet, so it is taken to have half of the window. @param {Framing} framing */
  isFar({ subject, home }) {
    if (!this.#last || this.#last.subject !== subject) {
      const { k } = home({ width: innerWidth / 2, height: innerHeight / 2 });
      this.#last = { subject, isFar: k < FAR_ZOOM };
    }
    return this.#last.isFar;
  }

  /** @param {number} zoom */
  follow(zoom) {
    if (!this.#last || this.#last.isFar === zoom < FAR_ZOOM) return;
    this.#last.isFar = zoom < FAR_ZOOM;
    this.#session.changed();
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {number | undefined} The node that it is part of.
 */
export function nodeAt(target) {
  const node =
    target instanceof Element ? target.closest("[data-node]")?.getAttribute("data-node") : undefined;
  return node ? Number(node) : undefined;
}

/**
 * @param {Session} session
 * @param {object} options
 * @param {Tree} options.tree
 * @param {import("../../run/scene.js").Scene} [options.scene]
 * @param {(node: number) => void} options.onPick A click, a tap or Enter.
 * @param {number} [options.selected] Also makes nodes draggable in place of the picture.
 * @param {ReadonlySet<number>} [options.breakpoints]
 */
export function pasture(session, { tree, scene, onPick, selected, breakpoints }) {
  const { t } = session;
  const { places, box } = layoutOf(tree);
  const focus = selected ?? scene?.current ?? 0;
  const isStill = session.playback.isRushing || session.watch.tool.kind === "preview";
  const largest = session.screen.presenting ? 2.5 : 1.6;

  const distance = session.part(Distance);
  /** @type {Framing} */
  const framing = {
    // An edit keeps the user's zoom.
    subject: selected === undefined ? tree : "edited",
    home({ width, height }) {
      const k = Math.min(width / box.width, height / box.height, largest);
      return { k, x: width / 2 - (box.x + box.width / 2) * k, y: height / 2 - (box.y + box.height / 2) * k };
    },
    target: { ...places[focus], id: focus },
    undraggable: selected === undefined ? undefined : "[data-node]",
    onCamera: (zoom) => distance.follow(zoom),
  };
  const picture = drawPasture(tree, scene, {
    label: (node, state) =>
      t.pasture.nodeLabel({
        node,
        isWolf: tree.info[node] === 1,
        parent: places[node].parent,
        state: scene?.current !== undefined ? t.pasture.states[state] : undefined,
        hasBreakpoint: breakpoints?.has(node) ?? false,
      }),
    language: session.settings.lang,
    tabStop: focus,
    selected,
    breakpoints,
    isFar: distance.isFar(framing),
    shepherd: attach(Shepherd, { tree, node: focus, isStill }),
  });

  /** @param {Event} event */
  function pick(event) {
    const node = nodeAt(event.target);
    if (node !== undefined && (!(event instanceof KeyboardEvent) || event.key === "Enter")) onPick(node);
  }
  const look = { label: t.pasture.title, style: "pasture", homeLabel: t.pasture.fit };
  return html`<div class="meadow" @click=${pick} @keydown=${pick}>
    ${viewport(session, { ...look, homeIcon: "fit", framing }, picture)}
  </div>`;
}

/**
 * How many sheep and wolves `nodes` hold.
 * @param {Session} session
 * @param {Tree} tree
 * @param {number[]} nodes
 */
export function flock({ t }, tree, nodes) {
  const { sheep, wolves } = countFlock(tree, nodes);
  return html`<span class="flock row number ${nodes.length > 0 && isLost({ sheep, wolves }) ? "is-lost" : ""}">
    ${inlineFigure(SHEEP)}<b>${t.pasture.sheep(sheep)}</b> ${inlineFigure(WOLF)}<b>${t.pasture.wolves(wolves)}</b>
  </span>`;
}
