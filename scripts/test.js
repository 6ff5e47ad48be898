// Everything that CI checks, after whatever set-up is still missing.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";
import { ensureBrowser } from "./setup.js";

// Awaited in turn: a static import of the linters would not wait for the build.
await import("./build.js");
await import("./lint.js");

// Named one by one: Node 20 takes no pattern here, and later versions take no folder.
const nodeTests = readdirSync(join(ROOT, "tests/node")).map((name) => `tests/node/${name}`);

ensureBrowser();
run("Testing the core", "cargo", ["test"]);
run("Testing the package, the command and the listings", "node", ["--test", ...nodeTests]);
run("Testing the page in Chromium", "playwright", ["test", "--config", "tests/playwright.config.js"]);
