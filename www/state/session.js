import { record } from "../core/log.js";
import { solve } from "../core/solve.js";
import { validate } from "../core/tree.js";
import { TEXTS } from "../texts/index.js";
import { History } from "./history.js";
import { Playback } from "./playback.js";

/**
 * @typedef {import("../core/tree.js").Tree} Tree
 * @typedef {import("../core/log.js").Strategy} Strategy
 * @typedef {"watch" | "play" | "compare" | "check"} Mode
 * @typedef {"python" | "java" | "cpp" | "javascript"} CodeLanguage
 * @typedef {(session: Session) => unknown} View
 * @typedef {{ text: string, action?: { label: string, run: () => void } }} Notice
 */

/** Everything on screen follows from this. It knows no DOM, and owns the one live log. */
export class Session {
  /** @type {Mode} */
  mode = "watch";
  /** @type {keyof typeof TEXTS} */
  lang = "en";
  /** @type {CodeLanguage | undefined} Unset means the strategy's own language. */
  code;
  /** @type {number | undefined} A statement within the step; unset shows the whole step. */
  line;
  /** @type {"seek" | "edit" | "breakpoints"} What a click in the pasture does. */
  tool = "seek";
  /** The node that edits apply to. */
  selected = 0;
  /** Whether the next node picked becomes the selected node's parent. */
  moving = false;
  /** @type {ReadonlySet<number>} */
  breakpoints = new Set();
  /** @type {number | undefined} A step under the pointer, whose flock the pasture shows. */
  preview;
  /** @type {number | undefined} While the best route is on show, how many of its nodes are entered. */
  routeShown;
  /** @type {{ id: string, page: number } | undefined} */
  lesson;
  presenting = false;
  presentsCode = false;
  /** Whether the screen is too small for all of Watch, so that its panels become tabs. */
  compact = false;
  /** @type {"tree" | "search" | "code"} */
  tab = "tree";
  /** @type {((session: Session) => { title: string, body: unknown }) | undefined} */
  dialog;
  /** @type {Notice | undefined} */
  notice;
  /** @type {Tree | undefined} The last tree that the user edited, pasted or made. */
  ownTree;

  /** @type {History<Tree>} */
  history = new History();
  playback = new Playback(this);

  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {ReturnType<typeof solve> | undefined} */
  #answer;

  /**
   * @param {Tree} tree
   * @param {Strategy} [strategy]
   */
  constructor(tree, strategy = "frontier") {
    /** Never changed in place, so views may cache by its identity. */
    this.tree = tree;
    this.strategy = strategy;
    this.log = record(tree, strategy);
    this.moment = this.log.at(0);
  }

  get step() {
    return this.moment.step;
  }

  get t() {
    return TEXTS[this.lang];
  }

  /** The exact solver's result, whatever strategy is on show. */
  get answer() {
    this.#answer ??= solve(this.tree);
    return this.#answer;
  }

  /**
   * @param {() => void} listener Called after every change.
   * @returns {() => void} Stops the calls.
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  /** @param {Partial<Omit<Session, "tree" | "strategy" | "log" | "moment" | "step">>} fields */
  update(fields) {
    if (fields.mode && fields.mode !== this.mode) {
      this.playback.pause();
      Object.assign(this, { tool: "seek", preview: undefined, routeShown: undefined });
    }
    Object.assign(this, fields);
    this.changed();
  }

  /**
   * @param {string} text
   * @param {Notice["action"]} [action]
   */
  notify(text, action) {
    this.update({ notice: { text, action } });
  }

  /**
   * Goes to the nearest step that exists, and stops playing.
   * @param {number} step
   */
  seek(step) {
    this.playback.pause();
    this.showStep(step);
  }

  /**
   * As `seek`, but playback carries on.
   * @param {number} step
   */
  showStep(step) {
    this.moment = this.log.at(Math.max(0, Math.min(Math.floor(step), this.log.steps - 1)));
    this.update({ line: undefined, routeShown: undefined, preview: undefined });
  }

  /** @param {Strategy} strategy */
  setStrategy(strategy) {
    this.#record(this.tree, strategy);
  }

  /**
   * Takes a tree that is the user's own work. Throws, and changes nothing, if it breaks the rules.
   * @param {Tree} tree
   */
  setTree(tree) {
    validate(tree);
    this.ownTree = { info: tree.info, edges: tree.edges };
    this.showTree(this.ownTree);
  }

  /**
   * Shows a tree from the gallery, a lesson or a link. Undo leads back to the one before.
   * @param {Tree} tree
   * @param {Strategy} [strategy]
   */
  showTree(tree, strategy = this.strategy) {
    const before = this.tree;
    const isSame = isSameTree(tree, before);
    this.#record(isSame ? before : { info: tree.info, edges: tree.edges }, strategy);
    if (!isSame) this.history.add(before);
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const tree = this.history[direction](this.tree);
    if (!tree) return;
    // Taking back an edit is an edit too; leafing past a gallery tree is not.
    if (this.tool === "edit") this.ownTree = tree;
    this.#record(tree, this.strategy);
  }

  /** Replays the best route in the pasture. */
  showRoute() {
    this.update({ mode: "watch", tool: "seek", routeShown: 1 });
    this.playback.playRoute();
  }

  /**
   * @param {Tree} tree
   * @param {Strategy} strategy
   */
  #record(tree, strategy) {
    const log = record(tree, strategy);
    this.log.free();
    if (tree !== this.tree) {
      this.#answer = undefined;
      this.breakpoints = new Set();
      this.moving = false;
      this.lesson = undefined;
      if (this.selected >= tree.info.length) this.selected = 0;
    }
    Object.assign(this, { tree, strategy, log });
    this.seek(0);
  }
}

/**
 * @param {Tree} a
 * @param {Tree} b
 */
export function isSameTree(a, b) {
  return `${a.info};${a.edges}` === `${b.info};${b.edges}`;
}
