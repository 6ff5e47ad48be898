// Compare's table: a row of totals for each different search, and a sentence on what it saves here.
import { html, nothing } from "lit-html";
import { COUNTS, DISTINCT, distinctSummaries, effectOf, PLAIN } from "../../state/comparison.js";
import { myRow } from "./my-row.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Strategy } from "../../core/log.js" */
/** @import { Summary } from "../../state/comparison.js" */
/** @import { Session } from "../../state/session.js" */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {unknown} heading
 * @property {Partial<Pick<Summary, (typeof COUNTS)[number]>> & Pick<Summary, "calls" | "complete">} [totals]
 *   Unset until they are known. A solution's own run does not show why it skips a move, so it lacks some.
 * @property {unknown} [instead] What stands in their place until then.
 * @property {unknown} [reached] Where it first has the answer.
 * @property {unknown} [note]
 */

/** @type {(session: Session, label: string, strategy: Strategy, step?: number) => unknown} */
function watchLink({ watch, screen }, label, strategy, step = 0) {
  function go() {
    watch.setStrategy(strategy);
    screen.setMode("watch");
    watch.seek(step);
  }
  return html`<button class="link" @click=${go}>${label}</button>`;
}

/** @type {(session: Session, summary: Summary, say: (call: number) => string) => unknown} */
const answerLink = (session, { strategy, answerCall }, say) =>
  answerCall
    ? watchLink(session, say(answerCall.call), strategy, answerCall.enter)
    : html`<span class="muted">${wordsOf(session).notReached}</span>`;

/**
 * What sets the plain strategies apart: how they keep the flock, and when they come to the answer.
 * @param {Session} session
 * @param {Summary[]} plain
 */
function ways(session, plain) {
  const { strategies } = session.t;
  return html`<ul class="compare-ways">
    ${plain.map(
      (summary) => html`<li>
        <div class="row">
          ${watchLink(session, strategies[summary.strategy].name, summary.strategy)}
          ${answerLink(session, summary, wordsOf(session).answerAt)}
        </div>
        ${strategies[summary.strategy].change}
      </li>`,
    )}
  </ul>`;
}

/**
 * @param {Session} session
 * @param {Summary[]} summaries
 * @returns {Row[]}
 */
function strategyRows(session, summaries) {
  const words = wordsOf(session);
  const distinct = distinctSummaries(summaries);
  const plain = summaries.slice(0, PLAIN.length);
  return DISTINCT.map((id, index) => {
    const [before, totals] = [distinct[index - 1], distinct[index]];
    const heading = index === 0 ? words.plain : watchLink(session, nameOf(session, id), id);
    if (!totals) return { id, heading };
    const { kind, amount = 0, isExact = true, factor = 1 } = effectOf(totals, before);
    const effect = words.effects[kind]({
      amount,
      isExact,
      factor,
      other: before && nameOf(session, before.strategy),
    });
    const row = { id, heading, totals, reached: answerLink(session, totals, words.call) };
    if (before) return { ...row, note: words.sentence(session.t.strategies[id].change, effect) };
    if (plain.some(({ answerCall }) => answerCall?.call !== totals.answerCall?.call)) {
      row.reached = html`<span class="muted">${words.dependsOnOrder}</span>`;
    }
    return { ...row, note: html`${words.sentence(words.sameCalls, effect)} ${ways(session, plain)}` };
  });
}

/**
 * @param {Session} session
 * @param {Summary[]} summaries
 */
export function table(session, summaries) {
  const { t, trees } = session;
  const words = wordsOf(session);
  const rows = [...strategyRows(session, summaries), myRow(session)];
  const answerHeading = trees.answer.proven ? words.firstAnswer : words.firstBestKnown(trees.answer.best);
  const most = Math.max(2, ...rows.map(({ totals }) => totals?.calls ?? 0));
  const widest = Math.max(
    ...rows.map(({ totals }) => (totals ? t.shell.total(totals.calls, totals.complete).length : 0)),
  );

  /** @type {(totals: NonNullable<Row["totals"]>, name: (typeof COUNTS)[number]) => unknown} */
  function cell({ complete, ...counts }, name) {
    const count = counts[name];
    if (count === undefined) return html`<td class="${name} muted" data-label=${words.columns[name]}>–</td>`;
    const figure = count === 0 && !complete ? words.noneYet : t.shell.total(count, complete);
    const withBar = () => html`<span class="row">
      <span class="track"><span class="bar ${complete ? "" : "is-cut"}" style="width: ${(100 * Math.log(count)) / Math.log(most)}%"></span></span>
      <span style="min-width: ${widest}ch">${figure}</span>
    </span>`;
    return html`<td class="${name} ${count === 0 ? "muted" : ""}" data-label=${words.columns[name]}>${name === "calls" ? withBar() : figure}</td>`;
  }

  const groups = rows.map(
    ({
      id,
      heading,
      totals,
      reached,
      instead = words.working,
      note = nothing,
    }) => html`<tbody data-strategy=${id}>
      <tr>
        <th scope="rowgroup" rowspan="2">${heading}</th>
        ${
          totals
            ? html`${COUNTS.map((name) => cell(totals, name))}<td class="reached" data-label=${answerHeading}>${reached}</td>`
            : html`<td class="instead muted" colspan=${COUNTS.length + 1}>${instead}</td>`
        }
      </tr>
      <tr><td class="sentence muted" colspan=${COUNTS.length + 1}>${note}</td></tr>
    </tbody>`,
  );
  return html`<table class="number">
    <thead>
      <tr>
        <th scope="col">${words.columns.strategy}</th>
        ${COUNTS.map((name) => html`<th scope="col">${words.columns[name]}</th>`)}
        <th scope="col">${answerHeading}</th>
      </tr>
    </thead>
    ${groups}
  </table>`;
}
