// A lesson's solution, from the traces that scripts/lessons/record.js has made of it.
import { solve } from "../core/solve.js";
import { loadTraces, Study } from "../core/trace.js";
import { TraceRun } from "../run/trace-run.js";

/**
 * @typedef {object} Recording
 * @property {string} text
 * @property {[right: string, wrong: string]} [change] The line by which it differs from its twin.
 * @property {number[][]} traces On the lesson's tree, and then on each probe.
 */

/**
 * @param {import("../core/tree.js").Tree} tree
 * @param {Recording} recording
 * @param {{ language: "python" | "java", title?: import("../run/run.js").Run["title"] }} about
 */
export function replay(tree, { text, change, traces }, { language, title }) {
  const [words, ...probes] = traces.map((trace) => Int32Array.from(trace));
  const study = new Study(text, probes);
  const trace = /** @type {import("../core/trace.js").Trace} */ (study.read(tree, words));
  study.free();
  return Object.assign(new TraceRun(tree, { language, text }, trace, { title, answer: solve(tree) }), {
    change,
  });
}

/**
 * @param {string} name
 * @returns {Promise<Recording>}
 */
export async function fetchRecording(name) {
  const [{ body }] = await Promise.all([
    fetch(new URL(`./recorded/${name}.bin`, import.meta.url)),
    loadTraces(),
  ]);
  return new Response(body?.pipeThrough(new DecompressionStream("deflate"))).json();
}
