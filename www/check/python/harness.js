// Starts Pyodide in the current worker, in the page or in Node, and runs solutions in it one after another.
//
// After a source is loaded, and before any of it runs, the interpreter's memory is copied. Putting that
// copy back undoes whatever the solution did, in milliseconds: a patched module, a full heap, even an
// overflow that left the interpreter halfway through a call. So Python is called through its C API and
// not through Pyodide's proxies, whose state is outside that memory.
import { MEMORY_LIMIT_MB, PRINT_LIMIT } from "../runner.js";

/** @typedef {import("../runner.js").Reply} Reply */

const PAGE_BYTES = 65536;
/** A wasm memory never shrinks, so one that has grown past this is not worth keeping warm. */
const BLOATED_BYTES = 400 * 2 ** 20;

/** Python then raises MemoryError, with a line, long before the machine suffers. */
function limitMemory() {
  const limit = { isOn: true, wasMet: false };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    try {
      const bytes = this.buffer.byteLength + pages * PAGE_BYTES;
      if (limit.isOn && bytes > MEMORY_LIMIT_MB * 2 ** 20) throw new RangeError("past the memory limit");
      return grow.call(this, pages);
    } catch (error) {
      limit.wasMet = true;
      throw error;
    }
  };
  return limit;
}

/**
 * Python polls item 0 of its interrupt buffer. Another thread could only set that in shared memory,
 * which needs headers that a static host does not send. So the item reads the clock instead.
 */
class Alarm {
  deadline = Infinity;
  #polls = 0;

  get 0() {
    const SIGINT = 2;
    return ++this.#polls % 64 === 0 && performance.now() >= this.deadline ? SIGINT : 0;
  }

  set 0(_cleared) {}
}

/**
 * Pyodide only logs a failure to start its wasm, and then waits for ever.
 * @returns {Promise<never>}
 */
function wasmFailure() {
  return new Promise((_, reject) => {
    for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
      /** @type {Function} */
      const start = WebAssembly[name];
      WebAssembly[name] = (/** @type {unknown[]} */ ...given) =>
        start(...given).catch((/** @type {unknown} */ error) => {
          // Those without imports only probe for features.
          if (given[1]) reject(error);
          throw error;
        });
    }
  });
}

/**
 * @param {typeof import("pyodide").loadPyodide} loadPyodide
 * @param {Parameters<typeof loadPyodide>[0]} whereabouts The options that say where Pyodide's files are.
 * @param {Record<string, string>} modules The files of checker/, by name.
 * @returns {Promise<import("../serve.js").Harness>}
 */
export async function pythonHarness(loadPyodide, whereabouts, modules) {
  const limit = limitMemory();
  const noInput = () => {
    throw new Error("there is no input");
  };
  // A fixed hash seed makes sets of strings iterate in the same order in every check.
  const options = { env: { PYTHONHASHSEED: "0" }, jsglobals: {}, stdin: noInput, stdout() {}, stderr() {} };
  const pyodide = await Promise.race([wasmFailure(), loadPyodide({ ...whereabouts, ...options })]);

  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.FS.mkdir(`${folder}/checker`);
  for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`${folder}/checker/${name}`, text);
  const alarm = new Alarm();
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
  const handle = pyodide.runPython("from checker.harness import handle; id(handle)");
  const python = /** @type {any} */ (pyodide)._module;

  /** @type {(action: string, given: object) => any} */
  const call = (action, given) => {
    const text = python.stringToNewUTF8(JSON.stringify([action, given]));
    const message = python._PyBytes_FromString(text);
    const answer = python._PyObject_CallOneArg(handle, message);
    if (!answer) {
      python._PyErr_Clear();
      throw new Error("SystemError");
    }
    const { traceAt, ...reply } = JSON.parse(python.UTF8ToString(python._PyBytes_AsString(answer)));
    python._Py_DecRef(answer);
    python._Py_DecRef(message);
    python._free(text);
    if (traceAt) reply.trace = python.HEAP32.slice(traceAt[0] / 4, traceAt[0] / 4 + traceAt[1]);
    return reply;
  };

  const stackTop = python.stackSave();
  const copyMemory = () => python.HEAPU8.slice(0, python._sbrk(0));
  let clean = copyMemory();
  const restore = () => {
    python.HEAPU8.set(clean);
    python.stackRestore(stackTop);
  };

  /** @param {any} error What broke the interpreter: mostly, recursion through C code that filled the real stack. */
  const rescue = (error) => {
    const fault = /call stack|recursion/i.test(error?.message)
      ? { cause: "recursion", message: "RecursionError: maximum recursion depth exceeded" }
      : limit.wasMet
        ? { cause: "memory", message: "MemoryError" }
        : { cause: "exit", message: String(error?.message) };
    limit.isOn = false;
    try {
      return call("rescue", fault);
    } catch {
      return { fault, isWorn: true };
    } finally {
      limit.isOn = true;
    }
  };

  return {
    load(source) {
      restore();
      try {
        const greeting = call("load", { source, printLimit: PRINT_LIMIT });
        clean = copyMemory();
        return greeting;
      } catch (error) {
        return { fault: { cause: "syntax", message: String(error) } };
      }
    },

    run(request) {
      limit.wasMet = false;
      alarm.deadline = performance.now() + request.limit;
      let answer;
      try {
        answer = call("run", request);
      } catch (error) {
        answer = rescue(error);
      }
      alarm.deadline = Infinity;
      const { isWorn, ...reply } = answer;
      // Some of Python's C code fails to allocate without saying so.
      if (limit.wasMet && reply.fault?.message?.startsWith("SystemError"))
        Object.assign(reply.fault, { cause: "memory", message: "MemoryError" });
      if (isWorn) restore();
      return python.HEAPU8.length > BLOATED_BYTES ? { ...reply, isLast: true } : reply;
    },
  };
}
