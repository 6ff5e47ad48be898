// Traces the lessons' solutions into www/lessons/recorded/, so that they open with no runtime.
// Run it after a change to one of them, to its tree, to the probes or to the trace format.
import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { LAUNCHERS } from "../../bin/check/launchers.js";
import { Workspace } from "../../bin/check/workspace.js";
import { Runner } from "../../www/check/runner.js";
import { budgetFor } from "../../www/check/tracing.js";
import "../../www/core/node.js";
import "../../www/core/trace-node.js";
import { loadTraces, probeTrees } from "../../www/core/trace.js";
import { FAULTS } from "../../www/state/lessons.js";
import { RECIPES, sourcesOf } from "./sources.js";

const STEPS = 300_000;
const languages = /** @type {("python" | "java")[]} */ (
  process.argv.length > 2 ? process.argv.slice(2) : ["python", "java"]
);

await loadTraces();
const workspace = new Workspace();
for (const language of languages) {
  for (const [fault, recipes] of Object.entries(RECIPES)) {
    const { tree } = FAULTS[/** @type {keyof typeof FAULTS} */ (fault)];
    for (const [version, text] of Object.entries(sourcesOf(recipes[language]))) {
      const runner = new Runner(await LAUNCHERS[language].launch(text, workspace));
      const traces = [];
      for (const each of [tree, ...probeTrees()]) {
        const { trace, fault } = await runner.run(each, 120_000, budgetFor(each, STEPS));
        if (!trace) throw new Error(`no trace of ${text}: ${JSON.stringify(fault)}`);
        traces.push([...trace]);
      }
      await runner.stop();
      const file = new URL(`../../www/lessons/recorded/${fault}.${version}.${language}.bin`, import.meta.url);
      writeFileSync(
        file,
        deflateSync(JSON.stringify({ text, change: recipes[language].change, traces }), { level: 9 }),
      );
    }
  }
}
await workspace.close();
