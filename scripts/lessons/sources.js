// The lessons' solutions. Most are a right one with one line changed.
import { readFileSync } from "node:fs";

/** @typedef {"python" | "java"} Language */
/** @typedef {{ fixed: string, broken?: string, change?: [right: string, wrong: string] }} Recipe */

/** @type {Record<import("../../www/state/lessons.js").Fault, Record<Language, Recipe>>} */
export const RECIPES = {
  "no-way-back": {
    python: { fixed: "search.py", change: ["for move in sorted(can_go):", "for move in children[node]:"] },
    java: {
      fixed: "search.java",
      change: ["for (int move : new ArrayList<>(canGo)) {", "for (int move : children.get(node)) {"],
    },
  },
  "no-undo": {
    python: { fixed: "../../www/listings/visited.py", change: ["visited[child] = False", ""] },
    java: { fixed: "../../www/listings/visited.java", change: ["visited[child] = false;", ""] },
  },
  "no-copy": {
    python: { fixed: "search.py", change: ["rest = set(can_go)", "rest = can_go"] },
    java: {
      fixed: "search.java",
      change: ["Set<Integer> rest = new TreeSet<>(canGo);", "Set<Integer> rest = canGo;"],
    },
  },
  nearest: {
    python: { fixed: "search.py", broken: "../../www/views/check/sample.py" },
    java: { fixed: "search.java", broken: "greedy.java" },
  },
  "counts-key": {
    python: { fixed: "memo.py", change: ["key = mask", "key = (sheep, wolves)"] },
    java: { fixed: "memo.java", change: ["int key = mask;", "int key = sheep * 100 + wolves;"] },
  },
};

/** @param {string} file */
const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

/** @param {Recipe} recipe */
export function sourcesOf({ fixed, broken, change: [right, wrong] = ["", ""] }) {
  const text = read(fixed);
  return { fixed: text, broken: broken ? read(broken) : text.replace(right, wrong).replace(/^ +\n/m, "") };
}
