/** @import { Run, RunCall, Snapshot, Source } from "./run.js" */

/** @type {RunCall} */
const CALL = {
  call: 1,
  node: null,
  name: "solution",
  kind: "first",
  firstCall: null,
  enter: 0,
  leave: null,
  calls: 1,
  pruned: 0,
};

/** @type {Source} */
const NO_SOURCE = { language: "python", text: "" };

/**
 * Holds the place of a run that is on its way, or that cannot be had. Its one step says which.
 * @implements {Run}
 */
export class StandIn {
  isStandIn = true;
  /** @type {Run["log"]} */
  log = {
    steps: 1,
    calls: 0,
    pruned: 0,
    complete: true,
    rises: [],
    stack: () => [CALL],
    moves: () => [],
    stepOfCall: () => 0,
  };
  #now;

  /**
   * @param {Run["tree"]} tree
   * @param {Pick<Snapshot, "narrate" | "action"> & Pick<Run, "next" | "link" | "title" | "faults">
   *   & { source?: Source, tone?: Snapshot["tone"], abort?: () => void }} parts
   */
  constructor(tree, { narrate, action, tone = "leave", source = NO_SOURCE, abort = () => {}, ...run }) {
    this.tree = tree;
    this.next = run.next;
    this.link = run.link;
    this.title = run.title;
    this.faults = run.faults;
    this.free = abort;
    this.#now = { step: 0, stack: [], calls: 0, pruned: 0, narrate, action, tone };
    /** @type {Run["says"]} */
    this.says = (t) => ({ editing: narrate(t), notEntered: () => narrate(t) });
    /** @type {Run["program"]} */
    this.program = {
      language: source.language,
      source: () => source,
      lineCount: () => 1,
      marks: () => ({ current: [], ran: [], header: 0 }),
      frames: () => [],
      variables: () => ({ own: [], shared: [] }),
      explain: () => "",
      warning: () => undefined,
    };
  }

  at() {
    return this.#now;
  }

  jump() {
    return undefined;
  }

  bars() {
    return undefined;
  }
}
