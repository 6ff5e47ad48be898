import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { checkFile } from "../../bin/check/file.js";
import { WORST_TREE } from "../support/cases.js";
import { listingPath } from "../support/listings.js";
import { workspace } from "../support/runtimes.js";

function finishesWorstTree(strategy) {
  const log = record(WORST_TREE, strategy);
  const { calls } = log;
  log.free();
  return calls < 1e6;
}

describe("no listing is wrong or crashes", { concurrency: 2 }, () => {
  for (const strategy of STRATEGIES) {
    for (const language of ["python", "java", "cpp", "javascript"]) {
      const path = listingPath(strategy, language);
      test(`${strategy} in ${language}`, async () => {
        const isQuick = finishesWorstTree(strategy);
        const limits = { brief: 0, search: 0, heavy: 200, slow: isQuick ? 10_000 : 2000 };
        const result = await checkFile(path, { limits }, workspace);
        assert.equal(result.verdict, isQuick ? "passed" : "slow", JSON.stringify(result));
        assert.ok(result.tried >= 200);
      });
    }
  }
});
