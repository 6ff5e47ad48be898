// What a C++ worker does, in the page and in the command. One worker compiles and stays warm; another
// runs the solution, and can be ended at any moment.
import { CheckProbes, LineProbes, ValueProbes } from "./probes.js";
import { runCase } from "./program.js";

/**
 * @typedef {{ source: string, isTraced: boolean }} CompileJob
 * @typedef {CompileJob | { program: Uint8Array<ArrayBuffer>, isTraced: boolean }
 *   | { request: import("../runner.js").Request }} Job
 */

/**
 * @param {(name: string) => ReadableStream | Promise<ReadableStream>} open A file of dist/clang/.
 * @param {(answer: object, transfer: ArrayBuffer[]) => void} post
 * @returns {(job: Job) => void} Jobs are answered in order.
 */
export function serveJobs(open, post) {
  /** @type {Promise<import("./compiler.js").Compiler> | undefined} */
  let compiler;
  /** @type {Map<boolean, WebAssembly.Module>} By whether it traces. */
  const modules = new Map();
  let previous = Promise.resolve();

  /** @param {Job} job */
  async function answer(job) {
    if ("source" in job) {
      compiler ??= import("./compiler.js").then(({ Compiler }) => Compiler.load(open));
      const loaded = await compiler;
      post({ started: true }, []);
      const kinds = job.isTraced ? [ValueProbes, LineProbes, CheckProbes] : [CheckProbes];
      return post(await loaded.build(job.source, kinds), []);
    }
    if ("program" in job) {
      // Firefox would queue an asynchronous compile behind its optimising of Clang.
      modules.set(job.isTraced, new WebAssembly.Module(job.program));
      return post({ loaded: true }, []);
    }
    const outcome = await runCase(
      /** @type {WebAssembly.Module} */ (modules.get(!!job.request.trace)),
      job.request,
    );
    post(outcome, outcome.trace ? [/** @type {ArrayBuffer} */ (outcome.trace.buffer)] : []);
  }

  return (job) => {
    previous = previous.then(() => answer(job)).catch((error) => post({ failed: String(error) }, []));
  };
}
