import { readFileSync } from "node:fs";

/** The lines of tests/cases/<name>.jsonl. */
export function cases(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** One of the named trees in answers.jsonl. */
export function namedTree(name) {
  const { info, edges } = cases("answers").find((entry) => entry.name === name);
  return { info, edges };
}

export const EXAMPLE_1 = namedTree("example 1");
export const WORST_TREE = namedTree("worst legal tree");
