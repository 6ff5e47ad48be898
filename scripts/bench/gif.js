// Saving a GIF from Share, in a browser that has not fetched the encoder yet.
import { stat } from "node:fs/promises";
import { profile, withPage } from "./browser.js";
import { duration, size } from "./report.js";

/**
 * @param {string} link Of example 1.
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} [choose]
 */
function save(link, choose) {
  return withPage(async (page, address) => {
    await page.goto(address + link);
    await page.locator('button:text-is("Share")').click();
    const button = page.locator('button:text-is("Save GIF")');
    await button.waitFor();
    await choose?.(page);
    const figures = { ms: 0, bytes: 0 };
    const { longestTask } = await profile(page, async () => {
      const started = performance.now();
      const [download] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), button.click()]);
      figures.ms = performance.now() - started;
      figures.bytes = (await stat(await download.path())).size;
    });
    return { ...figures, longestTask };
  });
}

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measureGifs() {
  const route = await save("#route=1");
  const longest = await save("#step=0", async (page) => {
    await page.getByLabel("Last step of the GIF").fill("255");
    await page.getByLabel("The GIF's panels").selectOption("With the code");
  });
  return [
    {
      what: "example 1's best route as a GIF",
      target: "under 3 s and 1 MB",
      figure: `${duration(route.ms)}, ${size(route.bytes)}`,
      met: route.ms < 3000 && route.bytes < 1e6,
    },
    {
      what: "the longest GIF: 256 steps with the code",
      target: "no task over 100 ms",
      figure: `${duration(longest.longestTask)}; ${duration(longest.ms)} in all, ${size(longest.bytes)}`,
      met: longest.longestTask <= 100,
    },
  ];
}
