// C++ as a `Launch`, on workers that the page or the command makes.
import { coreError } from "../../core/errors.js";

/**
 * @typedef {import("./compiler.js").Build} Build
 * @typedef {object} Worker It runs jobs.js. Any failure of its own arrives as `{ failed }`.
 * @property {(job: object) => void} post
 * @property {() => unknown} terminate
 * @property {(isBusy: boolean) => void} [keepAlive] Whether the process should wait for it.
 * @typedef {(receive: (message: any) => void) => Worker} Spawn
 */

/** Templates and macros can keep a compiler busy for ever. */
const COMPILE_LIMIT_MS = 120_000;
/** A case times itself out, unless it is stuck inside the library. */
const GRACE_MS = 1000;
/** A check and a trace, of this text and of the one before it. */
const KEPT_BUILDS = 4;

/** @param {string} reason */
const failure = (reason) => coreError("RUNTIME_FAILED", `the C++ compiler failed: ${reason}`);

export class CppRuntime {
  /** @type {(fraction: number) => void} */
  onDownload = () => {};
  #spawn;
  /** @type {Worker | undefined} */
  #compiler;
  /** @type {(message: any) => void} */
  #hear = () => {};
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  /** @type {Map<string, Promise<Build>>} */
  #builds = new Map();

  /** @param {Spawn} spawn */
  constructor(spawn) {
    this.#spawn = spawn;
  }

  /** @type {(source: string, isTraced?: boolean) => Promise<Build>} */
  build(source, isTraced = false) {
    const key = `${isTraced} ${source}`;
    let build = this.#builds.get(key);
    if (!build) {
      build = this.#latest.then(() => this.#compile({ source, isTraced }));
      this.#latest = build.catch(() => this.#builds.delete(key));
      this.#builds.set(key, build);
      for (const old of [...this.#builds.keys()].slice(0, -KEPT_BUILDS)) this.#builds.delete(old);
    }
    return build;
  }

  /** @type {(job: import("./jobs.js").CompileJob) => Promise<Build>} */
  #compile(job) {
    this.#compiler ??= this.#spawn((message) => this.#hear(message));
    const compiler = this.#compiler;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const discard = () => {
      compiler.terminate();
      this.#compiler = undefined;
    };
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        discard();
        resolve({ fault: { cause: "unsupported", message: "code that is too much for the compiler" } });
      };
      this.#hear = (message) => {
        if ("downloaded" in message) this.onDownload(message.downloaded);
        else if (message.started) timer = setTimeout(giveUp, COMPILE_LIMIT_MS);
        else if (!message.failed) resolve(message);
        // It ran out of stack or memory on this text.
        else if (timer) giveUp();
        else {
          discard();
          reject(failure(message.failed));
        }
      };
      compiler.keepAlive?.(true);
      compiler.post(job);
    }).finally(() => {
      clearTimeout(timer);
      compiler.keepAlive?.(false);
    });
  }

  /** @type {(source: string) => import("../runner.js").Launch} */
  launch = (source) => (receive) => {
    let onLoaded = () => {};
    const worker = this.#spawn((reply) => {
      if (reply.loaded) onLoaded();
      else receive(reply.failed ? { broken: failure(reply.failed) } : reply);
    });
    let hasTracer = false;
    let awaitsTracer = false;

    /**
     * Compiles a program and waits for the worker to have it, so that neither is on a case's clock.
     * @param {boolean} isTraced
     */
    const load = async (isTraced) => {
      const { program, ...findings } = await this.build(source, isTraced);
      if (!program) return findings;
      await new Promise((resolve) => {
        onLoaded = () => resolve(undefined);
        worker.post({ program, isTraced });
      });
      return findings;
    };
    const report = (/** @type {Error} */ broken) => receive({ broken });
    load(false).then((findings) => receive({ ...findings, ready: !findings.fault }), report);

    return {
      send(request) {
        awaitsTracer = !!request.trace && !hasTracer;
        if (!awaitsTracer) return worker.post({ request });
        load(true).then(({ fault }) => {
          hasTracer = !fault;
          if (fault) receive({ fault });
          else worker.post({ request });
        }, report);
      },
      stop: () => worker.terminate(),
      get grace() {
        return GRACE_MS + (awaitsTracer ? COMPILE_LIMIT_MS : 0);
      },
    };
  };
}
