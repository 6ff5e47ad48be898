import assert from "node:assert/strict";
import { test } from "node:test";
import { STRATEGIES } from "sheep-and-wolves";
import { launchJavaScript, launchPython } from "../../bin/check/node/launch.js";
import { Workspace } from "../../bin/check/workspace.js";
import { Runner } from "../../www/check/runner.js";
import { cleanSource, declaresSolution, detectLanguage } from "../../www/check/source.js";
import { listingSource } from "../support/listings.js";
import { SAMPLES } from "../support/solutions.js";

test("every listing and sample is known by its text", () => {
  const languages = { ".py": "python", ".js": "javascript", ".java": "java", ".cpp": "cpp" };
  for (const { name, source, extension } of SAMPLES)
    assert.equal(detectLanguage(source), languages[extension], name);
  for (const language of Object.values(languages)) {
    for (const strategy of STRATEGIES)
      assert.equal(detectLanguage(listingSource(strategy, language)), language);
  }
});

test("other languages, and code in comments, are told apart", () => {
  const sources = [
    [
      "kotlin",
      "class Solution {\n  fun solution(info: IntArray, edges: Array<IntArray>): Int { var a = 0 }\n}",
    ],
    ["other", "func solution(_ info:[Int], _ edges:[[Int]]) -> Int {\n  var best = 0\n}"],
    ["other", "public class Solution {\n  public int solution(int[] info, int[,] edges) {}\n}"],
    ["other", "def solution(info, edges)\n  info.size\nend\n"],
    ["java", "class Solution { int solution(int info[], int edges[][]) { var a = 0; } }"],
    [
      "java",
      "/*\ndef solution(info, edges):\n*/\nclass Solution { public int solution(int[] a, int[][] b) {} }",
    ],
    [
      "python",
      '"""\nfunction solution(info) {}\nvector<int>\n"""\ndef solution(info,\n    edges):\n  return 1 // 2',
    ],
    ["python", "# include every sheep\nsolution = lambda info, edges: 1"],
    ["python", "def solution(info, edges)\n    return 1"],
    ["javascript", "// public int solution(int[] info)\nsolution = (info, edges) => 1"],
    [
      "java",
      "class Solution { int solution(int[] a, int[][] b) {} void t() { var solution = new Solution(); } }",
    ],
    ["java", 'class A { int solution(int a[]) { String s = "function solution("; } }'],
    ["java", "class A { void run() { var solution = new A(); } }"],
    ["other", "using System;\nclass S { static void Main() { var solution = new S(); } }"],
    ["kotlin", "class S { fun solution(info: IntArray) = 0 }\nfun main() { var solution = S() }"],
    ["cpp", '#include "a.h"\nint main() { const auto solution = [](int a) { return a; }; }'],
    ["other", "func solution(_ info: [Int]) -> Int { 0 }\nlet solution = 1"],
    [
      "other",
      "object Solution {\n  def solution(info: Vector[Int], edges: Vector[Vector[Int]]): Int = {\n0 }\n}",
    ],
    ["other", "def solution(info: Vector[Int],\n  edges: Vector[Vector[Int]]): Int =\n  0"],
    ["other", "function solution(info: number[], edges: number[][]): number { return 1 }"],
    ["python", "def solution(info: list[int], edges: list[list[int]] = []) -> int:\n  return 1"],
    ["javascript", 'const solution = memo((vector) => vector < 2 && "int[]");'],
    [undefined, "양과 늑대"],
  ];
  for (const [language, source] of sources) assert.equal(detectLanguage(source), language, source);
});

test("a solution declares `solution`, and a tree written as code does not", () => {
  for (const { name, source } of SAMPLES)
    assert.equal(declaresSolution(source), !name.includes("no-solution"), name);
  for (const text of [
    "const info = [0, 1];\nconst edges = [[0, 1]];",
    "print(solution([0, 1], [[0, 1]]))",
    "var solution = new Solution(); solution.solution(new int[]{0, 1}, new int[][]{{0, 1}});",
  ])
    assert.ok(!declaresSolution(text), text);
});

test("cleaning keeps every line's number", () => {
  assert.equal(cleanSource("\ufeff```python\r\na\r\u00a0\u200bb\n```"), "\na\n b\n");
});

/** Runs a source twice on one tree, which must come out the same both times. */
async function outcomeOf(launch, source) {
  const workspace = new Workspace();
  try {
    const runner = new Runner(launch(source, workspace));
    const run = async () => {
      const { got, fault, printed = "" } = await runner.run({ info: [0, 1], edges: [[0, 1]] }, 60_000);
      return `${printed}${fault ? `${fault.cause} at ${fault.line}` : got}`;
    };
    const first = await run();
    assert.equal(await run(), first);
    return first;
  } finally {
    await workspace.close();
  }
}

const COUNTER = "let n = 0; function solution() { return ++n; }\n";

for (const [source, expected] of [
  [`${COUNTER}solution(); if (solution() > 1) console.log("no")`, "1"],
  [`${COUNTER}const [a, { b }] = [solution(), {}]; const c = a; console.log(b); console.log(c)`, "1"],
  [`${COUNTER}let r; r = solution(); console.log(r); r = "kept"; console.log(r)`, "kept\n1"],
  [`${COUNTER}const test = () => run(); function run() { solution.apply(null, []) } test()`, "1"],
  [`${COUNTER}[1].map(solution); (function () { solution() })()`, "1"],
  [`${COUNTER}const all = []; for (const t of [1]) all.push(solution()); console.log(all[0].toFixed())`, "1"],
  [`${COUNTER}const all = {}; all.first = solution(); console.log(all.first.toFixed())`, "1"],
  [`${COUNTER}for (const t of [1]) { var r = solution() } console.log(r)`, "1"],
  [`${COUNTER}console.log("🐑", solution(\n)); console.log("kept")\nnull.x`, "kept\nexception at 4"],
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
  ["function solution() { throw 'no' }", "exception at undefined"],
]) {
  test(`JavaScript: ${source.replace(COUNTER, "")}`, async () => {
    assert.equal(await outcomeOf(launchJavaScript, source), expected);
  });
}

test("Python: tests and their results are dropped, and set-up is kept", async () => {
  const source = `
def solution(info, edges):
    solution.calls += 1
    return solution.calls + TABLE[0] + len(edges)
def build():
    solution = [10]
    return list(solution)
def test(): return run()
run = lambda: solution([0], [])
TABLE = build()
solution.calls = 0
a, b = solution([0], []), 2; print("kept")
c = a
c += 1
a = a + 1
print(a); print(b); print(c)
c = "set again"
print(c)
print(*map(solution, [[0]], [[]]))
results = []
for info in [[0]]:
    results.append(solution(info, []))
print(results[0])
print([info for info in "x"])
test()
`;
  assert.equal(await outcomeOf(launchPython, source), "kept\nset again\n['x']\n12");
});

test("Python: output survives the ways in which people set its encoding", async () => {
  const source = `
import io, sys
sys.stderr.reconfigure(encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
def solution(info, edges):
    print("양", file=sys.stderr)
    print("늑대")
    return 1.0
`;
  assert.equal(await outcomeOf(launchPython, source), "양\n늑대\n1");
});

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
    assert.equal(await outcomeOf(launchJavaScript, COUNTER + ending), "1");
  });
}

test("JavaScript: set-up that only looks like a driver is kept", async () => {
  const source = `function process(n) { return n + 1 } const A = process(1), B = [1].map((prompt) => prompt);
    function solution() { return A + B[0] }`;
  assert.equal(await outcomeOf(launchJavaScript, source), "3");
  assert.equal(await outcomeOf(launchJavaScript, `${COUNTER}process.stdout.write("kept")`), "kept1");
});

// Any one of these that ran would crash, print, or change the count.
test("Python: whatever drives the file's own tests is dropped", async () => {
  const source = `
import sys, threading, time, timeit, os as system
import unittest, doctest
import pytest
from sys import stdin, exit as leave
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
sys.stdin = open("input.txt")
input = sys.stdin.readline
read = stdin.readline
def quit(n): return n + 1
STEP = quit(0)
calls = 0
def solution(info, edges):
    """
    >>> solution([0], [])
    7
    """
    global calls
    calls += STEP
    return calls
def main(): print(solution([0], []))
def numbers(): return list(map(int, read().split()))
class Tests(unittest.TestCase):
    def test(self): self.assertEqual(solution([0], []), 7)
@pytest.mark.parametrize("info", [[0]])
def test_one(info): assert solution(info, []) == 7
threading.Thread(target=main).start()
thread = threading.Thread(target=main); thread.start(); thread.join()
n = int(input())
first = numbers()[0]
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
info = eval(sys.argv[1])
for line in sys.stdin: print(line)
with open("cases.txt") as file: table = file.read()
start = time.perf_counter()
for info, answer in [([0], 7)]: assert solution(info, []) == answer
for tried in (solution,): tried([0], [])
print(timeit.timeit("solution([0], [])", globals=globals(), number=3))
doctest.testmod(verbose=True)
unittest.main()
pytest.main()
sys.exit(main())
exit()
leave(0)
system._exit(0)
raise SystemExit
`;
  assert.equal(await outcomeOf(launchPython, source), "1");
});

test("Python: a test runner that is only imported need not be there", async () => {
  const source = "import pytest\ndef solution(info, edges): return 1\ndef test(): assert solution([0], [])";
  assert.equal(await outcomeOf(launchPython, source), "1");
});
