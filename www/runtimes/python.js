// Runs Python in the page, on the copy of Pyodide that the build puts beside it.

import { PYTHON_GRACE } from "../check/python/harness.js";
import { coreError } from "../core/errors.js";

/**
 * @param {string} source
 * @param {(fraction: number) => void} onDownload
 * @returns {import("../check/runner.js").Launch}
 */
export const pythonInWorker = (source, onDownload) => (receive) => {
  const worker = new Worker(new URL("../check/python/worker.js", import.meta.url), { type: "module" });
  /** @param {string} reason */
  const fail = (reason) => receive({ broken: coreError("RUNTIME_FAILED", `Python did not load: ${reason}`) });
  worker.onerror = (event) => fail(event.message ?? "its worker is missing");
  worker.onmessage = ({ data }) => {
    if ("loaded" in data) onDownload(Math.min(data.loaded / import.meta.env.PYODIDE_BYTES, 1));
    else if ("failed" in data) fail(data.failed);
    else receive(data);
  };
  worker.postMessage({ folder: new URL("pyodide/", document.baseURI).href, source });
  return {
    send: (request) => worker.postMessage(request),
    stop: () => worker.terminate(),
    grace: PYTHON_GRACE,
  };
};
