// What the commands share: arguments and files in, lines and warnings out.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { coreError } from "../www/core/errors.js";
import { MAX_TEXT_BYTES, read } from "../www/core/parse.js";
import { describeError, t } from "./locale.js";

export const BAD_INPUT = 2;

/** @param {string} problem */
export const usageError = (problem) => coreError("BAD_USAGE", t.command.usage(problem));

/**
 * @param {string} option
 * @param {string} text
 * @param {{ min?: number, max?: number }} [range]
 */
export function wholeNumber(option, text, { min = 0, max = Number.MAX_SAFE_INTEGER } = {}) {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw usageError(t.command.notAWholeNumber(option, min, max, text));
}

/** @param {string} text It may quote a file, which must not drive the terminal. */
export const printable = (text) => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");

/** The columns that a text takes. Hangul and Chinese characters take two. @param {string} text */
export const widthOf = (text) => [...text.normalize().replace(/[\p{sc=Hangul}\p{sc=Han}]/gu, "--")].length;

/** @type {(text: string, columns: number) => string} */
export const padded = (text, columns) => text + " ".repeat(Math.max(columns - widthOf(text), 0));

/** @param {string} message */
export function warn(message) {
  console.error(`sheep-and-wolves: ${printable(message)}`);
}

/** `sheep-and-wolves trace FILE | head` is no error. */
export function endQuietlyOnClosedPipe() {
  process.stdout.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EPIPE") process.exit();
    warn(`cannot write the output: ${reasonOf(error)}`);
    process.exit(BAD_INPUT);
  });
}

/** Waits for a slow reader, so that endless output takes no memory. @param {string} text */
export async function print(text) {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/**
 * The good trees in a file. Warns of each problem in it.
 * @param {string} file `-` is standard input.
 */
export async function readTrees(file) {
  const { trees, problems } = read(await readText(file));
  for (const problem of problems)
    warn(`${file === "-" ? t.command.standardInput : file}: ${describeError(problem)}`);
  return { trees, isBroken: problems.length > 0 };
}

/** Stops just past the size limit, which is enough to be refused. @param {string} file */
export async function readText(file) {
  const chunks = [];
  let bytes = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_TEXT_BYTES) break;
    }
  } catch (error) {
    const reason = reasonOf(error);
    throw coreError("UNREADABLE_FILE", `cannot read ${file}: ${reason}`, { file, reason });
  }
  return Buffer.concat(chunks).toString();
}

/** "no such file or directory", without the system call's name. @param {any} error */
export function reasonOf(error) {
  return getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
}
