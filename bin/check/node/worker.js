import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { javaScriptHarness } from "../../../www/check/javascript/harness.js";
import { pythonHarness } from "../../../www/check/python/harness.js";
import { PRINT_LIMIT } from "../../../www/check/runner.js";

const HARNESS = new URL("../../../www/check/python/harness.py", import.meta.url);

const { source, pyodide } = workerData;
const run = pyodide
  ? await pythonHarness(pyodide, readFileSync(HARNESS, "utf8"), source)
  : javaScriptHarness(source, PRINT_LIMIT);

// As in the page, an error in a timer or a promise belongs to no case.
process.on("uncaughtException", () => {});
parentPort?.on("message", (request) => parentPort?.postMessage(run(request)));
parentPort?.postMessage({ ready: true });
