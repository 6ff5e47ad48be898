// Runs a compiled solution, in a fresh instance for each case. The imports here are all that it can
// reach: printing, the clock and its tree.
import { PRINT_LIMIT } from "../runner.js";
import { asWritten } from "./tokens.js";

/**
 * @typedef {import("../runner.js").Outcome} Outcome
 * @typedef {import("../runner.js").Request} Request
 * @typedef {Record<string, (...args: number[]) => number> &
 *   { memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global }} Exports See sysroot/probes/.
 */

const [PRINT_BYTES, MESSAGE_BYTES] = [4 * PRINT_LIMIT + 4, 1000];
const CUT = 15;
const NOT_SUPPORTED = 58;
/** A stack pointer below this has used up the stack. */
const STACK_MARGIN = 2 ** 16;
/** A stack that is full at this depth was not filled by recursion. */
const SHALLOW_DEPTH = 17;

/** Thrown from an import, through the solution, which cannot catch it. */
class Ending {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    this.outcome = outcome;
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {Request} request
 * @returns {Promise<Outcome>}
 */
export async function runCase(module, request) {
  // A pointer that dangles may crash the tracer where the solution would have gone on.
  for (let caution = 0; ; caution++) {
    const run = new Run(request);
    const outcome = await run.in(module, caution);
    if (!run.tracerCrashed || caution === 2) return outcome;
  }
}

class Run {
  tracerCrashed = false;
  #request;
  #exports = /** @type {Exports} */ ({});
  #deadline = 0;
  #printed = new Uint8Array(PRINT_BYTES);
  #printedBytes = 0;
  /** @type {Int32Array[]} */
  #words = [];

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
  }

  /** @type {(module: WebAssembly.Module, caution: number) => Promise<Outcome>} */
  async in(module, caution) {
    const { limit, trace } = this.#request;
    // Not `instantiate`, which a browser may queue behind its optimising of Clang.
    const exports = /** @type {Exports} */ (new WebAssembly.Instance(module, this.#imports(module)).exports);
    this.#exports = exports;
    const stackTop = exports.__stack_pointer.value;
    if (trace) exports.setBudget?.(trace.steps, trace.words, trace.items, caution);

    const startedAt = performance.now();
    this.#deadline = startedAt + limit;
    const outcome = this.#attempt(() => {
      exports._initialize();
      return { got: exports.solve() };
    });
    const time = performance.now() - startedAt;
    const printed = new TextDecoder().decode(this.#printed.subarray(0, this.#printedBytes));
    if (!trace) return { ...outcome, printed, time };

    exports.__stack_pointer.value = stackTop;
    return { ...outcome, printed, time, trace: this.#finishTrace(outcome) };
  }

  /** @type {(action: () => Outcome) => Outcome} */
  #attempt(action) {
    try {
      return action();
    } catch (error) {
      if (error instanceof Ending) return error.outcome;
      // Engines agree on the class of a trap, but not on that of a stack overflow.
      const isTrap = error instanceof WebAssembly.RuntimeError;
      if (!isTrap || this.#exports.__stack_pointer.value < STACK_MARGIN) {
        if (isTrap && this.#exports.depth() <= SHALLOW_DEPTH)
          return this.#fault("exception", "stack overflow: the local variables are too large");
        return this.#fault("recursion", "stack overflow", this.#exports.recursionLine());
      }
      const message = /divi|remainder|overflow|unrepresentable/i.test(error.message)
        ? "Floating point exception"
        : "Segmentation fault";
      return this.#fault("exception", message);
    }
  }

  /** @type {(cause: import("../runner.js").Fault["cause"], message?: string, line?: number) => Outcome} */
  #fault(cause, message, line) {
    return {
      fault: { cause, ...(message && { message }), line: line || this.#exports.currentLine() || undefined },
    };
  }

  /** @param {Outcome} outcome */
  #finishTrace({ fault, timedOut }) {
    const exports = this.#exports;
    let isCut = timedOut;
    if (fault && exports.traceCrash) {
      this.tracerCrashed = fault.cause === "exception" && !!exports.isReading();
      const room = new Uint8Array(exports.memory.buffer, exports.crashMessage(), MESSAGE_BYTES);
      const { written } = new TextEncoder().encodeInto(fault.message ?? fault.cause, room);
      const unwind = () => ({
        got: exports.traceCrash(fault.line ?? 0, written, +(fault.cause === "recursion")),
      });
      isCut = this.#attempt(unwind).timedOut;
    }
    // A program without the tracer has an empty trace.
    if (!exports.finishTrace?.() || isCut) this.#words.push(Int32Array.of(CUT));
    const trace = new Int32Array(this.#words.reduce((sum, { length }) => sum + length, 0));
    let filled = 0;
    for (const words of this.#words) {
      trace.set(words, filled);
      filled += words.length;
    }
    return trace;
  }

  /** @type {(address: number, count: number) => Int32Array} */
  #numbers = (address, count) => new Int32Array(this.#exports.memory.buffer, address, count);

  /** @param {number} address */
  #text(address) {
    const bytes = new Uint8Array(this.#exports.memory.buffer).subarray(address, address + MESSAGE_BYTES);
    return new TextDecoder().decode(bytes).split("\0")[0];
  }

  #tick = () => {
    if (performance.now() > this.#deadline) throw new Ending({ timedOut: true });
  };

  /** @type {(file: number, pieces: number, count: number, written: number) => number} */
  #print = (_file, pieces, count, written) => {
    const { buffer } = this.#exports.memory;
    let total = 0;
    for (let piece = 0; piece < count; piece++) {
      const [address, length] = this.#numbers(pieces + 8 * piece, 2);
      // The same trap that the solution would get for reading there.
      if (address < 0 || length < 0 || address + length > buffer.byteLength)
        throw new WebAssembly.RuntimeError("out of bounds");
      const kept = Math.min(length, PRINT_BYTES - this.#printedBytes);
      if (kept) this.#printed.set(new Uint8Array(buffer, address, kept), this.#printedBytes);
      this.#printedBytes += kept;
      if (length && this.#request.trace) this.#exports.tracePrint?.(address, length);
      total += length;
    }
    this.#numbers(written, 1)[0] = total;
    this.#tick();
    return 0;
  };

  /** @param {WebAssembly.Module} module */
  #imports(module) {
    const { info, edges } = this.#request;
    const end = (/** @type {Outcome} */ outcome) => {
      throw new Ending(outcome);
    };
    /** @type {Record<string, (...args: any[]) => unknown>} */
    const known = {
      readTree: (address) =>
        this.#numbers(address, 3 * info.length).set([info.length, ...info, ...edges.flat()]),
      tick: this.#tick,
      keepWords: (address, count) => this.#words.push(this.#numbers(address, count).slice()),
      crash: (message, line) => end(this.#fault("exception", plainly(this.#text(message)), line)),
      decline: (what) => end(this.#fault("unsupported", this.#text(what))),
      outOfMemory: () => end(this.#fault("memory")),
      cut: () => end({ timedOut: true }),
      proc_exit: () => end(this.#fault("exit")),
      fd_write: this.#print,
      clock_time_get: (_clock, _precision, address) => {
        const nanoseconds = BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6));
        new DataView(this.#exports.memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
      },
      environ_sizes_get: (count, size) => {
        for (const address of [count, size]) this.#numbers(address, 1)[0] = 0;
        return 0;
      },
      // There are no files: 8 is "bad file".
      fd_prestat_get: () => 8,
    };
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const imports = Object.create(null);
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      imports[group] = {
        ...imports[group],
        [name]: Object.hasOwn(known, name) ? known[name] : () => NOT_SUPPORTED,
      };
    }
    return imports;
  }
}

/**
 * libc++'s words, without its file names and its account of our flags.
 * @param {string} message
 */
const plainly = (message) =>
  asWritten(message)
    .replace(/^\S+: libc\+\+ Hardening assertion .* failed: /s, "")
    .replace(
      /^(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/,
      (_, type, what) => `std::${type}${what ? `: ${what}` : ""}`,
    )
    .trim();
