/** @import { Run } from "../run/run.js" */

/**
 * What Compare shows of a solution's run. It holds nothing that has to be freed.
 * @typedef {Pick<Run, "tree" | "title"> & { totals: import("../core/trace.js").Trace["totals"],
 *   ending: (t: import("../texts/index.js").Texts) => string | undefined }} Tally
 */

/** @type {(run: Run) => Tally | undefined} */
export const tallyOf = (run) =>
  run.trace && {
    tree: run.tree,
    title: run.title,
    totals: run.trace.totals,
    ending: (t) => run.says?.(t).editing,
  };

/** The open solution's last run, which Compare still shows once Watch has gone on to a strategy. */
export class LastRun {
  /** @type {Tally | undefined} */
  tally;

  /** @param {Tally | undefined} tally */
  keep(tally) {
    this.tally = tally;
  }
}
