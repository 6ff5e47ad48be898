import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** As many calls as fit in the row. Beyond that, the oldest go into a menu. */
const ROOM = 7;

/**
 * The open frames, outermost first, each named by the node that it entered if it has one.
 * @param {import("../../../state/session.js").Session} session
 */
export function callStack({ t: { code: t }, watch, playback }) {
  const frames = watch.run.program.frames(watch.cursor);
  const deepest = frames.length - 1;
  const chosen = watch.cursor.frame ?? deepest;
  /** @param {number} frame */
  const choose = (frame) => watch.seek({ ...watch.cursor, frame });
  const faces = frames.map(({ name, node, count }) => (count ? `${name} ${count}` : (node ?? name)));
  const labels = frames.map(({ node }) => (node === undefined ? nothing : t.callOf(node)));
  const folded = deepest > ROOM ? deepest - ROOM + 2 : 0;

  /** @param {number} depth */
  const frame = (depth) => html`<li>
    <button aria-label=${labels[depth]} title=${labels[depth]} aria-pressed=${depth === chosen} @click=${() => choose(depth)}>${faces[depth]}</button>
  </li>`;

  const hidden = frames.slice(1, folded + 1).reduce((sum, { count = 1 }) => sum + count, 0);
  const holdsChosen = chosen >= 1 && chosen <= folded;
  // Nobody opens the menu while steps rush by, and it may have hundreds of calls.
  const listed = playback.isRushing && !holdsChosen ? [] : faces.slice(1, folded + 1);
  const fold = () => html`<li>
    <select
      class=${holdsChosen ? "chosen" : nothing}
      aria-label=${t.foldedCalls(hidden)}
      title=${t.foldedCalls(hidden)}
      @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(target.selectedIndex || deepest)}
    >
      <option .selected=${live(!holdsChosen)}>+${hidden}</option>
      ${listed.map((face, at) => html`<option ?disabled=${frames[at + 1].count} .selected=${live(at + 1 === chosen)}>${face}</option>`)}
    </select>
  </li>`;

  return html`<div class="code-row">
    <span class="code-label" id="call-stack-label">${t.stack}</span>
    <ol class="call-stack" aria-labelledby="call-stack-label">
      ${frames.map((_, depth) => (depth === 0 || depth > folded ? frame(depth) : depth === 1 ? fold() : nothing))}
    </ol>
  </div>`;
}
