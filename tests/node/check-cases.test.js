import assert from "node:assert/strict";
import { test } from "node:test";
import "sheep-and-wolves";
import { launchJavaScript, launchPython } from "../../bin/check/node/launch.js";
import { Workspace } from "../../bin/check/workspace.js";
import { usualPlan } from "../../www/check/plan.js";
import { Runner } from "../../www/check/runner.js";
import { tellingCases } from "../../www/check/telling.js";
import { treeKey } from "../../www/core/tree.js";
import { check } from "../../www/texts/en/check.js";
import { gallery } from "../../www/texts/en/gallery.js";
import { naiveAnswer, SAMPLES } from "../support/solutions.js";

const plan = await usualPlan();

test("a plan has thousands of distinct trees, with the cheap ones first", () => {
  const { first, cheap, heavy, worst } = plan;
  const calls = (trees) => trees.map((tree) => tree.calls);
  assert.ok(first.length === 200 && cheap.length > 1500 && heavy.length > 500);
  assert.ok(Math.max(...calls(cheap)) < heavy[0].calls);
  assert.deepEqual(
    calls(heavy),
    calls(heavy).sort((a, b) => a - b),
  );
  assert.equal(worst.calls, 2_240_792_613);
  assert.equal(new Set([...cheap, ...heavy].map(treeKey)).size, cheap.length + heavy.length);
  for (const tree of [...cheap, ...heavy]) assert.equal(tree.expected, naiveAnswer(tree));
});

test("a check starts with every tree that the page offers to copy, and each has a name", () => {
  const keys = new Set([...plan.first.slice(0, 20), plan.worst].map(treeKey));
  assert.equal(tellingCases().length, 9);
  for (const tree of tellingCases()) {
    assert.ok(keys.has(treeKey(tree)), tree.id);
    assert.notEqual(tree.id in gallery.trees, tree.id in check.traps, tree.id);
    assert.ok(check.exposes[tree.id], tree.id);
  }
});

const LAUNCHERS = { ".py": launchPython, ".js": launchJavaScript };

for (const { name, verdict, extension, source } of SAMPLES) {
  if (verdict !== "wrong" || !LAUNCHERS[extension] || name.includes("hangs")) continue;

  test(`${name} is caught by the trees to copy`, async (t) => {
    const workspace = new Workspace();
    t.after(() => workspace.close());
    const runner = new Runner(LAUNCHERS[extension](source, workspace));
    async function isCaughtBy(cases) {
      for (const tree of cases) {
        const { got } = await runner.run(tree, 60_000);
        assert.notEqual(got, undefined);
        if (got !== tree.expected) return true;
      }
      return false;
    }
    assert.ok(await isCaughtBy(tellingCases()));

    // A sample named for a trap must fall into it.
    const trap = tellingCases().find(({ id }) => name === `wrong/${id}${extension}`);
    if (trap) assert.ok(await isCaughtBy([trap]));
  });
}
