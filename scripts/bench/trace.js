// Each language's tracer, beside a plain one that writes every variable as JSON at each line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import "../../www/core/node.js";
import "../../www/core/trace-node.js";
import { LAUNCHERS } from "../../bin/check/launchers.js";
import { Workspace } from "../../bin/check/workspace.js";
import { Runner } from "../../www/check/runner.js";
import { budgetFor } from "../../www/check/tracing.js";
import { Study } from "../../www/core/trace.js";
import { ROOT } from "../run.js";
import { plainlyTraced } from "./baselines/plain-tracer.js";
import { plainlyTracedCpp } from "./baselines/plain-tracer-cpp.js";
import { writtenPlainly } from "./baselines/plain-tracer-java.js";
import { count, duration, printTable, rounded, size } from "./report.js";

/**
 * @typedef {{ steps: number, time: number, bytes: number }} Cost
 * @typedef {(source: string, steps: number, workspace: Workspace) => Promise<Cost>} Baseline Traces the
 *   start of a solution's run on TREE, the plain way.
 */

/** The worst legal tree, on which a search without a memo fills any budget. */
const TREE = { info: Array(17).fill(0), edges: Array.from({ length: 16 }, (_, i) => [i >> 1, i + 1]) };
const LIMIT_MS = 120_000;

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/**
 * @param {keyof typeof LAUNCHERS} language
 * @param {string} source
 * @param {Workspace} workspace
 * @param {import("../../www/check/runner.js").TraceBudget} [budget]
 */
async function run(language, source, workspace, budget) {
  const runner = new Runner(await LAUNCHERS[language].launch(source, workspace));
  try {
    await runner.start();
    const start = performance.now();
    const outcome = await runner.run(TREE, LIMIT_MS, budget);
    assert.equal(outcome.fault, undefined);
    // Java's own figure is an estimate of the JDK's time.
    return language === "java" ? { ...outcome, took: performance.now() - start } : outcome;
  } finally {
    await runner.stop();
  }
}

/**
 * For a plain tracer that goes into the solution's source, and prints its steps and bytes.
 * @type {(language: keyof typeof LAUNCHERS, rewrite: (source: string, steps: number) => string) => Baseline}
 */
const inSameRuntime = (language, rewrite) => async (source, maxSteps, workspace) => {
  const { printed = "", took } = await run(language, rewrite(source, maxSteps), workspace);
  const [steps, bytes] = printed.split(" ").map(Number);
  return { steps, bytes, time: took };
};

/**
 * To add a language, give it a row and the solutions below.
 * @type {{ language: keyof typeof LAUNCHERS, extension: string, baseline: Baseline }[]}
 */
const LANGUAGES = [
  {
    language: "python",
    extension: "py",
    baseline: inSameRuntime(
      "python",
      (source, steps) => `${source}\n_STEPS = ${steps}\n${read("scripts/bench/baselines/plain-tracer.py")}`,
    ),
  },
  { language: "javascript", extension: "js", baseline: inSameRuntime("javascript", plainlyTraced) },
  {
    language: "java",
    extension: "java",
    baseline: (source, steps, workspace) =>
      traced("java", source, workspace, (trace) => writtenPlainly(trace, steps)),
  },
  { language: "cpp", extension: "cpp", baseline: (source, steps) => plainlyTracedCpp(source, steps, TREE) },
];

/** With how many steps the plain tracer gets. Its steps only grow dearer, so a prefix flatters it. */
const SOLUTIONS = /** @type {const} */ ([
  ["www/listings/frontier", 20_000],
  ["www/listings/visited", 20_000],
  ["scripts/bench/solutions/queue", 5_000],
  ["scripts/bench/solutions/table", 200],
]);

/**
 * @param {keyof typeof LAUNCHERS} language
 * @param {string} source
 * @param {Workspace} workspace
 * @param {(trace: import("../../www/core/trace.js").Trace) => Cost} [costOf] In place of the trace's own.
 * @returns {Promise<Cost>}
 */
async function traced(language, source, workspace, costOf) {
  const { trace: words, took } = await run(language, source, workspace, budgetFor(TREE));
  const study = new Study(source, []);
  const trace = words && study.read(TREE, words);
  assert.ok(trace);
  const cost = costOf?.(trace) ?? { steps: trace.totals.steps, bytes: trace.totals.bytes, time: took };
  trace.free();
  study.free();
  return cost;
}

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measure() {
  const workspace = new Workspace();
  const rows = [];
  try {
    for (const { language, extension, baseline } of LANGUAGES) {
      for (const [path, plainSteps] of SOLUTIONS) {
        const source = read(`${path}.${extension}`);
        const ours = await traced(language, source, workspace);
        const plain = await baseline(source, plainSteps, workspace);
        /** @param {"time" | "bytes"} key */
        const gain = (key) => plain[key] / plain.steps / (ours[key] / ours.steps);
        const name = `\`${basename(path)}.${extension}\``;
        rows.push({ language, name, ours, plain, faster: gain("time"), smaller: gain("bytes") });
      }
    }
  } finally {
    await workspace.close();
  }

  /** @param {number} gain */
  const times = (gain) => `${rounded(gain)}x`;
  printTable(
    "Tracing",
    ["solution", "steps", "time", "stored", "a step", "a plain step", "faster", "smaller"],
    rows.map(({ name, ours, plain, faster, smaller }) => [
      name,
      count(ours.steps),
      duration(ours.time),
      size(ours.bytes),
      duration(ours.time / ours.steps),
      duration(plain.time / plain.steps),
      times(faster),
      times(smaller),
    ]),
  );

  const results = rows;
  return LANGUAGES.map(({ language }) => {
    const own = results.filter((row) => row.language === language);
    const [faster, smaller] = [
      Math.min(...own.map((row) => row.faster)),
      Math.min(...own.map((row) => row.smaller)),
    ];
    return {
      what: `tracing ${language} against a plain tracer, the worst of those above`,
      target: "2x as fast, 50x as small",
      figure: `${times(faster)} as fast, ${times(smaller)} as small`,
      met: faster >= 2 && smaller >= 50,
    };
  });
}
