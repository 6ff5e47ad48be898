// Compare: every strategy on the current tree, as a table and two charts.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Comparison } from "../../state/comparison.js";
import { barChart, growthChart } from "./charts.js";
import { table } from "./table.js";
import "./compare.css";

/** @import { Session } from "../../state/session.js" */

/** @type {Comparison | undefined} */
let latest;

/** @param {Session} session */
function comparisonOf(session) {
  if (latest?.tree === session.tree) return latest;
  latest?.cancel();
  latest = new Comparison(session.tree, session.answer.best, () => session.changed());
  return latest;
}

/** @param {Session} session */
export function compare(session) {
  const { t, tree, answer } = session;
  const { summaries, isDone } = comparisonOf(session);
  const isCut = summaries.some(({ complete }) => !complete);
  return html`<div class="compare">
    <section class="compare-table panel" aria-labelledby="compare-title" aria-busy=${!isDone}>
      <div class="compare-head row wrap">
        <h2 id="compare-title">${t.compare.title}</h2>
        <span class="compare-answer">${t.compare.nodes(tree.info.length)} · ${t.pasture.answer(answer)}</span>
        <p class="muted">${t.compare.intro}</p>
      </div>
      ${table(session, summaries)}
      ${isCut ? html`<p class="compare-cut muted">${t.compare.cut}</p>` : nothing}
    </section>
    ${barChart(t, summaries)} ${guard([t], () => growthChart(t))}
  </div>`;
}
