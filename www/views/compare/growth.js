// How the calls grow with the tree, with and without a memo: a chart, its figures, and the reason.
import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { allSheepTree } from "../../core/generate.js";
import { MAX_LEGAL_NODES } from "../../core/tree.js";
import { choicesPart } from "../../state/choices.js";
import { growthOf } from "../../state/comparison.js";
import { nameOf, wordsOf } from "./words.js";
import "./growth.css";

/** @import { Session } from "../../state/session.js" */
/** @typedef {{ strategy?: string, name: string, calls: number[] }} Curve `calls[0]` is for one node. */

const MOST_TICKS = 5;
const TREES = /** @type {const} */ (["worst", "shown"]);

/** Which of them grows. */
const Grown = choicesPart({ tree: /** @type {(typeof TREES)[number]} */ ("worst") });
const WORST = growthOf(allSheepTree(MAX_LEGAL_NODES));

/**
 * It places things by percentages, so that its text keeps its size on any screen.
 * @param {Session} session
 * @param {Curve[]} curves
 */
function chart(session, curves) {
  const words = wordsOf(session).growth;
  const sizes = curves[0].calls.length;
  const digits = Math.ceil(Math.log10(Math.max(...curves.flatMap(({ calls }) => calls))));
  const stride = Math.ceil(digits / MOST_TICKS);
  const intervals = Math.ceil(digits / stride);
  /** @param {number} nodes */
  const x = (nodes) => `${(100 * (nodes - 1)) / Math.max(1, sizes - 1)}%`;
  /** @param {number} calls */
  const y = (calls) => `${100 - (100 * Math.log10(calls)) / (intervals * stride)}%`;

  const lines = curves.map(
    ({ strategy, name, calls }) => svg`<g class="curve" data-strategy=${strategy}>
      ${calls.slice(1).map((to, index) => svg`<line x1=${x(index + 1)} y1=${y(calls[index])} x2=${x(index + 2)} y2=${y(to)} />`)}
      ${strategy && calls.map((at, index) => svg`<circle cx=${x(index + 1)} cy=${y(at)} r="3"><title>${words.point(name, index + 1, at)}</title></circle>`)}
    </g>`,
  );
  const grid = Array.from({ length: intervals + 1 }, (_, index) => 10 ** (index * stride)).map(
    (tick) => svg`<line class="grid" x2="100%" y1=${y(tick)} y2=${y(tick)} />
      <text y=${y(tick)} dx="-8" dy="4">${session.t.shell.short(tick)}</text>`,
  );
  const xTicks = Array.from({ length: Math.ceil(sizes / 2) }, (_, index) => sizes - 2 * index).map(
    (nodes) => svg`<text class="x-tick" x=${x(nodes)} y="100%" dy="17">${nodes}</text>`,
  );
  return html`<figure class="growth-chart number">
    <ul class="legend row wrap">
      ${curves.map(
        ({ strategy, name }) => html`<li class="row">
          <svg class="curve" data-strategy=${strategy} aria-hidden="true"><line x2="100%" y1="50%" y2="50%" /></svg>${name}
        </li>`,
      )}
    </ul>
    <div class="plot">
      <svg role="img" aria-label=${words.axis}>
        ${grid}${xTicks}${lines}
        <text class="y-title" x="6" y="16">${words.axis}</text>
        <text class="x-tick" x="50%" y="100%" dy="31">${words.nodes}</text>
      </svg>
    </div>
  </figure>`;
}

/**
 * A few sizes up to the largest, and how many times more calls its last node made.
 * @param {Session} session
 * @param {Curve[]} curves
 */
function figures(session, curves) {
  const words = wordsOf(session).growth;
  const { length } = curves[0].calls;
  const sizes = (session.screen.compact ? [8, 0] : [12, 8, 4, 0])
    .map((less) => length - less)
    .filter((nodes) => nodes > 0);
  return html`<table class="number">
    <thead>
      <tr>
        <th scope="col">${words.nodes}</th>
        ${sizes.map((nodes) => html`<th scope="col">${nodes}</th>`)}
        <th scope="col">${words.lastFactor}</th>
      </tr>
    </thead>
    <tbody>
      ${curves.map(
        ({ name, calls }) => html`<tr>
          <th scope="row">${name}</th>
          ${sizes.map((nodes) => html`<td>${session.t.shell.count(calls[nodes - 1])}</td>`)}
          <td>${length > 1 ? `× ${(calls[length - 1] / calls[length - 2]).toFixed(1)}` : "–"}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {Session} session */
function growthPanel(session) {
  const words = wordsOf(session).growth;
  const grown = session.part(Grown);
  const [plain, ...others] = (grown.chosen.tree === "worst" ? WORST : growthOf(session.tree)).map(
    (curve) => ({
      ...curve,
      name: nameOf(session, curve.strategy),
    }),
  );
  const curves = [
    plain,
    { name: words.power, calls: plain.calls.map((_, index) => 2 ** (index + 1)) },
    ...others,
  ];
  const { calls, sets } = WORST[0];
  return html`<section class="growth panel" aria-labelledby="growth-title">
    <div class="compare-head row wrap">
      <h2 id="growth-title">${words.title}</h2>
      <div class="row wrap">
        ${TREES.map(
          (tree) =>
            html`<button aria-pressed=${tree === grown.chosen.tree} @click=${() => grown.choose({ tree })}>${words.trees[tree]}</button>`,
        )}
      </div>
    </div>
    ${chart(session, curves)}
    <div class="growth-answer">
      ${figures(session, curves)}
      <p data-strategy="frontier"><b>${words.plainCost}</b> ${words.plainWhy(calls[MAX_LEGAL_NODES - 1])}</p>
      <p data-strategy="memo"><b>${words.memoCost}</b> ${words.memoWhy(sets[MAX_LEGAL_NODES - 1])}</p>
      <p><strong>${words.passes}</strong> ${words.passesWhy}</p>
    </div>
  </section>`;
}

/** @param {Session} session */
export const growth = (session) =>
  guard([session.t, session.tree, session.screen.compact, session.part(Grown).chosen], () =>
    growthPanel(session),
  );
