// SVG does not wrap text, so a picture's lines are broken here.
import { svg } from "lit-html";

/** @typedef {{ text: string, style?: string, isCode?: boolean }} Piece `style` is a class. */

const RULER = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
const ROOT = getComputedStyle(document.documentElement);
const FONTS = { text: ROOT.getPropertyValue("--font"), code: ROOT.getPropertyValue("--mono") };

/** XML has no way to hold these, and users' text may have them. @param {string} text */
export const printable = (text) => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");

/** @type {(piece: Piece, size: number, weight?: number) => number} */
export function widthOf({ text, isCode }, size, weight = 400) {
  RULER.font = `${weight} ${size}px ${FONTS[isCode ? "code" : "text"]}`;
  return RULER.measureText(text).width;
}

/**
 * Breaks after spaces, except in a set of nodes, and within a word only if it is longer than a line.
 * @param {Piece[]} pieces
 * @param {{ size: number, width: number, most: number }} room What comes after `most` lines is cut.
 * @returns {Piece[][]}
 */
export function wrap(pieces, { size, width, most }) {
  /** @type {Piece[][]} */
  const lines = [[]];
  let used = 0;
  for (const piece of pieces) {
    for (const word of printable(piece.text).split(/(?<= )(?![\d, ]{1,60}\})/)) {
      for (const text of widthOf({ ...piece, text: word }, size) > width ? word : [word]) {
        if (used > 0 && used + widthOf({ ...piece, text: text.trimEnd() }, size) > width) {
          if (lines.length === most) return lines.with(-1, [...lines[most - 1], { text: "…" }]);
          lines.push([]);
          used = 0;
        }
        const line = lines[lines.length - 1];
        const last = line.at(-1);
        if (last && last.style === piece.style && last.isCode === piece.isCode) last.text += text;
        else line.push({ ...piece, text });
        used += widthOf({ ...piece, text }, size);
      }
    }
  }
  return lines;
}

/** @type {(line: Piece[], place: { x: number, y: number, size: number }) => unknown} */
export const drawLine = (line, { x, y, size }) =>
  svg`<text x=${x} y=${y} font-size=${size} xml:space="preserve">${line.map(
    ({ text, style = "", isCode }) => svg`<tspan class="${style} ${isCode ? "mono" : ""}">${text}</tspan>`,
  )}</text>`;
