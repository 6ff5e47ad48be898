// Runs the reported tree once more, traced, to find the line at fault.
import { loadTraces } from "../core/trace.js";
import { diagnosis as english } from "../texts/en/diagnosis.js";
import { PRINT_LIMIT } from "./runner.js";
import { studySolution, traceSolution } from "./tracing.js";

/** @import { Result } from "./result.js" */
/** @import { Findings } from "./tracer.js" */
/** @typedef {import("../core/trace.js").Diagnosis & { text: string }} WordedDiagnosis */

/** A counterexample is small, and an endless loop shows its lines long before any budget is spent. */
export const STEPS = { ending: 400_000, endless: 30_000 };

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
 * @param {(findings: Findings) => void} [keep] Takes the study and the trace, to free.
 * @returns {Promise<Partial<Result>>}
 */
export async function diagnose(result, runner, source, keep = freeFindings) {
  const { verdict, cause, info, edges } = result;
  const isEndless = cause === "endless";
  if (!info || !edges || (verdict === "slow" && !isEndless)) return {};
  // To fill the memory again takes many seconds, and may end the runtime with its trace.
  if (cause === "memory") return {};
  // The verdict stands without a diagnosis, should the connection have gone.
  if (!(await loadTraces().catch(() => undefined))) return {};

  const steps = isEndless ? STEPS.endless : STEPS.ending;
  const study = await studySolution(runner, source, steps);
  /** @type {Findings} */
  const findings = { source, study, tree: { info, edges }, outcome: {} };
  try {
    Object.assign(findings, await traceSolution(runner, study, findings.tree, steps));
    const added = readFault(result, findings, isEndless);
    findings.diagnosis = added.diagnosis ?? undefined;
    return added;
  } finally {
    keep(findings);
  }
}

/** @param {Findings} findings */
export function freeFindings({ study, trace }) {
  study.free();
  trace?.free();
}

/** @type {(result: Result, findings: Findings, isEndless: boolean) => Partial<Result>} */
function readFault(result, { trace, outcome }, isEndless) {
  const { verdict } = result;
  if (!trace) return {};
  const found = trace.diagnose();
  const printed = result.printed || trace.printed(trace.totals.steps - 1, 2 ** 30).slice(0, PRINT_LIMIT);

  // A solution that draws lots, or a trace that is cut, may not show the failure that was reported.
  const kinds = isEndless ? ["endless", "recursion"] : ["threw", "recursion"];
  if (!found || (verdict === "wrong" ? outcome.got !== result.got : !kinds.includes(found.finding.kind)))
    return {};
  // A lambda or a comprehension makes no steps, so the runtime may know a line further in.
  if (found.finding.kind === "threw" && result.line)
    found.lines = [...new Set([result.line, ...found.lines])].slice(0, 3);
  const diagnosis = { ...found, text: wordDiagnosis(found, english) };
  if (verdict === "wrong") return { diagnosis };
  return { diagnosis, line: found.lines[0], printed };
}
