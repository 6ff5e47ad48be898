// The built page in Chromium, and what its trace says about the page's main thread.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { ROOT } from "../run.js";
import { ensureBrowser, findBrowser } from "../setup.js";
import { percentile } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args: any }} TraceEvent */

/** The parts of a frame that come after script and layout. */
const PAINTING = ["PrePaint", "Paint", "Layerize", "Commit"];

/**
 * Serves dist/ and opens a blank tab in a browser of its own, so that nothing is warm or cached.
 * @template Result
 * @param {(page: Page, address: string) => Promise<Result>} action
 */
export async function withPage(action) {
  ensureBrowser();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const server = createServer(sirv(join(ROOT, "dist")));
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
    // Chromium keeps the cores busy for a moment after it starts, which a visitor's browser is not doing.
    await page.waitForTimeout(2000);
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const result = await action(page, `http://127.0.0.1:${port}/`);
    // A page that has stopped working would otherwise look fast.
    if (errors.length) throw errors[0];
    return result;
  } finally {
    await browser.close();
    server.close();
  }
}

/** @param {Page} page */
const browserOf = (page) => /** @type {Browser} */ (page.context().browser());

/**
 * @param {Page} page
 * @param {string[]} categories
 * @param {() => Promise<unknown>} action
 * @returns {Promise<TraceEvent[]>}
 */
async function trace(page, categories, action) {
  await browserOf(page).startTracing(page, { categories });
  await action();
  return JSON.parse((await browserOf(page).stopTracing()).toString()).traceEvents;
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<{ frame: number, cpu: number, longestTask: number }>} A frame is all that the main
 * thread does from one commit to the next, less painting. `cpu` leaves out its waits for a core.
 */
export async function profile(page, action) {
  const all = await trace(page, ["devtools.timeline", "disabled-by-default-devtools.timeline"], action);
  const main = all.findLast(({ name }) => name === "FireAnimationFrame");
  if (!main) throw new Error("the page drew no frame");
  const events = all.filter(({ pid, tid, dur }) => pid === main.pid && tid === main.tid && dur);
  // Outer events first.
  events.sort((a, b) => a.ts - b.ts || Number(b.dur) - Number(a.dur));

  const [wall, cpu] = [timesOf(events, "dur"), timesOf(events, "tdur")];
  return {
    frame: percentile(wall.frames, 95),
    cpu: percentile(cpu.frames, 95),
    longestTask: wall.longestTask,
  };
}

/** @param {{ frame: number, cpu: number }} times */
export const frameCell = ({ frame, cpu }) => `${frame.toFixed(1)} (${cpu.toFixed(1)})`;

/**
 * @param {TraceEvent[]} events
 * @param {"dur" | "tdur"} clock
 */
function timesOf(events, clock) {
  const frames = [];
  let [frame, longestTask, paintedUntil] = [0, 0, 0];
  for (const { name, ts, dur = 0, [clock]: spent = 0 } of events) {
    if (name === "RunTask") {
      frame += spent;
      longestTask = Math.max(longestTask, spent);
    } else if (PAINTING.includes(name) && ts >= paintedUntil) {
      frame -= spent;
      paintedUntil = ts + dur;
    }
    if (name === "Commit") {
      frames.push(frame / 1000);
      frame = 0;
    }
  }
  return { frames, longestTask: longestTask / 1000 };
}

/**
 * The bytes that Chromium's task manager would show for the tab: heap, wasm, DOM and all.
 * @param {Page} page
 */
export async function footprint(page) {
  const devtools = await browserOf(page).newBrowserCDPSession();
  const dump = () => devtools.send("Tracing.requestMemoryDump");
  const events = await trace(page, ["disabled-by-default-memory-infra"], dump);
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = events
    .filter(({ pid, args }) => tabs.includes(pid) && args?.dumps?.process_totals)
    .map(({ args }) => Number.parseInt(args.dumps.process_totals.private_footprint_bytes, 16));
  if (!sizes.length) throw new Error("Chromium gave no memory dump");
  return Math.max(...sizes);
}
