// Runs a Java solution on the interpreter in pkg/java.js, which its caller has loaded.
import { JavaProgram } from "../../../pkg/java.js";
import { MEMORY_LIMIT_MB, PRINT_LIMIT } from "../runner.js";

/** @typedef {import("../runner.js").Reply} Reply */

/** Between looks at the clock: a millisecond or so. */
const SLICE = 200_000;
/** One more than is kept, so that the checker can tell that output was cut. */
const PRINTED = PRINT_LIMIT + 1;

/** @type {Record<string, (value: any) => Reply>} */
const OUTCOMES = {
  number: (got) => ({ got }),
  null: () => ({ got: "null", gotType: "none" }),
  string: (text) => ({ got: `"${text}"`, gotType: "string" }),
  other: (got) => ({ got, gotType: "other" }),
  fault: (fault) => ({ fault }),
  unfinished: () => ({ timedOut: true }),
};

/**
 * @param {string} source
 * @param {{ megabytes?: number, printed?: number }} [limits]
 * @returns {{ greeting: Reply, run?: (request: import("../runner.js").Request) => Reply, free?: () => void }}
 */
export function javaHarness(source, { megabytes = MEMORY_LIMIT_MB, printed = PRINTED } = {}) {
  /** @type {JavaProgram} */
  let program;
  try {
    program = new JavaProgram(source, megabytes, printed);
  } catch (/** @type {any} */ fault) {
    if (fault instanceof Error) throw fault;
    return { greeting: { fault } };
  }
  /** @type {{ dropped: number[], newer: { line: number, feature: string, version: number }[] }} */
  const { dropped, newer } = program.greeting();
  /** @type {import("../runner.js").Note[]} */
  const notes = newer.map(({ line, feature, version }) => ({
    kind: "newer",
    line,
    name: feature,
    version: `${version}`,
  }));
  return {
    greeting: { ready: true, dropped, notes },
    free: () => program.free(),
    run({ info, edges, limit, trace: budget }) {
      const deadline = performance.now() + limit;
      const { steps = 0, words = 0, items = 0 } = budget ?? {};
      program.start(Int32Array.from(info), Int32Array.from(edges.flat()), steps, words, items);
      while (!program.resume(SLICE) && performance.now() < deadline);
      const [{ kind, value }, printed, time] = program.finish();
      return { ...OUTCOMES[kind](value), printed, time, ...(budget && { trace: program.takeTrace() }) };
    },
  };
}

/**
 * What a worker does with its messages: the source first, and then each request.
 * @param {(reply: Reply, transfer: ArrayBuffer[]) => void} post
 * @returns {(message: any) => void}
 */
export function serveJava(post) {
  /** @type {ReturnType<typeof javaHarness> | undefined} */
  let harness;
  /** @type {(message: any) => Reply} */
  const answer = (message) => {
    if (harness?.run) return harness.run(message);
    harness = javaHarness(message);
    return harness.greeting;
  };
  return (message) => {
    try {
      const reply = answer(message);
      post(reply, reply.trace ? [/** @type {ArrayBuffer} */ (reply.trace.buffer)] : []);
    } catch {
      // A bug of ours, or memory that the browser would not give. Neither is the solution's fault.
      post(
        { fault: { cause: "unsupported", message: "code that the interpreter failed on" }, spent: true },
        [],
      );
    }
  };
}
