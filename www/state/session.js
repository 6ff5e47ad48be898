import { record } from "../core/log.js";
import { solve } from "../core/solve.js";
import { validate } from "../core/tree.js";
import { TEXTS } from "../texts/index.js";
import { History } from "./history.js";
import { followPath, tellingStep } from "./navigation.js";
import { Playback } from "./playback.js";

/**
 * @typedef {import("../core/tree.js").Tree} Tree
 * @typedef {import("../core/log.js").Strategy} Strategy
 * @typedef {"watch" | "play" | "compare" | "check"} Mode
 * @typedef {"python" | "java" | "cpp" | "javascript"} CodeLanguage
 * @typedef {(session: Session) => unknown} View
 * @typedef {{ text: string, action?: { label: string, run: () => void } }} Notice
 * @typedef {object} Version A tree that has been on screen, and how it got there.
 * @property {Tree} tree
 * @property {"shown" | "own" | "edit"} origin Only a shown one is not the user's own.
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
  scrubbing = false;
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
  /** @type {Tree | undefined} The last tree that the user edited or pasted. */
  ownTree;
  /** @type {Tree | undefined} The user's own tree that `ownTree` is a revision of, and so replaces. */
  replacedTree;
  /** Whether the last change of tree was an edit, or the undoing of one. */
  wasEdited = false;
  /** @type {Partial<Pick<Session, "lang" | "code">>} What the user chose, as against what a link set. */
  choices = {};

  /** @type {History<Version>} */
  history = new History();
  playback = new Playback(this);

  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {ReturnType<typeof solve> | undefined} */
  #answer;
  /** @type {Version["origin"]} */
  #origin = "shown";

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

  /** Whether steps come too quickly to animate, or to draw what is out of sight. */
  get isRushing() {
    return this.scrubbing || this.playback.isFast;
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

  /** @param {Partial<Omit<Session, "tree" | "strategy" | "log" | "moment" | "step" | "mode" | "tool">>} fields */
  update(fields) {
    Object.assign(this, fields);
    this.changed();
  }

  /** @param {Session["choices"]} choices */
  choose(choices) {
    this.update({ ...choices, choices: { ...this.choices, ...choices } });
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === this.mode) return;
    this.mode = mode;
    this.presenting = false;
    this.chooseTool("seek");
  }

  /**
   * Also puts away whatever the last tool, the pointer or playback had going.
   * @param {Session["tool"]} tool
   */
  chooseTool(tool) {
    // Few edits can be made to the root, so editing starts elsewhere.
    if (tool === "edit") this.selected = this.moment.node || this.tree.info.length - 1;
    this.tool = tool;
    if (tool !== "seek") this.tab = "tree";
    this.playback.pause();
    this.update({ moving: false, preview: undefined, routeShown: undefined });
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
    // A passing message was about the step that is being left.
    if (!this.notice?.action) this.notice = undefined;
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

  /**
   * Stays with the same moves, as far as the new strategy makes them.
   * @param {Strategy} strategy
   */
  setStrategy(strategy) {
    const { path, event } = this.moment;
    this.#record(this.tree, strategy);
    const call = followPath(this.log, path);
    if (path.length > 1 || event === "leave")
      this.seek((event === "leave" && call.leave) || tellingStep(call));
  }

  /**
   * Takes a tree that is the user's own work. Throws, and changes nothing, if it breaks the rules.
   * @param {Tree} tree
   * @param {"own" | "edit"} [origin] An edit is one made to the tree on screen.
   */
  setTree({ info, edges }, origin = "own") {
    validate({ info, edges });
    const isSame = isSameTree({ info, edges }, this.tree);
    if (isSame && origin === "edit") return;
    if (!isSame) this.history.add(this.#version);
    this.#showVersion({ tree: isSame ? this.tree : { info, edges }, origin }, origin === "edit");
  }

  /**
   * Shows a tree from the gallery, a lesson or a link. Undo leads back to the one before.
   * @param {Tree} tree
   * @param {Strategy} [strategy]
   */
  showTree({ info, edges }, strategy = this.strategy) {
    const { ownTree } = this;
    const tree = { info, edges };
    if (isSameTree(tree, this.tree)) return this.#record(this.tree, strategy);
    this.history.add(this.#version);
    const isOwn = ownTree && isSameTree(tree, ownTree);
    this.#showVersion(isOwn ? { tree: ownTree, origin: "own" } : { tree, origin: "shown" }, false, strategy);
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const version = this.history[direction](this.#version);
    if (version)
      this.#showVersion(version, (direction === "undo" ? this.#origin : version.origin) === "edit");
  }

  /** @returns {Version} */
  get #version() {
    return { tree: this.tree, origin: this.#origin };
  }

  /**
   * @param {Version} version
   * @param {boolean} wasEdited
   */
  #showVersion({ tree, origin }, wasEdited, strategy = this.strategy) {
    if (origin !== "shown") {
      this.replacedTree = wasEdited && this.#origin !== "shown" ? this.tree : undefined;
      this.ownTree = tree;
    }
    this.#origin = origin;
    this.wasEdited = wasEdited;
    this.#record(tree, strategy);
  }

  /** Replays the best route in the pasture. */
  showRoute() {
    this.setMode("watch");
    this.chooseTool("seek");
    this.routeShown = 1;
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
      // What a notice offers to do was about the tree that has gone.
      if (this.notice?.action) this.notice = undefined;
      if (this.selected >= tree.info.length) this.selected = 0;
    }
    Object.assign(this, { tree, strategy, log });
    this.seek(0);
  }
}

/** Equal for equal trees. @param {Tree} tree */
export const treeKey = ({ info, edges }) => `${info};${edges}`;

/** @type {(a: Tree, b: Tree) => boolean} */
export const isSameTree = (a, b) => treeKey(a) === treeKey(b);
