// The lessons, as data. Their words are in www/texts/*/tour.js, a paragraph for each page.
// Links name pages by number, so new ones go at a lesson's end.
import { namedTrees } from "../core/named-trees.js";

/**
 * @typedef {object} Page It shows a strategy, or else a broken solution or its fix.
 * @property {import("../core/log.js").Strategy} [strategy]
 * @property {Fault} [fault]
 * @property {number[] | "end" | "route" | "broken" | "fixed"} at The call with this path, the last step,
 *   the best route, the broken solution's fault, or the best flock of its fix.
 * @property {string} [statement] The statement to stop at, on the way into that call or just inside it.
 * @property {boolean} [leaves] Whether to show that call's return.
 * @property {import("./screen.js").Tab} [tab] The panel that the page talks about.
 * @property {[import("./questions.js").Question["kind"], number[]]} [asks] What is asked first, of the call with this path.
 * @typedef {{ tree: string | import("../core/tree.js").Tree, pages: Page[] }} Lesson A named tree, or its own.
 * @typedef {keyof typeof FAULTS} Fault
 */

/** @type {(info: number[], parents: number[]) => import("../core/tree.js").Tree} */
const treeOf = (info, parents) => ({ info, edges: parents.map((parent, index) => [parent, index + 1]) });

/** Each broken solution's tree, and the kind of diagnosis that it stands for. */
export const FAULTS = {
  "no-way-back": { tree: treeOf([0, 0, 0], [0, 0]), kind: "only-goes-down" },
  "no-undo": { tree: treeOf([0, 1, 0], [0, 1]), kind: "not-undone" },
  "no-copy": { tree: treeOf([0, 1, 0, 0], [0, 0, 1]), kind: "not-copied" },
  nearest: {
    tree: treeOf([0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0], [0, 0, 1, 1, 4, 5, 2, 7, 8, 9, 9]),
    kind: "one-route",
  },
  "counts-key": { tree: treeOf([0, 0, 1, 1, 0], [0, 0, 1, 3]), kind: "same-key" },
};

/** @type {(fault: Fault) => Page[]} */
const brokenAndFixed = (fault) => [
  { fault, at: "broken", tab: "code" },
  { fault, at: "fixed", tab: "code" },
];

/** @type {Record<string, Lesson>} In the tour's order. */
export const LESSONS = {
  "go-back": {
    tree: "example-1",
    pages: [
      { strategy: "frontier", at: [0] },
      { strategy: "frontier", at: [0, 8], asks: ["pruned", [0, 8]] },
      { strategy: "frontier", at: [0, 1] },
      { strategy: "frontier", at: [0, 1, 8], asks: ["next", [0, 1, 8]] },
      { strategy: "frontier", at: "route" },
      { strategy: "frontier", at: [0, 1, 8], leaves: true, asks: ["after", [0, 1, 8]] },
      ...brokenAndFixed("no-way-back"),
    ],
  },
  "copy-or-undo": {
    tree: "best-per-node",
    pages: [
      { strategy: "frontier", at: [0, 1], statement: "callWithCopies", tab: "code" },
      { strategy: "frontier", at: [0, 1, 2, 3], statement: "countSheep", tab: "code" },
      { strategy: "frontier", at: [0, 2], statement: "callWithCopies", tab: "code" },
      { strategy: "visited", at: [0, 1], statement: "mark", tab: "code" },
      { strategy: "visited", at: [0, 2], statement: "unmark", tab: "code", asks: ["after", [0, 1]] },
      ...brokenAndFixed("no-undo"),
      ...brokenAndFixed("no-copy"),
    ],
  },
  greedy: {
    tree: FAULTS.nearest.tree,
    pages: [
      { strategy: "frontier", at: [0, 1, 2, 3] },
      { strategy: "frontier", at: [0, 1, 2, 3, 4, 5, 6] },
      { strategy: "frontier", at: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] },
      { strategy: "frontier", at: [0, 1, 2, 3, 7, 8, 9], asks: ["pruned", [0, 1, 2, 3, 7, 8, 9]] },
      { strategy: "frontier", at: "route" },
      ...brokenAndFixed("nearest"),
      { strategy: "sheep-first", at: [0, 1, 2, 3] },
    ],
  },
  "two-billion": {
    tree: "worst",
    pages: [
      { strategy: "frontier", at: [0, 1, 2], tab: "search" },
      { strategy: "frontier", at: [0, 2, 1], tab: "search" },
      { strategy: "frontier", at: "end" },
      { strategy: "memo", at: [0, 2, 1], tab: "search", asks: ["pruned", [0, 2, 1]] },
      { strategy: "memo", at: "end" },
      ...brokenAndFixed("counts-key"),
    ],
  },
};

/** @param {string} id One of `LESSONS`. */
export function treeOfLesson(id) {
  const { tree } = LESSONS[id];
  return typeof tree === "string" ? namedTrees().filter((named) => named.id === tree)[0] : tree;
}

/** Every page of every lesson, in order. */
export const PAGES = Object.entries(LESSONS).flatMap(([id, { pages }]) =>
  pages.map((_, page) => ({ id, page })),
);

/**
 * The page that shows a diagnosis's kind of fault, if one does.
 * @param {import("../core/trace.js").Diagnosis["finding"]} finding
 */
export function pageAbout(finding) {
  const kind = finding.kind === "not-undone" && finding.isArgument ? "not-copied" : finding.kind;
  return PAGES.find(({ id, page }) => {
    const { fault } = LESSONS[id].pages[page];
    return fault && FAULTS[fault].kind === kind;
  });
}
