// Java on the JDK of this machine, for what the interpreter declines.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { failedLaunch, MEMORY_LIMIT_MB } from "../../../www/check/runner.js";
import { isCoreError } from "../../../www/core/errors.js";
import { launchCompiled } from "../compiled.js";

// Without the second, a killed JVM leaves a file in the system's temporary folder.
const JVM = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"];

/**
 * Gives nothing if there is no JDK here, of version 11 or later.
 * @param {string} source
 * @param {import("../workspace.js").Workspace} workspace
 */
export async function launchOnJdk(source, workspace) {
  const { folder } = workspace;
  writeFileSync(join(folder, "solution.txt"), source);
  // Copied, since a JVM in an ASCII locale cannot open a path with Korean in it.
  for (const name of ["Compile.java", "Harness.java"])
    copyFileSync(new URL(name, import.meta.url), join(folder, name));

  const compile = [...JVM, "-XX:TieredStopAtLevel=1", "Compile.java"];
  const { ok, stdout } = await workspace.runTool("java", compile, "a JDK").catch((error) => {
    if (isCoreError(error) && error.code === "MISSING_TOOL") return { ok: false, stdout: "" };
    throw error;
  });
  if (!ok) return;
  const [, line, message] = /^error (-?\d+) ([\s\S]*)/m.exec(stdout) ?? [];
  if (message) return failedLaunch({ cause: "syntax", message: message.trim(), line: lineNumber(line) });

  const run = [...JVM, `-Xmx${MEMORY_LIMIT_MB}m`, "-XX:-OmitStackTraceInFastThrow", "-cp", ".", "Harness"];
  return launchCompiled(workspace, "java", run, async (place) => lineNumber(place));
}

/** @param {string} text */
const lineNumber = (text) => (Number(text) > 0 ? Number(text) : undefined);
