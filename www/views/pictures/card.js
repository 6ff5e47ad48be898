// A picture to save: drawings side by side, over the counts and the caption.
import { nothing, svg } from "lit-html";
import { countFlock, isLost } from "../../core/tree.js";
import { SHEEP, WOLF } from "../pasture/figures.js";
import { drawLine, printable, widthOf, wrap } from "./text.js";
import "./card.css";

/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {object} Pane
 * @property {unknown} drawing
 * @property {import("../parts/viewport.js").Box} view The part of it that shows, fitted to the pane.
 * @property {number} width
 * @property {"meadow" | "panel"} ground
 * @typedef {object} Shot What a picture tells.
 * @property {import("../../run/scene.js").Scene} [scene]
 * @property {string} caption Names from code stand between backticks.
 * @property {import("../../run/run.js").Snapshot["tone"]} tone
 * @property {string[]} figures For the right of the counts. The first ones go if room is short.
 */

const SIZE = 17;
const LEADING = 24;
const MARGIN = 14;
const COUNTS_HEIGHT = 42;
const MOST_LINES = 6;
/** Under a wider picture the text grows, since the picture will be shown smaller. */
const WIDEST = 1100;

/** @type {(caption: string, width: number) => import("./text.js").Piece[][]} */
export const captionLines = (caption, width) =>
  wrap(
    caption.split(/`([^`]+)`/).map((text, index) => ({ text, isCode: index % 2 === 1 })),
    { size: SIZE, width: Math.min(width, WIDEST) - 4 * MARGIN, most: MOST_LINES },
  );

/** @type {(session: import("../../state/session.js").Session, shot: Shot, width: number) => unknown} */
function counts({ t, tree }, { scene, figures }, width) {
  const drawn = [];
  const y = COUNTS_HEIGHT / 2 + 7;
  let x = MARGIN;
  if (scene?.visited.length) {
    const flock = countFlock(tree, scene.visited);
    for (const [figure, text] of [
      [SHEEP, t.pasture.sheep(flock.sheep)],
      [WOLF, t.pasture.wolves(flock.wolves)],
    ]) {
      drawn.push(svg`<g transform="translate(${x + 13} ${y - 6}) scale(0.66)">${figure}</g>
        <text class="count ${isLost(flock) ? "lost" : ""}" x=${x + 31} y=${y} font-size=${SIZE}>${text}</text>`);
      x += 45 + widthOf({ text: `${text}` }, SIZE, 700);
    }
  }
  const text = figures
    .map((_, first) => figures.slice(first).join(" · "))
    .find((text) => x + widthOf({ text }, 14) < width - MARGIN);
  return svg`${drawn}${text ? svg`<text class="figures" x=${width - MARGIN} y=${y}>${text}</text>` : nothing}`;
}

/**
 * @param {import("../../state/session.js").Session} session
 * @param {Shot} shot
 * @param {{ panes: Pane[], height: number, lines?: number }} layout The caption has room for at least `lines`.
 * @returns {import("../../export/picture.js").Picture}
 */
export function card(session, shot, { panes, height, lines = 1 }) {
  const lefts = panes.map((_, index) => panes.slice(0, index).reduce((sum, pane) => sum + pane.width, 0));
  const width = lefts[panes.length - 1] + panes[panes.length - 1].width;
  const scale = Math.max(1, width / WIDEST);
  const caption = captionLines(shot.caption, width);
  const captionHeight = Math.max(lines, caption.length) * LEADING;
  const whole = { width, height: height + Math.ceil(scale * (COUNTS_HEIGHT + captionHeight + MARGIN)) };
  const drawing = svg`<g class="picture-card">
    <rect class="on-sunken" width=${whole.width} height=${whole.height} />
    ${panes.map(
      ({ drawing, view, width, ground }, index) => svg`
        <rect class="on-${ground}" x=${lefts[index]} width=${width} height=${height} />
        <svg x=${lefts[index]} width=${width} height=${height} viewBox="${view.x} ${view.y} ${view.width} ${view.height}">${drawing}</svg>`,
    )}
    <g class="telling" transform="translate(0 ${height}) scale(${scale})">
      <rect class="rule" width=${width / scale} height="1" />
      ${counts(session, shot, width / scale)}
      <rect class="tone-${shot.tone}" x=${MARGIN} y=${COUNTS_HEIGHT} width="4" height=${caption.length * LEADING} />
      ${caption.map((line, index) => drawLine(line, { x: 2 * MARGIN, y: COUNTS_HEIGHT + 18 + index * LEADING, size: SIZE }))}
    </g>
  </g>`;
  return { ...whole, drawing, title: printable(shot.caption.replaceAll("`", "")) };
}
