import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// The command follows the locale, and the tests read it in English.
process.env.LC_ALL = "C.UTF-8";

export const COMMAND = fileURLToPath(new URL("../../bin/sheep-and-wolves.js", import.meta.url));

export function runCommand(args, input = "", command = COMMAND) {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28, timeout: 600_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], options);
  return { status, stdout, stderr };
}

/** Serves the page on a free port until the test ends. */
export async function startServer(test, command = COMMAND) {
  const server = spawn(process.execPath, [command, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => server.kill());
  const lines = createInterface(server.stdout);
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  return { address: line.match(/http:\/\/127\.0\.0\.1:\d+\//)[0], pid: server.pid };
}

export const servePage = async (test, command) => (await startServer(test, command)).address;

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
