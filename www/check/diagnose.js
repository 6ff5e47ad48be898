// Runs the reported tree once more, traced, to find the line at fault.
import { diagnosis as english } from "../texts/en/diagnosis.js";
import { PRINT_LIMIT } from "./runner.js";
import { studySolution, traceSolution } from "./tracing.js";

/** @import { Result } from "./result.js" */
/** @typedef {import("../core/trace.js").Diagnosis & { text: string }} WordedDiagnosis */

/** An endless loop shows its lines long before a trace's budget is spent. */
const ENDLESS_STEPS = 40_000;

/**
 * @param {import("../core/trace.js").Diagnosis} diagnosis
 * @param {typeof english} texts
 */
export function wordDiagnosis({ finding, lines, flock }, texts) {
  const word = texts[/** @type {keyof typeof english} */ (finding.kind)];
  return word(/** @type {any} */ ({ ...finding, line: lines[0], flock }));
}

/**
 * What a trace adds to a result: the diagnosis and, for a run that never ended, its line and prints.
 * @param {Result} result
 * @param {import("./runner.js").Runner} runner Still warm from the check.
 * @param {string} source
 * @returns {Promise<Partial<Result>>}
 */
export async function diagnose({ verdict, cause, info, edges, got, line, printed }, runner, source) {
  const isEndless = cause === "endless" || (verdict === "crashed" && cause === "memory");
  if (!info || !edges || !(verdict === "wrong" || verdict === "crashed" || isEndless)) return {};
  const steps = isEndless ? ENDLESS_STEPS : undefined;
  const study = await studySolution(runner, source, steps);
  const { trace, outcome } = await traceSolution(runner, study, { info, edges }, steps).finally(() =>
    study.free(),
  );
  if (!trace) return {};
  const found = trace.diagnose();
  const lastPrinted = trace.printed(trace.totals.steps - 1, 2 ** 30);
  trace.free();

  // A solution that draws lots, or a trace cut before the end, may not show the reported failure.
  const kind = found?.finding.kind;
  const isUnfinished = kind === "endless" || kind === "recursion";
  const isSame =
    verdict === "wrong"
      ? outcome.got === got
      : isEndless
        ? isUnfinished
        : kind === "threw" || kind === "recursion";
  if (!found || !isSame) return {};
  const diagnosis = { ...found, text: wordDiagnosis(found, english) };
  if (!isUnfinished) return { diagnosis };
  return {
    diagnosis,
    line: kind === "recursion" ? found.lines[0] : (line ?? found.lines[0]),
    printed: printed || lastPrinted.slice(0, PRINT_LIMIT),
  };
}
