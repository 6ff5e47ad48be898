// Play: the user is the shepherd.
import { puzzle } from "../core/generate.js";
import { solveFrom } from "../core/solve.js";
import { countFlock, enterableAfter, isLost, parentsOf, treeKey, walkBetween } from "../core/tree.js";

/** @import { Solution } from "../core/solve.js" */
/** @import { Tree } from "../core/tree.js" */

/**
 * What happened last, for the narration. `enter` has `from`, where the shepherd stood before;
 * `blocked` has `via`, the enterable node on the way to the one that was picked.
 * @typedef {{ type: "start" | "puzzle" }
 *   | { type: "enter", node: number, from: number, wentBack: boolean }
 *   | { type: "walk" | "undo", node: number }
 *   | { type: "blocked", node: number, via: number }
 *   | { type: "hint", node: number, outlook: Solution }} Happening
 */

/**
 * The move that put the best out of reach.
 * @typedef {object} Slip
 * @property {number} move From 1.
 * @property {number} node
 * @property {number} better A move that would have kept more sheep within reach.
 * @property {boolean} isFirst False if the solver could not rule out an earlier one.
 */

export class Game {
  /** @type {number[]} The nodes in the order entered. A wolf that lost the flock is the last. */
  route = [0];
  /** Where the shepherd stands. */
  shepherd = 0;
  /** @type {Happening} */
  last = { type: "start" };
  /** @type {Solution[]} The best way on after each node of `route`, a fatal wolf excepted. */
  #outlooks;

  /**
   * @param {Tree} tree
   * @param {Solution} answer
   */
  constructor(tree, answer) {
    this.tree = tree;
    /** Unless it is proven, play can turn up a better route, which then replaces it. */
    this.answer = answer;
    this.#outlooks = [answer];
  }

  get wolves() {
    return countFlock(this.tree, this.route).wolves;
  }

  get sheep() {
    return countFlock(this.tree, this.route).sheep;
  }

  get moves() {
    return this.route.length - 1;
  }

  get isLost() {
    return isLost(this);
  }

  /** Whether the score is final. The solver finds another sheep whenever there is one to be had. */
  get isOver() {
    return this.isLost || this.#outlooks[this.moves].best === this.sheep;
  }

  /** In ascending order, wolves that would lose the flock included. */
  get enterable() {
    return this.isLost ? [] : enterableAfter(this.tree, this.route);
  }

  /** @returns {Slip | undefined} Nothing while the best may still be reached. */
  get slip() {
    const { best, proven } = this.answer;
    const move = this.route.findIndex((_, move) => (this.#outlooks[move]?.upperBound ?? 0) < best);
    const before = this.#outlooks[move - 1];
    // A wolf entered when no sheep was left to get has cost the flock, but no better route.
    if (before?.route[move] === undefined) return undefined;
    return {
      move,
      node: this.route[move],
      better: before.route[move],
      isFirst: proven && before.best === best,
    };
  }

  /**
   * Enters a node, walks back to a visited one, or notes why neither is possible.
   * @param {number} node
   */
  pick(node) {
    if (this.isLost || node >= this.tree.info.length) return;
    const [via] = walkBetween(this.tree, 0, node).filter((passed) => !this.route.includes(passed));
    if (this.route.includes(node)) {
      if (node !== this.shepherd) this.last = { type: "walk", node };
      this.shepherd = node;
    } else if (via === node) {
      this.#enter(node);
    } else {
      this.last = { type: "blocked", node, via };
    }
  }

  /** @param {number} node */
  #enter(node) {
    const from = this.shepherd;
    this.last = { type: "enter", node, from, wentBack: parentsOf(this.tree)[node] !== from };
    this.route = [...this.route, node];
    this.shepherd = node;
    if (!this.isLost) this.#outlooks.push(this.#lookAhead());
  }

  #lookAhead() {
    const before = this.#outlooks[this.moves - 1];
    // Keeping to the route at hand means that following hints gathers what they promised.
    if (before.route[this.moves] === this.shepherd) return before;
    const outlook = solveFrom(this.tree, this.route);
    if (outlook.best > this.answer.best) {
      const { upperBound } = this.answer;
      this.answer = { ...outlook, upperBound, proven: outlook.best === upperBound };
    }
    return outlook;
  }

  hint() {
    if (this.isOver) return;
    const outlook = this.#outlooks[this.moves];
    this.last = { type: "hint", node: outlook.route[this.moves + 1], outlook };
  }

  /**
   * Takes back every move after the first `moves`.
   * @param {number} moves
   */
  rewind(moves) {
    if (moves < 0 || moves >= this.moves) return;
    this.last =
      moves === 0 && this.moves > 1 ? { type: "start" } : { type: "undo", node: this.route[moves + 1] };
    this.route = this.route.slice(0, moves + 1);
    this.#outlooks.length = moves + 1;
    this.shepherd = this.route[moves];
  }

  undo() {
    this.rewind(this.moves - 1);
  }
}

/** A game for each tree, so that one outlasts a look at another mode or another tree. */
export class Games {
  /** @type {Map<string, Game>} */
  #byTree = new Map();
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Readonly<Game>} */
  get current() {
    return this.#byTree.get(treeKey(this.#session.tree)) ?? this.#start();
  }

  #start() {
    const { tree, trees } = this.#session;
    const game = new Game(tree, trees.answer);
    this.#byTree.set(treeKey(tree), game);
    return game;
  }

  /** @param {(game: Readonly<Game>) => void} action */
  act(action) {
    action(this.current);
    this.#session.changed();
  }

  newPuzzle() {
    this.#session.trees.show(puzzle());
    this.#start().last = { type: "puzzle" };
  }

  /** @param {Tree} tree The picks that lead to where its game stands, if it has one. */
  movesOn(tree) {
    const game = this.#byTree.get(treeKey(tree));
    return game && [...game.route.slice(1), ...(game.shepherd === game.route.at(-1) ? [] : [game.shepherd])];
  }

  /** @param {number[]} moves */
  replay(moves) {
    if (`${moves}` === `${this.movesOn(this.#session.tree)}`) return;
    const game = this.#start();
    for (const node of moves) game.pick(node);
    this.#session.changed();
  }
}
