// The lessons, as data, and the tour through their pages.
// Their words are in www/texts/*/lessons.js, a paragraph for each page.
import { namedTrees } from "../core/named-trees.js";
import { StrategyProgram } from "../run/strategy-program.js";
import { followPath, tellingStep } from "./navigation.js";
import { Stage } from "./stage.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {object} Page
 * @property {import("../core/log.js").Strategy} strategy
 * @property {number[] | "end" | "route"} at The call with this path, the last step, or the best route.
 * @property {string} [statement] The statement to stop at, on the way into that call or just inside it.
 * @property {import("./screen.js").Tab} [tab] The panel that the page talks about, for small screens.
 * @typedef {{ tree: string | import("../core/tree.js").Tree, pages: Page[] }} Lesson A named tree, or its own.
 */

/** @type {Record<string, Lesson>} In the tour's order. */
export const LESSONS = {
  "go-back": {
    tree: "example-1",
    pages: [
      { strategy: "frontier", at: [0] },
      { strategy: "frontier", at: [0, 8] },
      { strategy: "frontier", at: [0, 1] },
      { strategy: "frontier", at: [0, 1, 8] },
      { strategy: "frontier", at: "route" },
    ],
  },
  "copy-or-undo": {
    tree: "best-per-node",
    pages: [
      { strategy: "frontier", at: [0, 1], statement: "callWithCopies", tab: "code" },
      { strategy: "frontier", at: [0, 1, 2, 3], statement: "countSheep", tab: "code" },
      { strategy: "frontier", at: [0, 2], statement: "callWithCopies", tab: "code" },
      { strategy: "visited", at: [0, 1], statement: "mark", tab: "code" },
      { strategy: "visited", at: [0, 2], statement: "unmark", tab: "code" },
    ],
  },
  greedy: {
    tree: {
      info: [0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0],
      edges: [0, 0, 1, 1, 4, 5, 2, 7, 8, 9, 9].map((parent, index) => [parent, index + 1]),
    },
    pages: [
      { strategy: "frontier", at: [0, 1, 2, 3] },
      { strategy: "frontier", at: [0, 1, 2, 3, 4, 5, 6] },
      { strategy: "frontier", at: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] },
      { strategy: "frontier", at: [0, 1, 2, 3, 7, 8, 9] },
      { strategy: "frontier", at: "route" },
    ],
  },
  "two-billion": {
    tree: "worst",
    pages: [
      { strategy: "frontier", at: [0, 1, 2], tab: "search" },
      { strategy: "frontier", at: [0, 2, 1], tab: "search" },
      { strategy: "frontier", at: "end" },
      { strategy: "memo", at: [0, 2, 1], tab: "search" },
      { strategy: "memo", at: "end" },
    ],
  },
};

/** Every page of every lesson, in order. */
const TOUR = Object.entries(LESSONS).flatMap(([id, { pages }]) => pages.map((_, page) => ({ id, page })));

/** @param {string} id One of `LESSONS`. */
export function treeOfLesson(id) {
  const { tree } = LESSONS[id];
  return typeof tree === "string" ? namedTrees().filter((named) => named.id === tree)[0] : tree;
}

/** The lesson under way, which lasts until it is closed or its tree goes. */
export class Tour {
  /** @type {{ id: string, page: number } | undefined} */
  place;
  /** @type {unknown} Watch's cursor when the tour was finished. */
  #endedAt;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether a clicker turns pages. It still does after the last one, until something else moves the run. */
  get takesClicks() {
    return this.place !== undefined || this.#endedAt === this.#session.watch.cursor;
  }

  /** Whether the screen shows what the page's text describes. */
  get isOnShow() {
    const { screen, watch } = this.#session;
    const page = this.place && LESSONS[this.place.id].pages[this.place.page];
    return page !== undefined && screen.mode === "watch" && watch.run.strategy === page.strategy;
  }

  /** @param {string} id One of `LESSONS`. */
  open(id, page = 0) {
    const { screen, watch, trees } = this.#session;
    const { strategy, tab = "tree" } = LESSONS[id].pages[page];
    screen.setMode("watch");
    watch.setStrategy(strategy);
    trees.show(treeOfLesson(id));
    watch.useTool("search");
    this.place = { id, page };
    screen.showTab(tab);
    this.#session.part(Stage).askFor(tab === "code" ? ["code", "stack"] : [tab]);
    this.#goTo(LESSONS[id].pages[page]);
  }

  /** @param {Page} page */
  #goTo({ at, statement }) {
    const { watch, playback } = this.#session;
    const { log, program } = watch.run;
    if (at === "route") return playback.playRoute();
    const arrival = at === "end" ? log.steps - 1 : tellingStep(followPath(log, at));
    watch.seek(
      (statement && program instanceof StrategyProgram && program.find(statement, arrival)) || arrival,
    );
  }

  /**
   * The page before or after the one on show, in this lesson or the next to it.
   * @param {1 | -1} direction
   * @returns {Tour["place"]}
   */
  neighbour(direction) {
    return TOUR[
      TOUR.findIndex(({ id, page }) => id === this.place?.id && page === this.place.page) + direction
    ];
  }

  /** @param {1 | -1} direction */
  turn(direction) {
    const next = this.place ? this.neighbour(direction) : direction < 0 && TOUR.at(-1);
    if (next) this.open(next.id, next.page);
    else if (direction > 0) {
      this.close();
      this.#endedAt = this.#session.watch.cursor;
      this.#session.notify(this.#session.t.lessons.finished);
    }
  }

  close() {
    this.place = undefined;
    this.#session.part(Stage).askFor([]);
  }
}
