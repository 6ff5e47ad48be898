// Running other programs from the set-up scripts. Only Node's own modules: npm may not have run yet.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} folder Searched first by every later command. */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

addToPath(join(ROOT, "node_modules", ".bin"));

// On Windows, npm's programs are .cmd files, which only a shell can start.
const NPM_PROGRAMS = ["npm", "vite", "tsc", "biome", "playwright"];
/** @param {string} program */
const needsShell = (program) => process.platform === "win32" && NPM_PROGRAMS.includes(program);

/**
 * Says what is about to happen, does it, and ends the script if it fails. Everything goes to
 * standard error, because `npm pack` runs the build and its own output must stay readable.
 * @param {string} purpose
 * @param {string} program
 * @param {string[]} args
 */
export function run(purpose, program, args) {
  console.error(`\n== ${purpose}`);
  const { status, error } = spawnSync(program, args, optionsFor(program));
  if (status !== 0) fail(program, args, status, error);
}

/**
 * The same, while the script goes on.
 * @param {string} purpose
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [settings] Added to its environment.
 */
export async function runAside(purpose, program, args, settings) {
  console.error(`\n== ${purpose}`);
  const exit = once(
    spawn(program, args, { ...optionsFor(program), env: { ...process.env, ...settings } }),
    "exit",
  );
  const [status] = await exit.catch((error) => fail(program, args, null, error));
  if (status !== 0) fail(program, args, status);
}

/**
 * @param {string} program
 * @returns {import("node:child_process").SpawnOptions}
 */
const optionsFor = (program) => ({ cwd: ROOT, stdio: ["inherit", 2, 2], shell: needsShell(program) });

/** @type {(program: string, args: string[], status: number | null, error?: Error) => never} */
const fail = (program, args, status, error) => {
  console.error(`\nFailed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
};

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} What it prints, or nothing if it is missing or fails.
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : undefined;
}
