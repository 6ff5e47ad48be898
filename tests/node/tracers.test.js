// The Python and JavaScript tracers, against each language's own debugging interface.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { debugged } from "../support/plain-tracer.js";
import { TINY, withRunner } from "../support/runtimes.js";
import { readTrace } from "../support/trace-reader.js";

const BUDGET = { steps: 100_000, words: 2_000_000, items: 64 };
const TREE = {
  info: [0, 0, 1, 0, 1],
  edges: [
    [0, 1],
    [0, 2],
    [2, 3],
    [1, 4],
  ],
};

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const ending = ({ got, fault, printed }) => ({ got, fault, printed });

/** Also checks that the traced run ends as the plain one does, and that a second gives as many steps. */
const traced = (language, source, tree = TINY) =>
  withRunner(language, source, async (runner) => {
    const first = await runner.run(tree, 60_000, BUDGET);
    assert.deepEqual(ending(first), ending(await runner.run(tree, 60_000)));
    const trace = readTrace(first.trace);
    assert.equal(readTrace((await runner.run(tree, 60_000, BUDGET)).trace).steps.length, trace.steps.length);
    assert.equal(trace.printed, first.printed);
    return { ...trace, words: first.trace.length };
  });

/** That a trace's value, which may show only part of a container, says nothing false of the whole one. */
function assertShows(value, whole, where) {
  if (whole?.opaque) return assert.ok(value?.opaque, where);
  if (!whole?.type) return assert.deepEqual(value, whole, where);
  assert.equal(value?.type, whole.type, where);
  if (value.fields) return assertVariables(value.fields, whole.fields, where);
  const items = whole.items ?? Object.entries(whole.fields);
  assert.equal(value.length, items.length, where);
  if (value.entries) {
    const others = items.flatMap((item, index) =>
      JSON.stringify(item) === JSON.stringify(value.fill.opaque ? { opaque: true } : value.fill) ? [] : index,
    );
    assert.deepEqual([value.count, value.entries.map(([index]) => index)], [others.length, others], where);
    for (const [index, item] of value.entries) assertShows(item, items[index], where);
    return;
  }
  assert.equal(value.items.length, Math.min(items.length, BUDGET.items), where);
  // The order of a set differs between versions of Python.
  const ordered = (list) =>
    /set$/.test(value.type)
      ? list.toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length || a - b)
      : list;
  ordered(value.items).forEach((item, index) => {
    const truth = ordered(items)[index];
    if (Array.isArray(item)) {
      assertShows(whole.fields ? `${item[0]}` : item[0], truth[0], where);
      assertShows(item[1], truth[1], where);
    } else assertShows(item, truth, where);
  });
}

function assertVariables(variables, truth, where) {
  assert.deepEqual(Object.keys(variables).sort(), Object.keys(truth).sort(), where);
  for (const name in truth) assertShows(variables[name], truth[name], `${where}, ${name}`);
}

const LISTINGS = ["frontier", "path", "sheep-first"].map((name) => `www/listings/${name}`);

for (const file of ["tests/traces/features.py", ...LISTINGS.map((name) => `${name}.py`)]) {
  test(`each step of ${file} is what sys.settrace sees`, async () => {
    const { steps } = await traced("python", readFileSync(pathOf(file), "utf8"), TREE);
    const plain = [pathOf("tests/support/plain_tracer.py"), pathOf(file), JSON.stringify(TREE)];
    const truths = JSON.parse(execFileSync("python3", plain, { maxBuffer: 2 ** 28 }));
    // Python also stops inside a statement of many lines, and from 3.12 in each round of a comprehension.
    let at = 0;
    for (const [index, step] of steps.entries()) {
      const event = step.event === "throw" ? "return" : step.event;
      const isNext = (truth) => truth.event === event && (event !== "line" || truth.line === step.line);
      for (; !isNext(truths[at]); at++) {
        const isInside =
          truths[at].event === "line" &&
          (!file.includes("features") ||
            truths.slice(0, at).findLast(({ frames }) => frames.length === truths[at].frames.length).line ===
              truths[at].line);
        assert.ok(isInside, `line ${truths[at].line} is missed before step ${index}`);
      }
      const truth = truths[at++];
      const where = `step ${index}, ${step.event} at line ${step.line}`;
      assert.deepEqual([step.name, step.frames.length], [truth.name, truth.frames.length], where);
      step.frames.forEach((own, depth) => {
        const shown = { ...own };
        for (const name of truth.free[depth].filter((each) => each in truth.frames[depth]))
          shown[name] = step.frames.slice(0, depth + 1).findLast((frame) => name in frame)?.[name];
        assertVariables(shown, truth.frames[depth], `${where}, depth ${depth}`);
      });
    }
    assert.equal(at, truths.length);
  });
}

for (const file of [
  "tests/traces/features.js",
  "tests/traces/unseen-writes.js",
  ...LISTINGS.map((name) => `${name}.js`),
]) {
  test(`each step of ${file} is what V8's debugger sees`, async () => {
    const source = readFileSync(pathOf(file), "utf8");
    const { lines, stops } = debugged(source, TREE);
    const steps = (await traced("javascript", source, TREE)).steps.filter(
      ({ event, line }) => event === "line" && lines.has(line),
    );
    assert.ok(stops.length > 9);
    assert.deepEqual(
      steps.map(({ line }) => line),
      stops.map(({ line }) => line),
    );
    for (const [index, { own, outer }] of stops.entries()) {
      const { frames, line } = steps[index];
      for (const [name, value] of Object.entries(frames.at(-1)))
        assertShows(value, name in own ? own[name] : outer[name], `line ${line}, ${name}`);
      // A variable whose declaration was jumped over is undefined to the debugger.
      for (const [name, truth] of Object.entries({ ...outer, ...own })) {
        const frame = (name in own ? frames.slice(-1) : frames).findLast((each) => name in each);
        if (!truth?.opaque) assertShows(frame?.[name], truth, `line ${line}, ${name}`);
      }
    }
  });
}

const outline = ({ steps }) =>
  steps.map(({ event, line }) => (event === "line" ? line : `${event}:${line}`)).join(" ");

for (const [language, source, expected] of [
  [
    "python",
    "def solution(a, b):\n  for x in a: b += [x]\n  return [\n    y for y in b\n  ][1]",
    "call:1 2 2 2 3 return:3",
  ],
  ["python", "def f(a):\n  a[5] = 1\ndef solution(a, b):\n  f(a)", "call:3 4 call:1 2 throw:2 throw:4"],
  ["python", "def f(): return 1\nsolution = lambda a, b: f()", "call:2 call:1 1 return:1 return:2"],
  [
    "javascript",
    "function solution(a) {\n  for (const x of a)\n    continue\n}",
    "call:1 2 3 2 3 2 return:4",
  ],
  [
    "javascript",
    "function solution(a) {\n  for (let i = 0; i < 2; i++) a.pop()\n  return 1 }",
    "call:1 2 2 2 3 return:3",
  ],
  [
    "javascript",
    "function f(a) {\n  a.add(1) }\nconst solution = (a) =>\n  f(a)",
    "call:3 4 call:1 2 throw:2 throw:4",
  ],
  [
    "javascript",
    "function* f() {\n  yield 1 }\nsolution = () => { return [...f()][0] }",
    "call:3 3 call:1 2 return:2 call:1 return:2 return:3",
  ],
  [
    "javascript",
    "function solution(a) {\n  const p = new Proxy({}, { ownKeys: null.x })\n}",
    "call:1 2 throw:2",
  ],
]) {
  test(`the steps of ${source.replace(/\s+/g, " ")}`, async () => {
    assert.equal(outline(await traced(language, source)), expected);
  });
}

test("a cycle is left out, and a copy is told from a shared list", async () => {
  for (const [language, source] of [
    ["python", "def solution(a, b):\n  same, copy = a, a[:]\n  a.append(a)\n  return 1"],
    ["javascript", "function solution(a) {\n  const same = a, copy = [...a]\n  a.push(a)\n  return 1 }"],
  ]) {
    const { same, copy } = (await traced(language, source)).steps.at(-1).frames[1];
    assert.deepEqual(
      [same.items, copy.items],
      [
        [0, 1, { opaque: "…" }],
        [0, 1],
      ],
    );
  }
});

const STUBBORN = {
  python: "def solution(a, b):\n  while True:\n    try:\n      while True: print(1)\n    except: pass",
  javascript: "function solution() {\n  for (;;)\n    try {\n      for (;;) console.log(1)\n    } catch {} }",
};
const BOTTOMLESS = {
  python:
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return f(n + 1)\nsolution = lambda a, b: f(0)",
  javascript: "\n\n\nfunction f(n) { return f(n + 1) + 1 }\nsolution = () => f(0)",
};
const TABLES = {
  python:
    "def solution(a, b):\n  seen = [False] * (1 << 17)\n  for i in range(3000):\n    seen[i * 43] = True\n  return 1",
  javascript:
    "function solution() {\n  const seen = Array(1 << 17).fill(false)\n  for (let i = 0; i < 3000; i++)\n    seen[i * 43] = true\n  return 1 }",
};

for (const language of ["python", "javascript"]) {
  test(`${language}: each budget cuts a run that tries to go on, and leaves a true prefix`, () =>
    withRunner(language, STUBBORN[language], async (runner) => {
      const cut = async (budget) => {
        const { timedOut, trace } = await runner.run(TINY, 60_000, { ...BUDGET, ...budget });
        const read = readTrace(trace);
        assert.ok(timedOut && read.isCut);
        return read.steps;
      };
      const long = await cut({ steps: 500 });
      assert.equal(long.length, 500);
      assert.deepEqual(await cut({ steps: 20 }), long.slice(0, 20));
      const short = await cut({ words: 300 });
      assert.ok(short.length < 300);
      assert.deepEqual(short, long.slice(0, short.length));
      const { timedOut, trace } = await runner.run(TINY, 500, { steps: 1e9, words: 1e9, items: 64 });
      assert.deepEqual([timedOut, trace.at(-1)], [true, 15]);
    }));

  test(`${language}: endless recursion is traced until it overflows`, () =>
    withRunner(language, BOTTOMLESS[language], async (runner) => {
      const { fault, trace } = await runner.run(TINY, 60_000, BUDGET);
      assert.deepEqual([fault.cause, fault.line], ["recursion", 4]);
      const { steps } = readTrace(trace, { keepsVariables: false });
      assert.ok(steps.length > 500);
      assert.deepEqual([steps.at(-1).event, steps.at(-1).name], ["throw", "solution"]);
    }));

  test(`${language}: a memo table is shown by what differs`, async () => {
    const { seen } = (await traced(language, TABLES[language])).steps.at(-1).frames[1];
    assert.deepEqual(
      [seen.length, seen.fill, seen.count, seen.entries[1]],
      [1 << 17, false, 3000, [43, true]],
    );
  });
}
