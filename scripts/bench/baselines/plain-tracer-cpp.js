// The plain tracer for C++: the same compiler and the same places, with the probes of plain-tracer.h.
import { openAsBlob, readFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler } from "../../../www/check/cpp/compiler.js";
import { CheckProbes } from "../../../www/check/cpp/probes.js";
import { runCase } from "../../../www/check/cpp/program.js";
import { ROOT } from "../../run.js";

/** @type {Compiler | undefined} */
let compiler;

/** @param {number} steps */
const plainProbes = (steps) =>
  class extends CheckProbes {
    preamble = `#define STEPS ${steps}\n${readFileSync(new URL("plain-tracer.h", import.meta.url), "utf8")}`;

    /** @type {CheckProbes["open"]} */
    open(_frame, variables) {
      return `plain::Frame frame_; ${variables}`;
    }

    /** @type {CheckProbes["variable"]} */
    variable(slot, { name }, path = name) {
      return `${slot < 0 ? "plain::globals[plain::global_count++]" : `frame_.variables[${slot}]`} = {"${name}", ${path}};`;
    }

    /** @type {CheckProbes["step"]} */
    step(line, slots) {
      return `plain::step(${line}, ${slots});`;
    }

    round = this.step;
  };

/** @type {(source: string, maxSteps: number, tree: import("../../../www/core/tree.js").Tree) => Promise<import("../trace.js").Cost>} */
export async function plainlyTracedCpp(source, maxSteps, tree) {
  compiler ??= await Compiler.load(async (name) =>
    (await openAsBlob(join(ROOT, "dist/clang", name))).stream(),
  );
  const { program = new Uint8Array() } = await compiler.build(source, [plainProbes(maxSteps)]);
  const module = await WebAssembly.compile(program);
  const costs = [];
  // Its runs are short, so it gets several in which to be optimised.
  for (let round = 0; round < 10; round++) {
    const { printed = "", time = 0 } = await runCase(module, { ...tree, limit: 10_000 });
    const [steps, bytes] = printed.split(" ").map(Number);
    costs.push({ steps, bytes, time });
  }
  return costs.sort((a, b) => a.time - b.time)[0];
}
