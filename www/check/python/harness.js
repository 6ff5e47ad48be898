// Loads Pyodide and harness.py in the current worker, in the page or in Node.
import { MEMORY_LIMIT_MB, PRINT_LIMIT } from "../runner.js";

/** How long Python gets to notice that its time is up, before its worker is replaced. */
export const PYTHON_GRACE = 1000;

const PAGE_BYTES = 65536;

/** Python then raises MemoryError, with a line, long before the machine suffers. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const bytes = this.buffer.byteLength + pages * PAGE_BYTES;
    if (bytes > MEMORY_LIMIT_MB * 2 ** 20) throw new RangeError("past the memory limit");
    return grow.call(this, pages);
  };
}

/**
 * Python polls item 0 of its interrupt buffer. Another thread could only set that in shared memory,
 * which needs headers that a static host does not send. So the item reads the clock instead.
 */
class Alarm {
  deadline = 0;
  armed = false;
  #polls = 0;

  get 0() {
    if (!this.armed || ++this.#polls % 64 !== 0 || performance.now() < this.deadline) return 0;
    const SIGINT = 2;
    return SIGINT;
  }

  set 0(_cleared) {}
}

/**
 * @param {string} folder The address or path of Pyodide's files.
 * @param {string} harnessSource The text of harness.py.
 * @param {string} source The solution.
 * @returns {Promise<(request: import("../runner.js").Request) => import("../runner.js").Reply>}
 */
export async function pythonHarness(folder, harnessSource, source) {
  limitMemory();
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  // A fixed hash seed makes sets of strings iterate in the same order in every check.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, stdout() {}, stderr() {} });

  const alarm = new Alarm();
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
  const arm = (/** @type {boolean} */ armed) => {
    alarm.armed = armed;
  };
  const harness = pyodide.runPython(`${harnessSource}\nHarness`)(source, PRINT_LIMIT, arm);
  const run = harness.run.copy();

  return (request) => {
    alarm.deadline = performance.now() + request.limit;
    try {
      const outcome = JSON.parse(run(JSON.stringify(request)));
      // A bare `except:` may have swallowed the interrupt, and then the answer means nothing.
      return performance.now() >= alarm.deadline ? { timedOut: true } : outcome;
    } catch (error) {
      if (performance.now() >= alarm.deadline) return { timedOut: true, spent: true };
      // The interpreter itself is lost, as when recursion through C code overflows the real stack.
      const message = String(error).trim().split("\n").at(-1) ?? "";
      const cause = /call stack|recursion/i.test(message)
        ? "recursion"
        : /memory/i.test(message)
          ? "memory"
          : "exit";
      return { fault: { cause, message }, spent: true };
    }
  };
}
