import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf, TINY, withRunner } from "../support/runtimes.js";

const outcome = (source) => outcomeOf("javascript", source);
const reply = (source) => withRunner("javascript", source, (runner) => runner.run(TINY, 60_000));

const COUNTER = "let n = 0; function solution() { return ++n; }\n";

for (const [source, expected] of [
  [`${COUNTER}solution(); if (solution() > 1) console.log("no")`, "1"],
  [`${COUNTER}const [a, { b }] = [solution(), {}]; const c = a; console.log(b); console.log(c)`, "1"],
  [`${COUNTER}let r; r = solution(); console.log(r.toFixed()); r = "kept"; console.log(r)`, "kept\n1"],
  [`${COUNTER}const test = () => run(); function run() { solution.apply(null, []) } test()`, "1"],
  [`${COUNTER}[1].map(solution); (function () { solution() })()`, "1"],
  [`${COUNTER}const all = []; for (const t of [1]) all.push(solution()); console.log(all[0].toFixed())`, "1"],
  [`${COUNTER}const all = {}; all.first = solution(); console.log(all.first.toFixed())`, "1"],
  [`${COUNTER}for (const t of [1]) { var r = solution() } console.log(r)`, "1"],
  [
    `console.log("🐑", solution(\n)); console.log("kept")\nfunction solution() { null.x }`,
    "kept\nexception at 3",
  ],
  [`${COUNTER}null.x; solution()`, "exception at 2"],
  [`${COUNTER}const r = solution(); console.log([2].map((r) => r * r))`, "[4]\n1"],
  ["function solution() { return solution.base }\nsolution.base = 7", "7"],
  ["const solution = ((f) => () => f() + 1)(() => 1)", "2"],
  [
    "function solution() { return TABLE[0] }\nconst TABLE = build(); function build() { const solution = [3]; return Array.from(solution) }",
    "3",
  ],
  ["#!/usr/bin/env node\nimport assert from 'assert';\nexport default function solution() { return 1 }", "1"],
  ["export const solution = () => 1; export { solution as s }", "1"],
  ["const { equal } = require('assert'); const console = 1; solution = () => 1 // end", "1"],
  [
    "function solution(info) { info.push(0); count = (globalThis.count ?? 0) + 1; return info.length + count }",
    "4",
  ],
  ["function solution() { console.log([1], new Set([2]), 3n); return '1' }", '[1] [2] 3n\n"1"'],
  [
    "Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1) } }); solution = (info) => info.last",
    "1",
  ],
  ["function solution() { return -Infinity }", "-Infinity"],
  ["function solution() { throw 'no' }", "exception at 1"],
]) {
  test(`JavaScript: ${source.replace(COUNTER, "")}`, async () => {
    assert.equal(await outcome(source), expected);
  });
}

const JAVASCRIPT_ENDINGS = [
  `const fs = require("fs"); const lines = fs.readFileSync("/dev/stdin").toString().split("\\n");
   const info = JSON.parse(lines[0]); console.log(solution(info))`,
  `const [a, b] = require("fs").readFileSync(0, "utf8").split("\\n"); solution(JSON.parse(a), b)`,
  `import { readFileSync } from "node:fs"; const text = readFileSync(0); solution(text.trim())`,
  `const readline = require("readline"), lines = [];
   const rl = readline.createInterface({ input: process.stdin });
   rl.on("line", (line) => lines.push(line)); rl.on("close", () => { solution(lines); process.exit() })`,
  `const { readFileSync } = require("fs"); const read = () => readFileSync(0); const text = read()`,
  `process.stdin.setEncoding("utf8"); process.stdin.on("data", (text) => solution(text))`,
  "solution(); process.exit(0)",
  "const info = JSON.parse(process.argv[2]); solution(info)",
  "const info = JSON.parse(prompt()); solution(info)",
  "const start = process.hrtime.bigint(); solution(); console.log(process.hrtime.bigint() - start)",
  `const { performance } = require("perf_hooks"); const start = performance.now(); solution()`,
  `console.time("t"); for (const [tree, answer] of [[[], 1]]) console.assert(solution(tree) === answer)`,
  "for (const tried of [solution]) tried()",
  "class Tests { static run() { solution() } } Tests.run()",
  `const { test } = require("node:test"); test("one", () => solution())`,
];

for (const ending of JAVASCRIPT_ENDINGS) {
  test(`JavaScript may end in ${ending.replace(/\s+/g, " ")}`, async () => {
    assert.equal(await outcome(COUNTER + ending), "1");
  });
}

test("JavaScript: set-up that only looks like a driver is kept", async () => {
  const source = `function process(n) { return n + 1 } const A = process(1), B = [1].map((prompt) => prompt);
    function solution() { return A + B[0] }`;
  assert.equal(await outcome(source), "3");
  assert.equal(await outcome(`${COUNTER}process.stdout.write("kept")`), "kept1");
});

for (const [source, expected] of [
  ["module.exports = function (info) { return info.length }", "2"],
  ["exports.solution = (info) => info.length; console.log(exports.solution([]))", "2"],
  ["export default (info) => info.length", "2"],
  ["const DEBUG = process.argv.includes('--debug'); function solution() { return 1 + DEBUG }", "1"],
  [`${COUNTER}try { solution() } catch { console.log("failed") }`, "1"],
  [`${COUNTER}console.log(await solution()); setTimeout(solution)`, "1"],
  [`${COUNTER}describe("it", () => it("works", () => expect(solution()).toBe(1)))`, "1"],
  ["const _ = require('lodash')\nfunction solution(info) {\n  return _.sum(info) }", "unsupported at 3"],
  [
    "const _ = require('lodash')\nconst T = _.range(2)\nfunction solution() { return T[1] }",
    "unsupported at 2",
  ],
  ["function solution() { location = 3; name = 4; self = 5; return location + name + self }", "12"],
  ["function solution() { return location }", "exception at 1"],
  ["function solution() {\n  'use strict'\n  count = 1 }", "exception at 3"],
  ["function solution() {\n  process.exit(0) }", "exit at 2"],
  ["const f = (n) => n\nfunction solution() {\n  f(1)\n  return solution() + 1 }", "recursion at 4"],
]) {
  test(`JavaScript: ${source.replace(COUNTER, "").replace(/\s+/g, " ")}`, async () => {
    assert.equal(await outcome(source), expected);
  });
}

test("JavaScript: a missing bracket is placed by the indentation", async () => {
  const lines = [
    "function solution(info) {",
    "  if (info &&",
    "      info.length) {",
    "    info.forEach((each) => {",
    "      console.log(each);",
    "    });",
    "  }",
    "  return 1;",
    "}",
  ];
  const faultWith = async (index, line) => {
    const { unclosed, line: at } = (await reply(lines.with(index, line).join("\n"))).fault;
    return `${unclosed} ${at}`;
  };
  assert.equal(await faultWith(8, ""), "{ 1");
  assert.equal(await faultWith(6, ""), "{ 3");
  assert.equal(await faultWith(4, "      console.log(each;"), "( 5");
  assert.equal(await faultWith(7, "  return 1 1;"), "undefined 8");
});

test("JavaScript: a second `solution` and a returned string are told", async () => {
  await withRunner(
    "javascript",
    "function solution() {}\nfunction solution() { return '1' }",
    async (runner) => {
      assert.equal((await runner.run(TINY, 60_000)).gotType, "string");
      assert.deepEqual(runner.notes, [{ kind: "redefined", line: 2, first: 1 }]);
    },
  );
});

test("JavaScript: a case ends itself when its time is up, and no source sees what another did", async () => {
  const stubborn = `function solution(info) {
    console.log("in"); Math.max = null
    while (info.length > 1) try { for (;;); } catch {}
    return 1 }`;
  await withRunner("javascript", stubborn, async (runner) => {
    const { timedOut, printed } = await runner.run(TINY, 300);
    assert.deepEqual([timedOut, printed], [true, "in\n"]);
    assert.equal((await runner.run({ info: [0], edges: [] }, 60_000)).got, 1);
  });
  assert.equal(await outcome("solution = () => Math.max(1, 2)"), "2");
});
