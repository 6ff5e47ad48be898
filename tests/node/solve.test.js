import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "sheep-and-wolves";
import { puzzle, randomTree } from "../../www/core/generate.js";
import { isLegal } from "../../www/core/tree.js";
import { cases, EXAMPLE_1 } from "../support/cases.js";
import { BRED_TREES, comb } from "../support/comb.js";

test("solve gives each reference answer, with a route that gathers it", () => {
  for (const { info, edges, best } of [...cases("answers"), ...cases("large")]) {
    const { route, ...rest } = solve({ info, edges });
    assert.deepEqual(rest, { best, proven: true, upperBound: best });
    assert.equal(route.filter((node) => info[node] === 0).length, best);
  }
});

test("solve handles the smallest and the largest flock", () => {
  const alone = { best: 1, route: [0], proven: true, upperBound: 1 };
  assert.deepEqual(solve({ info: [0], edges: [] }), alone);
  assert.equal(solve(randomTree({ nodes: 256, wolfPercent: 0 })).best, 256);
});

test("solve proves the longest comb", () => {
  const { best, proven } = solve(comb(42));
  assert.deepEqual({ best, proven }, { best: 120, proven: true });
});

test("solve proves the trees that were bred against it", () => {
  for (const { tree, best } of BRED_TREES) {
    const solution = solve(tree);
    assert.deepEqual([solution.best, solution.proven], [best, true]);
  }
});

test("solve refuses what is not a tree, and stays usable", () => {
  assert.throws(() => solve(null), { code: "NOT_A_TREE" });
  assert.throws(() => solve({ info: [1], edges: [] }), { code: "WOLF_ROOT" });
  assert.equal(solve(EXAMPLE_1).best, 5);
});

test("a seed fixes a random tree and a puzzle", () => {
  const options = { nodes: 17, wolfPercent: 50, seed: 7 };
  assert.deepEqual(randomTree(options), randomTree(options));
  assert.notDeepEqual(randomTree(options), randomTree({ ...options, seed: 8 }));
  assert.deepEqual(puzzle(7), puzzle(7));
  assert.ok(isLegal(puzzle(7)));
});

test("randomTree refuses a size or share out of range", () => {
  for (const nodes of [0, 257, 1.5, Number.NaN, "9"]) {
    assert.throws(() => randomTree({ nodes, wolfPercent: 50 }), { code: "BAD_ARGUMENT" });
  }
  assert.throws(() => randomTree({ nodes: 9, wolfPercent: 101 }), { argument: "wolfPercent" });
});
