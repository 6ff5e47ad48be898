// Frame times, long tasks and memory of the built page in Chromium.
import { writeLink } from "../../www/state/link.js";
import { footprint, profile, withPage } from "./browser.js";
import { CONTINUOUS, nextFrame, OCCASIONAL } from "./gestures.js";
import { percentile } from "./measure.js";
import { duration, printTable, rounded, size } from "./report.js";
import { LEGAL_TREES, TREES } from "./trees.js";

/** @typedef {{ tree: string, gesture: string, frame: number, task: number }} Timing */

/**
 * @param {string} name
 * @param {import("../../www/core/tree.js").Tree} tree
 */
function measureTree(name, tree) {
  return withPage(async (page, address) => {
    /** @type {import("./gestures.js").Gesture} */
    const open = async (page) => {
      await page.goto(address + writeLink({ tree }));
      await page.locator(".watch").waitFor();
      await nextFrame(page);
    };
    /** @type {Timing[]} */
    const timings = [];
    let bytes = 0;
    for (const [gesture, perform] of Object.entries({ open, ...CONTINUOUS, ...OCCASIONAL })) {
      const { frames, longestTask } = await profile(page, () => perform(page));
      timings.push({ tree: name, gesture, frame: percentile(frames, 95), task: longestTask });
      bytes = Math.max(bytes, await footprint(page));
    }
    return { name, timings, bytes };
  });
}

/**
 * @param {Timing[]} timings
 * @param {"frame" | "task"} field
 */
function worstOf(timings, field) {
  const [worst] = timings.toSorted((a, b) => b[field] - a[field]);
  return { ms: worst[field], figure: `${duration(worst[field])} at worst (${worst.gesture}; ${worst.tree})` };
}

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measure() {
  const results = [];
  for (const [name, tree] of Object.entries(TREES)) results.push(await measureTree(name, tree));

  /** @param {Timing} timing */
  const isContinuous = ({ gesture }) => gesture in CONTINUOUS;
  printTable(
    "Page: script and layout in a frame, 95th percentile, ms",
    ["tree", ...Object.keys(CONTINUOUS)],
    results.map(({ name, timings }) => [
      name,
      ...timings.filter(isContinuous).map(({ frame }) => rounded(frame)),
    ]),
  );
  printTable(
    "Page: longest task, ms, and memory",
    ["tree", ...results[0].timings.map(({ gesture }) => gesture), "memory"],
    results.map(({ name, timings, bytes }) => [
      name,
      ...timings.map(({ task }) => Math.round(task)),
      size(bytes),
    ]),
  );

  const legal = results.filter(({ name }) => name in LEGAL_TREES);
  const large = results.filter((result) => !legal.includes(result));
  const frame = worstOf(legal.flatMap(({ timings }) => timings).filter(isContinuous), "frame");
  const task = worstOf(
    large.flatMap(({ timings }) => timings),
    "task",
  );
  const bytes = Math.max(...large.map(({ bytes }) => bytes));
  return [
    {
      what: "edit, step, scrub, zoom and top-speed playback on legal trees",
      target: "script and layout within 16 ms at the 95th percentile",
      figure: frame.figure,
      met: frame.ms <= 16,
    },
    {
      what: "every action on large trees",
      target: "no task over 100 ms",
      figure: task.figure,
      met: task.ms <= 100,
    },
    {
      what: "the tab's memory on large trees",
      target: "under 200 MB",
      figure: size(bytes),
      met: bytes < 200e6,
    },
  ];
}
