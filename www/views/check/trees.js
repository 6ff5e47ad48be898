// Trees as values to copy: a counterexample's, and the ones for the judge's own tests.
import { html } from "lit-html";
import { tellingCases } from "../../check/telling.js";
import { checkTexts } from "../../texts/check.js";
import { iconButton } from "../parts/icons.js";
import { thumbnail } from "../pasture/drawing.js";
import { copyText } from "../shell/notice.js";

/** @typedef {import("../../state/session.js").Session} Session */

const TELLING = tellingCases();

/**
 * The three fields of a test case on Programmers.
 * @param {Session} session
 * @param {import("../../core/tree.js").Tree & { expected: number }} tree
 */
export function testCase(session, { info, edges, expected }) {
  const t = checkTexts(session);
  const fields = Object.entries({ info, edges, [t.expected]: expected }).map(([name, value]) => {
    // Spaces let a long list wrap, but never inside an edge.
    const text = JSON.stringify(value).replaceAll(value === edges ? "]," : ",", "$& ");
    return html`<div><dt>${name}</dt><dd class="row">
      <code class="grow">${text}</code>
      ${iconButton("copy", t.copyOf(name), () => copyText(session, text), { style: "quiet" })}
    </dd></div>`;
  });
  return html`<dl class="test-case">${fields}</dl>`;
}

/**
 * @param {Session} session
 * @param {boolean} isNeeded They are folded away from code that can be checked here.
 */
export function tellingTrees(session, isNeeded) {
  const t = checkTexts(session);
  /** @param {import("../../core/tree.js").Tree} tree */
  function watch(tree) {
    session.watch.leaveSolution();
    session.trees.show(tree);
    session.screen.setMode("watch");
  }
  const cards = TELLING.map((tree) => {
    const name = session.t.gallery.trees[tree.id]?.name ?? t.traps[tree.id];
    return html`<li>
      <div>
        <div class="row">
          <h3 class="grow">${name}</h3>
          <button aria-label="${t.watchTree}: ${name}" @click=${() => watch(tree)}>${t.watchTree}</button>
        </div>
        <p class="exposes">${t.exposes[tree.id]}</p>
      </div>
      ${thumbnail(tree)} ${testCase(session, tree)}
    </li>`;
  });
  return html`<section class="panel telling"><details ?open=${isNeeded}>
    <summary><h2>${t.tellingTitle}</h2></summary>
    <p class="muted">${t.telling}</p>
    <ul>${cards}</ul>
  </details></section>`;
}
