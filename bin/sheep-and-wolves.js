#!/usr/bin/env node
// The command. docs/package.md describes it.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isCoreError } from "../www/core/errors.js";
import { STRATEGIES } from "../www/core/node.js";
import { BAD_INPUT, endQuietlyOnClosedPipe, usageError, warn } from "./terminal.js";

const HELP = `Sheep and Wolves: step through the search, and check your solution.

Usage:
  sheep-and-wolves [--port N]       serve the page on 127.0.0.1
  sheep-and-wolves solve FILE       the answer and a route for each tree in FILE
      --json                        one JSON object a line
  sheep-and-wolves trace FILE       each step of the search, as JSON Lines
      --strategy S                  ${STRATEGIES.join(", ")}
      --from N                      the first step (default 0)
      --count N                     how many steps (default: all)
      --tree N                      which of FILE's trees (default 1)
  sheep-and-wolves check SOLUTION   find a tree that breaks a .py, .js, .java or .cpp file
      --json                        the verdict as one JSON object
  sheep-and-wolves --help | --version

FILE is any text that holds trees, such as source code; - is standard input.
Exit status: 0 success, 1 a verdict other than "passed", 2 bad input or usage.

Example:
  echo '[0,0,1], [[0,1],[0,2]]' | sheep-and-wolves solve -`;

const OPTIONS = /** @type {const} */ ({
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  json: { type: "boolean" },
  port: { type: "string" },
  strategy: { type: "string" },
  from: { type: "string" },
  count: { type: "string" },
  tree: { type: "string" },
});

/**
 * Each is the function of that name in commands/, which resolves to the exit status.
 * @type {Record<string, { takesFile: boolean, options: string[] }>}
 */
const COMMANDS = {
  serve: { takesFile: false, options: ["port"] },
  solve: { takesFile: true, options: ["json"] },
  trace: { takesFile: true, options: ["strategy", "from", "count", "tree"] },
  check: { takesFile: true, options: ["json"] },
};

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // The rest of Node's message is advice on escaping dashes.
    throw usageError(/** @type {Error} */ (error).message.split(/\.\s/)[0]);
  }
}

function version() {
  return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}

/** @returns {Promise<number>} The exit status. */
async function main() {
  const { values, positionals } = readArguments();
  if (values.help || values.version) {
    console.log(values.help ? HELP : version());
    return 0;
  }
  const [name = "serve", ...files] = positionals;
  if (!Object.hasOwn(COMMANDS, name)) throw usageError(`"${name}" is not a command`);
  const { takesFile, options } = COMMANDS[name];
  const foreign = Object.keys(values).find((option) => !options.includes(option));
  if (foreign) throw usageError(`${name} does not take --${foreign}`);
  if (files.length !== Number(takesFile)) throw usageError(`${name} takes ${takesFile ? "one" : "no"} file`);
  const command = await import(`./commands/${name}.js`);
  return command[name](...files, values);
}

endQuietlyOnClosedPipe();
try {
  process.exitCode = await main();
} catch (error) {
  // An error without a code is a bug, so its stack is worth showing.
  if (isCoreError(error)) warn(error.message);
  else console.error(error);
  process.exitCode = BAD_INPUT;
}
