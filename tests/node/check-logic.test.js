// The verdict logic, against runtimes that do as each test says.
import assert from "node:assert/strict";
import { test } from "node:test";
import "sheep-and-wolves";
import { checkSolution } from "../../www/check/check.js";
import { simplerCases } from "../../www/core/cases.js";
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

test("the examples come first and the worst tree last, with the contest's limit", async () => {
  const requests = [];
  const result = await check((request) => requests.push(request) && right(request));
  assert.deepEqual([result.verdict, result.tried, result.untried], ["passed", requests.length, 0]);
  assert.deepEqual([requests[0].info.length, requests[1].info.length], [12, 11]);
  assert.ok(isWorst(requests.at(-1)));
  assert.equal(requests.at(-1).limit, 10_000);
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
  const result = await check((tree) => (asked++ % 500 === 0 ? TIMED_OUT : right(tree)));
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

test("the total limit ends a check whose runtime never answers", async () => {
  const result = await check(() => {}, { limits: { total: 200, slow: 3_600_000 } });
  assert.deepEqual([result.verdict, result.tried], ["slow", 0]);
});

test("a check can be stopped while it waits", async () => {
  const stop = new AbortController();
  const hang = () => void setTimeout(() => stop.abort());
  await assert.rejects(check(hang, { signal: stop.signal }), { name: "AbortError" });
});
