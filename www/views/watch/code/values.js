// How each kind of value is drawn. `before` is what it was, or undefined for a new variable.

import { html, nothing } from "lit-html";

/** @typedef {import("../../../state/session.js").Session["t"]["code"]} Texts */

/** A longer list is written as text: a cell for each item would neither fit nor be quick. */
const MOST_CELLS = 32;

const NO_BREAK = "\u2060";

/**
 * @param {number[]} nodes
 * @returns {string} In the same order, with runs shortened: "0–4, 7".
 */
function ranges(nodes) {
  /** @type {number[][]} */
  const runs = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (run?.at(-1) === node - 1) run.push(node);
    else runs.push([node]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", "))).join(", ");
}

/** @param {boolean[]} flags */
const trueIndices = (flags) => [...flags.keys()].filter((index) => flags[index]);

/**
 * @param {unknown} content
 * @param {boolean} changed
 * @param {string} [kind]
 */
const mark = (content, changed, kind = "") =>
  html`<span class="${kind} ${changed ? "changed" : ""}">${content}</span>`;

/**
 * @param {unknown} value
 * @param {unknown} before
 */
const differs = (value, before) => value !== before && `${value}` !== `${before}`;

/**
 * A numbered cell for each node, filled where it is true.
 * @param {boolean[]} flags
 * @param {boolean[] | undefined} before
 * @param {string} label
 * @param {boolean} [highestFirst]
 */
function flagCells(flags, before, label, highestFirst) {
  if (flags.length > MOST_CELLS) return mark(label, differs(flags, before));
  const cells = flags.map((on, node) => mark(node, !!before && on !== before[node], on ? "cell on" : "cell"));
  return html`<span class="cells" role="img" aria-label=${label}>${highestFirst ? cells.reverse() : cells}</span>`;
}

/**
 * What has just been taken out stays in its place, struck through.
 * @param {number[]} nodes
 * @param {number[] | undefined} before
 * @param {Texts} t
 */
function nodeList(nodes, before, t) {
  if (nodes.length > MOST_CELLS) return mark(`[${ranges(nodes)}]`, differs(nodes, before));
  const gone = before?.filter((node) => !nodes.includes(node)) ?? [];
  const added = nodes.filter((node) => !before?.includes(node));
  const all = [...(before ?? []), ...added];
  if (all.length === 0) return mark("[ ]", !before);
  return html`<span class="cells" role="img" aria-label=${nodes.join(", ") || t.empty}>
    ${all.map((node) => mark(node, added.includes(node), gone.includes(node) ? "cell gone" : "cell item"))}
  </span>`;
}

/**
 * `node: value` for each node that has a value to show.
 * @param {(number | number[])[]} table
 * @param {(number | number[])[] | undefined} before
 */
function byNode(table, before) {
  const nodes = [...table.keys()].filter((node) => `${table[node]}` !== "");
  /** @param {number} node */
  const entry = (node) => `${node}:${JSON.stringify(table[node])}`;
  if (nodes.length === 0) return mark("{ }", !before);
  if (table.length > MOST_CELLS)
    return mark(nodes.map(entry).join(" ").replaceAll(":", `:${NO_BREAK}`), differs(table, before));
  return nodes.map((node) => html`${mark(entry(node), differs(table[node], before?.[node]), "entry")} `);
}

/**
 * @param {{ size: number, latest: number[][] }} seen
 * @param {{ size: number } | undefined} before
 * @param {Texts} t
 */
function maskSet({ size, latest }, before, t) {
  const grew = size !== before?.size;
  const sets = latest.toReversed().map((nodes) => `{${ranges(nodes)}}`);
  return html`${mark(t.masks(size), grew)}
  ${sets.map((set, at) => html`${mark(set, grew && at === 0, "entry")} `)}${size > sets.length ? "…" : nothing}`;
}

/**
 * @param {import("../../../run/run.js").Variable} variable
 * @param {Texts} t
 */
export function valueView({ kind, value, before }, t) {
  switch (kind) {
    case "number":
      return mark(value, value !== before);
    case "flags":
      return flagCells(value, before, t.trueAt(ranges(trueIndices(value))));
    case "mask": {
      const on = trueIndices(value);
      const number = on.reduce((sum, bit) => sum + 2 ** bit, 0);
      const cells = flagCells(value, before, t.bits(ranges(on)), true);
      return html`${cells} ${value.length > MOST_CELLS ? nothing : mark(number, differs(value, before))}`;
    }
    case "masks":
      return maskSet(value, before, t);
    case "nodes":
      return nodeList(value, before, t);
    case "table":
      return byNode(value, before);
  }
}
