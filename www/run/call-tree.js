// The part of the search tree that is worth drawing around the current call.
// Its size is bounded by the constants here and by what the user has opened, never by the log.

/** More ancestors than this are folded into one stub. Every legal tree's stack fits. */
const ANCESTORS = 17;
/** Moves shown on each side of the one that matters; the rest become a stub. */
const NEIGHBOURS = 8;
/** A finished move next to the current call is drawn whole if it has at most this many calls. */
const SMALL = 4;
/** How many folded calls are tried in the room that is left. */
const SPARE_TRIES = 16;

/**
 * @typedef {import("./run.js").RunCall} Call
 * @typedef {object} Branch
 * @property {Call} call For a stub, the nearest call that it hides, or its first.
 * @property {"current" | "open" | "done" | "ahead"} time `open` is an ancestor of the current call.
 * @property {number} [hidden] On a stub, how many ancestors or moves it stands for.
 * @property {boolean} [canFold] Whether it has moves that the user may show or hide.
 * @property {Branch[]} children
 */

/**
 * @param {import("./run.js").RunLog} log
 * @param {Pick<import("./run.js").Snapshot, "step" | "stack" | "above">} now
 * @param {ReadonlyMap<number, boolean>} opened The user's choices, by call number.
 * @param {(root: Branch) => boolean} [fits] While it holds, more calls are opened.
 * @returns {Branch}
 */
export function callTree(log, { step, stack, above = 0 }, opened, fits) {
  /** @type {(call: Call) => Branch["time"]} */
  const timeOf = (call) => (call.enter > step ? "ahead" : "done");

  /** @type {(call: Call, hidden: number) => Branch} */
  const stub = (call, hidden) => ({ call, hidden, time: timeOf(call), children: [] });

  /** @type {(call: Call, depth: number, isNearby: boolean, isWanted?: boolean) => Branch} */
  function branch(call, depth, isNearby, isWanted = false) {
    const isOnStack = stack[depth]?.call === call.call;
    const isCurrent = isOnStack && depth === stack.length - 1;
    const time = isCurrent ? "current" : isOnStack ? "open" : timeOf(call);
    const isOpen =
      isOnStack ||
      isWanted ||
      (opened.get(call.call) ?? (isNearby && time === "done" && call.calls <= SMALL));
    const canFold = !isOnStack && call.calls > 1;
    if (!isOpen || call.calls === 1) return { call, time, canFold, children: [] };

    const moves = log.moves(call.enter);
    const focus = isOnStack ? moves.findLastIndex((move) => move.enter <= step) : 0;
    const from = Math.max(0, focus - NEIGHBOURS);
    const to = Math.max(focus, NEIGHBOURS) + NEIGHBOURS + 1;
    const hasNearby = isOnStack ? depth >= stack.length - 2 : isNearby;
    const children = moves.slice(from, to).map((move) => branch(move, depth + 1, hasNearby));
    if (from > 0) children.unshift(stub(moves[from - 1], from));
    if (to < moves.length) children.push(stub(moves[to], moves.length - to));
    return { call, time, canFold, children };
  }

  /**
   * Opens the calls that come next, so that what is drawn ahead stays as the search fills it in,
   * and then those just finished.
   * @type {(root: Branch, fits: (root: Branch) => boolean) => void}
   */
  function fill(root, fits) {
    /** @type {(branch: Branch) => Branch[]} */
    const foldedIn = (branch) =>
      branch.canFold && branch.children.length === 0 && !opened.has(branch.call.call)
        ? [branch]
        : branch.children.flatMap(foldedIn);
    /** @param {Branch} branch */
    const rank = ({ call }) => (call.enter > step ? call.enter - step : log.steps + step - call.enter);
    const waiting = foldedIn(root);
    for (let tries = 0; tries < SPARE_TRIES; tries++) {
      const next = waiting.sort((a, b) => rank(b) - rank(a)).pop();
      if (!next) return;
      next.children = branch(next.call, stack.length, false, true).children;
      if (fits(root)) waiting.push(...next.children.flatMap(foldedIn));
      else next.children = [];
    }
  }

  const top = Math.max(0, stack.length - ANCESTORS);
  const root = branch(stack[top] ?? log.stack(0)[0], top, false);
  if (top === 0 && fits?.(root)) fill(root, fits);
  return top === 0 ? root : { ...stub(stack[top - 1], top + above), time: "open", children: [root] };
}
