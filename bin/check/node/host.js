// The process around a solution. The solution runs on another thread, so that this one stays free to
// watch the memory and to notice if the command is gone.
import { Worker } from "node:worker_threads";
import { MEMORY_LIMIT_MB } from "../../../www/check/runner.js";

/** Node and Pyodide need room beside the solution's own. */
const MAX_RESIDENT_BYTES = (MEMORY_LIMIT_MB + 768) * 2 ** 20;

// `process.exit` would wait for a thread that may never return.
const die = () => process.kill(process.pid, "SIGKILL");
process.on("disconnect", die);
// It may have gone while this file was loading.
if (!process.connected) die();

const [language, pyodide] = process.argv.slice(2);
/** @type {Worker | undefined} */
let worker;

function startWorker() {
  const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
  const started = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { language, pyodide },
    resourceLimits,
  });
  started.on("message", (reply) => process.send?.(reply));
  started.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "ERR_WORKER_OUT_OF_MEMORY") die();
    else process.send?.({ failed: error.message });
  });
  started.on("exit", () => started === worker && process.send?.({ fault: { cause: "exit" }, spent: true }));
  return started;
}

process.on("message", (/** @type {object} */ message) => {
  if ("source" in message && (!worker || language === "javascript")) {
    worker?.terminate();
    worker = startWorker();
  }
  worker?.postMessage(message);
});

// The heap limit does not count typed arrays.
setInterval(() => process.memoryUsage.rss() > MAX_RESIDENT_BYTES && die(), 50);
