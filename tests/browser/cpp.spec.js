import { expect } from "@playwright/test";
import { listingSource } from "../support/listings.js";
import { sample } from "../support/solutions.js";
import { button, test } from "../support/watch.js";

const COMPILED = { timeout: 120_000 };

test("C++ is fetched from the page's folder once, with its size, and then checked", async ({
  page,
  baseURL,
}) => {
  test.slow();
  const report = page.locator(".report");
  const fetched = [];
  let isOffered = false;
  await page.context().route("**/clang/*", (route) => {
    fetched.push(route.request().url());
    return isOffered ? route.continue() : route.fulfill({ status: 404 });
  });
  const check = async (source) => {
    await page.getByRole("textbox", { name: "Your solution" }).press("ControlOrMeta+a");
    await page.keyboard.insertText(source);
    await button(page, "Check").click();
  };
  await page.goto("./");
  await button(page, "Check my code").click();

  await check(sample("crashed/array-too-short.cpp").source);
  await expect(report).toContainText(/could not|did not/i);
  isOffered = true;
  // The download is too quick here to be looked at, so each title is kept.
  await report.evaluate((panel) => {
    window.titles = new Set();
    const keep = () =>
      window.titles.add(
        panel.querySelector("h2").textContent + (panel.querySelector("progress[value]") ? " bar" : ""),
      );
    new MutationObserver(keep).observe(panel, { subtree: true, childList: true, characterData: true });
  });
  await button(page, "Check").click();
  await expect(page.locator(".verdict")).toHaveText("Crashed", COMPILED);
  await expect(button(page, "Line 16")).toBeVisible();
  await expect(report).toContainText("index 16 is out of bounds for 'int[16]'");
  const titles = await page.evaluate(() => [...window.titles].join("\n"));
  expect(titles).toMatch(/^Loading the C\+\+ compiler \(\d+ MB.* bar$/m);
  expect(titles).toContain("Compiling");

  const downloads = fetched.length;
  await check(listingSource("memo", "cpp"));
  await expect(report).toContainText(/Correct on all [\d,]+ trees/, COMPILED);
  expect(fetched).toHaveLength(downloads);
  for (const address of fetched) expect(address.startsWith(`${baseURL}clang/`)).toBe(true);
});
