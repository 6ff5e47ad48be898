/**
 * Loads a prepared solution in the current worker. The page sends this function to a sandbox as
 * text, so it must use nothing from outside itself.
 * @param {string} code
 * @param {number} printLimit
 * @returns {(tree: import("../../core/tree.js").Tree) => import("../runner.js").Outcome}
 */
export function javaScriptHarness(code, printLimit) {
  let printed = "";

  /** @type {(value: unknown) => string} */
  const show = (value) => {
    if (typeof value === "bigint") return `${value}n`;
    if (value instanceof Promise) return "Promise";
    if (typeof value !== "string" && (typeof value !== "object" || value instanceof Error))
      return String(value);
    try {
      return JSON.stringify(value, (_, item) =>
        item instanceof Set || item instanceof Map ? [...item] : item,
      );
    } catch {
      return Object.prototype.toString.call(value);
    }
  };
  /** @type {(values: unknown[], end: string) => void} */
  const print = (values, end) => {
    if (printed.length > printLimit) return;
    printed += values.map((value) => (typeof value === "string" ? value : show(value))).join(" ") + end;
    printed = printed.slice(0, printLimit + 1);
  };

  /** @type {(...values: unknown[]) => void} */
  const log = (...values) => print(values, "\n");
  const stream = { write: (/** @type {unknown} */ text) => print([text], "") };
  const noModules = () => {
    throw new Error("modules are not available to a solution");
  };
  // Files often load `assert` or `fs` for their own tests, so only using a module is an error.
  /** @type {any} */
  const anyModule = new Proxy(noModules, { get: () => anyModule });
  const surroundings = {
    console: new Proxy(
      {},
      { get: (_, method) => (/^(time|assert|count)/.test(String(method)) ? () => {} : log) },
    ),
    process: { stdout: stream, stderr: stream, argv: [], env: {} },
    require: () => anyModule,
    module: { exports: {} },
    exports: {},
  };

  // The file becomes a function's body, so each call of that function makes its variables anew.
  const find = `typeof solution === "function" ? solution : undefined`;
  const wrapped = `(${Object.keys(surroundings)}) => function () {${code}\n;return ${find}}`;
  /** @type {Function | undefined} */
  let load;
  // The file runs once for each case, so what it adds to a built-in must be allowed to be added again.
  const { defineProperty } = Object;
  Object.defineProperty = (target, key, how) => defineProperty(target, key, { ...how, configurable: true });
  const ownGlobals = new Set(Object.keys(globalThis));

  /** @type {(error: any) => import("../runner.js").Fault} */
  const faultOf = (error) => {
    const message = error instanceof Error ? `${error.name}: ${error.message}` : show(error);
    const line = Number(/solution\.js:(\d+)/.exec(error?.stack)?.[1]) || undefined;
    if (!load) return { cause: "syntax", message, line };
    if (/call stack size|too much recursion/i.test(message)) return { cause: "recursion", message, line };
    if (/out of memory|allocation failed/i.test(message)) return { cause: "memory", message, line };
    return { cause: "exception", message, line };
  };

  return ({ info, edges }) => {
    printed = "";
    try {
      // biome-ignore lint/security/noGlobalEval: running the learner's code is this function's job
      load ??= globalThis.eval(`${wrapped}\n//# sourceURL=solution.js`)(...Object.values(surroundings));
      const solution = load?.call({});
      if (!solution) return { fault: { cause: "no-solution" }, printed };
      const value = solution(info, edges);
      return { got: Number.isFinite(value) ? value : show(value), printed };
    } catch (error) {
      return { fault: faultOf(error), printed };
    } finally {
      // In sloppy mode, assigning to an undeclared name makes a global.
      for (const name of Object.keys(globalThis)) {
        if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      }
    }
  };
}
