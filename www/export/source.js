// A tree as source code. The reader takes each form back.

import { LANGUAGES } from "../core/languages.js";

/** @import { Tree } from "../core/tree.js" */

/** @type {(items: unknown[], brackets: string) => string} */
const list = (items, [open, close]) =>
  open + items.map((item) => (Array.isArray(item) ? list(item, open + close) : item)).join(", ") + close;

/** @type {Record<keyof typeof LANGUAGES | "json", (tree: Tree) => string>} */
export const SOURCE_FORMATS = {
  python: ({ info, edges }) => `info = ${list(info, "[]")}\nedges = ${list(edges, "[]")}`,
  java: ({ info, edges }) => `int[] info = ${list(info, "{}")};\nint[][] edges = ${list(edges, "{}")};`,
  cpp: ({ info, edges }) =>
    `vector<int> info = ${list(info, "{}")};\nvector<vector<int>> edges = ${list(edges, "{}")};`,
  javascript: ({ info, edges }) => `const info = ${list(info, "[]")};\nconst edges = ${list(edges, "[]")};`,
  json: ({ info, edges }) => JSON.stringify({ info, edges }),
};

/** @param {keyof typeof SOURCE_FORMATS} format */
export const formatName = (format) => (format === "json" ? "JSON" : LANGUAGES[format].name);
