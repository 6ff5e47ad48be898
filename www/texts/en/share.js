// Trees in and out. The words of the Share dialog, in sharing.js, are fetched with it.
import { count, counted } from "./numbers.js";

export const paste = {
  button: "Paste",
  title: "Paste a tree",
  intro: "Source code, the problem's table, the judge's output or a link: any text with info and edges.",
  tip: "You can also paste, or drop a file, anywhere on the page.",
  dropHint: "Drop the file to read its trees",
  chooseFile: "Choose a file",
  clear: "Clear",
  bringBack: "Bring back what I typed",
  /** @type {(trees: number, hasProblems: boolean) => string} */
  found: (trees, hasProblems) =>
    `${count(trees)}${hasProblems ? " other" : ""} ${trees === 1 ? "tree found" : "trees found. Pick one"}.`,
  open: "Open this tree",
  /** @param {number} number */
  numbered: (number) => `Tree ${number}`,
  earlier: "Earlier trees",
  later: "More trees",
  /** @param {number} problems */
  moreProblems: (problems) => `And ${count(problems)} more.`,
  /** @param {number} nodes */
  opened: (nodes) => `Opened a tree of ${counted(nodes, "node")}.`,
};

export const share = {
  title: "Share",
  openWhole: "Full page",
  ownTreeKept: "This tree comes from a link. Yours is kept.",
  backToOwnTree: "Back to my tree",
  notSaved: "This browser will not save your tree. To keep it, bookmark this page or copy its link.",
};
