// Runs C++ in the page, on the copy of Clang that the build puts beside it.
import { CppRuntime } from "../check/cpp/launch.js";

const runtime = new CppRuntime((receive) => {
  const worker = new Worker(new URL("cpp-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => receive({ failed: event.message ?? "its worker is missing" });
  worker.postMessage(new URL("clang/", document.baseURI).href);
  return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
});

/** @type {(source: string, onDownload: (fraction: number) => void) => import("../check/runner.js").Launch} */
export function cppInWorker(source, onDownload) {
  runtime.onDownload = onDownload;
  return runtime.launch(source);
}
