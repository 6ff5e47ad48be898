// How telling the checker's first trees are. `npm run mutants` is the long form.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STRATEGIES } from "sheep-and-wolves";
import { allMutants, breaker, withMemo } from "../../scripts/mutation/mutants.js";
import { usualPlan } from "../../www/check/plan.js";
import { batchesOfCases } from "../../www/core/cases.js";
import { sample } from "../support/solutions.js";

const { first, cheap } = await usualPlan();

/** The first 200 trees of a seed, less the named ones, which every seed shares. */
function unnamedFirst(seed) {
  const batches = batchesOfCases(seed);
  batches.next();
  const trees = [];
  while (trees.length < 180) trees.push(...batches.next().value.filter((tree) => tree.cheap));
  return trees.slice(0, 180);
}
const otherSeeds = [1, 2, 3].map(unnamedFirst);

test("a listing with a right memo is broken by no tree, so the mutants' faults are their own", () => {
  for (const strategy of STRATEGIES)
    assert.equal(first.find(breaker(withMemo(strategy, "[NODE, [...VISITED].sort()]"))), undefined, strategy);
});

test("a mutant that outlives the first 200 trees outlives others too", () => {
  const mutants = allMutants().filter(({ kind }, index) => kind !== "slip" || index % 3 === 0);
  const survivors = mutants.filter(({ source }) => !first.some(breaker(source)));
  assert.ok(mutants.length > 300 && survivors.length < mutants.length / 5, `${survivors.length} survive`);
  const others = [...otherSeeds[0], ...cheap.slice(200, 300)];
  assert.deepEqual(
    survivors.filter(({ source }) => others.some(breaker(source))).map(({ name }) => name),
    [],
  );
});

test("greedy solutions and a short mask fall to the generated trees, on any seed", () => {
  for (const name of ["greedy-careful", "greedy-gain", "greedy-lookahead", "short-mask", "sorted-edges"])
    for (const trees of otherSeeds) assert.ok(trees.some(breaker(sample(`wrong/${name}.js`).source)), name);
});

test("a memo keyed by node and counts falls to the shape written for it, in every listing's order", () => {
  const isTwinBranches = ({ info, expected }) =>
    info.length === 16 && expected === 9 && info.filter(Boolean).length === 7;
  for (const strategy of STRATEGIES.filter((strategy) => strategy !== "sheep-first")) {
    const breaks = breaker(withMemo(strategy, "[NODE, SHEEP, WOLF]"));
    for (const trees of [first, ...otherSeeds])
      assert.ok(trees.filter(isTwinBranches).some(breaks), strategy);
  }
});
