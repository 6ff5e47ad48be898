import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { attach } from "../../parts/attach.js";
import { KeepInView } from "./keep-in-view.js";
import "./listing.css";

/** @import { Session } from "../../../state/session.js" */

/** The looks of a run's faulty lines, the likeliest first. */
const FAULTS = ["faulty", "suspect", "suspect"];

/** @type {WeakMap<object, { indent: number, code: unknown }[]>} Plain text, until the colours arrive. */
const rowsBySource = new WeakMap();

/** @param {Session} session */
function rowsOf(session) {
  const { source } = session.watch;
  const known = rowsBySource.get(source);
  if (known) return known;
  const texts = source.text.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  /** @type {(codes: unknown[]) => { indent: number, code: unknown }[]} */
  const keep = (codes) => {
    const rows = codes.map((code, row) => ({ code, indent: Math.max(0, texts[row].search(/\S/)) }));
    rowsBySource.set(source, rows);
    return rows;
  };
  import("./highlight.js")
    .then(async ({ highlight }) => keep(await highlight(texts, source.language)))
    // The listing reads well enough without its colours.
    .then(() => session.changed(), console.warn);
  return keep(texts);
}

/**
 * The run's code, with the lines that this step has run lit, and the latest of them marked.
 * It fills its parent, and takes its font size from it.
 * @param {Session} session
 */
export function listing(session) {
  const { run, cursor, source, lens } = session.watch;
  const { current, ran, header } = run.program.marks(cursor, source);
  const lit = new Set([...ran, ...current]);
  const rows = rowsOf(session);
  /** @param {number} row */
  const lookOf = (row) =>
    [lit.has(row) && "ran", FAULTS[run.faults?.indexOf(row + 1) ?? -1]].filter(Boolean).join(" ");
  /** @param {number} line */
  const number = (line) =>
    html`<span class="line-number ${lens.lines.has(line) ? "stops" : ""}" aria-hidden="true" @click=${() => session.watch.toggleLine(line)}></span>`;
  /** @type {(text: (typeof rows)[number], row: number) => unknown} */
  function rowView(text, row) {
    const [look, isCurrent] = [lookOf(row), current.includes(row)];
    return guard(
      [text, look, isCurrent, lens.lines, !run.strategy],
      () => html`<code class=${look || nothing} aria-current=${isCurrent ? "step" : nothing} style="--indent: ${text.indent}"
        >${run.strategy ? nothing : number(row + 1)}${text.code}</code>`,
    );
  }
  // An error at the very end of a file may name a row that is not there.
  const shown = Math.min(
    Math.max(0, ...current, ...(run.isStandIn ? (run.faults ?? []) : [])),
    rows.length - 1,
  );
  return html`<div class="listing ${run.strategy ? "" : "numbered"}" style="--gutter: ${String(rows.length).length + 1}ch" role="group" tabindex="0" translate="no" aria-label=${session.t.code.listing}
    ${attach(KeepInView, { text: source.text, row: shown, header: Math.min(header, shown) })}
  >
    ${rows.map(rowView)}
  </div>`;
}
