// Prints Markdown, ready to paste into docs/performance.md.

/**
 * @typedef {object} Target
 * @property {string} what
 * @property {string} target
 * @property {string} figure
 * @property {boolean | undefined} met Nothing if it could not be measured.
 */

/** @param {number} value */
export const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} value */
export const count = (value) => value.toLocaleString("en");

/** @param {number | undefined} ms */
export function duration(ms) {
  if (ms === undefined) return "-";
  if (ms < 1) return `${rounded(ms * 1000)} µs`;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

/** @param {number} bytes */
export const size = (bytes) => (bytes < 1e6 ? `${rounded(bytes / 1e3)} KB` : `${rounded(bytes / 1e6)} MB`);

/**
 * @param {string} title
 * @param {string[]} columns
 * @param {(string | number)[][]} rows
 */
export function printTable(title, columns, rows) {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** @param {Target[]} targets */
export function printTargets(targets) {
  /** @param {Target["met"]} met */
  const verdict = (met) => (met === undefined ? "not measured" : met ? "met" : "**missed**");
  const rows = targets.map(({ what, target, figure, met }) => [what, target, figure, verdict(met)]);
  printTable("Targets", ["what", "target", "figure", "result"], rows);
}
