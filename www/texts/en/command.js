// What only the command says. Its errors carry their English with them.
import { counted } from "./numbers.js";

/** @type {Record<string, string>} */
const VERDICT_WORDS = { passed: "passed", wrong: "wrong", crashed: "crashed", endless: "slow" };

export const command = {
  /** @param {string} strategies */
  help: (strategies) => `Sheep and Wolves: step through the search, and check your solution.

Usage:
  sheep-and-wolves [--port N]       serve the page on 127.0.0.1
  sheep-and-wolves solve FILE       the answer and a route for each tree in FILE
      --json                        one JSON object a line
  sheep-and-wolves trace FILE       each step of the search, as JSON Lines
      --strategy S                  ${strategies}
      --solution CODE               that solution's own run instead, line by line
      --from N                      the first step (default 0)
      --count N                     how many steps (default: all)
      --tree N                      which of FILE's trees (default 1)
  sheep-and-wolves check CODE...    find a tree that breaks each .py, .js, .java or .cpp file
      --json                        one JSON object for each file
  sheep-and-wolves --help | --version

FILE is any text that holds trees, such as source code; - is standard input.
Exit status: 0 success, 1 a verdict other than "passed", 2 bad input or usage.

Example:
  echo '[0,0,1], [[0,1],[0,2]]' | sheep-and-wolves solve -`,

  /** @type {(error: { code: string, message: string } & Record<string, any>) => string} */
  describeError: ({ message }) => message,
  /** @param {string} problem */
  usage: (problem) => `${problem} (see --help)`,
  /** @param {string} name */
  notACommand: (name) => `"${name}" is not a command`,
  /** @type {(name: string, option: string) => string} */
  foreignOption: (name, option) => `${name} does not take --${option}`,
  /** @type {(name: string, files: "no" | "one" | "many") => string} */
  takesFiles: (name, files) => `${name} takes ${files === "many" ? "at least one" : files} file`,
  /** @type {(option: string, min: number, max: number, text: string) => string} */
  notAWholeNumber: (option, min, max, text) =>
    `--${option} takes a whole number from ${min} to ${max}, not "${text}"`,
  standardInput: "standard input",

  watchFault: "To watch it go wrong, run sheep-and-wolves and open:",
  /** @param {string} address */
  serving: (address) => `Sheep and Wolves is at ${address} (Ctrl+C stops it)`,

  /** @type {(number: number, nodes: number, legalUpTo?: number) => string} The last is for a tree that is not legal. */
  tree: (number, nodes, legalUpTo) =>
    `tree ${number} (${counted(nodes, "node")}${legalUpTo ? `, outside the contest's 2 to ${legalUpTo}` : ""})`,
  /** @type {(least: number, most: number) => string} */
  between: (least, most) => `at least ${least}, at most ${most}`,
  /** @type {(answer: number | string, route: string) => string} */
  solved: (answer, route) => `  answer: ${answer}\n  route:  ${route}`,

  /** @param {number} trees */
  firstTree: (trees) => `tracing the first of ${trees} trees; --tree N picks another`,
  logCut: "the log is cut here: the search itself goes on",
  traceCut: "the trace is cut here: the solution itself goes on",
  strategyAndSolution: "trace takes --strategy or --solution, not both",
  twoInputs: "the tree and the solution cannot both be standard input",
  /** @type {(file: string, reason: string) => string} */
  notTraced: (file, reason) => `cannot trace ${file}: ${reason}`,

  /** @type {(kind: string, headline: string, lead: string) => string} A correct one's lead says so itself. */
  opening: (kind, headline, lead) =>
    kind === "correct" ? lead : `${VERDICT_WORDS[kind] ?? headline}: ${lead}`,
  facts: {
    expected: "expected",
    got: "got",
    route: "route",
    line: "line",
    lookAt: "look at",
    error: "error",
    printed: "printed",
  },
};
