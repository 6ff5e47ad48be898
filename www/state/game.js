import { GameHandle } from "../../pkg/core.js";
import { puzzle } from "../core/generate.js";
import { flatten, treeKey } from "../core/tree.js";

/**
 * Where a game stands. src/game.rs says what each field holds.
 * @typedef {import("../core/solve.js").Solution} Solution
 * @typedef {import("../core/tree.js").Tree} Tree
 * @typedef {{ type: "start" | "puzzle" } | { type: "enter", node: number, from: number, wentBack: boolean }
 *   | { type: "walk" | "undo", node: number } | { type: "blocked", node: number, via: number }
 *   | { type: "hint", node: number, outlook: Solution }} Happening
 * @typedef {{ move: number, node: number, better: number, isFirst: boolean }} Slip
 * @typedef {{ tree: Tree, route: number[], shepherd: number, last: Happening, answer: Solution, sheep: number,
 *   wolves: number, moves: number, isLost: boolean, isOver: boolean, enterable: number[], slip?: Slip }} Game
 */

/** A game of Play for each tree, so that one outlasts a look at another mode or another tree. */
export class Games {
  /** @type {Map<string, { handle: GameHandle, game: Game }>} */
  #byTree = new Map();
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get #entry() {
    const { tree } = this.#session;
    const known = this.#byTree.get(treeKey(tree));
    if (known) return known;
    const handle = new GameHandle(flatten(tree));
    const entry = { handle, game: { tree, ...handle.standing() } };
    this.#byTree.set(treeKey(tree), entry);
    return entry;
  }

  /** @returns {Readonly<Game>} */
  get current() {
    return this.#entry.game;
  }

  /** @param {(game: Pick<GameHandle, "pick" | "hint" | "rewind" | "undo">) => void} action */
  act(action) {
    const entry = this.#entry;
    action(entry.handle);
    entry.game = { tree: entry.game.tree, ...entry.handle.standing() };
    this.#session.changed();
  }

  newPuzzle() {
    this.#session.trees.show(puzzle());
    this.#entry.game.last = { type: "puzzle" };
  }

  /** @param {Tree} tree The picks that lead to where its game stands, if it has one. */
  movesOn(tree) {
    const game = this.#byTree.get(treeKey(tree))?.game;
    return game && [...game.route.slice(1), ...(game.shepherd === game.route.at(-1) ? [] : [game.shepherd])];
  }

  /** @param {number[]} moves */
  replay(moves) {
    if (`${moves}` === `${this.movesOn(this.#session.tree)}`) return;
    this.act((game) => {
      game.rewind(0);
      for (const node of [0, ...moves]) game.pick(node);
    });
  }
}
