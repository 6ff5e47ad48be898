// A strategy's run: its log, and its listing's lines between the steps. The words are in
// www/texts/*/narration.js.
import { isPruned, record } from "../core/log.js";
import { barsOf } from "../core/timeline.js";
import { nextLine } from "./run.js";
import { arrival, lastWalk } from "./scene.js";
import { StrategyProgram } from "./strategy-program.js";

/** @import { Call, Moment, Reason, Strategy } from "../core/log.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Cursor, Run, Snapshot } from "./run.js" */

/** @implements {Run} */
export class StrategyRun {
  /**
   * @param {import("../core/tree.js").Tree} tree
   * @param {Strategy} strategy
   */
  constructor(tree, strategy) {
    this.tree = tree;
    this.strategy = strategy;
    this.log = record(tree, strategy);
    /** @type {StrategyProgram} */
    this.program = new StrategyProgram(this);
  }

  /** @type {Run["at"]} */
  at(cursor) {
    if (cursor.line !== undefined) return this.#atLine(cursor);
    const moment = this.log.at(cursor.step);
    const stack = this.log.stack(cursor.step);
    const hasReturned = moment.event === "leave" && stack.length > 1;
    return { ...this.#within(hasReturned ? stack.slice(0, -1) : stack, moment), stack };
  }

  /**
   * The state just after `moment`, while the last call of `stack` runs.
   * @param {Call[]} stack
   * @param {Moment} moment
   * @returns {Snapshot & { scene: import("./scene.js").Scene & { current: number } }}
   */
  #within(stack, moment) {
    const { log, tree } = this;
    const { step, event, calls, pruned, best } = moment;
    const call = stack[stack.length - 1];
    const chooser = stack[stack.length - (isPruned(call.kind) ? 2 : 1)];
    const visited = stack.map(({ node }) => node);
    const tried = log.moves(chooser.enter).filter((move) => isPruned(move.kind) && move.enter < step);
    const scene = {
      visited,
      best,
      current: call.node,
      enterable: log.at(call.enter).enterable,
      lost: call !== chooser && step > call.enter ? call.node : undefined,
      closed: tried.map(({ node }) => node),
      leaving: moment.path.length > stack.length ? moment.node : undefined,
      walk: event === "enter" ? lastWalk(tree, visited) : undefined,
    };
    return { step, stack, chooser, calls, pruned, scene, tone: event, narrate: (t) => this.#tell(t, moment) };
  }

  /**
   * A step's event is its last line, so at the lines before that it has yet to happen.
   * @param {Cursor} cursor
   * @returns {Snapshot}
   */
  #atLine(cursor) {
    const { log, tree } = this;
    const { path, lines, isCounted } = this.program.lineAt(cursor);
    const isLast = cursor.line === lines - 1;
    if (path.length === 0) {
      if (isLast) return { ...this.at({ step: cursor.step }), stack: [] };
      const scene = { visited: [], current: 0, enterable: [], best: 0 };
      return {
        step: -1,
        stack: [],
        calls: 0,
        pruned: 0,
        scene,
        tone: "enter",
        narrate: (t) => t.narration.preparing,
      };
    }
    const moment = log.at(isLast ? cursor.step : cursor.step - 1);
    const state = this.#within(log.stack(moment.step).slice(0, path.length), moment);
    const { scene, stack } = state;
    /** @type {(tone: Snapshot["tone"], narrate: Snapshot["narrate"]) => Snapshot} */
    const told = (tone, narrate) => ({ ...state, tone, narrate });

    // A return is shown at the caller's next line, which is where a mark is undone.
    if (scene.leaving !== undefined && cursor.line === 0) return state;
    scene.leaving = undefined;
    if (!isCounted) {
      scene.visited = path.slice(0, -1);
      return told("enter", (t) => t.narration.uncounted(scene.current));
    }
    if (scene.lost !== undefined)
      return told("prune", (t) => this.#tell(t, log.at(stack[path.length - 1].enter + 1)));
    if (isLast && moment.event !== "leave") return state;
    return told("enter", (t) => t.narration.inside(arrival(tree, path)));
  }

  /**
   * @param {Texts} t
   * @param {Moment} moment
   */
  #tell({ narration: say }, moment) {
    const { log, tree } = this;
    if (moment.step === log.steps - 1) return log.complete ? say.over(moment) : say.cut(moment);
    switch (moment.event) {
      case "enter":
        if (moment.step === 0) return say.start;
        return say.enter(arrival(tree, moment.path), {
          repeats: moment.kind === "repeat" ? moment.firstCall : null,
          bestLags: log.bestOnLeaving && moment.best === 0 && !isPruned(moment.kind),
        });
      case "prune":
        return say.prune[/** @type {Reason} */ (moment.reason)](moment);
      case "best":
        return log.bestOnLeaving ? say.bestOnLeaving(moment) : say.best(moment);
      case "leave":
        return say.leave(moment.node, moment.path[moment.path.length - 2], {
          wasPruned: isPruned(moment.kind),
          hadMoves: moment.enterable.length > 0,
          skipped: moment.enterable.length - log.moves(moment.step).length,
        });
    }
  }

  /** @type {Run["jump"]} */
  jump(cursor, jump, direction, breakpoints) {
    const { log } = this;
    const now = cursor.line === undefined ? { step: cursor.step, stack: undefined } : this.at(cursor);
    /** @param {number | null | undefined} step */
    const whole = (step) => (typeof step === "number" ? { step } : undefined);

    if (jump === "out" || (jump === "over" && now.step < cursor.step)) {
      const stack = now.stack ?? log.stack(cursor.step);
      const { enter, leave } = stack.at(-1) ?? log.stack(0)[0];
      const end = whole(direction > 0 ? leave : enter);
      if (jump === "over") return end;
      // No step belongs to the caller just after a return or before a call, but a line does.
      return end && stack.length > 1 ? nextLine(this, end, direction) : undefined;
    }
    return whole(log.jump(direction > 0 ? Math.max(0, now.step) : cursor.step, jump, direction, breakpoints));
  }

  /** @type {Run["bars"]} */
  bars(from, span, columns) {
    return barsOf(this.log, from, span, columns);
  }

  free() {
    this.log.free();
  }
}
