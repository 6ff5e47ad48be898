// A solution's own run, as `trace --solution` prints it.
import { summarise } from "../../www/check/explain.js";
import { Runner } from "../../www/check/runner.js";
import { limitFor, studySolution, traceSolution } from "../../www/check/tracing.js";
import { coreError } from "../../www/core/errors.js";
import { t } from "../locale.js";
import { readSolution } from "./file.js";
import { LAUNCHERS } from "./launchers.js";
import { Workspace } from "./workspace.js";

/** @import { Value } from "../../www/core/trace.js" */

/**
 * @param {string} file
 * @param {import("../../www/core/tree.js").Tree} tree
 * @param {number} wanted How many of its first steps.
 * @returns {Promise<import("../commands/trace.js").Steps>}
 */
export async function stepsOfSolution(file, tree, wanted) {
  // One more, so that a run which is cut here is not said to have met its budget.
  const { trace, outcome } = await traceFile(file, tree, wanted + 1);
  if (!trace) {
    const result = /** @type {any} */ ({ verdict: "crashed", cause: "unsupported", ...outcome.fault });
    throw coreError("NOT_TRACED", t.command.notTraced(file, summarise(result, t.check)));
  }
  return {
    count: trace.totals.steps,
    json(step) {
      const { event, line, depth, flock, value } = trace.at(step);
      const variables = objectOf(trace.visible(step));
      const result = value ? `,"value":${jsonOf(value)}` : "";
      return `{"step":${step},"event":"${event}","line":${line},"depth":${depth},"variables":${variables},"flock":${JSON.stringify(flock)}${result}}`;
    },
    cut: trace.totals.complete ? undefined : t.command.traceCut,
    free: () => trace.free(),
  };
}

/**
 * @param {string} file
 * @param {import("../../www/core/tree.js").Tree} tree
 * @param {number} steps
 */
async function traceFile(file, tree, steps) {
  const { source, language } = await readSolution(file);
  const workspace = new Workspace();
  /** @type {Runner | undefined} */
  let runner;
  try {
    runner = new Runner(await LAUNCHERS[language].launch(source, workspace));
    const study = await studySolution(runner, source);
    return await traceSolution(runner, study, tree, steps, limitFor()).finally(() => study.free());
  } finally {
    await runner?.close();
    await workspace.close();
  }
}

/** Most values last for many steps. @type {WeakMap<Value, string>} */
const written = new WeakMap();

/** @type {(value: Value) => string} */
function jsonOf(value) {
  const json = written.get(value) ?? write(value);
  written.set(value, json);
  return json;
}

/** @type {(entries: [string, Value][]) => string} */
const objectOf = (entries) =>
  `{${entries.map(([name, value]) => `${JSON.stringify(name)}:${jsonOf(value)}`)}}`;

/** @type {(entries: [Value, Value][]) => [string, Value][]} */
const named = (entries) => entries.map(([key, value]) => ["text" in key ? key.text : jsonOf(key), value]);

const LEFT_OUT = '"…"';

/** @type {(value: Value) => string} */
function write(value) {
  switch (value.tag) {
    case "none":
      return "null";
    case "left-out":
      return LEFT_OUT;
    case "bool":
      return String(value.value);
    case "number":
      return /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(value.text)
        ? value.text
        : JSON.stringify(value.text);
    case "text":
    case "opaque":
      return JSON.stringify(value.text);
    case "list":
    case "set":
      return `[${[...value.items.map(jsonOf), ...(value.length > value.items.length ? [LEFT_OUT] : [])]}]`;
    case "object":
      return objectOf(named(value.entries));
    case "map":
    case "sparse": {
      const isCut = (value.tag === "map" ? value.length : value.count) > value.entries.length;
      /** @type {[string, Value][]} */
      const entries = [
        ...named(value.entries),
        ...(isCut ? [/** @type {[string, Value]} */ (["…", { tag: "left-out" }])] : []),
      ];
      if (value.tag === "map") return objectOf(entries);
      return `{"length":${value.length},"fill":${jsonOf(value.fill)},"entries":${objectOf(entries)}}`;
    }
  }
}
