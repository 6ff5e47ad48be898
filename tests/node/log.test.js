import assert from "node:assert/strict";
import { test } from "node:test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { cases, EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { comb } from "../support/comb.js";

test("the package gives every reference call", () => {
  for (const { samples, strategy, ...tree } of cases("calls")) {
    const log = record(tree, strategy);
    for (const sample of samples) {
      const { event, calls: call, path, pruned, best } = log.at(log.stepOfCall(sample.call));
      assert.deepEqual({ event, call, path, pruned, best }, { event: "enter", ...sample });
    }
    log.free();
  }
});

test("a small search, step by step", () => {
  const log = record({ info: [0, 1], edges: [[0, 1]] }, "visited");
  const steps = Array.from({ length: log.steps }, (_, step) => {
    const { event, reason = "", path, sheep, wolves, calls, pruned, best } = log.at(step);
    return `${event}:${reason} [${path}] ${sheep}v${wolves} calls=${calls} pruned=${pruned} best=${best}`;
  });
  assert.deepEqual(steps, [
    "enter: [0] 1v0 calls=1 pruned=0 best=0",
    "enter: [0,1] 1v1 calls=2 pruned=0 best=0",
    "prune:wolves [0,1] 1v1 calls=2 pruned=1 best=0",
    "leave: [0,1] 1v1 calls=2 pruned=1 best=0",
    "best: [0] 1v0 calls=2 pruned=1 best=1",
    "leave: [0] 1v0 calls=2 pruned=1 best=1",
  ]);
});

test("the last step of the worst legal tree", () => {
  const log = record(WORST_TREE, "frontier");
  const { event, path, calls, best } = log.at(log.steps - 1);
  assert.deepEqual([event, path, calls, best, log.complete], ["leave", [0], 2_240_792_613, 17, true]);
  assert.equal(log.jump(0, "prune", 1), undefined);
});

test("a cut log says so, and leaves its calls open", () => {
  const edges = Array.from({ length: 23 }, (_, index) => [index >> 1, index + 1]);
  const log = record({ info: Array(24).fill(0), edges }, "path");
  assert.equal(log.complete, false);
  assert.ok(Number.isSafeInteger(log.steps));
  assert.equal(log.at(log.steps - 1).calls, log.calls);
  assert.equal(log.stack(0)[0].leave, null);
});

test("bad arguments throw coded errors and leave the module usable", () => {
  const log = record(EXAMPLE_1);
  for (const bad of [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, 908, "3", null, undefined, 3n]) {
    assert.throws(() => log.at(bad), { name: "Error", code: "BAD_STEP" });
    assert.throws(() => log.stepOfCall(bad), { code: "BAD_CALL" });
    assert.throws(() => log.jump(bad, "over", 1), { code: "BAD_STEP" });
  }
  assert.throws(() => log.jump(0, "sideways", 1), { code: "BAD_ARGUMENT" });
  assert.throws(() => log.jump(0, "breakpoint", 1, [256]), { code: "BAD_ARGUMENT" });
  assert.throws(() => log.jump(0, "breakpoint", 1, null), { code: "BAD_ARGUMENT" });
  assert.throws(() => log.jump(3, "prune"), { code: "BAD_ARGUMENT" });
  for (const limit of [-1, Number.NaN, 1n])
    assert.throws(() => log.seenSets(3, limit), { code: "BAD_ARGUMENT" });
  assert.throws(() => record(EXAMPLE_1, "greedy"), { code: "BAD_STRATEGY", strategies: [...STRATEGIES] });
  assert.throws(() => record({ info: [1], edges: [] }), { code: "WOLF_ROOT" });
  assert.throws(() => record(null), { code: "NOT_A_TREE" });
  assert.equal(log.at(907).best, 5);
  log.free();
  log.free();
  assert.throws(() => log.at(0), { code: "LOG_FREED" });
});

test("a moment is the same after the module's memory has grown", () => {
  const log = record(EXAMPLE_1);
  const before = log.at(100);
  const large = Array.from({ length: 12 }, () => record(comb(42)));
  assert.deepEqual(log.at(100), before);
  for (const each of [log, ...large]) each.free();
});
