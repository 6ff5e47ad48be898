// What a user does to the page, through real key and mouse events, one to a frame.
// Only CSS selectors: a query by role or label runs in the page, and would be measured with it.
import { STRATEGIES } from "../../www/core/log.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {(page: Page) => Promise<unknown>} Gesture Starts and ends in Watch. */

const REPEATS = 40;

/** @type {WeakMap<Page, import("@playwright/test").CDPSession>} */
const sessions = new WeakMap();

/** Not `page.evaluate`, whose own script would be counted in each frame. @param {Page} page */
export async function nextFrame(page) {
  const devtools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devtools);
  const expression = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))";
  await devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
}

/**
 * @param {Page} page
 * @param {(index: number) => Promise<unknown>} action
 */
async function repeat(page, action, times = REPEATS) {
  for (let index = 0; index < times; index++) {
    await action(index);
    await nextFrame(page);
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<(share: number) => Promise<void>>} Moves the mouse that far along the element.
 */
async function pointerOn(page, selector) {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on screen`);
  return (share) => page.mouse.move(box.x + box.width * share, box.y + box.height / 2);
}

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.locator(`button:text-is("${name}")`).click();

/** @type {(page: Page, label: string, value: string) => Promise<unknown>} */
const choose = (page, label, value) => page.locator(`select[aria-label="${label}"]`).selectOption(value);

/** Gives the keys back to the page's shortcuts. @param {Page} page */
const blur = (page) => page.locator(".timeline-track").focus();

/** @type {(page: Page, times?: number) => Promise<void>} */
async function scrub(page, times = REPEATS) {
  const moveTo = await pointerOn(page, ".timeline-track");
  await moveTo(0.01);
  await page.mouse.down();
  await repeat(page, (index) => moveTo((index + 0.5) / times), times);
  await moveTo(0.5);
  await page.mouse.up();
  await page.mouse.move(0, 0);
}

/** @type {(selector: string, pixels: number) => Gesture} */
const zoom = (selector, pixels) => async (page) => {
  await (await pointerOn(page, selector))(0.4);
  await repeat(page, (index) => page.mouse.wheel(0, index < REPEATS / 2 ? -pixels : pixels));
  await page.mouse.move(0, 0);
};

/** @type {(page: Page, ms: number) => Promise<void>} */
async function playAtTopSpeed(page, ms) {
  await choose(page, "Speed", "Infinity");
  await blur(page);
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await page.waitForTimeout(ms);
  await page.keyboard.press("Home");
}

/** @type {Record<string, Gesture>} The ones that must fit a frame. */
export const CONTINUOUS = {
  async edit(page) {
    await click(page, "Edit");
    await page.locator("[data-node]").last().focus();
    await repeat(page, () => page.keyboard.press("KeyT"));
    await click(page, "Done");
  },
  scrub: (page) => scrub(page),
  async step(page) {
    await blur(page);
    await repeat(page, () => page.keyboard.press("ArrowRight"));
  },
  "zoom timeline": zoom(".timeline-track", 200),
  "zoom pasture": zoom("svg.pasture", 30),
  "top speed": (page) => playAtTopSpeed(page, 2000),
};

/** @type {Record<string, Gesture>} */
export const OCCASIONAL = {
  async "each strategy"(page) {
    for (const strategy of STRATEGIES.toReversed()) {
      await choose(page, "Strategy", strategy);
      await scrub(page, 8);
      await playAtTopSpeed(page, 200);
    }
  },
  async Compare(page) {
    await click(page, "Compare");
    await page.locator('.compare [aria-busy="false"]').waitFor();
    await click(page, "Watch");
  },
  async Play(page) {
    await click(page, "Play");
    await click(page, "Hint");
    // Two moves on, one back: the solver runs again after every move that leaves its route.
    const moves = page.locator(".play-choices button.number");
    const undo = page.locator('.play-actions [aria-disabled="false"]:text-is("Undo")');
    /** @param {number} index */
    async function moveOrUndo(index) {
      const goesOn = (await moves.count()) > 0 && (index % 3 < 2 || (await undo.count()) === 0);
      await (goesOn ? moves.first() : undo).click();
    }
    await repeat(page, moveOrUndo, 12);
    await click(page, "New puzzle");
    await click(page, "Watch");
  },
};
