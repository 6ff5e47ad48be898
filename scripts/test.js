// Everything that CI checks, after whatever set-up is still missing.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run, runAside } from "./run.js";
import { ensureBrowser } from "./setup.js";

// Named one by one: Node 20 takes no pattern here, and later versions take no folder.
const nodeTests = readdirSync(join(ROOT, "tests/node")).map((name) => `tests/node/${name}`);
// By default Node leaves a core idle.
const nodeOptions = ["--test", `--test-concurrency=${availableParallelism()}`];

const STAGES = {
  // Most of the build takes one core.
  build: () =>
    Promise.all([
      import("./build.js"),
      runAside("Compiling the core's tests", "cargo", ["test", "--no-run", "--quiet"]),
    ]),
  lint: () => import("./lint.js"),
  core: () => run("Testing the core", "cargo", ["test"]),
  package: () =>
    run("Testing the package, the command and the listings", "node", [...nodeOptions, ...nodeTests]),
  page() {
    ensureBrowser();
    run("Testing the page in Chromium", "playwright", ["test", "--config", "tests/playwright.config.js"]);
  },
};

const times = [];
for (const [name, stage] of Object.entries(STAGES)) {
  const start = performance.now();
  await stage();
  times.push(`${name} ${Math.round((performance.now() - start) / 1000)} s`);
}
console.error(`\n== All passed: ${times.join(", ")}`);
