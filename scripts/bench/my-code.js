// A learner's own run in the page: from a verdict to its moment, and stepping through a trace at its budget.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packSource } from "../../www/check/packed-source.js";
import { writeLink } from "../../www/state/link.js";
import { ROOT } from "../run.js";
import { frameCell, profile, withPage } from "./browser.js";
import { CONTINUOUS } from "./gestures.js";
import { duration, printTable, rounded } from "./report.js";

const WRONG = [
  "www/views/check/sample.py",
  "tests/solutions/wrong/go-back-up.py",
  "tests/solutions/wrong/equal-counts.js",
];
const GESTURES = ["step", "scrub", "zoom timeline", "top speed"];
/** Sheep alone, in heap shape: far more than a trace holds. */
const TREE = {
  info: Array(17).fill(0),
  edges: Array.from({ length: 16 }, (_, edge) => [edge >> 1, edge + 1]),
};

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), "utf8");

/** From the click until the frame that shows the run is drawn. @param {string} file */
const verdictToRun = (file) =>
  withPage(async (page, address) => {
    await page.goto(`${address}#info=0&edges=&mode=check`);
    await page.locator(".cm-content").focus();
    await page.keyboard.insertText(read(file));
    await page.keyboard.press("Control+Enter");
    await page.locator(".verdict").waitFor({ timeout: 120_000 });
    return page.evaluate(async () => {
      const start = performance.now();
      /** @type {HTMLElement} */ (
        document.querySelector(".diagnosis .primary, .counterexample .open")
      ).click();
      while (!document.querySelector(".outcome")) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
  });

/** @param {string} file */
const stepping = (file) =>
  withPage(async (page, address) => {
    await page.goto(
      address + writeLink({ tree: TREE, step: 1_000_000, source: await packSource(read(file)) }),
    );
    await page.locator(".telling-row .primary").waitFor();
    const { longestTask } = await profile(page, async () => {
      await page.locator(".telling-row .primary").click();
      await page.locator(".outcome.is-cut").waitFor({ timeout: 120_000 });
    });
    const frames = [];
    for (const gesture of GESTURES) frames.push(await profile(page, () => CONTINUOUS[gesture](page)));
    return { frames, longestTask };
  });

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measure() {
  /** @type {[string, number][]} */
  const openings = [];
  for (const file of WRONG) openings.push([`\`${basename(file)}\``, await verdictToRun(file)]);
  printTable(
    "From a verdict to the solution's own run",
    ["solution", "time"],
    openings.map(([name, ms]) => [name, duration(ms)]),
  );

  /** @type {[string, Awaited<ReturnType<typeof stepping>>][]} */
  const runs = [];
  for (const name of ["frontier.js", "visited.py"])
    runs.push([`\`${name}\``, await stepping(`www/listings/${name}`)]);
  printTable(
    "A trace of 1,200,000 steps: script and layout in a frame, 95th percentile, ms (CPU time)",
    ["solution", ...GESTURES, "longest task while it is made"],
    runs.map(([name, { frames, longestTask }]) => [name, ...frames.map(frameCell), rounded(longestTask)]),
  );

  const opening = Math.max(...openings.map(([, ms]) => ms));
  const frame = Math.max(...runs.flatMap(([, { frames }]) => frames.map(({ frame }) => frame)));
  return [
    {
      what: "from a verdict to the solution's own run on screen",
      target: "within 300 ms",
      figure: duration(opening),
      met: opening <= 300,
    },
    {
      what: "step, scrub, zoom and top-speed playback in a trace at its budget",
      target: "script and layout within 8 ms at the 95th percentile",
      figure: duration(frame),
      met: frame <= 8,
    },
  ];
}
