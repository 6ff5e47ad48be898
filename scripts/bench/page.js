// Frame times, long tasks and memory of the built page in Chromium.
import { writeLink } from "../../www/state/link.js";
import { footprint, frameCell, profile, withPage } from "./browser.js";
import { CONTINUOUS, nextFrame, OCCASIONAL } from "./gestures.js";
import { measureGifs } from "./gif.js";
import { duration, printTable, size } from "./report.js";
import { LEGAL_TREES, TREES } from "./trees.js";

/** @import { Page } from "@playwright/test" */
/** @import { Gesture } from "./gestures.js" */
/** @typedef {{ tree: string, gesture: string, frame: number, cpu: number, task: number }} Timing */

/**
 * Opens `tree` in a fresh browser and goes through every gesture, each wrapped in `around`.
 * @template Result
 * @param {import("../../www/core/tree.js").Tree} tree
 * @param {(page: Page, perform: () => Promise<unknown>, gesture: string) => Promise<Result>} around
 * @param {Record<string, Gesture>} [extra] Gestures to end with.
 */
function eachGesture(tree, around, extra) {
  return withPage(async (page, address) => {
    /** @type {Gesture} */
    const open = async (page) => {
      await page.goto(address + writeLink({ tree }));
      while (await page.evaluate(() => !document.querySelector(".watch"))) await nextFrame(page);
      await nextFrame(page);
    };
    const results = [];
    for (const [gesture, perform] of Object.entries({ open, ...CONTINUOUS, ...OCCASIONAL, ...extra })) {
      results.push(await around(page, () => perform(page), gesture));
      // Playwright loads its own script into the page at the first locator: not during a profile.
      await page.locator(".watch").waitFor();
    }
    return results;
  });
}

/**
 * @param {string} name
 * @param {import("../../www/core/tree.js").Tree} tree
 */
async function measureTree(name, tree) {
  const timings = await eachGesture(tree, async (page, perform, gesture) => {
    const { longestTask, ...times } = await profile(page, perform);
    return { tree: name, gesture, ...times, task: longestTask };
  });
  // A pass of its own, because a trace takes the tab's memory too.
  const footprints = await eachGesture(tree, (page, perform) => perform().then(() => footprint(page)), {
    collect: (page) => page.requestGC(),
  });
  return { name, timings, bytes: Math.max(...footprints), collected: footprints[footprints.length - 1] };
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
  /** @type {Awaited<ReturnType<typeof measureTree>>[]} */
  const results = [];
  for (const [name, tree] of Object.entries(TREES)) results.push(await measureTree(name, tree));

  /** @param {Timing} timing */
  const isContinuous = ({ gesture }) => gesture in CONTINUOUS;
  printTable(
    "Page: script and layout in a frame, 95th percentile, ms (CPU time)",
    ["tree", ...Object.keys(CONTINUOUS)],
    results.map(({ name, timings }) => [name, ...timings.filter(isContinuous).map(frameCell)]),
  );
  printTable(
    "Page: longest task, ms, and memory",
    ["tree", ...results[0].timings.map(({ gesture }) => gesture), "peak memory", "after GC"],
    results.map(({ name, timings, bytes, collected }) => [
      name,
      ...timings.map(({ task }) => Math.round(task)),
      size(bytes),
      size(collected),
    ]),
  );

  const legal = results.filter(({ name }) => name in LEGAL_TREES);
  const large = results.filter((result) => !legal.includes(result));
  /** @type {(what: string, trees: typeof results, ms: number) => import("./report.js").Target} */
  const frames = (what, trees, ms) => {
    const worst = worstOf(trees.flatMap(({ timings }) => timings).filter(isContinuous), "frame");
    const target = `script and layout within ${ms} ms at the 95th percentile`;
    return { what, target, figure: worst.figure, met: worst.ms <= ms };
  };
  const task = worstOf(
    large.flatMap(({ timings }) => timings),
    "task",
  );
  /** @type {(what: string, field: "bytes" | "collected") => import("./report.js").Target} */
  const memory = (what, field) => {
    const most = Math.max(...large.map((result) => result[field]));
    return { what, target: "under 200 MB", figure: size(most), met: most < 200e6 };
  };
  return [
    frames("edit, step, scrub, zoom and top-speed playback on legal trees", legal, 8),
    frames("the same on large trees", large, 16),
    {
      what: "every action on large trees",
      target: "no task over 100 ms",
      figure: task.figure,
      met: task.ms <= 100,
    },
    memory("the tab's memory on large trees, after a garbage collection", "collected"),
    memory("the same at its peak, uncollected garbage included", "bytes"),
    ...(await measureGifs()),
  ];
}
