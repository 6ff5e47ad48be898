// Reading the flock and naming the faulty line, on solutions in the styles that learners write.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkFile } from "../../bin/check/file.js";
import { wordDiagnosis } from "../../www/check/diagnose.js";
import { namedTrees } from "../../www/core/named-trees.js";
import { diagnosis as english } from "../../www/texts/en/diagnosis.js";
import { diagnosis as korean } from "../../www/texts/ko/diagnosis.js";
import { assertTrue, isSafe, maskOf, reachable, sheepOf } from "../support/facts.js";
import { workspace } from "../support/runtimes.js";
import { flocksOf, tracesOf } from "../support/traced.js";

const [EXAMPLE] = namedTrees();

/** Every safe flock is one that can be had, and the best of them is what the solution returned. */
function isRead({ trace, outcome }) {
  if (trace.totals.reading === null) return false;
  const safe = flocksOf(trace)
    .map(maskOf)
    .filter((mask) => isSafe(EXAMPLE, mask));
  const possible = reachable(EXAMPLE);
  return (
    safe.every((mask) => possible.has(mask)) &&
    Math.max(...safe.map((mask) => sheepOf(EXAMPLE, mask))) === outcome.got
  );
}

for (const set of readdirSync(new URL("../solutions/styles/", import.meta.url))) {
  test(`the ${set} set of styles has its flocks read and its faults named`, async (t) => {
    const folder = new URL(`../solutions/styles/${set}/`, import.meta.url);
    const labels = JSON.parse(readFileSync(new URL("labels.json", folder)));
    const shares = { "right and read": [], "wrong and read": [], "line named": [] };
    for (const [name, { lines, tree }] of Object.entries(labels)) {
      const [run] = await tracesOf(fileURLToPath(new URL(name, folder)), [tree ?? EXAMPLE]);
      const found = run.trace.diagnose();
      if (tree) {
        shares["wrong and read"].push([name, run.trace.totals.reading !== null]);
        shares["line named"].push([name, found?.lines.some((line) => lines.includes(line))]);
      } else {
        shares["right and read"].push([name, isRead(run)]);
        assert.equal(found, null, name);
      }
      if (found) {
        await t.test(name, () => {
          assertTrue(found, tree, run);
          for (const texts of [english, korean])
            assert.doesNotMatch(wordDiagnosis(found, texts), /undefined|null|NaN/);
        });
      }
      run.trace.free();
    }
    for (const [what, results] of Object.entries(shares)) {
      const missed = results.filter(([, isGood]) => !isGood).map(([name]) => name);
      t.diagnostic(`${what}: ${results.length - missed.length} of ${results.length}; not ${missed}`);
      assert.ok(
        missed.length <= results.length * (what === "right and read" ? 0.1 : 0.2),
        `${what}: not ${missed}`,
      );
    }
  });
}

const samplePath = (name) => fileURLToPath(new URL(`../solutions/${name}`, import.meta.url));
const check = (name) => checkFile(samplePath(name), { limits: { patience: 300, slow: 1000 } }, workspace);

for (const [name, kind, line, words] of [
  ["diagnosed/wrong-memo-key.py", "same-key", 17, /line 19 stored the same key in `seen`/],
  ["diagnosed/wrong-no-undo.py", "not-undone", 11, /line 11 put node \d+ in `visited`/],
  ["diagnosed/wrong-counts-only-when-eaten.py", "not-kept", 7, /Line 7 keeps the result/],
  ["diagnosed/crashed-recursion-at-line-9.py", "recursion", 9, /line 9 goes deeper/],
  ["styles/third/wrong-16-shared-list.py", "not-copied", 15, /`nv` and `v` are one list/],
  ["wrong/one-wolf-too-many.js", "goes-on-lost", 7, /test at line 7 lets it through/],
  ["wrong/no-return.py", "no-number", 2, /without returning a number/],
  ["crashed/exception.js", "threw", 5, /Line 5 stops the run/],
]) {
  test(`a check takes ${name} to line ${line}`, async () => {
    const { diagnosis, info, edges } = await check(name);
    assert.deepEqual([diagnosis.finding.kind, diagnosis.lines[0]], [kind, line]);
    assert.match(diagnosis.text, words);
    const [run] = await tracesOf(samplePath(name), [{ info, edges }]);
    assertTrue(diagnosis, { info, edges }, run);
    run.trace.free();
  });
}

test("an endless loop gets its lines and what it printed", async () => {
  const { cause, line, printed, diagnosis } = await check("diagnosed/slow-endless-at-lines-6-to-9.py");
  assert.deepEqual([cause, line, diagnosis.finding], ["endless", 6, { kind: "endless", from: 6, to: 9 }]);
  assert.match(printed, /^at 1\nat 1\n/);
});
