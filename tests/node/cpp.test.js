// The C++ runtime, on one warm compiler. g++ is the oracle.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { cppRuntime } from "../../bin/check/cpp/launch.js";
import { checkFile } from "../../bin/check/file.js";
import { ROOT } from "../../scripts/run.js";
import { Runner } from "../../www/check/runner.js";
import { budgetFor } from "../../www/check/tracing.js";
import { check as en } from "../../www/texts/en/check.js";
import { check as ko } from "../../www/texts/ko/check.js";
import { WORST_TREE } from "../support/cases.js";
import { needs } from "../support/listings.js";
import { readTrace } from "../support/trace-reader.js";

const BUDGET = budgetFor(WORST_TREE);
const NO_HURRY = 120_000;
const folder = mkdtempSync(join(tmpdir(), "cpp-"));
after(() => rmSync(folder, { recursive: true }));

const fixture = (name) => readFileSync(join(ROOT, "tests/cpp", name), "utf8");
const chain = (nodes) => ({
  info: Array(nodes).fill(0),
  edges: Array.from({ length: nodes - 1 }, (_, node) => [node, node + 1]),
});

function runnerFor(t, source) {
  const runner = new Runner(cppRuntime.launch(source));
  t.after(() => runner.stop());
  return runner;
}

/** Each line's number, with what follows the `//` at its end. */
const remarks = (source, pattern) =>
  source.split("\n").flatMap((text, index) => {
    const match = pattern.exec(text);
    return match ? [[index + 1, ...match.slice(1)]] : [];
  });

test("the compiler's files fit any host, and the page states their size", () => {
  const sizes = readdirSync(join(ROOT, "dist/clang")).map(
    (name) => statSync(join(ROOT, "dist/clang", name)).size,
  );
  assert.ok(Math.max(...sizes) < 25e6);
  const stated = `${Math.round(sizes.reduce((sum, size) => sum + size) / 1e6)} MB`;
  for (const { phases } of [en, ko]) assert.ok(phases.downloadClang.includes(stated), stated);
});

test("widths, hash tables, ties and rand() come out as with g++", needs("g++"), async (t) => {
  const source = fixture("judge.cpp");
  const runner = runnerFor(t, source);
  const running = runner.run(chain(2), NO_HURRY);
  execFileSync("g++", ["-std=gnu++17", "-w", "-xc++", "-", "-o", join(folder, "judge")], { input: source });
  assert.equal((await running).printed, execFileSync(join(folder, "judge"), { encoding: "utf8" }));
  assert.deepEqual(runner.dropped, remarks(source, /^int main/)[0]);
});

test("each crash has its cause and its line, traced or not", async (t) => {
  const source = fixture("crashes.cpp");
  const runner = runnerFor(t, source);
  const crashes = remarks(source, /\/\/ (\d+) (\w+) ?(.*)$/);
  assert.equal(crashes.length, 16);
  for (const [line, nodes, cause, message] of crashes) {
    const { fault, printed } = await runner.run(chain(+nodes), NO_HURRY);
    assert.deepEqual([fault?.line, fault?.cause, printed], [line, cause, "before\n"], `${nodes} nodes`);
    assert.match(fault.message ?? "", new RegExp(message));

    const traced = await runner.run(chain(+nodes), NO_HURRY, BUDGET);
    assert.deepEqual(traced.fault, fault);
    // The plain reader copies every frame at every step.
    if (cause === "recursion") continue;
    const trace = readTrace(traced.trace);
    assert.equal(trace.steps.find(({ event }) => event === "throw").line, line);
    assert.equal(trace.printed, "before\n");
  }

  assert.equal((await runner.run(chain(18), 50)).timedOut, true);
  for (const budget of [{ steps: 300 }, { words: 600 }]) {
    const { timedOut, trace } = await runner.run(chain(18), NO_HURRY, { ...BUDGET, ...budget });
    const { steps, isCut } = readTrace(trace);
    assert.deepEqual([timedOut, isCut, steps.at(-1).line], [true, true, remarks(source, /case 18/)[0][0]]);
    assert.ok(budget.steps ? steps.length === 300 : trace.length <= 600);
  }
  // Globals are fresh for each case.
  for (let round = 0; round < 2; round++) assert.equal((await runner.run(chain(19), NO_HURRY)).got, 1);

  const imports = WebAssembly.Module.imports(
    await WebAssembly.compile((await cppRuntime.build(source)).program),
  );
  assert.deepEqual(
    imports.filter(({ name }) => /sock|path_/.test(name)),
    [],
  );
});

function written(value) {
  if (value === null) return "none";
  if (typeof value !== "object") return String(value);
  const { type, items, fields, entries, length, fill } = value;
  const list = (parts) => parts.map((part) => [part].flat().map(written).join(":")).join();
  if (entries) return `${type}[${length} of ${written(fill)}, ${list(entries)}]`;
  if (fields) return `${type}{${list(Object.entries(fields))}}`;
  return items ? `${type}[${list(items)}]` : (value.number ?? value.opaque);
}

test("a trace shows every kind of variable, as it is at each line", async (t) => {
  const source = fixture("values.cpp");
  const runner = runnerFor(t, source);
  const { got, trace } = await runner.run(chain(3), NO_HURRY, BUDGET);
  const { steps, printed } = readTrace(trace);
  assert.deepEqual([got, steps.at(-1).value, printed], [4, 4, "양 2\n"]);
  const expected = remarks(source, /; .*\/\/ (\S+) = (.*)$|\{ \/\/ (\S+) = (.*)$/).map((found) =>
    found.filter(Boolean),
  );
  assert.ok(expected.length > 15);
  for (const [line, name, value] of expected) {
    const { frames } = steps.find((step) => step.line === line && step.event === "line");
    assert.equal(written(Object.assign({}, ...frames)[name]), value, `${name} at line ${line}`);
  }
  // Here a pointer dangles, and only the tracer would follow it.
  const cautious = await runner.run(chain(2), NO_HURRY, BUDGET);
  assert.equal(cautious.got, 4);
  assert.equal(written(readTrace(cautious.trace).steps.at(-1).frames[1].dangling), "<pointer>");
});

const HEAD = "#include <vector>\nusing namespace std;\n";
const solution = (body, more = "") =>
  `${HEAD}${more}\nint solution(vector<int> info, vector<vector<int>> edges) {\n${body}\n}\n`;

describe("what does not compile is the solution's fault only if g++ agrees", needs("g++"), () => {
  for (const [cause, message, body, more] of [
    ["syntax", /undeclared identifier 'sheep'/, "return sheep;"],
    ["syntax", /should return a value/, "return;"],
    ["syntax", /add #include <cstring>/, "memset(&info[0], 0, 4); return 0;"],
    ["syntax", /'count' is ambiguous/, "return count;", "#include <algorithm>\nint count;"],
    ["unsupported", /^try$/, "try { return 1; } catch (...) { return 0; }"],
    ["unsupported", /^mt19937$/, "mt19937 random; return random();", "#include <random>"],
    [
      "unsupported",
      /^nth_element$/,
      "nth_element(&info[0], &info[0], &info[1]); return 0;",
      "#include <algorithm>",
    ],
    ["unsupported", /^contains/, "return set<int>().contains(1);", "#include <set>"],
    ["unsupported", /^_Find_first$/, "return bitset<3>()._Find_first();", "#include <bitset>"],
    ["unsupported", /^long/, "return max(info.end() - info.begin(), 1L);"],
    ["unsupported", /^INT_MAX$/, "const int INT_MAX = 9; return 0;"],
    ["unsupported", /^sizeof/, "int* all = &info[0]; return sizeof(all) / sizeof(*all);"],
  ]) {
    test(body, async () => {
      const source = solution(body, more);
      const building = cppRuntime.build(source);
      const { status } = spawnSync("g++", ["-std=gnu++20", "-fsyntax-only", "-xc++", "-"], { input: source });
      const { fault } = await building;
      assert.deepEqual([fault.cause, fault.line], [cause, source.split("\n").indexOf(body) + 1]);
      assert.match(fault.message, message);
      assert.equal(status === 0, cause === "unsupported");
    });
  }
});

test("a brace that is never closed, a missing body and an uninitialised variable are named", async () => {
  const { fault } = await cppRuntime.build(solution("if (true) {\nreturn 1;"));
  assert.deepEqual([fault.cause, fault.unclosed, fault.line], ["syntax", "{", 4]);
  const built = await cppRuntime.build(solution("int answer;\nreturn answer + walk();", "int walk();"));
  assert.deepEqual(built.fault, { cause: "syntax", message: "undefined reference to 'walk()'", line: 3 });
  assert.deepEqual(built.notes, [
    { kind: "warning", line: 6, name: "variable 'answer' is uninitialized when used here" },
  ]);
});

test("the command gives what is declined to a local compiler, if there is one", needs("c++"), async (t) => {
  const file = join(folder, "throws.cpp");
  writeFileSync(file, solution("try { throw 1; } catch (int sheep) { return sheep; }"));
  assert.equal((await checkFile(file)).verdict, "wrong");

  const { CXX = "" } = process.env;
  t.after(() => Object.assign(process.env, { CXX }));
  process.env.CXX = join(folder, "missing");
  const { verdict, cause, line } = await checkFile(file);
  assert.deepEqual({ verdict, cause, line }, { verdict: null, cause: "unsupported", line: 5 });
});
