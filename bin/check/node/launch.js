// Python and JavaScript run in a second Node process, on the same harnesses as in the page.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { prepareJavaScript } from "../../../www/check/javascript/prepare.js";
import { PYTHON_GRACE } from "../../../www/check/python/harness.js";
import { failedLaunch, withDropped } from "../../../www/check/runner.js";
import { coreError } from "../../../www/core/errors.js";

/** @typedef {import("../workspace.js").Workspace} Workspace */

const HOST = fileURLToPath(new URL("host.js", import.meta.url));
const PYODIDE = new URL("../../../dist/pyodide/", import.meta.url);

/**
 * @param {string} source
 * @param {Workspace} workspace
 */
export function launchPython(source, workspace) {
  if (!existsSync(PYODIDE))
    throw coreError("NOT_BUILT", "Python comes with the page: run `npm run build` first");
  return inHost(workspace, { source, pyodide: PYODIDE.href }, PYTHON_GRACE);
}

/**
 * @param {string} source
 * @param {Workspace} workspace
 */
export function launchJavaScript(source, workspace) {
  const prepared = prepareJavaScript(source);
  if ("fault" in prepared) return failedLaunch(prepared.fault);
  return withDropped(prepared.dropped, inHost(workspace, { source: prepared.code }));
}

/**
 * @param {Workspace} workspace
 * @param {{ source: string, pyodide?: string }} setUp
 * @param {number} [grace]
 * @returns {import("../../../www/check/runner.js").Launch}
 */
const inHost = (workspace, setUp, grace) => (receive) => {
  const child = workspace.spawn(process.execPath, [HOST], { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  /** @param {string} reason */
  const fail = (reason) =>
    receive({ broken: coreError("RUNTIME_FAILED", `the runtime did not start: ${reason}`) });
  let ready = false;
  child.on("message", (/** @type {any} */ reply) => {
    ready ||= reply.ready;
    if (reply.failed) fail(reply.failed);
    else receive(reply);
  });
  child.on("close", (status, signal) => {
    // V8 aborts the process on some allocations that it cannot make.
    if (ready) receive({ fault: { cause: signal ? "memory" : "exit" }, spent: true });
    else fail(`Node ended with ${signal ?? status}`);
  });
  // A failed send means that the process has ended, which is reported above.
  const send = (/** @type {object} */ message) => void child.send(message, () => {});
  send(setUp);
  return { send, stop: () => workspace.stop(child), grace };
};
