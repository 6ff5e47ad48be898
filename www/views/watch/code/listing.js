import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { attach } from "../../parts/attach.js";
import { KeepInView } from "./keep-in-view.js";
import "./listing.css";

/** @import { Session } from "../../../state/session.js" */

/** @type {WeakMap<object, { indent: number, code: unknown }[]>} Plain text, until the colours arrive. */
const rowsBySource = new WeakMap();

/** @param {Session} session */
function rowsOf(session) {
  const { source } = session.watch;
  const known = rowsBySource.get(source);
  if (known) return known;
  const texts = source.text.trimEnd().split(/\r?\n/);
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
  const { run, cursor, source } = session.watch;
  const { current, ran, header } = run.program.marks(cursor, source);
  const lit = new Set([...ran, ...current]);
  return html`<div class="listing" role="group" tabindex="0" translate="no" aria-label=${session.t.code.listing}
    ${attach(KeepInView, { text: source.text, row: Math.max(0, ...current), header })}
  >
    ${rowsOf(session).map(
      ({ code, indent }, row) => html`<code
        class=${lit.has(row) ? "ran" : nothing}
        aria-current=${current.includes(row) ? "step" : nothing}
        style="--indent: ${indent}"
      >${guard([code], () => code)}</code>`,
    )}
  </div>`;
}
