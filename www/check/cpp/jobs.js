// What a C++ worker does, in the page and in the command. One worker compiles and stays warm; another
// runs the solution, and can be ended at any moment.
import { runCase } from "./program.js";

/**
 * @typedef {{ source: string, isTraced: boolean }} CompileJob
 * @typedef {{ request: import("../runner.js").Request, program?: Uint8Array<ArrayBuffer> }} RunJob
 *   The program comes with the first case that needs it.
 */

/**
 * @param {(name: string) => ReadableStream | Promise<ReadableStream>} open A file of dist/clang/.
 * @param {(answer: object, transfer: ArrayBuffer[]) => void} post
 * @returns {(job: CompileJob | RunJob) => void} Jobs are answered in order.
 */
export function serveJobs(open, post) {
  /** @type {Promise<import("./compiler.js").Compiler> | undefined} */
  let compiler;
  /** @type {Map<boolean, WebAssembly.Module>} By whether it traces. */
  const modules = new Map();
  let previous = Promise.resolve();

  /** @param {CompileJob | RunJob} job */
  async function answer(job) {
    if ("source" in job) {
      compiler ??= import("./compiler.js").then(({ Compiler }) => Compiler.load(open));
      const loaded = await compiler;
      post({ started: true }, []);
      return post(await loaded.build(job.source, job.isTraced), []);
    }
    const isTraced = !!job.request.trace;
    // Firefox would queue an asynchronous compile behind its optimising of Clang, on the case's clock.
    if (job.program) modules.set(isTraced, new WebAssembly.Module(job.program));
    const outcome = await runCase(/** @type {WebAssembly.Module} */ (modules.get(isTraced)), job.request);
    post(outcome, outcome.trace ? [/** @type {ArrayBuffer} */ (outcome.trace.buffer)] : []);
  }

  return (job) => {
    previous = previous.then(() => answer(job)).catch((error) => post({ failed: String(error) }, []));
  };
}
