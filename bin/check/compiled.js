// Talks to the Java and C++ harnesses, which have no JSON.
//
// A request is a line of numbers: the node count, `info`, then the edges. A reply is a line of
// "@", a kind (`ready`, `got` or a fault's cause), a place, then a message and the output in hex.
import { createInterface } from "node:readline";
import { MEMORY_LIMIT_MB, PRINT_LIMIT } from "../../www/check/runner.js";
import { coreError } from "../../www/core/errors.js";
import { flatten } from "../../www/core/tree.js";

/** The harnesses cut output by bytes, and a character takes up to four. */
const LIMIT_ARGS = [String(4 * PRINT_LIMIT + 4), String(MEMORY_LIMIT_MB)];

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {string} program
 * @param {string[]} args The limits on output and memory are added to these.
 * @param {(place: string) => Promise<number | undefined>} lineAt The source line of a fault's place.
 * @returns {import("../../www/check/runner.js").Launch}
 */
export const launchCompiled = (workspace, program, args, lineAt) => (receive) => {
  const child = /** @type {import("node:child_process").ChildProcessWithoutNullStreams} */ (
    workspace.spawn(program, [...args, ...LIMIT_ARGS], {
      cwd: workspace.folder,
      stdio: ["pipe", "pipe", "ignore"],
    })
  );
  let ready = false;

  createInterface({ input: child.stdout }).on("line", async (line) => {
    const [mark, kind, place, ...texts] = line.split(" ");
    // The JVM's own warnings arrive here too.
    if (mark !== "@") return;
    const [message, printed] = texts.map((hex) => Buffer.from(hex, "hex").toString());
    ready = true;
    if (kind === "ready") return receive({ ready });
    if (kind === "got")
      return receive({ got: /^-?\d{1,15}(\.0)?$/.test(message) ? Number(message) : message, printed });
    const cause = /** @type {import("../../www/check/runner.js").Fault["cause"]} */ (kind);
    receive({ fault: { cause, message: message || undefined, line: await lineAt(place) }, printed });
  });

  /** @param {string} reason */
  const fail = (reason) =>
    receive({ broken: coreError("RUNTIME_FAILED", `${program} did not start: ${reason}`) });
  child.on("error", (error) => fail(error.message));
  child.on("close", (status, signal) => {
    if (ready) receive({ fault: { cause: "exit" }, spent: true });
    else fail(`it ended with ${signal ?? status}`);
  });
  // A failed write means that the process has ended, which is reported above.
  child.stdin.on("error", () => {});
  return {
    send: (tree) => child.stdin.write(`${flatten(tree).join(" ")}\n`),
    stop: () => workspace.stop(child),
  };
};
