// Runs Python in the page, on the copy of Pyodide that the build puts beside it.
import { keptWarm } from "../check/warm.js";
import script from "./python-worker.js?script";
import { inSandbox } from "./sandbox.js";

/** @type {Record<string, number>} */
const SIZES = import.meta.env.PYODIDE_FILES;

/** @type {(fraction: number) => void} */
let showDownload = () => {};

/** @param {AbortSignal} signal */
async function download(signal) {
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let loaded = 0;
  const files = Object.keys(SIZES).map(async (name) => {
    const response = await fetch(new URL(`pyodide/${name}`, document.baseURI), { signal });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, rest) {
        loaded += chunk.length;
        showDownload(Math.min(loaded / total, 1));
        rest.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // A host that answers every address with its front page would leave Python to fail obscurely.
    if (bytes.byteLength !== SIZES[name]) throw new Error(`${response.url} is not the file that was built`);
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}

const launchOf = keptWarm((receive) => {
  const downloading = new AbortController();
  const host = inSandbox(script, download(downloading.signal), receive);
  const end = () => {
    downloading.abort();
    host.end();
  };
  return { ...host, end };
});

/** @type {import("../state/check-text.js").Launcher} */
export const pythonInSandbox = (source, onDownload) => (receive) => {
  showDownload = onDownload;
  const runtime = launchOf(source)(receive);
  const stop = () => {
    if (showDownload === onDownload) showDownload = () => {};
    return runtime.stop();
  };
  return { ...runtime, stop };
};
