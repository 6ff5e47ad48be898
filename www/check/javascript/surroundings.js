// What a JavaScript solution finds around it: the same in the page as in the command, and harmless.

/** Thrown by a stand-in for what is not here: input, a module, a way to exit. */
export class Absent extends Error {
  /**
   * @param {"unsupported" | "exit"} cause
   * @param {string} what
   */
  constructor(cause, what) {
    super(what);
    this.fault = { cause, message: what };
  }
}

/**
 * Files often load `assert` or `fs` for their own tests, so only calling something in one is an error.
 * @param {string} name
 */
function absent(name) {
  function use() {
    throw new Absent("unsupported", name);
  }
  /** @type {any} */
  const part = new Proxy(use, { get: (_, key) => (key === "prototype" ? use.prototype : part) });
  return part;
}

const KEPT_GLOBALS =
  /^([A-Z].*|constructor|globalThis|undefined|eval|isNaN|isFinite|parse(Int|Float)|(un)?escape|(en|de)codeURI.*|structuredClone|performance|atob|btoa)$/;

/**
 * Removes the host's own variables. In a browser's worker, `location = 3` would silently do nothing,
 * and `name = 3` would make a string.
 */
export function removeHostGlobals() {
  const ends = [Object.prototype, EventTarget.prototype, null];
  for (let owner = globalThis; !ends.includes(owner); owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner))
      if (!KEPT_GLOBALS.test(name)) Reflect.deleteProperty(owner, name);
  }
}

/** @param {unknown} value */
export function show(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (value instanceof Promise) return "Promise";
  if (typeof value !== "string" && (typeof value !== "object" || value instanceof Error))
    return String(value);
  try {
    return JSON.stringify(value, (_, item) => {
      if (typeof item === "bigint") return `${item}n`;
      return item instanceof Set || item instanceof Map ? [...item] : item;
    });
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/**
 * @param {(text: () => string) => void} print
 * @param {() => void} onArguments Called when the command line is read.
 */
export function standIns(print, onArguments) {
  /** @type {(values: unknown[]) => string} */
  const joined = (values) =>
    values.map((value) => (typeof value === "string" ? value : show(value))).join(" ");
  const log = (/** @type {unknown[]} */ ...values) => print(() => `${joined(values)}\n`);
  const stream = { write: (/** @type {unknown} */ text) => print(() => joined([text])) };
  const nothing = () => {};
  const process = {
    stdout: stream,
    stderr: stream,
    env: {},
    platform: "linux",
    get argv() {
      onArguments();
      return ["node", "solution.js"];
    },
    exit() {
      throw new Absent("exit", "process.exit");
    },
  };
  const timers = ["Timeout", "Interval", "Immediate"].flatMap((name) => [`set${name}`, `clear${name}`]);
  return {
    ...Object.fromEntries([...timers, "queueMicrotask"].map((name) => [name, nothing])),
    console: new Proxy(
      {},
      { get: (_, method) => (/^(time|assert|count)/.test(String(method)) ? nothing : log) },
    ),
    process: new Proxy(process, {
      get: (_, key) => Reflect.get(process, key) ?? absent(`process.${String(key)}`),
    }),
    require: (/** @type {unknown} */ name) => absent(String(name)),
    global: globalThis,
    __filename: "solution.js",
    __dirname: ".",
  };
}

/** What a file's own tests call in a browser's console or under a test runner. Node has none of them. */
export const DRIVERS = /\b(prompt|alert|readline|describe|test|it|expect|assert)\b/;
