import { html, nothing } from "lit-html";
import { currentLines } from "../../../program/line-stepping.js";
import { OUTLINES } from "../../../program/outlines.js";
import { replayOf } from "../../../program/replay.js";
import { valueView } from "./values.js";

/** @import { Line } from "../../../program/replay.js" */
/** @import { Variables } from "../../../program/statements.js" */
/** @import { Session } from "../../../state/session.js" */

/**
 * What changes are marked against: the line before, or the step before if the whole step is shown.
 * A new call's own variables are set against its caller's, which shows what it was handed.
 * @param {Session} session
 * @param {Line} frame
 * @returns {{ own: Variables, shared: Variables }}
 */
function baselines(session, frame) {
  // There is no step before the first, and marking everything would say nothing.
  if (session.step === 0 && session.line === undefined)
    return { own: frame.variables, shared: frame.variables };
  const { before, lines, index } = currentLines(session);
  const lineBefore = lines[index - 1] ?? before;
  const shared = (session.line === undefined ? before : lineBefore).variables;
  if (frame !== lines[index]) return { own: frame.variables, shared };
  return { own: frame.path.length > lineBefore.path.length ? lineBefore.variables : shared, shared };
}

/**
 * Numbers come first and share a row. The tree's table never changes during the search, and comes last.
 * @param {[string, unknown]} variable
 * @param {string | undefined} table
 */
const rank = ([name, value], table) => (typeof value === "number" ? 0 : name === table ? 2 : 1);

/**
 * A frame's own variables, and apart from them those that all calls share: that is the difference
 * between copying and undoing.
 * @param {Session} session
 * @param {Line} frame
 */
export function variables(session, frame) {
  const { code: t } = session.t;
  const replay = replayOf(session);
  const { table } = OUTLINES[session.strategy];
  const all = Object.entries(frame.variables).sort((a, b) => rank(a, table) - rank(b, table));
  const before = baselines(session, frame);

  return /** @type {const} */ (["own", "shared"]).map((scope) => {
    const items = all
      .filter(([name]) => replay.isShared(name) === (scope === "shared"))
      .map(
        ([name, value]) => html`<div data-name=${name} class=${typeof value === "number" ? nothing : "wide"}>
          <dt>${name}</dt>
          <dd>${valueView(name === table, value, before[scope][name], session.tree.info.length, t)}</dd>
        </div>`,
      );
    return html`<div class="code-row" role="group" aria-label=${t[scope]}>
      <span class="code-label" aria-hidden="true">${t[scope]}</span>
      ${items.length > 0 ? html`<dl translate="no">${items}</dl>` : html`<span class="muted">${t.none}</span>`}
    </div>`;
  });
}
