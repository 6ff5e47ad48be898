import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { currentLines } from "../../../program/line-stepping.js";
import { replayOf } from "../../../program/replay.js";
import { attach } from "../../parts/attach.js";
import { chosenFrame } from "./chosen-frame.js";
import { KeepInView } from "./keep-in-view.js";
import { sourceOf } from "./sources.js";
import "./listing.css";

/**
 * The strategy's code, with the lines that this step has run lit, and the latest of them marked.
 * It fills its parent, and takes its font size from it.
 * @param {import("../../../state/session.js").Session} session
 */
export function listing(session) {
  const { text, rows, indents, rowsOf } = sourceOf(session);
  const { lines, index } = currentLines(session);
  const frame = chosenFrame(lines[index]);
  const current = rowsOf[frame.position];
  const ran = new Set(
    frame === lines[index] ? lines.slice(0, index).flatMap(({ position }) => rowsOf[position]) : [],
  );
  const [header] = rowsOf[replayOf(session).headerOf(frame)];

  return html`<div
    class="listing"
    role="group"
    tabindex="0"
    translate="no"
    aria-label=${session.t.code.listing}
    ${attach(KeepInView, { text, row: Math.max(...current), header })}
  >
    ${rows.map(
      (code, row) => html`<code
        class=${ran.has(row) || current.includes(row) ? "ran" : nothing}
        aria-current=${current.includes(row) ? "step" : nothing}
        style="--indent: ${indents[row]}"
      >${guard([code], () => code)}</code>`,
    )}
  </div>`;
}
