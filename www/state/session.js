import { TEXTS } from "../texts/index.js";
import { Games } from "./game.js";
import { Playback } from "./playback.js";
import { Screen } from "./screen.js";
import { Settings } from "./settings.js";
import { Store } from "./store.js";
import { Tour } from "./tour.js";
import { Trees } from "./trees.js";
import { Watch } from "./watch.js";

/** @typedef {(session: Session) => unknown} View */

/**
 * Joins the parts of the page's state, and knows no DOM. Anyone may read a part, but only its own
 * actions change it: `tsc` holds everyone else to that.
 */
export class Session {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {Map<unknown, any>} */
  #parts = new Map();

  /**
   * @param {import("../core/tree.js").Tree} tree
   * @param {{ store?: Store, lang?: Settings["lang"] }} [browser] By default nothing outlasts the session.
   */
  constructor(tree, { store = new Store(), lang = "en" } = {}) {
    /** @readonly */
    this.store = store;
    /** @readonly @type {Readonly<Settings>} */
    this.settings = new Settings(this, lang);
    /** @readonly @type {Readonly<Screen>} */
    this.screen = new Screen(this);
    /** @readonly @type {Readonly<Trees>} */
    this.trees = new Trees(this, tree);
    /** @readonly @type {Readonly<Watch>} */
    this.watch = new Watch(this);
    /** @readonly @type {Readonly<Playback>} */
    this.playback = new Playback(this);
    /** @readonly @type {Readonly<Tour>} */
    this.tour = new Tour(this);
    /** @readonly @type {Readonly<Games>} */
    this.games = new Games(this);
  }

  /**
   * A part that only some mode, dialog or panel needs. It is made when first asked for.
   * @template Part
   * @param {new (session: Session) => Part} Kind
   * @returns {Readonly<Part>}
   */
  part(Kind) {
    if (!this.#parts.has(Kind)) this.#parts.set(Kind, new Kind(this));
    return this.#parts.get(Kind);
  }

  get t() {
    return TEXTS[this.settings.lang];
  }

  get tree() {
    return this.trees.current.tree;
  }

  /** @param {() => void} listener Called after every change, perhaps in the middle of an action. */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {string} text
   * @param {import("./screen.js").Notice["action"]} [action]
   */
  notify(text, action) {
    this.screen.showNotice({ text, action });
  }
}
