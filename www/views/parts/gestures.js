// Dragging, the wheel and pinching. d3-zoom is a tenth of the page, so it waits for a pointer.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { ZOOM_RANGE } from "./viewport.js";

/** @import { Camera } from "./viewport.js" */

/**
 * @param {Element} svg
 * @param {{ size(): [number, number], isDraggable(part: Element): boolean, move(camera: Camera): void }} picture
 * @returns {(camera: Camera) => void} Says where the next gesture starts from.
 */
export function listenForGestures(svg, { size, isDraggable, move }) {
  const behavior = zoom()
    .scaleExtent(ZOOM_RANGE)
    .clickDistance(4)
    // The default measures the element, which would force a layout in every frame.
    .extent(() => [[0, 0], size()])
    .filter((event) => event.type === "wheel" || (!event.button && isDraggable(event.target)))
    .on("zoom", ({ transform, sourceEvent }) => sourceEvent && move(transform));
  select(svg).call(behavior).on("dblclick.zoom", null);
  return ({ x, y, k }) => select(svg).call(behavior.transform, zoomIdentity.translate(x, y).scale(k));
}
