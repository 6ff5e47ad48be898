// The command, from start to exit, as a shell would time it.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../run.js";
import { percentile, timeOnce } from "./measure.js";
import { duration, printTable } from "./report.js";
import { TREES } from "./trees.js";

const COMMAND = join(ROOT, "bin/sheep-and-wolves.js");

/**
 * @param {string[]} args Node's.
 * @param {string} [input]
 * @param {number} [runs] One is enough for what takes seconds.
 */
function timeNode(args, input, runs = 5) {
  const run = () => execFileSync(process.execPath, args, { input, maxBuffer: Number.POSITIVE_INFINITY });
  const times = Array.from({ length: runs }, () => timeOnce(run));
  return duration(percentile(times, 50));
}

/** @returns {import("./report.js").Target[]} */
export function measure() {
  const calls = [["solve"], ["trace", "--count", "1"], ["trace", "--count", "10000"]];
  const rows = Object.entries(TREES).map(([name, { info, edges }]) => [
    name,
    ...calls.map((args) => timeNode([COMMAND, ...args, "-"], JSON.stringify({ info, edges }))),
  ]);
  rows.push(["Node running nothing", timeNode(["--eval", ""]), "", ""]);
  printTable("Command", ["tree", ...calls.map((args) => `\`${args.join(" ")}\``)], rows);

  const trees = ["example 1", "worst legal tree"];
  const amounts = [
    ["--count", "1"],
    ["--count", "100000"],
  ];
  printTable(
    "Command: `trace --solution`",
    ["solution", "tree", ...amounts.map((args) => `\`${args.join(" ")}\``)],
    ["py", "js", "java", "cpp"].flatMap((extension) =>
      trees.map((name) => {
        const { info, edges } = TREES[name];
        const args = [COMMAND, "trace", "-", "--solution", join(ROOT, `www/listings/visited.${extension}`)];
        const times = amounts.map((amount) =>
          timeNode([...args, ...amount], JSON.stringify({ info, edges }), 1),
        );
        return [`\`visited.${extension}\``, name, ...times];
      }),
    ),
  );
  return [];
}
