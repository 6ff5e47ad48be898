// Everything that CI checks, after whatever set-up is still missing.
import "./build.js";
import "./lint.js";
import { run } from "./run.js";
import { ensureBrowser } from "./setup.js";

ensureBrowser();
run("Testing the core", "cargo", ["test"]);
run("Testing the package, the command and the listings", "node", ["--test", "tests/node/"]);
run("Testing the page in Chromium", "playwright", ["test", "--config", "tests/playwright.config.js"]);
