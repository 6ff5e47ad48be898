// Runs one case at a time in a runtime that may hang or die, and starts another when it does.

/** @typedef {import("../core/tree.js").Tree} Tree */

/**
 * @typedef {object} Fault
 * @property {"syntax" | "no-solution" | "import" | "exception" | "recursion" | "memory" | "exit"} cause
 * @property {string} [message] In the words of the solution's own language.
 * @property {number} [line]
 */

/**
 * How one case ended: with a value, with a fault, or not in time.
 * @typedef {object} Outcome
 * @property {number | string} [got] Anything but a number is written as its language shows it.
 * @property {Fault} [fault]
 * @property {boolean} [timedOut]
 * @property {string} [printed]
 */

/**
 * A runtime first replies `ready` (or with the fault that stops the source from loading), then once
 * for each request. `spent` means that it cannot take another; `broken` is a failure of ours;
 * `dropped` has the lines of the test calls that were left out.
 * @typedef {Outcome & { ready?: boolean, spent?: boolean, broken?: Error, dropped?: number[] }} Reply
 * @typedef {Tree & { limit: number }} Request
 */

/**
 * A worker or process that holds the solution.
 * @typedef {object} Runtime
 * @property {(request: Request) => void} send
 * @property {() => unknown} stop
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

/**
 * For a solution whose test calls were dropped before its runtime saw it.
 * @type {(dropped: number[], launch: Launch) => Launch}
 */
export const withDropped = (dropped, launch) => (receive) =>
  launch((reply) => receive({ ...reply, dropped }));

export class Runner {
  /** @type {number[]} */
  dropped = [];
  /** The longest that a case has waited for a new runtime. */
  #restartTime = 0;
  #launch;
  #signal;
  /** @type {Runtime | undefined} */
  #runtime;
  /** @type {Reply | undefined} */
  #greeting;
  /** @type {Reply[]} */
  #inbox = [];
  #wake = () => {};

  /**
   * @param {Launch} launch
   * @param {AbortSignal} [signal] Makes whatever is waiting throw its reason.
   */
  constructor(launch, signal) {
    this.#launch = launch;
    this.#signal = signal;
    signal?.addEventListener("abort", () => this.#wake());
  }

  /** About how long the next case will wait for a runtime. */
  get delay() {
    return this.#runtime ? 0 : this.#restartTime;
  }

  /** @param {number} [deadline] On the clock of `performance.now()`. */
  async start(deadline = Infinity) {
    if (!this.#runtime) {
      // Its own inbox, so that a late reply from a stopped runtime is never read.
      const inbox = /** @type {Reply[]} */ ([]);
      this.#inbox = inbox;
      this.#runtime = this.#launch((reply) => {
        inbox.push(reply);
        if (inbox === this.#inbox) this.#wake();
      });
    }
    this.#greeting ??= await this.#nextReply(deadline - performance.now());
    return this.#greeting;
  }

  /**
   * @param {Tree} tree
   * @param {number} wanted The milliseconds that it may take, once the runtime is up.
   * @param {number} deadline When to give up in any event.
   * @returns {Promise<Outcome & { took: number }>}
   */
  async run({ info, edges }, wanted, deadline) {
    const askedAt = performance.now();
    const greeting = await this.start(deadline);
    if (greeting?.fault) return { fault: greeting.fault, took: 0 };
    const sentAt = performance.now();
    this.#restartTime = Math.max(this.#restartTime, sentAt - askedAt);
    const limit = Math.min(wanted, deadline - sentAt);
    const runtime = this.#runtime;
    if (!runtime || !greeting || limit <= 0) return { timedOut: true, took: 0 };

    runtime.send({ info, edges, limit });
    const reply = await this.#nextReply(limit + (runtime.grace ?? 0));
    if (reply) {
      const took = reply.timedOut ? limit : performance.now() - sentAt;
      if (reply.spent) await this.stop();
      return { ...reply, took };
    }
    const fault = await runtime.diagnose?.(limit);
    await this.stop();
    return fault ? { fault, took: limit } : { timedOut: true, took: limit };
  }

  async stop() {
    const runtime = this.#runtime;
    this.#runtime = this.#greeting = undefined;
    await runtime?.stop();
  }

  /** @param {number} wait */
  async #nextReply(wait) {
    this.#signal?.throwIfAborted();
    if (this.#inbox.length === 0) {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
        if (wait < Infinity) timer = setTimeout(this.#wake, Math.max(wait, 0));
      });
      clearTimeout(timer);
      this.#signal?.throwIfAborted();
    }
    const reply = this.#inbox.shift();
    if (reply?.broken) throw reply.broken;
    this.dropped = reply?.dropped ?? this.dropped;
    return reply;
  }
}
