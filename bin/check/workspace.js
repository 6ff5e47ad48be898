// The processes and the temporary folder of one check. None of them outlives it.
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { coreError } from "../../www/core/errors.js";

/** @typedef {import("node:child_process").ChildProcess} ChildProcess */

const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);
const HAS_GROUPS = process.platform !== "win32";
const TOOL_LIMIT = 20_000;

export class Workspace {
  /** @type {Map<ChildProcess, Promise<unknown>>} Each live child, and its end. */
  #children = new Map();
  /** @type {string | undefined} */
  #folder;

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
    process.on("exit", this.#clear);
  }

  /** Made when first asked for. */
  get folder() {
    this.#folder ??= mkdtempSync(join(tmpdir(), "sheep-and-wolves-"));
    return this.#folder;
  }

  /**
   * Starts a program in a process group of its own, so that whatever it starts can be ended with it.
   * @param {string} program
   * @param {string[]} args
   * @param {import("node:child_process").SpawnOptions} options
   */
  spawn(program, args, options) {
    const child = spawn(program, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
    const ended = new Promise((resolve) => child.once("exit", resolve).on("error", resolve));
    this.#children.set(child, ended);
    ended.then(() => {
      kill(child);
      this.#children.delete(child);
    });
    return child;
  }

  /** @param {ChildProcess} child */
  async stop(child) {
    if (!this.#children.has(child)) return;
    kill(child);
    await this.#children.get(child);
  }

  /**
   * Runs a tool, such as a compiler, to its end in the folder.
   * @param {string} program
   * @param {string[]} args
   * @param {string} needed What to install if the program is missing.
   * @returns {Promise<{ ok: boolean, stdout: string, stderr: string }>}
   */
  async runTool(program, args, needed) {
    // A compiler's own temporary files go in the folder too, and its messages are read in English.
    const env = { ...process.env, TMPDIR: this.folder, LANGUAGE: "en" };
    const child = /** @type {import("node:child_process").ChildProcessWithoutNullStreams} */ (
      this.spawn(program, args, { cwd: this.folder, env })
    );
    const timer = setTimeout(() => this.stop(child), TOOL_LIMIT);
    const [status, stdout, stderr] = await Promise.all([
      this.#children.get(child),
      text(child.stdout),
      text(child.stderr),
    ]).finally(() => clearTimeout(timer));
    if (status instanceof Error) throw coreError("MISSING_TOOL", `cannot run ${program}: install ${needed}`);
    if (status === null)
      throw coreError("RUNTIME_FAILED", `${program} did not finish in ${TOOL_LIMIT / 1000} s`);
    return { ok: status === 0, stdout, stderr };
  }

  /** So that one solution's files are never taken for the next one's. */
  emptyFolder() {
    for (const name of this.#folder ? readdirSync(this.#folder) : [])
      rmSync(join(this.folder, name), { recursive: true, force: true, maxRetries: 5 });
  }

  async close() {
    await Promise.all([...this.#children.keys()].map((child) => this.stop(child)));
    this.#clear();
  }

  #clear = () => {
    for (const child of this.#children.keys()) kill(child);
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
    process.off("exit", this.#clear);
  };

  /** @param {NodeJS.Signals} signal */
  #interrupt = (signal) => {
    this.#clear();
    // With the handler gone this ends the process, and the shell sees why.
    process.kill(process.pid, signal);
  };
}

/** @param {ChildProcess} child */
function kill({ pid }) {
  try {
    if (pid) process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
