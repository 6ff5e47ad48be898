// Reading the flock and naming the faulty line, on solutions in the styles that learners write.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { wordDiagnosis } from "../../www/check/diagnose.js";
import { namedTrees } from "../../www/core/named-trees.js";
import { diagnosis as english } from "../../www/texts/en/diagnosis.js";
import { diagnosis as korean } from "../../www/texts/ko/diagnosis.js";
import { assertTrue, isSafe, maskOf, reachable, sheepOf } from "../support/facts.js";
import { flocksOf, tracesOf, workspace } from "../support/traced.js";

after(() => workspace.close());

const [EXAMPLE] = namedTrees();

/** Every safe flock is one that can be had, and the best of them is what the solution returned. */
function isRead({ trace, outcome }) {
  if (trace.totals.reading === null) return false;
  const safe = flocksOf(trace).map(maskOf).filter((mask) => isSafe(EXAMPLE, mask));
  const possible = reachable(EXAMPLE);
  return safe.every((mask) => possible.has(mask)) && Math.max(...safe.map((mask) => sheepOf(EXAMPLE, mask))) === outcome.got;
}

for (const set of ["tuning", "held-out"]) {
  test(`the ${set} solutions have their flocks read and their faults named`, async (t) => {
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
          for (const texts of [english, korean]) assert.doesNotMatch(wordDiagnosis(found, texts), /undefined|null|NaN/);
        });
      }
      run.trace.free();
    }
    for (const [what, results] of Object.entries(shares)) {
      const missed = results.filter(([, isGood]) => !isGood).map(([name]) => name);
      t.diagnostic(`${what}: ${results.length - missed.length} of ${results.length}; not ${missed}`);
      assert.ok(missed.length <= results.length * (what === "right and read" ? 0.1 : 0.2), `${what}: not ${missed}`);
    }
  });
}
