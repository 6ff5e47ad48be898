import assert from "node:assert/strict";
import { test } from "node:test";
import { record, STRATEGIES, solve } from "sheep-and-wolves";
import { initSync } from "../../pkg/core.js";
import { allSheepTree, randomTree } from "../../www/core/generate.js";
import { Comparison, effectOf, growthCurves, summarize } from "../../www/state/comparison.js";
import { WORST_TREE } from "../support/cases.js";

test("the call that first reaches the answer is the one that a plain scan finds", () => {
  for (let seed = 0; seed < 100; seed++) {
    const tree = randomTree({ nodes: 1 + (seed % 11), wolfPercent: 45, seed });
    const { best } = solve(tree);
    for (const strategy of STRATEGIES) {
      const log = record(tree, strategy);
      let step = 0;
      while (log.at(step).sheep < best) step++;
      const { call, enter } = summarize(tree, strategy, best).answerCall;
      assert.deepEqual([call, enter], [log.at(step).calls, step]);
      log.free();
    }
  }
});

test("a cut log may end before the answer", () => {
  const tree = randomTree({ nodes: 256, wolfPercent: 60, seed: 3 });
  const summary = summarize(tree, "frontier", solve(tree).best);
  assert.deepEqual([summary.complete, summary.answerCall], [false, undefined]);
});

test("a comparison of a large tree finishes, and leaves no log behind", async () => {
  const compare = () =>
    new Promise((resolve) => {
      const comparison = new Comparison(
        allSheepTree(256),
        256,
        () => comparison.isDone && resolve(comparison),
      );
      if (comparison.isDone) resolve(comparison);
    });
  const { summaries } = await compare();
  assert.deepEqual(
    summaries.map(({ strategy }) => strategy),
    STRATEGIES,
  );
  await compare();
  const { memory } = initSync();
  const bytes = memory.buffer.byteLength;
  for (let round = 0; round < 5; round++) await compare();
  assert.equal(memory.buffer.byteLength, bytes);
});

test("the growth curves end at the worst legal tree", () => {
  assert.deepEqual(allSheepTree(17), WORST_TREE);
  const [plain, memo, sheepFirst] = growthCurves();
  assert.deepEqual(plain.strategies, ["frontier", "visited", "path", "edges"]);
  assert.deepEqual([...plain.calls.slice(0, 4), plain.calls[16]], [1, 2, 5, 9, 2_240_792_613]);
  assert.ok(memo.calls[16] > 1456 && memo.calls[16] < 10_000);
  assert.equal(sheepFirst.calls[16], 17);
});

test("a saving is claimed only as far as the logs show it", () => {
  const effect = (plain, memo) => {
    const summaries = [{ strategy: "frontier", ...plain }];
    const { kind, amount, isExact } = effectOf({ strategy: "memo", ...memo }, summaries);
    return kind === "fewer" ? [amount, isExact] : kind;
  };
  const whole = (calls) => ({ calls, complete: true });
  const cut = (calls) => ({ calls, complete: false });
  assert.deepEqual(effect(whole(30), whole(10)), [20, true]);
  assert.deepEqual(effect(cut(30), whole(10)), [20, false]);
  assert.equal(effect(whole(10), whole(10)), "noFewer");
  assert.equal(effect(cut(5), whole(10)), "unknown");
  assert.equal(effect(cut(30), cut(10)), "unknown");
});
