// A listing as SVG, with its marked lines.
import { nothing, render, svg } from "lit-html";
import { highlight } from "../watch/code/highlight.js";
import { drawLine, wrap } from "./text.js";

/** @import { Piece } from "./text.js" */

const SIZE = 14;
const LEADING = 19;
const GUTTER = 46;
const MARGIN = 8;
/** Lines kept in sight above and below the marked one. */
const CONTEXT = 2;

/**
 * The text of a highlighted row, each part with the class of its token.
 * @param {unknown} row
 * @returns {Piece[]}
 */
function piecesOf(row) {
  const holder = document.createElement("div");
  render(row, holder);
  const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  const pieces = [];
  while (texts.nextNode()) {
    const { textContent, parentElement } = texts.currentNode;
    pieces.push({
      text: `${textContent}`.replaceAll("\t", "    "),
      style: parentElement?.className,
      isCode: true,
    });
  }
  return pieces;
}

/**
 * @param {import("../../run/run.js").Source} source
 * @param {import("./card.js").Size} size
 * @returns {Promise<(marks: import("../../run/run.js").Marks, fault?: number) => import("./card.js").Pane>}
 *   From one call to the next it scrolls as little as it can. `fault` is a line, from 1.
 */
export async function codePane({ text, language }, { width, height }) {
  const rows = await highlight(text.trimEnd().split(/\r?\n/), language);
  const room = Math.floor((height - 2 * MARGIN) / LEADING);
  /** @type {Piece[][][]} */
  const wrapped = [];
  /** @param {number} row */
  const linesOf = (row) =>
    (wrapped[row] ??= wrap(piecesOf(rows[row]), { size: SIZE, width: width - GUTTER - MARGIN, most: 3 }));
  /** The first row that can show together with `last`. @param {number} last */
  function earliestWith(last) {
    let [row, used] = [last, linesOf(last).length];
    while (row > 0 && used + linesOf(row - 1).length <= room) used += linesOf(--row).length;
    return row;
  }

  let top = 0;
  return ({ current, ran }, fault) => {
    const marked = Math.min(Math.max(0, ...current), rows.length - 1);
    top = Math.max(
      earliestWith(Math.min(marked + CONTEXT, rows.length - 1)),
      Math.min(top, marked - CONTEXT),
    );
    const drawn = [];
    for (let [row, used] = [top, 0]; row < rows.length && used < room; used += linesOf(row++).length) {
      const y = MARGIN + used * LEADING;
      const lines = linesOf(row).slice(0, room - used);
      const isCurrent = current.includes(row);
      const look = fault === row + 1 ? "faulty" : isCurrent ? "marked" : ran.includes(row) && "ran";
      drawn.push(svg`
        ${look ? svg`<rect class="row-${look}" y=${y} width=${width} height=${lines.length * LEADING} />` : nothing}
        ${isCurrent ? svg`<path class="pointer" d="M4 ${y + 4}l8 5.5-8 5.5z" />` : nothing}
        <text class="row-number mono" x=${GUTTER - 10} y=${y + SIZE}>${row + 1}</text>
        ${lines.map((line, index) => drawLine(line, { x: GUTTER, y: y + SIZE + index * LEADING, size: SIZE }))}`);
    }
    return { drawing: drawn, view: { x: 0, y: 0, width, height }, width, ground: "panel" };
  };
}
