// `npm run bench [-- SECTION...]`. docs/performance.md has the method.
import { cpus, loadavg, platform } from "node:os";
import { parseArgs } from "node:util";
import { printTargets } from "./report.js";

/** Each is a module in this folder whose `measure` prints its tables and returns its targets. */
const SECTIONS = ["package", "command", "page", "check", "trace", "my-code", "size"];

const { values, positionals } = parseArgs({ allowPositionals: true, strict: false });
const unknown = [...positionals, ...Object.keys(values)].find(
  (name) => ![...SECTIONS, "no-build"].includes(name),
);
if (unknown) {
  console.error(`Unknown: ${unknown}\nUsage: npm run bench -- [--no-build] [${SECTIONS.join("] [")}]`);
  process.exit(2);
}

// The sections are imported late, because they need what the build makes.
if (!values["no-build"]) await import("../build.js");
const { SEED } = await import("./trees.js");
const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${platform()}, Node ${process.version}`;
const load = `load average ${loadavg()[0].toFixed(1)} at the start`;
console.log(`Measured on ${machine}, ${load}, with \`BENCH_SEED=${SEED}\`.`);

/** @type {import("./report.js").Target[]} */
const targets = [];
for (const section of SECTIONS.filter((name) => !positionals.length || positionals.includes(name))) {
  const { measure } = await import(`./${section}.js`);
  targets.push(...(await measure()));
}
if (targets.length) printTargets(targets);
process.exitCode = targets.some(({ met }) => met === false) ? 1 : 0;
