import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chooseFrame } from "./chosen-frame.js";

/** @import { Session } from "../../../state/session.js" */

/** As many calls as fit in the row. Beyond that, the oldest go into a menu. */
const ROOM = 7;

/**
 * The open calls, outermost first, each named by the node that it entered.
 * @param {Session} session
 * @param {number[]} path
 * @param {number} chosen The depth of the frame on show.
 */
export function callStack(session, path, chosen) {
  const { code: t } = session.t;
  const folded = path.length > ROOM ? path.length - ROOM + 2 : 0;

  /** @param {number} depth */
  const frame = (depth) => html`<li>
    <button
      type="button"
      aria-label=${depth === 0 ? nothing : t.callOf(path[depth - 1])}
      title=${depth === 0 ? nothing : t.callOf(path[depth - 1])}
      aria-pressed=${depth === chosen}
      @click=${() => chooseFrame(session, depth)}
    >${depth === 0 ? "solution" : path[depth - 1]}</button>
  </li>`;

  const holdsChosen = chosen >= 1 && chosen <= folded;
  const fold = () => html`<li>
    <select
      class=${holdsChosen ? "chosen" : nothing}
      aria-label=${t.foldedCalls(folded)}
      title=${t.foldedCalls(folded)}
      @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        chooseFrame(session, target.selectedIndex || path.length)}
    >
      <option .selected=${live(!holdsChosen)}>+${folded}</option>
      ${path.slice(0, folded).map((node, at) => html`<option .selected=${live(at + 1 === chosen)}>${node}</option>`)}
    </select>
  </li>`;

  return html`<div class="code-row">
    <span class="code-label" id="call-stack-label">${t.stack}</span>
    <ol class="call-stack" aria-labelledby="call-stack-label">
      ${frame(0)} ${folded ? fold() : nothing} ${path.slice(folded).map((_, at) => frame(folded + at + 1))}
    </ol>
  </div>`;
}
