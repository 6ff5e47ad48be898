import { explain } from "../../www/check/explain.js";
import { check as t } from "../../www/texts/en/check.js";
import { checkFile } from "../check/file.js";
import { printable } from "../terminal.js";

/**
 * Checks a solution and prints the verdict.
 * @param {string} file
 * @param {{ json?: boolean }} options
 * @returns {Promise<number>} The exit code.
 */
export async function check(file, { json }) {
  const status = statusLine();
  status.show(t.phases.start);
  const result = await checkFile(file, { onProgress: ({ phase }) => status.show(t.phases[phase]) }).finally(
    () => status.show(""),
  );
  console.log(json ? JSON.stringify(result) : describe(result));
  return result.verdict === "passed" ? 0 : 1;
}

/** One line that rewrites itself, on a terminal only. */
function statusLine() {
  let shown = "";
  return {
    /** @param {string} text */
    show(text) {
      if (text === shown || !process.stderr.isTTY) return;
      shown = text;
      process.stderr.write(`\r\x1b[K${text && `${text}...`}`);
    },
  };
}

/** @param {import("../../www/check/result.js").Result} result */
function describe(result) {
  const { lead, notes } = explain(result, t);
  const { info, edges, expected, got, route, line, message, printed } = result;
  const facts = Object.entries({
    info: info && JSON.stringify(info),
    edges: edges && JSON.stringify(edges),
    expected,
    got,
    route: route?.join(" "),
    line,
    error: message,
    printed: printed?.trimEnd() || undefined,
  })
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => `  ${name.padEnd(10)}${String(value).replaceAll("\n", `\n${" ".repeat(12)}`)}`);
  const parts = [`${result.verdict}: ${lead}`, facts.join("\n"), notes.join("\n")];
  return printable(parts.filter(Boolean).join("\n\n"));
}
