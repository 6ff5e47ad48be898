// The lessons, as data, and the few functions that put a page of one on screen.
// Their words are in www/texts/*/lessons.js, a paragraph for each page.
import { namedTrees } from "../core/named-trees.js";
import { currentLines } from "../program/line-stepping.js";
import { followPath, tellingStep } from "./navigation.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {object} Page
 * @property {import("../core/log.js").Strategy} strategy
 * @property {number[] | "end" | "route"} at The call with this path, the last step, or the best route.
 * @property {string} [statement] The statement to stop at, on the way into that call or just inside it.
 * @property {Session["tab"]} [tab] The panel that the page talks about, for small screens.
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

/**
 * @param {Session} session
 * @param {Page} page
 */
function goTo(session, { at, statement }) {
  if (at === "route") return session.showRoute();
  if (at === "end") return session.seek(session.log.steps - 1);
  const arrival = tellingStep(followPath(session.log, at));
  for (const step of [arrival, arrival + 1]) {
    session.seek(step);
    if (!statement) return;
    const line = currentLines(session).lines.findIndex(({ id }) => id === statement);
    if (line >= 0) return session.update({ line });
  }
}

/**
 * @param {Session} session
 * @param {string} id One of `LESSONS`.
 * @param {number} [page]
 */
export function openLesson(session, id, page = 0) {
  const { tree, pages } = LESSONS[id];
  const { strategy, tab = "tree" } = pages[page];
  const [shown] = typeof tree === "string" ? namedTrees().filter((named) => named.id === tree) : [tree];
  session.setMode("watch");
  session.chooseTool("seek");
  session.showTree(shown, strategy);
  session.update({ lesson: { id, page }, tab, presentsCode: tab === "code" });
  goTo(session, pages[page]);
}

/**
 * The page before or after the one on show, in this lesson or its neighbour.
 * @param {Session} session
 * @param {1 | -1} direction
 * @returns {{ id: string, page: number } | undefined}
 */
export function neighbouringPage({ lesson }, direction) {
  return TOUR[TOUR.findIndex(({ id, page }) => id === lesson?.id && page === lesson.page) + direction];
}

/**
 * @param {Session} session
 * @param {1 | -1} direction
 */
export function turnPage(session, direction) {
  const next = neighbouringPage(session, direction);
  if (next) openLesson(session, next.id, next.page);
  else if (direction > 0) {
    session.update({ lesson: undefined });
    session.notify(session.t.lessons.finished);
  }
}
