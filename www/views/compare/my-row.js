// Compare's row for a solution's own run, which is started only on request.
import { html, nothing } from "lit-html";
import { isSameTree } from "../../core/tree.js";
import { LastRun, tallyOf } from "../../state/last-run.js";
import { whenFetched } from "../parts/on-demand.js";
import { withCode } from "../parts/with-code.js";
import { wordsOf } from "./words.js";

/** @import { Session } from "../../state/session.js" */

/** @type {(session: Session, where: { mode?: "compare", cursor?: { step: number } }) => void} */
const runMine = (session, where) =>
  whenFetched(session, import("../../state/my-actions.js"), ({ watchMyCode }) => watchMyCode(session, where));

/** @param {Session} session */
function invitation(session) {
  const { store } = session;
  const say = wordsOf(session).mine;
  const hasCode = store.keys("solution:").length > 0 || store.load("draft");
  return html`<button class="link" @click=${() => runMine(session, { mode: "compare" })}>${hasCode ? say.run : say.write}</button>`;
}

/**
 * @param {Session} session
 * @returns {import("./table.js").Row}
 */
export function myRow(session) {
  const { t, tree, watch, screen, trees } = session;
  const { run, now } = watch;
  const words = wordsOf(session);
  const id = "mine";
  const tally = run.strategy ? session.part(LastRun).tally : tallyOf(run);
  if (run.strategy && !(tally && isSameTree(tally.tree, tree)))
    return { id, heading: t.code.mine, instead: invitation(session) };

  /** @type {(label: string, step?: number) => unknown} */
  const link = (label, step) => {
    function go() {
      if (run.strategy) return runMine(session, { cursor: { step: step ?? 0 } });
      screen.setMode("watch");
      if (step !== undefined) watch.seek(step);
    }
    return html`<button class="link" @click=${go}>${label}</button>`;
  };
  const heading = link((tally ?? run).title?.(t) ?? t.code.mine);
  // Where a link's code waits to be run, it is read in Watch first.
  if (!tally) return { id, heading, instead: withCode(now.narrate(t)) };

  const { complete, steps, calls, pruned, sets, repeats, rises, reading } = tally.totals;
  const isRead = reading !== null;
  const rise = rises.find(({ best }) => best >= trees.answer.best);
  return {
    id,
    heading,
    totals: isRead ? { complete, calls, prunedWolves: pruned, sets, repeats } : { complete, calls },
    reached: rise
      ? link(words.call(rise.call), rise.step)
      : html`<span class="muted">${isRead ? words.notReached : "–"}</span>`,
    note: html`<b>${tally.ending(t)}</b><br />${complete ? words.mine.steps(steps) : nothing} ${isRead ? words.mine.flocks : words.mine.functions}`,
  };
}
