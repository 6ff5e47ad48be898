// C++ runs on the page's own Clang. Only what that declines goes to a compiler on this machine.
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { CppRuntime } from "../../../www/check/cpp/launch.js";
import { coreError, isCoreError } from "../../../www/core/errors.js";
import { launchLocally } from "./local.js";

const CLANG = new URL("../../../dist/clang/", import.meta.url);

export const cppRuntime = new CppRuntime((receive) => {
  // V8 would optimise thousands of Clang's functions that have finished by then, which doubles the CPU time.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  const worker = new Worker(new URL("worker.js", import.meta.url), { workerData: { folder: CLANG.href } });
  worker.on("message", receive).on("error", (error) => receive({ failed: error.message }));
  return {
    post: (job) => worker.postMessage(job),
    terminate: () => worker.terminate(),
    keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
});

/**
 * @param {string} source
 * @param {import("../workspace.js").Workspace} workspace
 */
export async function launchCpp(source, workspace) {
  if (!existsSync(CLANG))
    throw coreError("NOT_BUILT", "Clang comes with the page: run `npm run build` first");
  const { fault } = await cppRuntime.build(source);
  // The local harness needs `fork`.
  if (fault?.cause === "unsupported" && process.platform !== "win32") {
    try {
      return await launchLocally(source, workspace);
    } catch (error) {
      if (!isCoreError(error) || error.code !== "MISSING_TOOL") throw error;
    }
  }
  return cppRuntime.launch(source);
}
