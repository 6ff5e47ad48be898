// The languages that run in the page. Each one's code is fetched when it is first needed.
import { coreError } from "../core/errors.js";

/** @typedef {import("../state/check-text.js").Launcher} Launcher */

/** @type {(load: () => Promise<Launcher>) => Launcher} */
const onDemand = (load) => async (source, onDownload) => {
  const launcher = await load().catch((error) => {
    throw coreError("RUNTIME_FAILED", error.message);
  });
  return launcher(source, onDownload);
};

export const LAUNCHERS = {
  python: onDemand(async () => (await import("./python.js")).pythonInSandbox),
  javascript: onDemand(async () => (await import("./javascript.js")).javaScriptInSandbox),
  java: onDemand(async () => (await import("./java.js")).javaInWorker),
  cpp: onDemand(async () => (await import("./cpp.js")).cppInWorker),
};
