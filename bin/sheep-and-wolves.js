#!/usr/bin/env node
// The command. docs/package.md describes it.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isCoreError } from "../www/core/errors.js";
import { STRATEGIES } from "../www/core/node.js";
import { describeError, t } from "./locale.js";
import { BAD_INPUT, endQuietlyOnClosedPipe, usageError, warn } from "./terminal.js";

const OPTIONS = /** @type {const} */ ({
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  json: { type: "boolean" },
  port: { type: "string" },
  strategy: { type: "string" },
  solution: { type: "string" },
  from: { type: "string" },
  count: { type: "string" },
  tree: { type: "string" },
});

/**
 * Each is the function of that name in commands/, which resolves to the exit status.
 * @type {Record<string, { takes: "no" | "one" | "many", options: string[] }>}
 */
const COMMANDS = {
  serve: { takes: "no", options: ["port"] },
  solve: { takes: "one", options: ["json"] },
  trace: { takes: "one", options: ["strategy", "solution", "from", "count", "tree"] },
  check: { takes: "many", options: ["json"] },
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
    console.log(values.help ? t.command.help(STRATEGIES.join(", ")) : version());
    return 0;
  }
  const [name = "serve", ...files] = positionals;
  if (!Object.hasOwn(COMMANDS, name)) throw usageError(t.command.notACommand(name));
  const { takes, options } = COMMANDS[name];
  const foreign = Object.keys(values).find((option) => !options.includes(option));
  if (foreign) throw usageError(t.command.foreignOption(name, foreign));
  const fits = takes === "many" ? files.length > 0 : files.length === Number(takes === "one");
  if (!fits) throw usageError(t.command.takesFiles(name, takes));
  const command = await import(`./commands/${name}.js`);
  return command[name](...(takes === "many" ? [files] : files), values);
}

endQuietlyOnClosedPipe();
try {
  process.exitCode = await main();
} catch (error) {
  // An error without a code is a bug, so its stack is worth showing.
  if (isCoreError(error)) warn(describeError(error));
  else console.error(error);
  process.exitCode = BAD_INPUT;
}
