import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { outcomeOf, TINY, withRunner, workspace } from "../support/runtimes.js";

const outcome = (source) => outcomeOf("python", source);
const reply = (source) => withRunner("python", source, (runner) => runner.run(TINY, 60_000));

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
  assert.equal(await outcome(source), "kept\nset again\n['x']\n12");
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
  assert.equal(await outcome(source), "양\n늑대\n1");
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
  assert.equal(await outcome(source), "1");
});

test("Python: a test runner that is only imported need not be there", async () => {
  const source = "import pytest\ndef solution(info, edges): return 1\ndef test(): assert solution([0], [])";
  assert.equal(await outcome(source), "1");
});

const ONE = "def solution(info, edges): return 1\n";

for (const [source, expected] of [
  ['import sys\nDEBUG = "--debug" in sys.argv\ndef solution(info, edges): return 1 + DEBUG', "1"],
  [`print(solution([0], []))\n${ONE}`, "1"],
  [`${ONE}try:\n  print(solution([0], []))\nexcept: print("failed")`, "1"],
  [`${ONE}while True:\n  try: print(solution(input(), []))\n  except EOFError: break`, "1"],
  [`${ONE}import argparse\np = argparse.ArgumentParser(); p.add_argument("n"); print(p.parse_args().n)`, "1"],
  [`${ONE}n = int(open(0).read())`, "1"],
  [`${ONE}TABLE = [][0]`, "exception at 2"],
  ["n = int(input())\ndef solution(info, edges): return n", "exception at 1"],
  [
    "from functools import cache\n@cache\ndef solution(*_): return 1\nsolution()\nsolution = solution.__wrapped__",
    "1",
  ],
  // Imports.
  [`from turtle import left, right\nimport sys, numpy as np\n${ONE}sys.argv`, "1"],
  ["def solution(info, edges):\n  import pandas\n  return 1", "1"],
  ["import numpy as np\ndef solution(info, edges): return np.sum(info)", "unsupported at 1"],
  ["def solution(info, edges):\n  import numpy\n  return numpy.sum(info)", "unsupported at 2"],
  ["from numpy import *\ndef solution(info, edges): return zeros(1)", "unsupported at 1"],
  [
    `${ONE}print(solution(0, 0))\nimport numpy\nT = numpy.zeros(1)\nsolution = lambda *_: T[0]`,
    "unsupported at 3",
  ],
  ["try: from numpy import sum\nexcept ImportError: pass\ndef solution(info, edges): return sum(info)", "1"],
  ["from collections import Iterable\ndef solution(info, edges): return Iterable", "unsupported at 1"],
  ["import js\ndef solution(info, edges): return js.process.pid", "unsupported at 1"],
  // Annotations are evaluated, as before 3.14.
  ["def solution(info: List[int], edges): return 1", "exception at 1"],
  [`class Node:\n  def add(self, child: Node): pass\n${ONE}`, "exception at 2"],
  [`${ONE}seen: Set[int] = set()`, "exception at 2"],
  ["def solution(info: 'List[int]', edges):\n  seen: Set[int] = set()\n  return 1", "1"],
  ["from __future__ import annotations\ndef solution(info: List[int], edges): return 1", "1"],
  // Endless recursion is blamed on the call that repeats.
  ["def f(n): return n\ndef solution(a, b):\n  f(a)\n  return solution(a, b)", "recursion at 4"],
  [
    "import sys\nsys.setrecursionlimit(10**6)\ndef solution(a, b):\n  return 1 + max(solution(a, b) for _ in a)",
    "recursion at 4",
  ],
  [
    "import sys\nsys.setrecursionlimit(10**6)\ndef f():\n  yield from f()\ndef solution(a, b): return next(f())",
    "recursion at 4",
  ],
  ["def solution(info, edges):\n  return [0] * 10**10", "memory at 2"],
  ["def solution(info, edges):\n  return [0] * 10**9", "memory at 2"],
]) {
  test(`Python: ${source.replace(ONE, "").replace(/\s+/g, " ")}`, async () => {
    assert.equal(await outcome(source), expected);
  });
}

test("Python: what is newer than 3.8 is noted with its line, and nothing else is", async () => {
  const notesOn = (source) => withRunner("python", source, async (runner) => (await runner.start()).notes);
  const newer = await notesOn(`from functools import cache
import math as m
from bisect import *
def solution(info: list[int], edges: int | None):
    match info:
        case []: return m.lcm(2, 3).bit_count()
    print(f"{info["a"]}", bisect_left(info, 1, key=abs), zip(strict=True))
`);
  assert.deepEqual(newer.map(({ line, name, version }) => `${line} ${name} ${version}`).sort(), [
    "1 functools.cache 3.9",
    "4 int | None 3.10",
    "4 list[…] 3.9",
    "5 match 3.10",
    "6 .bit_count() 3.10",
    "6 math.lcm 3.9",
    "7 bisect.bisect_left(key=…) 3.10",
    '7 f"{…"…}" 3.12',
    "7 zip(strict=…) 3.10",
  ]);
  const old = `from typing import List
def solution(info: List[int], edges):
    cache, list = {}, [0]
    seen: set[int] = set()
    if (n := len(info)): print(f"{cache.get('a')} {n=}", list[0], 1 | 2)
`;
  assert.deepEqual(await notesOn(old), []);
  assert.deepEqual(await notesOn(`${ONE}\n${ONE}`), [{ kind: "redefined", line: 3, first: 1 }]);
});

test("Python: an open bracket and a returned string are told apart", async () => {
  const { fault } = await reply("def solution(info, edges):\n  a = [1,\n  return 1");
  assert.deepEqual([fault.cause, fault.unclosed, fault.line], ["syntax", "[", 2]);
  const { got, gotType } = await reply("def solution(info, edges): return '1'");
  assert.deepEqual([got, gotType], ["'1'", "string"]);
});

test("Python: one process serves every source, and none sees what another did", async (t) => {
  await outcome(ONE);
  const spawn = t.mock.method(workspace, "spawn");
  const vandal = `import builtins, heapq, os, sys
def solution(info, edges):
    heapq.heappush = builtins.sorted = sys.marker = None
    os.environ["MARKER"] = "1"
    with open("marker", "w") as file: file.write("1")
    sys.setrecursionlimit(5000)
    return 1`;
  const witness = `import heapq, os, sys
def solution(info, edges):
    heapq.heappush(info, sorted(info)[0])
    return hasattr(sys, "marker") + ("MARKER" in os.environ) + os.path.exists("marker") + sys.getrecursionlimit()`;
  assert.equal((await reply(vandal)).got, 1);
  assert.equal(await outcome(witness), "1000");

  const stubborn = `def solution(info, edges):
    print("in")
    while len(info) > 1:
        try:
            while True: pass
        except: pass
    return 1`;
  await withRunner("python", stubborn, async (runner) => {
    const { timedOut, printed } = await runner.run(TINY, 300);
    assert.deepEqual([timedOut, printed], [true, "in\n"]);
    assert.equal((await runner.run({ info: [0], edges: [] }, 60_000)).got, 1);
  });
  assert.equal(spawn.mock.callCount(), 0);
});

test("Python: starts under a path with parentheses", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "새 폴더 (2)"));
  t.after(() => rmSync(folder, { recursive: true }));
  const root = new URL("../../", import.meta.url);
  cpSync(new URL("dist/pyodide", root), folder, { recursive: true });
  symlinkSync(new URL("node_modules", root), join(folder, "node_modules"), "junction");
  const workerData = { language: "python", pyodide: `${pathToFileURL(folder)}/` };
  const worker = new Worker(new URL("bin/check/node/worker.js", root), { workerData });
  t.after(() => worker.terminate());
  worker.postMessage({ source: ONE });
  assert.deepEqual(await once(worker, "message"), [{ ready: true, notes: [] }]);
});

test("Python: a heap filled by small objects is out of memory, with no room left even for the error", async () => {
  const { fault } = await reply(`from collections import deque
def solution(a, b):
    most, queue = [bytes(2**23) for _ in range(110)], deque()
    while True: queue.append([1, a[:1] + a[1:], bytes(999)])`);
  assert.equal(fault.cause, "memory");
});
