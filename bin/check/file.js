// Checks a solution file, in whichever of the four languages it is.
import "../../www/core/node.js";
import "../../www/core/trace-node.js";
import { extname } from "node:path";
import { checkSolution } from "../../www/check/check.js";
import { detectLanguage, readSource } from "../../www/check/source.js";
import { coreError } from "../../www/core/errors.js";
import { readText } from "../terminal.js";
import { launchOnJdk } from "./java/local.js";
import { LAUNCHERS } from "./launchers.js";
import { linkToFault } from "./link.js";
import { Workspace } from "./workspace.js";

/** These say nothing of the language. */
const PLAIN_EXTENSIONS = ["", ".txt", ".md", ".markdown"];

/**
 * @param {string} file A path, or `-` for standard input.
 * @param {import("../../www/check/check.js").Options} [options]
 * @param {Workspace} [shared] Keeps runtimes warm from one file to the next. Its owner closes it.
 * @returns {Promise<import("../../www/check/result.js").Result>}
 */
export async function checkFile(file, options, shared) {
  const { source, language, notes } = await readSolution(file);
  const workspace = shared ?? new Workspace();
  try {
    /** @param {import("../../www/check/runner.js").Launch} launch */
    const check = (launch) => checkSolution(launch, { source, language, notes, ...options });
    let result = await check(await LAUNCHERS[language].launch(source, workspace));
    if (language === "java" && result.cause === "unsupported") {
      const onJdk = await launchOnJdk(source, workspace);
      if (onJdk) result = await check(onJdk);
    }
    return { ...result, link: await linkToFault(result, source) };
  } finally {
    if (shared) shared.emptyFolder();
    else await workspace.close();
  }
}

/** @param {string} file */
export async function readSolution(file) {
  const { source, notes } = readSource(await readText(file));
  if (/\.(md|markdown)$/i.test(file) && !notes.some(({ kind }) => kind === "block"))
    throw coreError(
      "NO_CODE_BLOCK",
      `${file} has no fenced block that declares solution: keep only the code`,
    );
  return { source, notes, language: languageOf(file, source) };
}

/**
 * By the extension or, where that says nothing, by the text.
 * @param {string} file
 * @param {string} source
 */
function languageOf(file, source) {
  const names = /** @type {(keyof typeof LAUNCHERS)[]} */ (Object.keys(LAUNCHERS));
  const extension = extname(file).toLowerCase();
  const detected = PLAIN_EXTENSIONS.includes(extension) && detectLanguage(source);
  const language = names.find((name) => name === detected || LAUNCHERS[name].extensions.includes(extension));
  if (language) return language;
  throw coreError(
    "UNSUPPORTED_LANGUAGE",
    `cannot check ${file === "-" ? "this text" : file}: it must be .py, .js, .java or .cpp. For any other ` +
      "language, the page's Check mode has trees to copy into the judge's own tests",
  );
}
