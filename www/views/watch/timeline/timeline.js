// The timeline, which is also the scrubber: Rust's picture, with a playhead and labels around it.
import { html, nothing } from "lit-html";
import { TimelineWindow } from "../../../state/timeline-window.js";
import { attach } from "../../parts/attach.js";
import { iconButton } from "../../parts/icons.js";
import { TimelineCanvas } from "./canvas.js";
import "./timeline.css";

/** @typedef {import("../../../state/session.js").Session} Session */

export const ZOOM_STEP = 4;

/** @param {Session} session */
function pointerLabel(session) {
  const { t } = session;
  const { log } = session.watch.run;
  const view = session.part(TimelineWindow);
  if (!view.pointer || log.calls === 0) return nothing;
  const { share, y } = view.pointer;
  const { folded, top, rowHeight } = view.rows;
  const step = view.stepAt(share);
  const stack = log.stack(step);
  const call = stack[Math.min(folded + Math.max(0, Math.floor((y - top) / rowHeight)), stack.length - 1)];
  const best = log.rises.findLast((rise) => rise.step <= step)?.best ?? 0;
  return html`<div class="timeline-label number" role="tooltip" style="left: ${share * 100}%; translate: ${-share * 100}%">
    <b>${t.timeline.pointer(step, best)}</b><br />${t.search.heading(call)}<br />
    <span class="muted">${t.search.facts(call)}</span>
  </div>`;
}

/** @param {Session} session */
export function timeline(session) {
  const { t, watch } = session;
  const { log } = watch.run;
  const { step } = watch.cursor;
  const view = session.part(TimelineWindow);
  const { from, span } = view.window;
  const { folded } = view.rows;
  const isWhole = span === log.steps;
  const isInView = !watch.run.isStandIn && step >= from && step < from + span;
  /** @param {number} factor */
  const zoom = (factor) => () => view.zoom(factor);
  return html`<div class="timeline">
    <div
      class="timeline-track"
      role="slider"
      tabindex="0"
      aria-label=${t.timeline.title}
      aria-valuemin="0"
      aria-valuemax=${log.steps - 1}
      aria-valuenow=${view.announcedStep}
    >
      <canvas ${attach(TimelineCanvas, session)}></canvas>
      ${isInView ? html`<div class="playhead" style="left: ${((step - from + 0.5) / span) * 100}%"></div>` : nothing}
    </div>
    ${pointerLabel(session)}
    <div class="timeline-legend row muted number">
      <span class="key first">${t.timeline.first}</span>
      <span class="key repeat">${t.timeline.repeat}</span>
      <span class="key pruned">${t.timeline.pruned}</span>
      <span class="rise">${t.timeline.best}</span>
      <span class="timeline-range grow">
        ${folded > 0 ? html`${t.timeline.folded(folded)} · ` : nothing}
        ${isWhole ? t.timeline.hint : t.timeline.range(from, from + span - 1)}
      </span>
    </div>
    <div class="timeline-zoom">
      ${iconButton("plus", t.timeline.zoomIn, zoom(ZOOM_STEP), { disabled: span === 1, style: "quiet" })}
      ${iconButton("minus", t.timeline.zoomOut, zoom(1 / ZOOM_STEP), { disabled: isWhole, style: "quiet" })}
      ${iconButton("fit", t.timeline.whole, zoom(0), { disabled: isWhole, style: "quiet whole" })}
    </div>
  </div>`;
}
