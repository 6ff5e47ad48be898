// Compiles a solution with the C++ compiler on this machine, and runs it as native code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { failedLaunch } from "../../../www/check/runner.js";
import { coreError } from "../../../www/core/errors.js";
import { launchCompiled } from "../compiled.js";

/** @typedef {import("../workspace.js").Workspace} Workspace */

/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

const SOLUTION_FLAGS = [
  ...["-O2", "-g1", "-w", "-shared", "-fPIC", "-fdiagnostics-color=never"],
  // A global named `link` or `time` stays the solution's own, apart from the C library's.
  "-fvisibility=hidden",
  // Its own `main` becomes a plain function, which may then be `void` as Visual C++ allows.
  "-Dmain=own_main",
  // Endless recursion stays recursion, and an index past a vector's end is caught where it happens.
  ...["-fno-optimize-sibling-calls", "-D_GLIBCXX_ASSERTIONS"],
  // bits/stdc++.h, for compilers that lack it.
  ...["-idirafter", beside("include")],
];

/**
 * @param {string} source
 * @param {Workspace} workspace
 */
export async function launchLocally(source, workspace) {
  writeFileSync(join(workspace.folder, "solution.cpp"), source);

  /** @param {string[]} args */
  const compile = (...args) =>
    workspace.runTool(process.env.CXX || "c++", args, "a C++ compiler, or name one in CXX");
  /** @param {string} standard */
  const compileSolution = (standard) =>
    compile(
      standard,
      ...SOLUTION_FLAGS,
      "-include",
      "solution.cpp",
      beside("entry.cpp"),
      "-o",
      "solution.so",
    );
  const [harness, solution] = await Promise.all([
    compile("-std=c++17", beside("harness.cpp"), "-o", "harness", "-ldl"),
    compileSolution("-std=gnu++17"),
  ]);
  if (!harness.ok)
    throw coreError("MISSING_TOOL", `the C++ compiler does not work:\n${harness.stderr.trim()}`);
  // C++20 comes second because its library takes names that older solutions use.
  if (!solution.ok && !(await compileSolution("-std=gnu++20")).ok) {
    // Alone, so that a missing brace is not blamed on the code that follows it.
    const alone = await compile("-std=gnu++17", ...SOLUTION_FLAGS, "-fsyntax-only", "solution.cpp");
    return failedLaunch(alone.ok ? { cause: "no-solution" } : firstError(alone.stderr));
  }

  return launchCompiled(workspace, "./harness", [], (place) => lineAt(place, workspace));
}

/**
 * @param {string} report
 * @returns {import("../../../www/check/runner.js").Fault}
 */
function firstError(report) {
  const message = /error: (.*)/.exec(report)?.[1] ?? report.trim();
  // An error inside a library header is the fault of the last line that the report led up to it with.
  const lines = [...report.slice(0, report.indexOf(message)).matchAll(/solution\.cpp:(\d+)/g)];
  return { cause: "syntax", message, line: Number(lines.at(-1)?.[1]) || undefined };
}

/**
 * @param {string} place The stack's addresses within solution.so, innermost first.
 * @param {Workspace} workspace
 */
async function lineAt(place, workspace) {
  if (!place) return;
  const args = ["-i", "-e", "solution.so", ...place.split(",")];
  // Where there is no addr2line, as on macOS, the verdict goes without a line.
  const found = await workspace.runTool("addr2line", args, "binutils").catch(() => undefined);
  return Number(/solution\.cpp:(\d+)/.exec(found?.stdout ?? "")?.[1]) || undefined;
}
