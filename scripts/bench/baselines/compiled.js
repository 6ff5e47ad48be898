// The baselines that need a compiler. Each gives nothing if its compiler is missing.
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
