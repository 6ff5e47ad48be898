import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * What a sample's result must hold beyond its verdict, by file name without the extension.
 * `nodes` is the size of the smallest tree that breaks it, and `atMost` a bound where that is unknown.
 */
const DETAILS = {
  smallest: { info: [0, 1], expected: 1, got: 0 },
  "one-wolf-too-many": { info: [0, 1, 0], expected: 1, got: 2 },
  "best-per-node": { info: [0, 0, 0, 0], expected: 4, got: 3 },
  "go-back-up": { info: [0, 0, 0], expected: 3, got: 2, printed: "at 0\nat 1\nat 2\n" },
  "greedy-lookahead": { atMost: 8 },
  "greedy-stale": { atMost: 9 },
  "greedy-careful": { atMost: 13 },
  "greedy-gain": { atMost: 16 },
  "equal-counts": { atMost: 16 },
  "equal-counts-walk": { atMost: 14 },
  "short-mask": { nodes: 17 },
  "sorted-edges": { atMost: 4 },
  "no-return": { nodes: 2, got: "None" },
  "every-sheep": { info: [0, 1, 0], expected: 1, got: 2, printed: "양: 2\n" },
  "hangs-first": { info: [0, 0], expected: 2, got: 1 },
  syntax: { cause: "syntax", line: 2, info: null },
  "array-too-short": { cause: "exception", line: 16, nodes: 17 },
  "deep-chain": { cause: "exception", line: 27, nodes: 14 },
  "no-solution": { cause: "no-solution", info: null },
  import: { cause: "import", line: 1, info: null },
  exception: { cause: "exception", line: 5, nodes: 2, printed: "nodes: 2\n" },
  recursion: { cause: "recursion", line: 3, nodes: 2 },
  "recursion-cached": { cause: "recursion", line: 7 },
  memory: { cause: "memory", nodes: 2 },
  exit: { cause: "exit", line: 5, nodes: 2 },
  "endless-printing": { cause: "endless", nodes: 2, tried: 0 },
  "endless-loop": { cause: "endless", info: [0, 0] },
};

const FOLDER = new URL("../solutions/", import.meta.url);

export const SAMPLES = ["passed", "wrong", "crashed", "slow"].flatMap((verdict) =>
  readdirSync(new URL(verdict, FOLDER)).map((file) => {
    const path = fileURLToPath(new URL(`${verdict}/${file}`, FOLDER));
    const extension = extname(file);
    const details = DETAILS[file.slice(0, -extension.length)] ?? {};
    return {
      name: `${verdict}/${file}`,
      path,
      extension,
      verdict,
      details,
      source: readFileSync(path, "utf8"),
    };
  }),
);

export const sample = (name) => SAMPLES.find((each) => each.name === name);

/** The answer by the problem's own words, apart from the core. */
export function naiveAnswer({ info, edges }) {
  const flocks = new Map([[1, [1, 0]]]);
  for (const [mask, [sheep, wolves]] of flocks) {
    for (const [parent, child] of edges) {
      if (mask & (1 << parent) && !(mask & (1 << child)) && wolves + info[child] < sheep) {
        flocks.set(mask | (1 << child), [sheep + 1 - info[child], wolves + info[child]]);
      }
    }
  }
  return Math.max(...[...flocks.values()].map(([sheep]) => sheep));
}
