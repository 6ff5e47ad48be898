// Checks a solution file, in whichever of the four languages it is.
import "../../www/core/node.js";
import { extname } from "node:path";
import { checkSolution } from "../../www/check/check.js";
import { cleanSource, detectLanguage } from "../../www/check/source.js";
import { coreError } from "../../www/core/errors.js";
import { readText } from "../terminal.js";
import { LAUNCHERS } from "./launchers.js";
import { Workspace } from "./workspace.js";

/**
 * @param {string} file A path, or `-` for standard input.
 * @param {import("../../www/check/check.js").Options} [options]
 */
export async function checkFile(file, options) {
  const source = cleanSource(await readText(file));
  const startedAt = performance.now();
  const language = languageOf(file, source);
  const workspace = new Workspace();
  try {
    const launch = await LAUNCHERS[language].launch(source, workspace);
    return { ...(await checkSolution(launch, { startedAt, ...options })), language };
  } finally {
    await workspace.close();
  }
}

/**
 * By the extension or, where that says nothing, by the text.
 * @param {string} file
 * @param {string} source
 */
function languageOf(file, source) {
  const names = /** @type {(keyof typeof LAUNCHERS)[]} */ (Object.keys(LAUNCHERS));
  const extension = extname(file).toLowerCase();
  const detected = ["", ".txt"].includes(extension) && detectLanguage(source);
  const language = names.find((name) => name === detected || LAUNCHERS[name].extensions.includes(extension));
  if (language) return language;
  throw coreError(
    "UNSUPPORTED_LANGUAGE",
    `cannot check ${file === "-" ? "this text" : file}: it must be .py, .js, .java or .cpp. For any other ` +
      "language, the page's Check mode has trees to copy into the judge's own tests",
  );
}
