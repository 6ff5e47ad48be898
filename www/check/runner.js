// Runs one case at a time in a runtime that may hang or die, and starts another when it does.

/** @typedef {import("../core/tree.js").Tree} Tree */

/**
 * `unsupported` is no fault of the solution's: it may be right, but uses something that this runtime
 * lacks, which `message` names. It may come in the greeting or from any case.
 * @typedef {object} Fault
 * @property {"syntax" | "no-solution" | "import" | "exception" | "recursion" | "memory" | "exit"
 *   | "unsupported"} cause
 * @property {string} [message] In the words of the solution's own language.
 * @property {number} [line]
 * @property {string} [unclosed] For `syntax`: a bracket that opens at `line` and is never closed.
 */

/**
 * Something true of the source, whatever the verdict.
 * - `newer`: `name` came in `version`, such as "3.10", which the judge may not have.
 * - `missing`: the import of `name` fails here, and was skipped.
 * - `warning`: the compiler's warning, in `name`.
 * - `redefined`: this `solution` replaces the one at line `first`.
 * - `spaces`, `encoding`, `block`: what reading the file made of this line; see source.js.
 * @typedef {object} Note
 * @property {"newer" | "missing" | "warning" | "redefined" | "spaces" | "encoding" | "block"} kind
 * @property {number} line
 * @property {string} [name]
 * @property {string} [version]
 * @property {number} [first]
 */

/**
 * How one case ended: with a value, with a fault, or not in time.
 * @typedef {object} Outcome
 * @property {number | string} [got] Anything but a number is written as its language shows it.
 * @property {"string" | "none" | "other"} [gotType] For anything but a number.
 * @property {Fault} [fault]
 * @property {boolean} [timedOut]
 * @property {string} [printed]
 * @property {number} [time] The solution's own milliseconds, without the runtime's start, compiling or
 *   messages. A runtime that counts work gives the time that the real language would take for it.
 * @property {Int32Array} [trace] If the request asked for one.
 */

/**
 * A runtime first greets with `ready` (or with the fault that stops the source from loading), then
 * replies once to each request. `spent` means that it cannot take
 * another; `broken` is a failure of ours. Any reply may carry `notes`, and `dropped`, the lines of the
 * test calls that were left out.
 * @typedef {Outcome & { ready?: boolean, spent?: boolean, broken?: Error, dropped?: number[],
 *   notes?: Note[] }} Reply
 * @typedef {{ steps: number, words: number, items: number }} TraceBudget
 * @typedef {Tree & { limit: number, trace?: TraceBudget }} Request `limit` runs from when the case starts.
 */

/**
 * A worker or process that holds the solution.
 * @typedef {object} Runtime
 * @property {(request: Request) => void} send
 * @property {() => unknown} stop One that is idle and sound may keep itself warm for the next solution.
 * @property {number} [grace] For a runtime that times itself out: how long to wait for it to do so.
 * @property {(waited: number) => Promise<Fault | undefined>} [diagnose] For one that can die unheard.
 * @typedef {(receive: (reply: Reply) => void) => Runtime} Launch
 */

/** How much of a case's output is kept. */
export const PRINT_LIMIT = 4000;
export const MEMORY_LIMIT_MB = 1024;

/**
 * Stands in for a solution that did not compile.
 * @param {Fault} fault
 * @returns {Launch}
 */
export const failedLaunch = (fault) => (receive) => {
  queueMicrotask(() => receive({ fault }));
  return { send() {}, stop() {} };
};

export class Runner {
  /** @type {number[]} */
  dropped = [];
  /** @type {Note[]} */
  notes = [];
  #launch;
  #signal;
  /** @type {Runtime | undefined} */
  #runtime;
  /** @type {Reply | undefined} */
  #greeting;
  /** @type {Reply[]} */
  #inbox = [];
  #wake = () => {};
  #isClosed = false;

  /**
   * @param {Launch} launch
   * @param {AbortSignal} [signal] Makes whatever is waiting throw its reason.
   */
  constructor(launch, signal) {
    this.#launch = launch;
    this.#signal = signal;
    signal?.addEventListener("abort", () => this.#wake());
  }

  async start() {
    this.#throwIfEnded();
    if (!this.#runtime) {
      // Its own inbox, so that a late reply from a stopped runtime is never read.
      const inbox = /** @type {Reply[]} */ ([]);
      this.#inbox = inbox;
      this.#runtime = this.#launch((reply) => {
        inbox.push(reply);
        if (inbox === this.#inbox) this.#wake();
      });
    }
    this.#greeting ??= await this.#nextReply(Infinity);
    return this.#greeting;
  }

  /**
   * @param {Tree} tree
   * @param {number} limit The milliseconds that it may take, once the runtime is up.
   * @param {TraceBudget} [trace]
   * @returns {Promise<Outcome & { took: number, waited: number }>} The solution's own time, and the clock's.
   */
  async run({ info, edges }, limit, trace) {
    const greeting = await this.start();
    if (greeting?.fault) return { fault: greeting.fault, took: 0, waited: 0 };
    const runtime = /** @type {Runtime} */ (this.#runtime);
    const sentAt = performance.now();
    runtime.send({ info, edges, limit, ...(trace && { trace }) });
    const reply = await this.#nextReply(limit + (runtime.grace ?? 0));
    if (reply) {
      const waited = reply.timedOut ? limit : performance.now() - sentAt;
      if (reply.spent) await this.stop();
      return { ...reply, took: reply.time ?? waited, waited };
    }
    const fault = await runtime.diagnose?.(limit);
    await this.stop();
    return { ...(fault ? { fault } : { timedOut: true }), took: limit, waited: limit };
  }

  async stop() {
    const runtime = this.#runtime;
    this.#runtime = this.#greeting = undefined;
    await runtime?.stop();
  }

  /** Stops for good: whatever is waiting throws, and no runtime starts again. */
  close() {
    this.#isClosed = true;
    this.#wake();
    return this.stop();
  }

  #throwIfEnded() {
    this.#signal?.throwIfAborted();
    if (this.#isClosed) throw new DOMException("the runner is closed", "AbortError");
  }

  /** @param {number} wait */
  async #nextReply(wait) {
    this.#throwIfEnded();
    if (this.#inbox.length === 0) {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
        if (wait < Infinity) timer = setTimeout(this.#wake, Math.max(wait, 0));
      });
      clearTimeout(timer);
      this.#throwIfEnded();
    }
    const reply = this.#inbox.shift();
    if (reply?.broken) throw reply.broken;
    this.dropped = reply?.dropped ?? this.dropped;
    this.notes = reply?.notes ?? this.notes;
    return reply;
  }
}
