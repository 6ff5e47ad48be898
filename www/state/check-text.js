// Checks one text in the page, for the open solution and for each of many files.
import { checkSolution } from "../check/check.js";
import { failedLaunch } from "../check/runner.js";
import { detectLanguage, readSource } from "../check/source.js";
import { coreError, isCoreError } from "../core/errors.js";
import { LAUNCHERS } from "../runtimes/launchers.js";

/**
 * @typedef {import("../check/runner.js").Launch} Launch
 * @typedef {(source: string, onDownload: (fraction: number) => void) => Launch | Promise<Launch>} Launcher
 * @typedef {{ result?: import("../check/result.js").Result, error?: import("../core/errors.js").CoreError,
 *   stopped?: boolean }} Ending
 * @typedef {object} Progress
 * @property {import("../check/trials.js").Progress["phase"] | "download" | "start"} phase
 * @property {number} [fraction] Unset when there is no telling.
 * @property {number} [tried]
 * @property {import("../check/trials.js").Progress["rightOn"]} [rightOn]
 */

/** @type {(language: string) => Launcher | undefined} */
export const launcherOf = (language) => Object.entries(LAUNCHERS).find(([id]) => id === language)?.[1];

/** Cases finish far more often than a count can be read. */
const PROGRESS_EVERY_MS = 100;

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @param {import("../check/check.js").Options} [options]
 * @returns {Promise<Ending>}
 */
export async function checkText(text, signal, onProgress, options) {
  let shown = { phase: "", at: 0 };
  /** @param {Progress} progress */
  function show(progress) {
    if (
      signal.aborted ||
      (progress.phase === shown.phase && performance.now() < shown.at + PROGRESS_EVERY_MS)
    )
      return;
    shown = { phase: progress.phase, at: performance.now() };
    onProgress(progress);
  }
  show({ phase: "start" });
  try {
    const { source, notes } = readSource(text);
    if (!source.trim()) throw coreError("EMPTY", "there is no code to check");
    const language = detectLanguage(source);
    const launcher = language ? launcherOf(language) : () => failedLaunch({ cause: "no-solution" });
    if (!launcher) throw coreError("UNSUPPORTED_LANGUAGE", "this language cannot run in the page");
    const launch = await launcher(source, (fraction) =>
      show(fraction < 1 ? { phase: "download", fraction } : { phase: "start" }),
    );
    const result = await checkSolution(launch, {
      ...options,
      ...{ source, language, notes, signal },
      onProgress: ({ total, ...progress }) =>
        show({
          ...progress,
          fraction: progress.phase === "search" && total ? progress.tried / total : undefined,
        }),
    });
    return { result };
  } catch (error) {
    if (signal.aborted) return { stopped: true };
    if (isCoreError(error)) return { error };
    throw error;
  }
}
