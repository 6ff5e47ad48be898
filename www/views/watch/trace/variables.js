// A traced frame's variables, of any type, and then those of the functions around it.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { TraceRun } from "../../../run/trace-run.js";
import { piecesOf } from "../../../run/value-text.js";
import { traceTexts } from "../../../texts/trace.js";
import { valueView } from "../code/values.js";
import "./trace.css";

/** @import { Value } from "../../../core/trace.js" */
/** @import { Variable } from "../../../run/run.js" */
/** @import { Session } from "../../../state/session.js" */

/** How many values one variable shows, until all of it is asked for. */
const ROOM = { usual: 40, opened: 4200 };

/** The names of the variables that are shown whole. */
class Opened {
  /** @type {Set<string>} */
  names = new Set();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string} name */
  toggle(name) {
    if (!this.names.delete(name)) this.names.add(name);
    this.#session.changed();
  }
}

/** @type {(value: Value | undefined, nodes: number) => boolean[] | undefined} */
function flagsOf(value, nodes) {
  if (value?.tag !== "list" || value.length < nodes || value.items.length < value.length) return undefined;
  const flags = value.items.flatMap((item) => (item.tag === "bool" ? item.value : []));
  return flags.length === value.length ? flags : undefined;
}

/** Lowest bit first. A wider one is no use as cells. @type {typeof flagsOf} */
function maskOf(value, nodes) {
  const mask = value?.tag === "number" ? Number(value.text) : Number.NaN;
  if (!Number.isInteger(mask) || mask < 0 || mask >= 2 ** nodes || nodes > 31) return undefined;
  return Array.from({ length: nodes }, (_, bit) => (mask & (1 << bit)) !== 0);
}

/**
 * Flags and the flock's mask get a cell for each node, as in the listings.
 * @param {Session} session
 * @param {Variable} variable
 * @param {boolean} isMask
 */
function tracedValue(session, { name, value, before }, isMask) {
  const { t, tree, watch } = session;
  const nodes = tree.info.length;
  const kind = isMask ? "mask" : "flags";
  const read = isMask ? maskOf : flagsOf;
  const cells = read(value, nodes);
  if (cells !== undefined)
    return valueView({ name, kind, value: cells, before: read(before, nodes) }, t.code);

  const opened = session.part(Opened);
  const isOpen = opened.names.has(name);
  const room = isOpen ? ROOM.opened : ROOM.usual;
  const { pieces, isShortened } = piecesOf(value, watch.run.program.language, room, before ?? null);
  const label = traceTexts(t).panel[isOpen ? "showLess" : "showAll"](name);
  const more = html`<button class="more" aria-label=${label} title=${label} @click=${() => opened.toggle(name)}>${isOpen ? "−" : "+"}</button>`;
  return html`<code title=${value.type ?? nothing}>${pieces.map(({ text, isChanged }) =>
    isChanged ? html`<span class="changed">${text}</span>` : text,
  )}</code>${isShortened || (isOpen && "type" in value) ? more : nothing}`;
}

/** @param {Session} session */
export function tracedVariables(session) {
  const { t, watch } = session;
  const { run, cursor } = watch;
  if (!(run instanceof TraceRun)) return nothing;
  const { own, shared } = run.program.variables(cursor);
  const drawn = run.trace.readings[run.trace.totals.reading ?? -1];
  const { names } = session.part(Opened);
  const { lively } = run.program.habits;
  /** Numbers share the first row, and what never changes comes last. @param {Variable} variable */
  const rank = ({ name, value }) => (!("type" in value) ? 0 : lively.has(name) ? 1 : 2);

  /** @param {Variable} variable */
  function item(variable) {
    const { name, value, before } = variable;
    const view = () => tracedValue(session, variable, drawn?.way === "mask" && drawn.variable === name);
    return html`<div data-name=${name}>
      <dt class=${value === before ? nothing : "is-new"}>${name}</dt>
      <dd>${guard([run, name, value, before, names.has(name), t], view)}</dd>
    </div>`;
  }
  /** @type {(label: string, variables: Variable[]) => unknown} */
  const row = (label, variables) => html`<div class="code-row traced" role="group" aria-label=${label}>
    <span class="code-label" aria-hidden="true" title=${label}>${label}</span>
    ${
      variables.length > 0
        ? html`<dl translate="no">${variables.toSorted((a, b) => rank(a) - rank(b)).map(item)}</dl>`
        : html`<span class="muted">${t.code.none}</span>`
    }
  </div>`;

  return html`${row(t.code.own, own)}
  ${[...new Set(shared.map(({ scope }) => scope))].map((scope) =>
    row(
      scope || traceTexts(t).panel.globals,
      shared.filter((variable) => variable.scope === scope),
    ),
  )}`;
}
