// The lessons, as data, and the few functions that put a page of one on screen.
// Their words are in www/texts/*/lessons.js, a paragraph for each page.
import { namedTrees } from "../core/named-trees.js";
import { tellingStep } from "./navigation.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {object} Page
 * @property {import("../core/log.js").Strategy} strategy
 * @property {number[] | "end" | "route"} at The call with this path, the last step, or the best route.
 * @property {boolean} [leaving] The call's last step, not its first.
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
      { strategy: "frontier", at: [0, 1], tab: "code" },
      { strategy: "frontier", at: [0, 1, 2, 3], leaving: true, tab: "code" },
      { strategy: "frontier", at: [0, 2], tab: "code" },
      { strategy: "visited", at: [0, 1], leaving: true, tab: "code" },
      { strategy: "visited", at: [0, 2], tab: "code" },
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
      { strategy: "frontier", at: [0, 1, 2, 3, 7, 8, 9, 10, 11, 4, 5, 6] },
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
 * @param {import("../core/log.js").Log} log
 * @param {Page} page
 */
function stepOf(log, { at, leaving }) {
  if (at === "route") return 0;
  if (at === "end") return log.steps - 1;
  let [call] = log.stack(0);
  for (const node of at.slice(1)) [call] = log.moves(call.enter).filter((move) => move.node === node);
  return (leaving && call.leave) || tellingStep(call);
}

/**
 * @param {Session} session
 * @param {string} id One of `LESSONS`.
 * @param {number} [page]
 */
export function openLesson(session, id, page = 0) {
  const { tree, pages } = LESSONS[id];
  const { strategy, at, tab = "tree" } = pages[page];
  const [shown] = typeof tree === "string" ? namedTrees().filter((named) => named.id === tree) : [tree];
  session.setMode("watch");
  session.chooseTool("seek");
  session.showTree(shown, strategy);
  session.seek(stepOf(session.log, pages[page]));
  session.update({ lesson: { id, page }, tab, presentsCode: tab === "code" });
  if (at === "route") session.showRoute();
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
