import { wordDiagnosis } from "../../www/check/diagnose.js";
import { explain, summarise } from "../../www/check/explain.js";
import { uncheckedResult } from "../../www/check/result.js";
import { isCoreError } from "../../www/core/errors.js";
import { checkFile } from "../check/file.js";
import { Workspace } from "../check/workspace.js";
import { describeError, t } from "../locale.js";
import { BAD_INPUT, padded, print, printable, widthOf } from "../terminal.js";

/** @typedef {import("../../www/check/result.js").Result} Result */

/**
 * Checks solutions and prints their verdicts: one in full, or several as a table.
 * @param {string[]} files
 * @param {{ json?: boolean }} options
 * @returns {Promise<number>} The highest of their exit statuses.
 */
export async function check(files, { json }) {
  const isTable = files.length > 1;
  const row = rowWriter(files);
  const workspace = new Workspace();
  let status = 0;
  if (isTable && !json)
    await print(row(t.check.columns.file, t.check.columns.verdict, t.check.columns.details));
  try {
    for (const file of files) {
      const result = await checkShowingProgress(file, workspace).catch((error) => {
        // One bad file does not stop the others.
        if (!isTable || !isCoreError(error)) throw error;
        return uncheckedResult(describeError(error));
      });
      if (json) await print(`${JSON.stringify({ file, ...result })}\n`);
      else if (isTable) await print(row(file, explain(result, t.check).headline, summarise(result, t.check)));
      else await print(`${describe(result)}\n`);
      status = Math.max(status, result.verdict === "passed" ? 0 : result.verdict ? 1 : BAD_INPUT);
    }
  } finally {
    await workspace.close();
  }
  return status;
}

/** @type {(file: string, workspace: Workspace) => Promise<Result>} */
function checkShowingProgress(file, workspace) {
  const { phases, correctSoFar } = t.check;
  let shown = "";
  /** One line that rewrites itself, on a terminal only. @param {string} text */
  function show(text) {
    if (text === shown || !process.stderr.isTTY) return;
    shown = text;
    process.stderr.write(`\r\x1b[K${text && `${text}...`}`);
  }
  /** @param {import("../../www/check/trials.js").Progress} progress */
  const onProgress = ({ phase, rightOn }) =>
    show(`${rightOn ? `${correctSoFar[rightOn]}. ` : ""}${phases[phase]}`);
  show(phases.start);
  return checkFile(file, { onProgress }, workspace).finally(() => show(""));
}

/**
 * Rows are printed as they come, so the columns are as wide as they could need to be.
 * @param {string[]} files
 * @returns {(file: string, verdict: string, details: string) => string}
 */
function rowWriter(files) {
  const fileWidth = Math.max(...[t.check.columns.file, ...files].map(widthOf));
  const verdictWidth = Math.max(...Object.values(t.check.verdicts).map(widthOf));
  return (file, verdict, details) => {
    const cells = [padded(file, fileWidth), padded(verdict, verdictWidth), details];
    return `${printable(cells.join("  ").replaceAll("\n", "  ").trimEnd())}\n`;
  };
}

const LABEL_WIDTH = 10;

/** @param {Result} result */
function describe(result) {
  const { kind, headline, caveat, lead, notes, speed } = explain(result, t.check);
  const { info, edges, expected, got, route, line, message, printed, diagnosis } = result;
  const labels = t.command.facts;
  const facts = Object.entries({
    info: info && JSON.stringify(info),
    edges: edges && JSON.stringify(edges),
    [labels.expected]: expected,
    [labels.got]: got,
    [labels.route]: speed ? null : route?.join(" "),
    [labels.line]: line,
    [labels.lookAt]: line ? null : diagnosis?.lines.map(t.check.line).join(", "),
    [labels.error]: message,
    [labels.printed]: printed?.trimEnd() || undefined,
  })
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => padded(name, LABEL_WIDTH) + indented(String(value), LABEL_WIDTH).trimStart());
  const tree = indented(facts.join("\n"), 2);

  const opening = [t.command.opening(kind, headline, lead), caveat].filter(Boolean).join(" ");
  const fault =
    diagnosis && `${wordDiagnosis(diagnosis, t.diagnosis)}\n${t.command.watchFault}\n${result.link}`;
  const parts = speed
    ? [
        [opening, ...notes].join("\n"),
        speed.cost,
        tree,
        speed.notes.join("\n"),
        indented(speed.memo ?? "", 2),
      ]
    : [opening, tree, fault, notes.join("\n")];
  return printable(parts.filter(Boolean).join("\n\n"));
}

/** @type {(text: string, columns: number) => string} */
const indented = (text, columns) => text.replace(/^(?=.)/gm, " ".repeat(columns));
