import assert from "node:assert/strict";
import { test } from "node:test";
import { record, STRATEGIES, solve } from "sheep-and-wolves";
import { initSync } from "../../pkg/core.js";
import { allSheepTree, randomTree } from "../../www/core/generate.js";
import {
  COUNTS,
  Comparison,
  distinctSummaries,
  effectOf,
  growthOf,
  PLAIN,
  summarize,
} from "../../www/state/comparison.js";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";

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

test("the plain strategies make the same calls, and a cut search shows the largest of each count", () => {
  const summariesOf = (tree) => PLAIN.map((strategy) => summarize(tree, strategy, solve(tree).best));
  const counts = (summary) => COUNTS.map((name) => summary[name]);
  for (let seed = 0; seed < 50; seed++) {
    const plain = summariesOf(randomTree({ nodes: 1 + (seed % 17), wolfPercent: 35, seed }));
    for (const summary of plain) assert.deepEqual(counts(summary), counts(distinctSummaries(plain)[0]));
  }
  const cut = summariesOf(randomTree({ nodes: 256, wolfPercent: 60, seed: 3 }));
  const [shared] = distinctSummaries(cut);
  assert.equal(shared.complete, false);
  assert.equal(shared.calls, Math.max(...cut.map(({ calls }) => calls)));
});

test("growth follows a tree from its root, and keeps within the stated bounds", () => {
  assert.deepEqual(allSheepTree(17), WORST_TREE);
  const [plain, memo, sheepFirst] = growthOf(WORST_TREE);
  assert.deepEqual([...plain.calls.slice(0, 4), plain.calls[16]], [1, 2, 5, 9, 2_240_792_613]);
  assert.deepEqual([memo.calls[16], memo.sets[16], sheepFirst.calls[16]], [6393, 1456, 17]);
  let factorial = 1;
  for (let nodes = 1; nodes <= 17; nodes++) {
    factorial *= nodes;
    assert.ok(plain.calls[nodes - 1] <= factorial && memo.calls[nodes - 1] <= nodes * 2 ** nodes);
  }
  assert.deepEqual(
    growthOf(EXAMPLE_1).map(({ calls }) => [calls.length, calls.at(-1)]),
    [
      [12, 334],
      [12, 109],
      [12, 25],
    ],
  );
  assert.equal(growthOf(allSheepTree(256))[0].calls.at(-1), 2_240_792_613);
});

test("a saving is claimed only as far as the logs show it", () => {
  const effect = (plain, memo) => {
    const { kind, amount, isExact } = effectOf(memo, plain);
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
