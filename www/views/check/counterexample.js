// The tree that a verdict is about, and what its trace shows of the fault.
import { html, nothing } from "lit-html";
import { pageAbout } from "../../state/lessons.js";
import { watchMyCode } from "../../state/my-actions.js";
import { checkTexts } from "../../texts/check.js";
import { diagnosisText } from "../../texts/trace.js";
import { icon } from "../parts/icons.js";
import { withCode } from "../parts/with-code.js";
import { thumbnail } from "../pasture/drawing.js";
import { layoutOf } from "../pasture/layout.js";
import { testCase } from "./trees.js";
// So that a verdict opens in Watch without a fetch.
import "../watch/trace/views.js";

/** @import { Result } from "../../check/result.js" */
/** @import { Tree } from "../../core/tree.js" */
/** @import { Session } from "../../state/session.js" */

/** @type {WeakMap<Result, Tree & { expected: number }>} Layouts are cached by tree. */
const trees = new WeakMap();

/** @param {Result} result */
function treeOf(result) {
  const { info, edges, expected } = result;
  if (!info || !edges || expected === null) return undefined;
  const tree = trees.get(result) ?? { info, edges, expected };
  trees.set(result, tree);
  return tree;
}

/**
 * @param {Session} session
 * @param {Result} result
 * @param {(line: number) => void} goToLine
 */
export function diagnosisOf(session, result, goToLine) {
  const t = checkTexts(session);
  const { diagnosis } = result;
  if (!diagnosis) return nothing;
  const [line, ...others] = diagnosis.lines;
  const lesson = pageAbout(diagnosis.finding);
  const watch = () => watchMyCode(session, { tree: treeOf(result), cursor: { step: diagnosis.step } });
  /** @param {number} line */
  const lineButton = (line) => html`<button @click=${() => goToLine(line)}>${t.line(line)}</button>`;
  return html`<div class="diagnosis">
    <p>${withCode(diagnosisText(session.t, diagnosis))}</p>
    <div class="row wrap">
      <button class="primary" @click=${watch}>${icon("play")}${t.watchFault}</button>
      ${lineButton(line)}
      ${others.length > 0 ? html`<span class="row related"><span class="muted">${t.relatedLines}</span>${others.map(lineButton)}</span>` : nothing}
      ${lesson ? html`<button @click=${() => session.tour.open(lesson.id, lesson.page)}>${session.t.lessons.about}</button>` : nothing}
    </div>
  </div>`;
}

/**
 * @param {Session} session
 * @param {Result} result
 * @param {boolean} [isDiagnosed] Whether the way to the solution's run is on offer already.
 */
export function counterexample(session, result, isDiagnosed) {
  const t = checkTexts(session);
  const { route = [], verdict, cause } = result;
  const tree = treeOf(result);
  if (!tree) return nothing;

  const hasRepeats = verdict === "slow" && cause !== "endless";
  const open = () => {
    session.watch.leaveSolution();
    session.trees.show(tree);
    if (hasRepeats) session.screen.setMode("compare");
    else session.playback.playRoute();
  };
  const labels = tree.info.map((_, node) =>
    route.length > 1 && route.includes(node) ? t.place(route.indexOf(node) + 1) : undefined,
  );
  const scene = { visited: route, enterable: [], labels };
  const watch = html`<button class="open" @click=${() => watchMyCode(session, { tree })}>${icon("play")}${t.watchOnTree}</button>`;
  return html`<div class="counterexample" style="--tree-height: ${layoutOf(tree).box.height}px">
    ${thumbnail(tree, hasRepeats ? undefined : scene)}
    <div>
      ${testCase(session, tree)}
      ${hasRepeats ? nothing : html`<p class="route"><span class="muted">${t.route}</span> ${route.length > 1 ? route.join(" → ") : t.staysAtRoot}</p>`}
      ${hasRepeats || isDiagnosed ? nothing : watch}
      <button class="open ${hasRepeats ? "primary" : ""}" @click=${open}>${hasRepeats ? t.openCompare : t.openTree}</button>
    </div>
  </div>`;
}
