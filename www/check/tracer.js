// Traces one solution on tree after tree: it is compiled once, and studied once.
import { isSameTree } from "../core/tree.js";
import { STEPS } from "./diagnose.js";
import { Runner } from "./runner.js";
import { studySolution, traceSolution } from "./tracing.js";

/** @import { Diagnosis, Study, Trace } from "../core/trace.js" */
/** @import { Tree } from "../core/tree.js" */
/** @import { Launch, Outcome } from "./runner.js" */

/**
 * @typedef {{ outcome: Outcome, trace?: Trace, diagnosis?: Diagnosis }} Traced
 * @typedef {Traced & { source: string, study: Study, tree: Tree }} Findings What a check has traced already.
 */

/** Stopping a busy runtime means starting another, so a run that nobody waits for gets this long to end. */
const LAST_CHANCE_MS = 1500;

/**
 * A cut trace may only be a long one, so it gets no diagnosis. But a link to the very step at which a
 * check finds an endless loop comes from that verdict.
 * @type {(step: number, runner: Runner, study: Study, tree: Tree) => Promise<Diagnosis | undefined>}
 */
async function loopAt(step, runner, study, tree) {
  const { trace } = await traceSolution(runner, study, tree, STEPS.endless).catch(() => ({
    trace: undefined,
  }));
  const found = trace?.diagnose();
  trace?.free();
  return found?.step === step ? found : undefined;
}

export class Tracer {
  /** @type {Launch | undefined} */
  #launch;
  /** @type {Study | undefined} */
  #study;
  /** @type {Traced & { tree: Tree } | undefined} */
  #ready;
  /** @type {Promise<unknown>} One run at a time, so that each finds the runtime warm. */
  #queue = Promise.resolve();
  #source;
  #prepare;

  /**
   * @param {string} source
   * @param {() => Launch | Promise<Launch>} prepare
   * @param {Findings} [findings] From now on the tracer's, to free.
   */
  constructor(source, prepare, findings) {
    this.#source = source;
    this.#prepare = prepare;
    this.#study = findings?.study;
    // The check traces with a smaller budget, so a trace that it cut is of use only for its diagnosis.
    if (findings?.diagnosis || findings?.trace?.totals.complete) this.#ready = findings;
    else findings?.trace?.free();
  }

  /**
   * @param {Tree} tree
   * @param {AbortSignal} signal Once it is aborted, the result may be its reason.
   * @param {number} [linkedStep] Where a link opens the run.
   * @returns {Promise<Traced>} The caller frees the trace.
   */
  trace(tree, signal, linkedStep) {
    const ready = this.#ready;
    if (ready && isSameTree(ready.tree, tree)) {
      this.#ready = undefined;
      return Promise.resolve(ready);
    }
    const traced = this.#queue.then(() => this.#run(tree, signal, linkedStep));
    this.#queue = traced.catch(() => {});
    return traced;
  }

  /** @type {Tracer["trace"]} */
  async #run(tree, signal, linkedStep) {
    signal.throwIfAborted();
    this.#launch ??= await this.#prepare();
    const stop = new AbortController();
    const runner = new Runner(this.#launch, stop.signal);
    try {
      await runner.start();
      signal.throwIfAborted();
      signal.addEventListener("abort", () => setTimeout(() => stop.abort(signal.reason), LAST_CHANCE_MS));
      this.#study ??= await studySolution(runner, this.#source);
      signal.throwIfAborted();
      const traced = await traceSolution(runner, this.#study, tree);
      if (linkedStep && linkedStep <= STEPS.endless && traced.trace?.totals.complete === false)
        return { ...traced, diagnosis: await loopAt(linkedStep, runner, this.#study, tree) };
      return traced;
    } finally {
      await runner.stop();
    }
  }

  /** Once the runs that were asked for have ended. */
  free() {
    this.#ready?.trace?.free();
    this.#ready = undefined;
    this.#queue = this.#queue.then(() => {
      this.#study?.free();
      this.#study = undefined;
    });
  }
}
