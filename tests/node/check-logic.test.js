// The verdict logic, against runtimes that do as each test says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { record } from "sheep-and-wolves";
import { checkSolution } from "../../www/check/check.js";
import { explain } from "../../www/check/explain.js";
import { Planner, usualPlan } from "../../www/check/plan.js";
import { simplerCases } from "../../www/core/cases.js";
import { coreError } from "../../www/core/errors.js";
import "../../www/core/trace-node.js";
import { check as t } from "../../www/texts/en/check.js";
import { WORST_TREE } from "../support/cases.js";
import { naiveAnswer } from "../support/solutions.js";

const right = (tree) => ({ got: naiveAnswer(tree) });
const wrong = (tree) => ({ got: naiveAnswer(tree) + 1 });
const isWorst = ({ info, edges }) => `${info} ${edges}` === `${WORST_TREE.info} ${WORST_TREE.edges}`;
const TIMED_OUT = { timedOut: true };

/** `answer` gives a request's reply, or nothing to hang. */
async function check(answer, options) {
  let running = 0;
  const launch = (receive) => {
    running++;
    receive({ ready: true });
    const send = (request) => {
      const reply = answer(request);
      if (reply) receive(reply);
    };
    return { send, stop: () => running-- };
  };
  try {
    return await checkSolution(launch, options);
  } finally {
    assert.equal(running, 0);
  }
}

function totalsOf({ info, edges }) {
  const log = record({ info, edges }, "frontier");
  const { calls, sets } = log;
  log.free();
  return { calls, sets };
}

/** Checks a solution that takes `cost(tree)` milliseconds of a pretend clock on each tree. */
function checkTimed(context, cost, answer = right, onProgress = undefined) {
  let clock = 0;
  context.mock.method(performance, "now", () => clock);
  const requests = [];
  const timed = (request) => {
    requests.push(request);
    const time = cost(request);
    clock += Math.min(time, request.limit);
    return time > request.limit ? TIMED_OUT : answer(request);
  };
  return check(timed, { language: "python", onProgress }).then((result) => ({ result, requests, clock }));
}

test("the examples come first, and the worst tree has the contest's limit", async () => {
  const requests = [];
  const result = await check((request) => requests.push(request) && right(request));
  assert.deepEqual([result.verdict, result.tried, result.untried], ["passed", requests.length, 0]);
  assert.deepEqual([requests[0].info.length, requests[1].info.length], [12, 11]);
  assert.equal(requests.find(isWorst).limit, 10_000);
});

test("a plain search is called correct without the worst tree being run", async (context) => {
  const { result, requests } = await checkTimed(context, (tree) => 0.1 + totalsOf(tree).calls / 500);
  assert.deepEqual(
    [result.verdict, result.cause, result.estimated, result.untried],
    ["slow", "repeats", true, 0],
  );
  assert.ok(isWorst(result) && !requests.some(isWorst));
  assert.equal(result.seconds, 4500);
  const { headline, speed } = explain(result, t);
  assert.equal(headline, "Correct");
  assert.match(speed.cost, /about 75 minutes, an estimate/);
  assert.match(speed.memo, /seen = set\(\)/);
});

for (const [name, cost, verdict] of [
  ["a plain search that is just fast enough", (tree) => totalsOf(tree).calls / 250_000, "passed"],
  ["a plain search that is just too slow", (tree) => totalsOf(tree).calls / 200_000, "slow"],
  ["a slow memo", (tree) => totalsOf(tree).sets, "passed"],
  ["a table of every set", (tree) => 2 ** tree.info.length / 50, "passed"],
]) {
  test(`${name} is left in doubt by smaller trees, and so runs the worst`, async (context) => {
    const { result, requests } = await checkTimed(context, cost);
    assert.deepEqual([result.verdict, result.estimated ?? false], [verdict, false]);
    assert.ok(requests.some(isWorst));
  });
}

test("pauses that happen to grow are not taken for the solution's growth", async (context) => {
  const pauses = new Map([
    [9, 4],
    [10, 20],
    [11, 120],
  ]);
  const isRung = ({ info, edges }) => !info.includes(1) && `${edges}`.startsWith("0,1,0,2,1,3,1,4,2,5");
  const cost = (tree) => {
    const pause = isRung(tree) && pauses.get(tree.info.length);
    if (pause) pauses.delete(tree.info.length);
    return pause || 1;
  };
  const { result } = await checkTimed(context, cost);
  assert.deepEqual([result.verdict, pauses.size], ["passed", 0]);
});

test("a slow solution still meets the last of the telling trees", async (context) => {
  const last = (await usualPlan()).first.at(-1);
  const answer = (tree) => (`${tree.edges}` === `${last.edges}` ? wrong(tree) : right(tree));
  assert.equal((await checkTimed(context, () => 250, answer)).result.verdict, "wrong");
});

test("a machine so busy that every case runs long finds the wrong answer all the same", async (context) => {
  const answer = (tree) => (naiveAnswer(tree) === 17 ? wrong(tree) : right(tree));
  assert.equal((await checkTimed(context, () => 1500, answer)).result.verdict, "wrong");
});

test("the headline says when there was time for few trees", async (context) => {
  const { result } = await checkTimed(context, () => 100);
  assert.equal(result.verdict, "passed");
  assert.equal(explain(result, t).caveat, `Only ${result.tried} trees could be tried.`);
  assert.ok(result.tried >= 200 && result.untried > 2000);
});

test("a search that takes a while says how it stands, and whether on few trees", async (context) => {
  const firstSaid = {};
  const onProgress = ({ rightOn, tried }) => {
    firstSaid[rightOn] ??= tried;
  };
  await checkTimed(context, () => 100, right, onProgress);
  assert.deepEqual(firstSaid, { undefined: 0, few: 26, many: 200 });
});

test("what the runtime cannot run has no verdict and no tree", async () => {
  const fault = { cause: "unsupported", message: "numpy", line: 3 };
  const result = await check((tree) => (tree.info.length === 17 ? { fault } : right(tree)));
  assert.deepEqual(result, { ...result, ...fault, verdict: null, info: null });
  assert.equal(explain(result, t).headline, "Cannot be checked here");
});

test("a counterexample is shrunk until no simpler tree fails", async () => {
  const fails = (tree) => naiveAnswer(tree) >= 6 && tree.info.includes(1);
  const result = await check((tree) => (fails(tree) ? wrong(tree) : right(tree)));
  assert.deepEqual([result.verdict, result.info.length, result.minimal], ["wrong", 7, true]);
  assert.ok(fails(result) && !simplerCases(result).some(fails));
});

test("a crash on a smaller tree does not replace a wrong answer", async () => {
  const result = await check((tree) =>
    tree.info.length < 4 ? { fault: { cause: "exception" } } : wrong(tree),
  );
  assert.deepEqual([result.verdict, result.info.length], ["wrong", 4]);
});

test("a shrink that is cut short says so", async () => {
  const result = await check(wrong, { limits: { shrink: 0 } });
  assert.deepEqual([result.info.length, result.minimal], [12, false]);
});

test("a wrong answer on the worst tree alone is found", async () => {
  const result = await check((tree) => (isWorst(tree) ? wrong(tree) : right(tree)));
  assert.deepEqual([result.verdict, result.expected, result.got], ["wrong", 17, 18]);
});

test("a hung runtime is replaced, and the search goes on", async () => {
  const answer = (tree) =>
    tree.info.length === 12 ? undefined : tree.info.length === 15 ? wrong(tree) : right(tree);
  assert.equal((await check(answer, { limits: { patience: 10 } })).verdict, "wrong");
});

test("a case that ran long once is tried again", async () => {
  let asked = 0;
  const result = await check((tree) =>
    asked++ % 500 === 0 && tree.limit < 10_000 ? TIMED_OUT : right(tree),
  );
  assert.deepEqual([result.verdict, result.untried], ["passed", 0]);
});

test("an endless loop is not hidden by a smaller tree that only ran long", async () => {
  let asked = 0;
  const result = await check((tree) => (++asked === 3 || tree.info.length === 11 ? TIMED_OUT : right(tree)));
  assert.deepEqual([result.verdict, result.cause, result.info.length], ["slow", "endless", 11]);
});

test("running out of memory on the worst tree is slowness", async () => {
  const result = await check((tree) => (isWorst(tree) ? { fault: { cause: "memory" } } : right(tree)));
  assert.deepEqual([result.verdict, result.cause, result.sets], ["slow", "memory", 1456]);
});

test("a runtime that never answers is given up on", async () => {
  const result = await check(() => {}, { limits: { patience: 10, slow: 50 } });
  assert.deepEqual(
    [result.verdict, result.cause, result.tried, result.info.length],
    ["slow", "endless", 0, 2],
  );
});

test("a check can be stopped while it waits", async () => {
  const stop = new AbortController();
  const hang = () => void setTimeout(() => stop.abort());
  await assert.rejects(check(hang, { signal: stop.signal }), { name: "AbortError" });
});

test("a verdict stands when its diagnosis hangs or breaks", async () => {
  for (const traced of [undefined, { broken: coreError("RUNTIME_FAILED", "gone") }]) {
    const requests = [];
    const answer = (request) => (request.trace ? requests.push(request) && traced : wrong(request));
    const result = await check(answer, { source: "x", limits: { diagnosis: 50 } });
    assert.deepEqual([result.verdict, result.diagnosis, requests.length], ["wrong", null, 1]);
  }
});

test("the cases are the same however they are asked for", async () => {
  const [eager, lazy] = [new Planner(1), new Planner(1)];
  const whole = await eager.whole();
  assert.deepEqual([...lazy.first()], whole.cheap.slice(0, 200));
  assert.deepEqual(await lazy.whole(), whole);
});
