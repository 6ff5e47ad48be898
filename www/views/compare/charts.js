// Compare's two charts. Both place things by percentages, so their text keeps its size on any screen.
import { html, svg } from "lit-html";
import { STRATEGIES } from "../../core/log.js";
import { growthCurves } from "../../state/comparison.js";
import "./charts.css";

/** @import { Summary } from "../../state/comparison.js" */
/** @import { Texts } from "../../texts/index.js" */

const MOST_TICKS = 5;

/**
 * A log scale from 1 to a power of ten that holds `largest`.
 * @param {number} largest
 */
function logScale(largest) {
  const needed = Math.max(1, Math.ceil(Math.log10(largest)));
  const stride = Math.ceil(needed / MOST_TICKS);
  const intervals = Math.ceil(needed / stride);
  return {
    ticks: Array.from({ length: intervals + 1 }, (_, index) => 10 ** (index * stride)),
    /** @param {number} value */
    percent: (value) => (100 * Math.log10(value)) / (intervals * stride),
  };
}

/** @type {(t: Texts, title: string) => unknown} */
const caption = (t, title) =>
  html`<figcaption><b>${title}</b> <span class="muted">${t.compare.logScale}</span></figcaption>`;

/**
 * @param {Texts} t
 * @param {Summary[]} summaries
 */
export function barChart(t, summaries) {
  const { ticks, percent } = logScale(Math.max(1, ...summaries.map(({ calls }) => calls)));
  const bars = summaries.map(
    ({ strategy, calls, complete }) => html`<li data-strategy=${strategy}>
      <span>${t.strategies[strategy].name}</span>
      <span class="track">
        <span class="bar ${complete ? "" : "is-cut"}" style="width: ${percent(calls)}%"></span>
        <b>${t.shell.total(calls, complete)}</b>
      </span>
    </li>`,
  );
  return html`<figure class="bar-chart panel number" style="--bars: ${STRATEGIES.length}; --intervals: ${ticks.length - 1}">
    ${caption(t, t.compare.barsTitle)}
    <ul>${bars}</ul>
    <div class="ticks muted" aria-hidden="true">
      ${ticks.map((tick) => html`<span style="left: ${percent(tick)}%">${t.shell.short(tick)}</span>`)}
    </div>
  </figure>`;
}

/** @type {ReturnType<typeof growthCurves> | undefined} */
let curves;

/** @param {Texts} t */
export function growthChart(t) {
  curves ??= growthCurves();
  const sizes = curves[0].calls.length;
  const { ticks, percent } = logScale(Math.max(...curves.flatMap(({ calls }) => calls)));
  /** @param {number} nodes */
  const x = (nodes) => `${(100 * (nodes - 1)) / (sizes - 1)}%`;
  /** @param {number} calls */
  const y = (calls) => `${100 - percent(calls)}%`;

  const named = curves.map(({ strategies: [first, ...others], calls }) => {
    const { name } = t.strategies[first];
    return { strategy: first, calls, name: others.length ? t.compare.andOthers(name, others.length) : name };
  });
  const lines = named.map(
    ({ strategy, name, calls }) => svg`<g class="curve" data-strategy=${strategy}>
      ${calls.slice(1).map((to, index) => svg`<line x1=${x(index + 1)} y1=${y(calls[index])} x2=${x(index + 2)} y2=${y(to)} />`)}
      ${calls.map((at, index) => svg`<circle cx=${x(index + 1)} cy=${y(at)} r="3"><title>${t.compare.point(name, index + 1, at)}</title></circle>`)}
      <text x="100%" y=${y(calls[sizes - 1])} dx="4" dy="-9">${t.shell.count(calls[sizes - 1])}</text>
    </g>`,
  );
  const grid = ticks.map(
    (tick) => svg`<line class="grid" x2="100%" y1=${y(tick)} y2=${y(tick)} />
      <text class="y-tick" y=${y(tick)} dx="-8" dy="4">${t.shell.short(tick)}</text>`,
  );
  const xTicks = Array.from({ length: Math.ceil(sizes / 2) }, (_, index) => 2 * index + 1).map(
    (nodes) => svg`<text class="x-tick" x=${x(nodes)} y="100%" dy="17">${nodes}</text>`,
  );
  const description = named.map(({ name, calls }) => t.compare.point(name, sizes, calls[sizes - 1]));
  return html`<figure class="growth-chart panel number">
    ${caption(t, t.compare.growthTitle)}
    <ul class="legend row wrap">
      ${named.map(
        ({ strategy, name }) => html`<li class="row">
          <svg class="curve" data-strategy=${strategy} aria-hidden="true"><line x2="100%" y1="50%" y2="50%" /></svg>${name}
        </li>`,
      )}
    </ul>
    <div class="plot">
      <svg role="img" aria-label=${description.join("; ")}>
        ${grid}${xTicks}${lines}
        <text class="x-tick" x="50%" y="100%" dy="31">${t.compare.nodesAxis}</text>
      </svg>
    </div>
  </figure>`;
}
