// Runs each baseline in a process of its own. One that needs a missing compiler gives nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { solve } from "../../../www/core/node.js";
import { outputOf, ROOT } from "../../run.js";
import { inTemporaryFolder } from "../measure.js";

/** @import { Tree } from "../../../www/core/tree.js" */

const HERE = join(ROOT, "scripts/bench/baselines");

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Tree[]} trees
 * @returns {number[]} Milliseconds a run, by tree.
 */
function timesOf(program, args, trees) {
  const input = trees.flatMap(({ info, edges }) => [info.length, ...info, ...edges.flat()]).join(" ");
  const lines = execFileSync(program, args, { input, encoding: "utf8" }).trim().split("\n");
  return trees.map((tree, index) => {
    const [answer, microseconds] = lines[index].split(" ").map(Number);
    assert.equal(answer, solve(tree).best);
    return microseconds / 1000;
  });
}

/**
 * Now and then V8 leaves the search unoptimised, four times slower, so the best process counts.
 * @param {Tree[]} trees
 */
export function timeJsBitmask(trees) {
  const attempts = Array.from({ length: 3 }, () =>
    timesOf(process.execPath, [join(HERE, "timer.js")], trees),
  );
  return trees.map((_, index) => Math.min(...attempts.map((times) => times[index])));
}

/** @param {Tree[]} trees */
export function timeCppBitmask(trees) {
  if (!outputOf("c++", ["--version"])) return undefined;
  return inTemporaryFolder((folder) => {
    const program = join(folder, "bitmask");
    execFileSync("c++", ["-O2", "-o", program, join(HERE, "bitmask.cpp")]);
    return timesOf(program, [], trees);
  });
}

/** @param {Tree} tree */
export function timeJavaVisited(tree) {
  if (!outputOf("javac", ["--version"])) return undefined;
  return inTemporaryFolder((folder) => {
    const sources = [join(ROOT, "www/listings/visited.java"), join(HERE, "Timer.java")];
    execFileSync("javac", ["-d", folder, ...sources], { stdio: "pipe" });
    return timesOf("java", ["-cp", folder, "Timer"], [tree])[0];
  });
}
