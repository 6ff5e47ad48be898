import { routeScene, routeSentence } from "../run/scene.js";
import { StrategyRun } from "../run/strategy-run.js";
import { followPath, tellingStep } from "./navigation.js";

/** @import { Strategy } from "../core/log.js" */
/** @import { Tree } from "../core/tree.js" */
/** @import { Cursor, Run, Snapshot } from "../run/run.js" */

/**
 * What the pasture is being used for.
 * @typedef {{ kind: "search" | "breakpoints" }
 *   | { kind: "preview", step: number }
 *   | { kind: "route", shown: number }
 *   | { kind: "edit" | "move", node: number }} Tool
 * A preview shows a step under the pointer. The best route has `shown` of its nodes entered. Edits
 * apply to `node`, and in a move the next node picked becomes its parent.
 */

/**
 * How a solution's own run is looked at. It lasts from tree to tree.
 * @typedef {object} Lens
 * @property {number} [reading] Which reading of its flock is drawn, from 1; 0 is none. Unset means the surest.
 * @property {string} [layer] The variable that is laid over the nodes.
 * @property {ReadonlySet<number>} lines Those with a breakpoint, from 1.
 */

/** The one live run, and where in it every panel is. */
export class Watch {
  /** @type {Strategy} The last one chosen, even while the run is of something else. */
  strategy = "frontier";
  /** @type {Readonly<Cursor>} */
  cursor = { step: 0 };
  /** @type {Readonly<Cursor>} Where the run opens, once it is more than a stand-in. */
  goal = { step: 0 };
  /** @type {Readonly<Lens>} */
  lens = { lines: new Set() };
  /** @type {Readonly<Tool>} */
  tool = { kind: "search" };
  /** @type {ReadonlySet<number>} Nodes. */
  breakpoints = new Set();
  /** @type {(tree: Tree) => Run} */
  #makeRun = (tree) => new StrategyRun(tree, this.strategy);
  /** @type {Snapshot | undefined} */
  #now;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.run = this.#makeRun(session.tree);
  }

  /** The state of the run at the cursor. */
  get now() {
    this.#now ??= this.run.at(this.cursor);
    return this.#now;
  }

  /** The listing on show. */
  get source() {
    return this.run.program.source(this.#session.settings.code ?? this.#session.tour.language);
  }

  /** The node that edits apply to, while the tree is being edited. */
  get selected() {
    return "node" in this.tool ? this.tool.node : undefined;
  }

  /** What the pasture shows: while it is edited, the bare tree. */
  get scene() {
    const { tool, run } = this;
    if (tool.kind === "route") return routeScene(run.tree, this.#session.trees.answer, tool.shown);
    if (this.selected !== undefined) return undefined;
    return this.sceneOf(tool.kind === "preview" ? run.at({ step: tool.step }) : this.now);
  }

  /** With the chosen variable laid over it. @param {Snapshot} snapshot */
  sceneOf({ scene, step }) {
    const labels = this.lens.layer && this.run.labels?.({ step }, this.lens.layer);
    return labels ? { visited: [], enterable: [], ...scene, labels } : scene;
  }

  /** @returns {{ text: string, tone: Snapshot["tone"] }} */
  get narration() {
    const { t, trees } = this.#session;
    const { tool, run, now } = this;
    if (tool.kind === "route")
      return { text: routeSentence(t, run.tree, trees.answer, tool.shown), tone: "best" };
    if (this.selected === undefined) return { text: now.narrate(t), tone: now.tone };
    if (run.says) return { text: run.says(t).editing, tone: "enter" };
    const calls = t.shell.total(run.log.calls, run.log.complete);
    return { text: t.narration.editing(t.pasture.answer(trees.answer), calls), tone: "enter" };
  }

  /**
   * Goes to the nearest place that exists, and stops playing.
   * @param {number | Cursor} place A step is shown whole.
   */
  seek(place) {
    const { playback, screen } = this.#session;
    playback.pause();
    // A passing message was about the step that is being left.
    if (!screen.notice?.action) screen.showNotice(undefined);
    this.show(typeof place === "number" ? { step: place } : place);
  }

  /**
   * As `seek`, but playback carries on. A tool that would hide the step is put away.
   * @param {Cursor} cursor
   */
  show(cursor) {
    if (this.tool.kind !== "breakpoints") this.tool = { kind: "search" };
    this.#place(cursor);
  }

  /** @param {Cursor} cursor */
  #place({ step, line, frame }) {
    const { log, program } = this.run;
    step = Math.max(0, Math.min(Math.floor(step), log.steps - 1));
    line &&= Math.min(line, program.lineCount(step) - 1);
    if (frame !== undefined && frame >= program.frames({ step, line }).length - 1) frame = undefined;
    this.cursor = { step, line, frame };
    this.#now = undefined;
    this.#session.changed();
  }

  /**
   * Shows the runs that `makeRun` makes, of this tree and of the trees that follow it.
   * @param {(tree: Tree) => Run} makeRun
   * @param {Cursor} [cursor]
   * @param {Lens} [lens]
   */
  follow(makeRun, cursor = { step: 0 }, lens = { lines: new Set() }) {
    this.#makeRun = makeRun;
    this.lens = lens;
    this.#replaceRun(makeRun(this.#session.tree), cursor);
  }

  /**
   * @param {Run} run
   * @param {Cursor} cursor
   */
  #replaceRun(run, cursor) {
    const before = this.run;
    this.run = run.withReading?.(this.lens.reading) ?? run;
    if (before !== this.run) before.free();
    this.goal = cursor;
    const [{ step }, last] = [cursor, this.run.log.steps - 1];
    if (!run.isStandIn && step > last)
      this.#session.notify(this.#session.t.errors.describe({ code: "LINK_STEP_PAST_END", step, last }));
    this.#session.playback.pause();
    if (this.tool.kind === "route" || this.tool.kind === "preview") this.tool = { kind: "search" };
    this.#place(cursor);
    run.next?.then((made) => (this.run === run ? this.#replaceRun(made, cursor) : made.free()));
  }

  /**
   * Stays with the same moves, as far as the new strategy makes them.
   * @param {Strategy} strategy
   */
  setStrategy(strategy) {
    if (strategy === this.run.strategy) return;
    const { stack, tone } = this.now;
    const path = stack.map(({ node }) => node);
    this.strategy = strategy;
    this.follow((tree) => new StrategyRun(tree, strategy));
    const call = followPath(this.run.log, path);
    this.#place({ step: (tone === "leave" && call.leave) || tellingStep(call) });
  }

  /** Goes back to the strategy last chosen, so that no solution runs on the next tree unasked. */
  leaveSolution() {
    this.setStrategy(this.strategy);
  }

  /** @param {(node: number) => number} [renumber] After an edit: a node's new number, or -1. */
  followTree(renumber = () => -1) {
    this.breakpoints = new Set([...this.breakpoints].map(renumber).filter((node) => node >= 0));
    if (this.selected !== undefined) this.tool = { kind: "edit", node: Math.max(0, renumber(this.selected)) };
    this.follow(this.#makeRun, undefined, this.lens);
  }

  /** @param {Partial<Lens>} lens */
  adjust(lens) {
    this.lens = { ...this.lens, ...lens };
    if ("reading" in lens) this.#replaceRun(this.run, this.cursor);
    else this.#session.changed();
  }

  /** @param {number} line */
  toggleLine(line) {
    const lines = new Set(this.lens.lines);
    this.adjust({ lines: lines.delete(line) ? lines : lines.add(line) });
  }

  /**
   * Also stops playing.
   * @param {"search" | "breakpoints" | "edit"} kind
   */
  useTool(kind) {
    // Few edits can be made to the root, so editing starts elsewhere.
    const node = () => this.now.stack.at(-1)?.node || this.run.tree.info.length - 1;
    this.#session.playback.pause();
    this.#setTool(kind === "edit" ? { kind, node: node() } : { kind });
  }

  /**
   * @param {number} node
   * @param {"edit" | "move"} [kind]
   */
  select(node, kind = "edit") {
    this.#setTool({ kind, node });
  }

  /** @param {number} shown How many nodes of the best route are entered. */
  showRoute(shown) {
    this.#setTool({ kind: "route", shown: Math.min(shown, this.#session.trees.answer.route.length) });
  }

  /** @param {number | undefined} step */
  preview(step) {
    const { tool } = this;
    if (tool.kind === "preview" ? tool.step === step : tool.kind !== "search" || step === undefined) return;
    this.#setTool(step === undefined ? { kind: "search" } : { kind: "preview", step });
  }

  /** @param {Tool} tool */
  #setTool(tool) {
    this.tool = tool;
    if (tool.kind !== "search" && tool.kind !== "preview") this.#session.screen.showTab("tree");
    this.#session.changed();
  }

  /** @param {Iterable<number>} nodes */
  setBreakpoints(nodes) {
    this.breakpoints = new Set([...nodes].filter((node) => node < this.run.tree.info.length));
    this.#session.changed();
  }

  /** @param {number} node */
  toggleBreakpoint(node) {
    const nodes = new Set(this.breakpoints);
    this.setBreakpoints(nodes.delete(node) ? nodes : nodes.add(node));
  }
}
