// A tree as source code. The reader takes each form back.

/** @import { Tree } from "../core/tree.js" */

/** @type {(items: unknown[], brackets: string) => string} */
const list = (items, [open, close]) =>
  open + items.map((item) => (Array.isArray(item) ? list(item, open + close) : item)).join(", ") + close;

/** @satisfies {Record<string, { name: string, write: (tree: Tree) => string }>} */
export const SOURCE_FORMATS = {
  python: {
    name: "Python",
    write: ({ info, edges }) => `info = ${list(info, "[]")}\nedges = ${list(edges, "[]")}`,
  },
  java: {
    name: "Java",
    write: ({ info, edges }) => `int[] info = ${list(info, "{}")};\nint[][] edges = ${list(edges, "{}")};`,
  },
  cpp: {
    name: "C++",
    write: ({ info, edges }) =>
      `vector<int> info = ${list(info, "{}")};\nvector<vector<int>> edges = ${list(edges, "{}")};`,
  },
  javascript: {
    name: "JavaScript",
    write: ({ info, edges }) => `const info = ${list(info, "[]")};\nconst edges = ${list(edges, "[]")};`,
  },
  json: {
    name: "JSON",
    write: ({ info, edges }) => JSON.stringify({ info, edges }),
  },
};
