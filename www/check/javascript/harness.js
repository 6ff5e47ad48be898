// Runs one JavaScript solution in the current worker, in the page or in Node. A solution may change any
// built-in, so the next one needs a new worker.
import { PRINT_LIMIT } from "../runner.js";
import { instrument } from "./instrument.js";
import {
  asScript,
  awaits,
  namesBoundBy,
  partsOf,
  redefinitions,
  syntaxFault,
  without,
  withTicks,
} from "./prepare.js";
import { Absent, DRIVERS, removeHostGlobals, show, standIns } from "./surroundings.js";
import { parsed } from "./syntax.js";
import { Tracer } from "./tracer.js";

/**
 * @typedef {import("../runner.js").Fault} Fault
 * @typedef {import("./syntax.js").Syntax} Syntax
 * @typedef {(expression: string) => { value: any, url: string }} Evaluate Runs a script, and tells by
 *   what name it goes in a stack.
 */

/** Rounds and calls between two looks at the clock. */
const FUEL = 500;
/** Ends the solution's code from outside. If that catches it, it is thrown again. */
const STOP = Symbol("stop");
const now = performance.now.bind(performance);

class Solution {
  printed = "";
  deadline = 0;
  isStopped = false;
  /** @type {Tracer | undefined} */
  tracer;
  /** @type {Map<string, Fault>} The fault that explains each name which a left-out part would have made. */
  lost = new Map();
  /** @type {{ value?: unknown, line?: number }} The last that a `throw` statement threw. */
  thrown = {};
  /** @type {string[]} */
  urls = [];
  /** @type {{ plain?: Function, traced?: Function, plan?: import("./instrument.js").Plan }} */
  compiled = {};
  /** Of the top-level part under way, while the file's own tests are being found. */
  watch = { index: 0, hasCalled: false, mayFail: false, isOver: false };

  /**
   * @param {string} source
   * @param {Evaluate} evaluate
   */
  constructor(source, evaluate) {
    this.evaluate = evaluate;
    this.code = asScript(source);
    this.program = parsed(this.code);
    this.leftOut = new Set(partsOf(this.program).filter(awaits));
    this.standIns = standIns(
      (text) => this.print(text),
      () => Object.assign(this.watch, { mayFail: true }),
    );
  }

  /** @param {() => string} textOf */
  print(textOf) {
    if (this.printed.length > PRINT_LIMIT && !this.tracer) return;
    const text = textOf();
    this.printed += text.slice(0, PRINT_LIMIT + 1 - this.printed.length);
    this.tracer?.print(text);
  }

  // The next four are the `$run` of the rewritten code.

  refuel() {
    if (this.isStopped || now() >= this.deadline) this.stop();
    return FUEL;
  }

  /** @type {(line: number, value: unknown) => unknown} */
  throwing(line, value) {
    this.thrown = { value, line };
    return value;
  }

  /** @param {number} index */
  starting(index) {
    if (this.watch.hasCalled) throw STOP;
    this.watch.index = index;
  }

  calling() {
    this.watch.hasCalled = true;
    throw STOP;
  }

  /** @returns {never} */
  stop() {
    this.isStopped = true;
    this.tracer?.stop();
    throw STOP;
  }

  /**
   * The file becomes a function's body, so each call of that function makes its variables anew.
   * @param {string} code
   * @returns {() => unknown} Runs the file, and gives its `solution`.
   */
  compile(code) {
    const names = [...Object.keys(this.standIns), "$run", "$t", "$fuel", "module", "exports"];
    const find = `typeof solution === "function" ? solution : undefined`;
    const { value, url } = this.evaluate(`(${names}) => function () {${withTicks(code)}\n;return ${find}}`);
    this.urls.push(url);
    const given = Object.values(this.standIns);
    return () => {
      /** @type {any} */
      const module = { exports: {} };
      const named = value(...given, this, this.tracer, FUEL, module, module.exports).call(module.exports);
      return [named, module.exports?.solution, module.exports].find((each) => typeof each === "function");
    };
  }

  /** Runs the file until it runs through, each time leaving out the part that proved to be a test. */
  findTests() {
    const { watch, leftOut } = this;
    while (!watch.isOver) {
      const part = () => partsOf(this.program)[watch.index];
      watch.hasCalled = false;
      try {
        this.compile(without(this.code, this.program, leftOut, true))();
        watch.isOver = !watch.hasCalled;
      } catch (error) {
        const isDriver =
          error instanceof Absent || (error instanceof ReferenceError && DRIVERS.test(error.message));
        // Once a part is left out, those that use its results fail in any way at all.
        const isTest = watch.hasCalled || isDriver || watch.mayFail || leftOut.size > 0;
        if (this.isStopped || !isTest || !part() || leftOut.has(part())) throw error;
        if (!watch.hasCalled)
          for (const name of namesBoundBy(part())) this.lost.set(name, this.faultOf(error));
      } finally {
        removeNewGlobals();
      }
      if (!watch.isOver) leftOut.add(part());
      this.printed = "";
    }
  }

  /** @param {import("../runner.js").TraceBudget} [budget] */
  loader(budget) {
    this.findTests();
    const { compiled } = this;
    const code = () => without(this.code, this.program, this.leftOut, false);
    if (!budget) {
      compiled.plain ??= this.compile(code());
      return compiled.plain;
    }
    compiled.plan ??= instrument(code());
    compiled.traced ??= this.compile(compiled.plan.code);
    this.tracer = new Tracer(compiled.plan, budget, () => this.stop());
    return compiled.traced;
  }

  /**
   * @param {import("../runner.js").Request} request
   * @returns {import("../runner.js").Reply}
   */
  run({ info, edges, limit, trace }) {
    this.printed = "";
    this.isStopped = false;
    this.tracer = undefined;
    let startedAt = now();
    this.deadline = startedAt + limit;
    /** @type {import("../runner.js").Outcome} */
    let outcome;
    try {
      const load = this.loader(trace);
      startedAt = now();
      this.deadline = startedAt + limit;
      outcome = this.call(load(), info, edges);
    } catch (error) {
      outcome = { fault: this.faultOf(error) };
    }
    const time = now() - startedAt;
    const dropped = [...this.leftOut].map((part) => part.loc.start.line).sort((a, b) => a - b);
    const traced = this.finishTrace();
    removeNewGlobals();
    return {
      ...(this.isStopped ? { timedOut: true } : outcome),
      printed: this.printed,
      time,
      dropped,
      ...traced,
    };
  }

  finishTrace() {
    const { tracer } = this;
    this.tracer = undefined;
    return tracer?.hasStarted ? { trace: tracer.finish(this.isStopped) } : {};
  }

  /** @type {(solution: Function | undefined, info: number[], edges: number[][]) => import("../runner.js").Outcome} */
  call(solution, info, edges) {
    if (!solution) return { fault: this.lost.get("solution") ?? { cause: "no-solution" } };
    this.tracer?.start();
    const value = solution(info, edges);
    this.tracer?.stop();
    if (Number.isFinite(value)) return { got: value };
    const gotType =
      typeof value === "string" ? "string" : value === undefined || value === null ? "none" : "other";
    return { got: show(value), gotType };
  }

  /** @type {(error: any) => Fault} */
  faultOf(error) {
    this.tracer?.stop();
    const text = error instanceof Error ? `${error.name}: ${error.message}` : show(error);
    const message = this.tracer?.asWritten(text) ?? text;
    const frames = String(error?.stack).split("\n");
    const lines = frames.flatMap((frame) => {
      const url = this.urls.find((each) => frame.includes(`${each}:`));
      return url ? Number.parseInt(frame.split(`${url}:`)[1], 10) : [];
    });
    const line = lines[0] ?? (this.thrown.value === error ? this.thrown.line : undefined);

    if (error instanceof Absent) return { ...error.fault, line };
    const lostName =
      error instanceof ReferenceError && error.message.match(/^(\S+) is not defined|variable: (\S+)/);
    const lost = lostName && this.lost.get(lostName[1] ?? lostName[2]);
    if (lost) return lost;
    if (/call stack size|too much recursion/i.test(message))
      return { cause: "recursion", message, line: repeated(lines) };
    if (/out of memory|allocation failed|maximum size exceeded|invalid string length/i.test(message))
      return { cause: "memory", message, line };
    return { cause: "exception", message, line };
  }
}

/**
 * Which call happens to overflow is chance. The one that repeats is the fault.
 * @param {number[]} lines
 */
function repeated(lines) {
  const counts = lines.map((line) => lines.filter((other) => other === line).length);
  const most = Math.max(...counts);
  return lines.filter((_, index) => 2 * counts[index] > most).sort((a, b) => a - b)[0];
}

/** @type {Set<string>} */
let ownGlobals;

/** In sloppy mode, assigning to an undeclared name makes a global. */
function removeNewGlobals() {
  for (const name of Object.keys(globalThis))
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
}

/**
 * @param {Evaluate} evaluate
 * @returns {import("../serve.js").Harness}
 */
export function javaScriptHarness(evaluate) {
  /** @type {Solution} */
  let solution;
  return {
    load(source) {
      try {
        solution = new Solution(source, evaluate);
      } catch (error) {
        return { fault: syntaxFault(source, error) };
      }
      removeHostGlobals();
      ownGlobals = new Set(Object.keys(globalThis));
      Error.stackTraceLimit = 60;
      // The file runs once for each case, so what it adds to a built-in must be allowed to be added again.
      const { defineProperty } = Object;
      Object.defineProperty = (target, key, how) =>
        defineProperty(target, key, { ...how, configurable: true });
      return { ready: true, notes: redefinitions(solution.program) };
    },
    run: (request) => solution.run(request),
  };
}
