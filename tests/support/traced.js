// Traces of solution files, on runtimes that stay warm for the whole test file.
import { readSolution } from "../../bin/check/file.js";
import { LAUNCHERS } from "../../bin/check/launchers.js";
import { Runner } from "../../www/check/runner.js";
import { studySolution, traceSolution } from "../../www/check/tracing.js";
import { workspace } from "./runtimes.js";

/** The file's run on each tree, as `{ trace, outcome }`. */
export async function tracesOf(path, trees) {
  const { source, language } = await readSolution(path);
  const runner = new Runner(await LAUNCHERS[language].launch(source, workspace));
  const study = await studySolution(runner, source);
  const runs = [];
  for (const tree of trees) runs.push(await traceSolution(runner, study, tree));
  study.free();
  await runner.stop();
  return runs;
}

export const flocksOf = (trace) =>
  Array.from({ length: trace.totals.calls }, (_, index) => trace.at(trace.call(index + 1).enter).flock);
