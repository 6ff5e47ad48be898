import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import { serve } from "../../../www/check/serve.js";

const MODULES = new URL("../../../www/check/python/checker/", import.meta.url);

const HARNESSES = {
  async python() {
    const { pythonHarness } = await import("../../../www/check/python/harness.js");
    const { loadPyodide } = await import(`${workerData.pyodide}pyodide.mjs`);
    const names = readdirSync(MODULES).filter((name) => name.endsWith(".py"));
    const modules = names.map((name) => [name, readFileSync(new URL(name, MODULES), "utf8")]);
    // Pyodide would guess its folder from a stack, which loses a path's parentheses.
    return pythonHarness(
      loadPyodide,
      { indexURL: fileURLToPath(workerData.pyodide) },
      Object.fromEntries(modules),
    );
  },

  async javascript() {
    const { javaScriptHarness } = await import("../../../www/check/javascript/harness.js");
    // As in the page, an error in a promise belongs to no case.
    process.on("uncaughtException", () => {});
    const url = "solution.js";
    return javaScriptHarness((script) => ({ value: runInThisContext(script, url), url }));
  },
};

serve(
  /** @type {any} */ (parentPort),
  HARNESSES[/** @type {keyof typeof HARNESSES} */ (workerData.language)],
);
