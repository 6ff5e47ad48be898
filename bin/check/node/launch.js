// Python and JavaScript run in a second Node process, on the same harnesses as in the page. Each
// language's process serves all the solutions of a workspace.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { keptWarm } from "../../../www/check/warm.js";
import { coreError } from "../../../www/core/errors.js";

/** @typedef {import("../workspace.js").Workspace} Workspace */

const HOST = fileURLToPath(new URL("host.js", import.meta.url));
const PYODIDE = new URL("../../../dist/pyodide/", import.meta.url);

/**
 * @param {Workspace} workspace
 * @param {string} language
 * @param {(message: import("../../../www/check/warm.js").Message) => void} receive
 * @returns {import("../../../www/check/warm.js").Host}
 */
function startHost(workspace, language, receive) {
  const child = workspace.spawn(process.execPath, [HOST, language, PYODIDE.href], {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
  let ready = false;
  child.on("message", (/** @type {any} */ reply) => {
    ready ||= reply.ready;
    receive(reply);
  });
  child.on("close", (status, signal) => {
    // A solution has no way to end the process. The memory watch has, and so has V8, on an allocation that
    // it cannot make. The status does not tell which: Windows has no signals, and reports 1.
    receive(
      ready ? { fault: { cause: "memory" }, spent: true } : { failed: `Node ended with ${signal ?? status}` },
    );
  });
  // A failed send means that the process has ended, which is reported above.
  return { post: (message) => void child.send(message, () => {}), end: () => workspace.stop(child) };
}

/** @param {"python" | "javascript"} language */
function launcher(language) {
  /** @type {WeakMap<Workspace, ReturnType<typeof keptWarm>>} */
  const warm = new WeakMap();
  return (/** @type {string} */ source, /** @type {Workspace} */ workspace) => {
    if (language === "python" && !existsSync(PYODIDE))
      throw coreError("NOT_BUILT", "Python comes with the page: run `npm run build` first");
    const launchOf = warm.get(workspace) ?? keptWarm((receive) => startHost(workspace, language, receive));
    warm.set(workspace, launchOf);
    return launchOf(source);
  };
}

export const launchPython = launcher("python");
export const launchJavaScript = launcher("javascript");
