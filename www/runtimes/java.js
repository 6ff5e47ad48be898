// Runs Java in the page. The interpreter gives a solution no way out of its worker.
import { javaLaunch } from "../check/java/launch.js";

/** @param {string} source */
export const javaInWorker = (source) =>
  javaLaunch(source, (receive, fail) => {
    const worker = new Worker(new URL("java-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data.failed ? fail(data.failed) : receive(data));
    worker.onerror = (event) => fail(event.message ?? "its worker is missing");
    return worker;
  });
