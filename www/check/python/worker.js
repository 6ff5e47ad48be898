// The page's Python worker.
import { pythonHarness } from "./harness.js";
import harnessSource from "./harness.py?raw";

/** Pyodide reports no progress, so count the bytes of whatever it fetches. */
function reportDownloads() {
  const { fetch } = globalThis;
  let loaded = 0;
  globalThis.fetch = async (...request) => {
    try {
      const response = await fetch(...request);
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      const counter = new WritableStream({
        write(chunk) {
          loaded += chunk.length;
          postMessage({ loaded });
        },
      });
      response.clone().body?.pipeTo(counter).catch(reportFailure);
      return response;
    } catch (error) {
      // Pyodide only logs some failed downloads, and then waits for ever.
      reportFailure(error);
      // It leaves others uncaught. The page ends this worker, so nothing needs the rejection.
      return new Promise(() => {});
    }
  };
}

/** @param {unknown} error */
const reportFailure = (error) => postMessage({ failed: String(error) });

globalThis.onmessage = async ({ data: { folder, source } }) => {
  reportDownloads();
  try {
    const run = await pythonHarness(folder, harnessSource, source);
    globalThis.onmessage = ({ data }) => postMessage(run(data));
    postMessage({ ready: true });
  } catch (error) {
    reportFailure(error);
  }
};
