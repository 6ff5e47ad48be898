// Compare: every strategy on the current tree, and how their cost grows.
import { html, nothing } from "lit-html";
import { Comparison } from "../../state/comparison.js";
import { growth } from "./growth.js";
import { table } from "./table.js";
import { wordsOf } from "./words.js";
import "./compare.css";

/** @import { Session } from "../../state/session.js" */

/** The comparison of the tree on screen. */
class Latest {
  /** @type {Comparison | undefined} */
  #comparison;

  /** @param {Session} session */
  of(session) {
    if (this.#comparison?.tree === session.tree) return this.#comparison;
    this.#comparison?.cancel();
    this.#comparison = new Comparison(session.tree, session.trees.answer.best, () => session.changed());
    return this.#comparison;
  }
}

/** @param {Session} session */
export function compare(session) {
  const { t, tree } = session;
  const words = wordsOf(session);
  const { answer } = session.trees;
  const { summaries, isDone } = session.part(Latest).of(session);
  const isCut = summaries.some(({ complete }) => !complete);
  return html`<div class="compare">
    <section class="compare-table panel" aria-labelledby="compare-title" aria-busy=${!isDone}>
      <div class="compare-head row wrap">
        <h2 id="compare-title">${words.title}</h2>
        <span class="compare-answer">${words.nodes(tree.info.length)} · ${t.pasture.answer(answer)}</span>
        <p class="muted">${words.intro}</p>
      </div>
      ${table(session, summaries)}
      ${isCut ? html`<p class="compare-cut muted">${words.cut}</p>` : nothing}
    </section>
    ${growth(session)}
  </div>`;
}
