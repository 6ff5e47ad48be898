import * as wasm from "../../pkg/core.js";
import { handleOf } from "./log.js";

/**
 * Paints the steps from `from`, `span` of them, over `width` by `height` CSS pixels.
 * @param {import("./log.js").Log} log
 * @param {CanvasRenderingContext2D} context
 * @param {Record<"first" | "repeat" | "pruned" | "best" | "label", string>} palette
 * @param {{ from: number, span: number, width: number, height: number }} view
 * @returns {{ folded: number, top: number, rowHeight: number }} The first row is at depth `folded`.
 */
export function paintTimeline(log, context, palette, { from, span, width, height }) {
  const rows = wasm.paintTimeline(handleOf(log), context, palette, from, from + span, width, height);
  return { folded: rows[0], top: rows[1], rowHeight: rows[2] };
}
