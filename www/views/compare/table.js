// Compare's table: a row of totals for each strategy, and a sentence on what it saves here.
import { html } from "lit-html";
import { STRATEGIES } from "../../core/log.js";
import { effectOf } from "../../state/comparison.js";

/** @import { Strategy } from "../../core/log.js" */
/** @import { Summary } from "../../state/comparison.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Texts } from "../../texts/index.js" */

const TOTALS = /** @type {const} */ ([
  "calls",
  "prunedWolves",
  "prunedNoSheep",
  "prunedSeen",
  "sets",
  "repeats",
]);

/**
 * @param {Session} session
 * @param {Strategy} strategy
 * @param {number} step
 */
function watch(session, strategy, step) {
  session.watch.setStrategy(strategy);
  session.screen.setMode("watch");
  session.watch.seek(step);
}

/**
 * @param {Texts} t
 * @param {Summary} summary
 * @param {Summary[]} summaries
 */
function sentence(t, summary, summaries) {
  const {
    kind,
    amount = 0,
    isExact = true,
    other = summary.strategy,
    factor = 1,
  } = effectOf(summary, summaries);
  const effect = t.compare.effects[kind]({ amount, isExact, other: t.strategies[other].name, factor });
  return t.compare.sentence(t.strategies[summary.strategy].change, effect);
}

/** @param {Session} session */
const answerHeading = ({ t, trees: { answer } }) =>
  answer.proven ? t.compare.firstAnswer : t.compare.firstBestKnown(answer.best);

/**
 * @param {Session} session
 * @param {Summary} summary
 */
function cells(session, summary) {
  const { t } = session;
  const { strategy, complete, answerCall } = summary;
  const totals = TOTALS.map(
    (name) =>
      html`<td class="${name} ${summary[name] === 0 ? "muted" : ""}" data-label=${t.compare.columns[name]}>
        ${summary[name] === 0 && !complete ? t.compare.noneYet : t.shell.total(summary[name], complete)}
      </td>`,
  );
  const reached = answerCall
    ? html`<button class="link" @click=${() => watch(session, strategy, answerCall.enter)}>${t.compare.call(answerCall.call)}</button>`
    : html`<span class="muted">${t.compare.notReached}</span>`;
  return html`${totals}<td class="reached" data-label=${answerHeading(session)}>${reached}</td>`;
}

/**
 * @param {Session} session
 * @param {Summary[]} summaries
 */
export function table(session, summaries) {
  const { t } = session;
  const groups = STRATEGIES.map((strategy, index) => {
    const summary = summaries[index];
    return html`<tbody data-strategy=${strategy}>
      <tr>
        <th scope="rowgroup" rowspan="2">
          <button class="link" @click=${() => watch(session, strategy, 0)}>${t.strategies[strategy].name}</button>
        </th>
        ${summary ? cells(session, summary) : html`<td class="muted" colspan=${TOTALS.length + 1}>${t.compare.working}</td>`}
      </tr>
      <tr><td class="sentence muted" colspan=${TOTALS.length + 1}>${summary && sentence(t, summary, summaries)}</td></tr>
    </tbody>`;
  });
  return html`<table class="number">
    <thead>
      <tr>
        <th scope="col">${t.compare.columns.strategy}</th>
        ${TOTALS.map((name) => html`<th scope="col">${t.compare.columns[name]}</th>`)}
        <th scope="col">${answerHeading(session)}</th>
      </tr>
    </thead>
    ${groups}
  </table>`;
}
