// Trees as values to copy: a counterexample's, and the ones for the judge's own tests.
import { html } from "lit-html";
import { tellingCases } from "../../check/telling.js";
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
  const t = session.t.check;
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

/** @param {Session} session */
export function tellingTrees(session) {
  const t = session.t.check;
  const cards = TELLING.map(
    (tree) => html`<li>
      <h3>${session.t.gallery.trees[tree.id]?.name ?? t.traps[tree.id]}</h3>
      ${thumbnail(tree)} ${testCase(session, tree)}
    </li>`,
  );
  return html`<section class="panel telling">
    <h2>${t.tellingTitle}</h2>
    <p class="muted">${t.telling}</p>
    <ul>${cards}</ul>
  </section>`;
}
