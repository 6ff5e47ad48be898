// Java as a `Launch`, on a worker that the page or the command makes.
import { coreError } from "../../core/errors.js";

/** A case times itself out, between one collection of a full heap and the next. */
const GRACE_MS = 10_000;

/**
 * @typedef {{ postMessage: (message: unknown) => void, terminate: () => unknown }} Worker
 * @param {string} source
 * @param {(receive: (reply: import("../runner.js").Reply) => void, fail: (reason: string) => void) => Worker} spawn
 * @returns {import("../runner.js").Launch}
 */
export const javaLaunch = (source, spawn) => (receive) => {
  const worker = spawn(receive, (reason) =>
    receive({ broken: coreError("RUNTIME_FAILED", `Java did not load: ${reason}`) }),
  );
  worker.postMessage(source);
  return { send: (request) => worker.postMessage(request), stop: () => worker.terminate(), grace: GRACE_MS };
};
