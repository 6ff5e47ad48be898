import * as wasm from "../../pkg/core.js";
import { handleOf } from "./log.js";

/** @type {(log: import("./log.js").Log, from: number, span: number, columns: number) => Int32Array} */
export const barsOf = (log, from, span, columns) => handleOf(log).bars(from, from + span, columns);

/**
 * Paints bars that were made for `width` columns, over `width` by `height` CSS pixels.
 * @param {Int32Array} bars As `Timeline::pack` in src/timeline.rs writes them.
 * @param {CanvasRenderingContext2D} context
 * @param {Record<"first" | "repeat" | "pruned" | "best" | "label", string>} palette
 * @param {{ width: number, height: number }} size
 * @returns {{ folded: number, top: number, rowHeight: number }} The first row is at depth `folded`.
 */
export function paintTimeline(bars, context, palette, { width, height }) {
  const [folded, top, rowHeight] = wasm.paintTimeline(bars, context, palette, width, height);
  return { folded, top, rowHeight };
}
