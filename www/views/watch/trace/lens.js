// Under the pasture: which variable is drawn as the flock, and which is laid over the nodes.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { TraceRun } from "../../../run/trace-run.js";
import { traceTexts } from "../../../texts/trace.js";
import "./trace.css";

/**
 * @param {string} label
 * @param {string[]} choices
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
const picker = (label, choices, chosen, choose) =>
  html`<label class="row">
    <span class="muted">${label}</span>
    <select title=${choices[chosen]}
      @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(target.selectedIndex)}>
      ${choices.map((choice, index) => html`<option .selected=${live(index === chosen)}>${choice}</option>`)}
    </select>
  </label>`;

/** @param {import("../../../state/session.js").Session} session */
export function lensBar({ t, watch }) {
  const { run, cursor, lens, scene } = watch;
  if (!(run instanceof TraceRun)) return nothing;
  const say = traceTexts(t).lens;
  const { readings } = run.trace;
  const isUnreached = run.reading === undefined && lens.reading === undefined;
  const flock = isUnreached
    ? html`<p class="muted">${readings.length === 0 ? say.unsure : say.unreached}</p>`
    : picker(say.flock, [say.noFlock, ...readings.map(say.reading)], (run.reading ?? -1) + 1, (reading) =>
        watch.adjust({ reading }),
      );

  // The chosen variable stays on offer at steps where it is out of scope.
  const chosen = lens.layer && (run.layerNamed(cursor.step, lens.layer) ?? lens.layer);
  const layers = [...new Set([...run.layers(cursor), ...(chosen ? [chosen] : [])])].sort();
  const layer = picker(say.layer, [say.noLayer, ...layers], layers.indexOf(chosen ?? "") + 1, (index) =>
    watch.adjust({ layer: layers[index - 1] }),
  );

  const kind = scene?.missed === undefined ? "illegal" : "missed";
  const node = scene?.[kind];
  return html`${node === undefined ? nothing : html`<div class="move-key ${kind}"><b>${say[kind](node)}</b></div>`}
    <div class="lens-bar row">${flock} ${layer}</div>
    ${run.reading !== undefined && scene?.current === undefined ? html`<div class="flock-bar row muted">${say.notNow}</div>` : nothing}`;
}
