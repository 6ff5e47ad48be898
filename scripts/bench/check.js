// The checker, through the page and through the command's own code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkFile } from "../../bin/check/file.js";
import { launchOnJdk } from "../../bin/check/java/local.js";
import { Workspace } from "../../bin/check/workspace.js";
import { checkSolution } from "../../www/check/check.js";
import { explain } from "../../www/check/explain.js";
import { check as texts } from "../../www/texts/en/check.js";
import { ROOT } from "../run.js";
import { withPage } from "./browser.js";
import { duration, printTable } from "./report.js";

/** @typedef {{ starting: number, checking: number }} Times Until the first case, and from then to the verdict. */

/** The wrong ones need large trees, so they are the slowest to shrink. The correct ones have no memo. */
const SOLUTIONS = /** @type {const} */ ([
  ["www/views/check/sample.py", "wrong"],
  ["tests/solutions/wrong/greedy-gain.js", "wrong"],
  ["tests/solutions/wrong/equal-counts.js", "wrong"],
  ["tests/solutions/wrong/every-sheep.cpp", "wrong"],
  ["tests/solutions/wrong/every-sheep.java", "wrong"],
  ["www/listings/frontier.py", "correct"],
  ["www/listings/edges.py", "correct"],
  ["www/listings/visited.js", "correct"],
  ["www/listings/visited.cpp", "correct"],
  ["www/listings/visited.java", "correct"],
  ["www/listings/memo.py", "passed"],
  ["www/listings/memo.js", "passed"],
  ["www/listings/memo.java", "passed"],
  ["www/listings/memo.cpp", "passed"],
]);

/** @type {(path: string, verdict: string) => Promise<Times>} */
async function throughCommand(path, verdict) {
  const start = performance.now();
  let ready = 0;
  const result = await checkFile(path, { onProgress: () => (ready ||= performance.now()) });
  assert.deepEqual([explain(result, texts).kind, result.untried ?? 0], [verdict, 0]);
  return { starting: ready - start, checking: performance.now() - ready };
}

/** @type {(path: string, verdict: keyof typeof texts.verdicts) => Promise<Times>} */
const throughPage = (path, verdict) =>
  withPage(async (page, address) => {
    await page.goto(`${address}#info=0&edges=&mode=check`);
    await page.getByRole("textbox", { name: texts.editor }).focus();
    await page.keyboard.insertText(readFileSync(path, "utf8"));
    const times = await page.evaluate(
      async (running) => {
        const report = /** @type {HTMLElement} */ (document.querySelector(".report"));
        const start = performance.now();
        /** @type {HTMLElement} */ (document.querySelector(".check .toolbar .primary")).click();
        let ready = 0;
        while (!report.querySelector(".verdict")) {
          await new Promise(requestAnimationFrame);
          if (running.some((phase) => report.textContent.includes(phase))) ready ||= performance.now();
        }
        ready ||= start;
        return { starting: ready - start, checking: performance.now() - ready };
      },
      [texts.phases.search, texts.phases.shrink],
    );
    assert.equal(await page.locator(".verdict").textContent(), texts.verdicts[verdict]);
    return times;
  });

/**
 * From the source to a counterexample, on the JDK of this machine if there is one.
 * @param {string} path
 */
async function throughJdk(path) {
  const workspace = new Workspace();
  try {
    const start = performance.now();
    const launch = await launchOnJdk(readFileSync(path, "utf8"), workspace);
    if (!launch) return;
    assert.equal((await checkSolution(launch)).verdict, "wrong");
    return performance.now() - start;
  } finally {
    await workspace.close();
  }
}

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measure() {
  /** @type {{ name: string, verdict: string, both: Times[] }[]} */
  const runs = [];
  for (const [file, verdict] of SOLUTIONS) {
    const path = join(ROOT, file);
    const both = [await throughPage(path, verdict), await throughCommand(path, verdict)];
    runs.push({ name: basename(file), verdict, both });
  }
  printTable(
    "Checker",
    ["solution", "verdict", "page: start", "page: check", "command: start", "command: check"],
    runs.map(({ name, verdict, both }) => [
      `\`${name}\``,
      verdict,
      ...both.flatMap(({ starting, checking }) => [duration(starting), duration(checking)]),
    ]),
  );

  // JavaScript is ready before the cases are made, so its start counts too.
  /** @param {string} kind */
  const slowest = (kind) =>
    Math.max(
      ...runs
        .filter(({ verdict }) => verdict === kind)
        .flatMap(({ name, both }) =>
          both.map(({ starting, checking }) => checking + (name.endsWith(".js") ? starting : 0)),
        ),
    );
  const [counterexample, correct] = [slowest("wrong"), slowest("correct")];
  const pass = Math.max(
    ...runs
      .filter(({ name }) => name === "memo.py")
      .flatMap(({ both }) => both.map(({ starting, checking }) => starting + checking)),
  );
  // The command's compiler stays warm from one file to the next, as the page's does from one check to the next.
  const compiles = runs.filter(({ name }) => name.endsWith(".cpp")).map(({ both }) => both[1].starting);
  const recompile = Math.max(...compiles.slice(1));
  const inJava = runs.filter(({ name }) => name === "every-sheep.java").flatMap(({ both }) => both);
  const java = Math.max(...inJava.map(({ starting, checking }) => starting + checking));
  const jdk = await throughJdk(join(ROOT, "tests/solutions/wrong/every-sheep.java"));
  return [
    {
      what: "a Java counterexample, the interpreter's start included",
      target: "half the time that it takes with a JDK",
      figure: jdk ? `${duration(java)} against ${duration(jdk)}` : "not measured",
      met: jdk ? java <= jdk / 2 : undefined,
    },
    {
      what: "compiling C++ for a second check, the slowest of those above",
      target: "within 4 s",
      figure: duration(recompile),
      met: recompile <= 4000,
    },
    {
      what: "a shrunk counterexample, the slowest of those above",
      target: "within 2 s of the runtime being ready",
      figure: duration(counterexample),
      met: counterexample <= 2000,
    },
    {
      what: "the whole verdict on a solution without a memo, the slowest of those above",
      target: "within 3 s of the runtime being ready",
      figure: duration(correct),
      met: correct <= 3000,
    },
    {
      what: "a full pass of the Python `memo` listing, Python's start included",
      target: "within 10 s",
      figure: duration(pass),
      met: pass <= 10_000,
    },
  ];
}
