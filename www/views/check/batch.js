// The table of many files' verdicts.
import { html, nothing } from "lit-html";
import { explain, summarise } from "../../check/explain.js";
import { checkTexts } from "../../texts/check.js";
import { iconButton } from "../parts/icons.js";
import { describeError } from "./report.js";
import "./batch.css";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {import("../../state/batch.js").Row} Row
 */

/**
 * @param {Session} session
 * @param {Readonly<import("../../state/batch.js").Batch>} batch
 * @param {string} source The open solution's.
 * @param {(row: Row) => void} open
 */
export function batchTable(session, batch, source, open) {
  const { rows } = batch;
  if (rows.length === 0) return nothing;
  const t = checkTexts(session);
  const done = rows.filter(({ ending }) => ending && !ending.stopped).length;
  /** @param {Row} row */
  const nameOf = (row) =>
    row.ending && row.source
      ? html`<button class="quiet" aria-current=${row.source === source} @click=${() => open(row)}>${row.name}</button>`
      : row.name;
  return html`<section class="panel batch">
    <div class="row">
      <div class="grow" role="status"><h2>${t.filesChecked(done, rows.length)}</h2></div>
      ${iconButton("close", t.closeTable, () => batch.close(), { style: "quiet" })}
    </div>
    <table>
      <thead><tr>${Object.values(t.columns).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr><th scope="row">${nameOf(row)}</th>${findings(session, row)}</tr>`)}</tbody>
    </table>
    <p class="muted">${t.openRow}</p>
  </section>`;
}

/** @type {(session: Session, row: Row) => unknown} */
function findings(session, { progress, ending: { result, error, stopped } = {} }) {
  const t = checkTexts(session);
  /** @type {(kind: string, headline: string, details: string) => unknown} */
  const cells = (kind, headline, details) =>
    html`<td><span class="badge ${kind}">${headline}</span></td><td>${details}</td>`;
  if (error) return cells("unchecked", t.verdicts.unchecked, describeError(session, error));
  if (result) {
    const { kind, headline } = explain(result, t);
    return cells(kind, headline, summarise(result, t));
  }
  return html`<td colspan="2" class="muted">${stopped ? t.stopped : progress ? t.checking : t.waiting}</td>`;
}
