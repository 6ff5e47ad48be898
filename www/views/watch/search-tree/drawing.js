// The calls around the current one, as SVG. It takes no input, so exports use it as it is.
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { nothing, svg } from "lit-html";
import { isPruned } from "../../../core/log.js";
import { callTree } from "../../../run/call-tree.js";
import { boxAround } from "../../pasture/layout.js";
import "./drawing.css";

/**
 * @typedef {import("../../../run/call-tree.js").Branch} Branch
 * @typedef {import("d3-hierarchy").HierarchyPointNode<Branch>} Placed
 */

const COLUMN = 52;
const ROW = 64;
/** The camera may glide this far from one step's view to the next, so that much more is drawn. */
export const LONGEST_GLIDE = 1.5 * ROW;

const SHEEP_SHAPE = "M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0";
const WOLF_SHAPE = "M-14-16l7 5H7l7-5V6L0 15-14 6z";
const STUB_SHAPE = "M-12-11h24a11 11 0 0 1 0 22h-24a11 11 0 0 1 0-22z";

/** @param {Branch} root */
function placeCalls(root) {
  /** @type {import("d3-hierarchy").TreeLayout<Branch>} */
  const arrange = tidyTree();
  arrange.nodeSize([COLUMN, ROW]).separation(() => 1);
  /** @type {Placed[]} */
  const calls = [];
  arrange(hierarchy(root)).eachBefore((placed) => calls.push(placed));
  const current = calls.find(({ data }) => data.time === "current") ?? calls[0];
  return { calls, current, box: boxAround(calls, { x: 28, y: 40 }) };
}

/** @typedef {ReturnType<typeof placeCalls>} Placement */
/** @typedef {{ width: number, height: number }} Size */

/**
 * The calls around the current one, and as many more as there is room for.
 * @param {import("../../../run/run.js").RunLog} log
 * @param {import("../../../run/run.js").Snapshot} now
 * @param {{ room?: Size, opened?: ReadonlyMap<number, boolean> }} options
 */
export function placeAround(log, now, { room, opened = new Map() }) {
  /** @type {((root: Branch) => boolean) | undefined} */
  const fits =
    room &&
    ((root) => {
      const { box } = placeCalls(root);
      return box.width <= room.width && box.height <= room.height;
    });
  return placeCalls(callTree(log, now, opened, fits));
}

/** A drawing that leaves room is enlarged, in a few steps so that it does not pulse. */
const ENLARGEMENTS = [1.5, 1.25];

/**
 * Shows as much of the drawing as fits, and of a larger one the part around the current call.
 * @param {Placement} placement
 * @param {Size} size
 * @param {number} least The smallest scale.
 * @returns {import("../../parts/viewport.js").Camera}
 */
export function cameraOn({ current, box }, size, least) {
  const fit = Math.min(size.width / box.width, size.height / box.height);
  const k = least * (ENLARGEMENTS.find((factor) => least * factor <= fit) ?? 1);
  const [width, height] = [size.width / k, size.height / k];
  /** @type {(start: number, length: number, room: number, wanted: number) => number} */
  const within = (start, length, room, wanted) => Math.min(-start, Math.max(room - start - length, wanted));
  const centred = width / 2 - box.x - box.width / 2;
  return {
    k,
    x: k * (box.width < width ? centred : within(box.x, box.width, width, width / 2 - current.x)),
    y: k * within(box.y + 10, box.height - 10, height, height * 0.6 - current.y),
  };
}

/** Equal for calls that have the same parts and much the same colours. @param {Branch} branch */
const rankOf = ({ call, time, canFold, hidden }) =>
  (hidden ? 16 : 0) +
  (isPruned(call.kind) ? 8 : 0) +
  (canFold ? 0 : 4) +
  (call.firstCall ? 0 : 2) +
  (time === "ahead" ? 1 : 0);

/**
 * @param {import("../../../core/tree.js").Tree} tree
 * @param {Placed[]} calls
 * @param {import("../../../texts/index.js").Texts} t
 * @param {{ sight?: import("../../parts/viewport.js").Box, isRushing: boolean }} [live] A live drawing
 * is a tree for the keyboard, and has only the calls that reach into `sight`.
 */
export function drawSearchTree(tree, calls, t, live) {
  const isLive = live !== undefined;
  const { sight, isRushing } = live ?? {};
  const isTold = isLive && !isRushing;
  const reach = isRushing ? ROW / 2 : LONGEST_GLIDE;
  /** @param {Placed} placed */
  const isInSight = ({ x, y }) =>
    !sight ||
    (Math.abs(x - sight.x - sight.width / 2) < sight.width / 2 + reach &&
      Math.abs(y - sight.y - sight.height / 2) < sight.height / 2 + reach);

  /** @param {Branch["time"][]} times */
  const linksInto = (times) =>
    calls
      .filter(({ data }) => times.includes(data.time))
      .map(({ parent, x, y }) => (parent ? `M${parent.x} ${parent.y}v${ROW - 25}H${x}V${y}` : ""))
      .join("");

  /** What stands under a call: why it is pruned, or how much is folded into it. @param {Branch} branch */
  function captionOf({ call, hidden, canFold, children }) {
    if (hidden) return "";
    if (isPruned(call.kind)) return t.search.shortKinds[call.kind];
    if (!canFold) return "";
    return children.length > 0 ? "−" : `+${t.shell.short(call.calls - 1)}`;
  }

  /** @type {(caption: string, width: number) => unknown} */
  const foldButton = (caption, width) => svg`<g class="fold" data-action="fold">
    <rect class="reach" x="-24" y="14" width="48" height="26" />
    <rect x=${-width / 2} y="18" width=${width} height="16" rx="8" />
    <text y="30">${caption}</text>
  </g>`;

  const repeatMark = svg`<g class="repeat-mark" data-action="first">
    <circle cx="15" cy="-12" r="8" /><path d="M11.5-14h7m-7 4h7" />
  </g>`;

  /** @type {(placed: Placed, index: number) => unknown} */
  function drawCall({ data, depth, x, y }, index) {
    const { call, time, hidden, canFold, children } = data;
    const look = hidden ? "stub" : isPruned(call.kind) ? "pruned" : call.kind;
    const [face, caption] = [hidden ? `…${hidden}` : (call.node ?? call.name?.slice(0, 3)), captionOf(data)];
    const describe = () => (hidden ? t.search.stub(hidden, time === "open") : t.search.describe(call));
    return svg`<g
      class="call ${look} ${time}"
      transform="translate(${x} ${y})"
      data-index=${index}
      data-call=${hidden ? nothing : call.call}
      role=${isLive ? "treeitem" : nothing}
      aria-level=${isTold ? depth + 1 : nothing}
      aria-label=${isTold ? `${face} ${caption}: ${describe()}` : nothing}
      aria-current=${isLive && time === "current" ? "step" : nothing}
      aria-expanded=${isTold && canFold ? children.length > 0 : nothing}
      tabindex=${isLive ? (time === "current" ? 0 : -1) : nothing}
    >
      <circle class="focus-ring" r="22" />
      <path class="body" d=${hidden || call.node === null ? STUB_SHAPE : tree.info[call.node] ? WOLF_SHAPE : SHEEP_SHAPE} />
      <text class="node-number ${String(face).length > 2 || hidden ? "long" : ""}" y="4.5">${face}</text>
      ${look === "pruned" ? svg`<text class="reason" y="28">${caption}</text>` : nothing}
      ${canFold ? foldButton(caption, children.length > 0 ? 20 : 48) : nothing}
      ${call.firstCall && !hidden ? repeatMark : nothing}
    </g>`;
  }

  // Gaps let a focused call keep its element as others come into sight. In a rush every call is
  // new, so like ones stand together, and most take over an element that looks like them already.
  const drawn = isRushing
    ? [...calls.entries()]
        .filter(([, placed]) => isInSight(placed))
        .sort(([, a], [, b]) => rankOf(a.data) - rankOf(b.data))
        .map(([index, placed]) => drawCall(placed, index))
    : calls.map((placed, index) => (isInSight(placed) ? drawCall(placed, index) : nothing));
  return svg`<g class="search-drawing">
    <g aria-hidden="true">
      <path class="links ahead" d=${linksInto(["ahead"])} />
      <path class="links" d=${linksInto(["done"])} />
      <path class="links open" d=${linksInto(["open", "current"])} />
    </g>
    ${drawn}
  </g>`;
}
