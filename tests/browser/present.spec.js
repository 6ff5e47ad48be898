import { expect } from "@playwright/test";
import { EXAMPLE_1 } from "../support/cases.js";
import { expectAccessible } from "../support/exchange.js";
import { button, expectStep, linkTo, narration, open, test } from "../support/watch.js";

const panels = (page) => page.locator(".stage section");
const expectPanels = (page, names) =>
  expect.poll(() => panels(page).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual(names);

async function present(page, address) {
  await open(page, address);
  await button(page, "Present").click();
  await expect(page.locator(".presentation")).toBeVisible();
}

async function click(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

function expectLegible(page) {
  const smallestText = () => {
    const holdsText = (element) =>
      element.checkVisibility() &&
      [...element.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    const sizeOf = (element) =>
      Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    return Math.round(Math.min(...[...document.querySelectorAll("main *")].filter(holdsText).map(sizeOf)));
  };
  return expect.poll(() => page.evaluate(smallestText)).toBeGreaterThanOrEqual(24);
}

test("each panel is large, a clicker steps, and the choice of panels lasts", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await present(page);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expectPanels(page, ["Pasture"]);
  for (const name of ["Search tree", "Code", "Call stack"]) await button(page, name).click();
  await click(page, "PageDown", "PageDown", "PageDown", "PageUp");
  await expect(narration(page)).toContainText("the sheep at node 1");
  await expect(page.getByRole("region", { name: "Call stack" })).toContainText("can_go");
  for (const mark of [".listing [aria-current]", ".search-tree .current", ".pasture .current"]) {
    await expect(page.locator(mark)).toBeInViewport({ ratio: 0.9 });
  }
  await expectLegible(page);
  await expectAccessible(page);

  await button(page, "Pasture").click();
  await button(page, "Stop presenting").click();
  await expectStep(page, 2);
  await expect(page.locator("main")).toBeFocused();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  await page.reload();
  await button(page, "Present").click();
  await expectPanels(page, ["Search tree", "Code", "Call stack"]);
});

test("the best route and Play are presented, and go by the clicker", async ({ page }) => {
  await present(page, linkTo(EXAMPLE_1, "&route=2"));
  await click(page, "PageDown");
  await expect(page.locator(".route b")).toHaveText("8");
  await expectLegible(page);

  await button(page, "Play").click();
  await expect(page.locator(".presentation .play")).toBeVisible();
  await click(page, "PageDown", "PageDown", "PageDown");
  await expect(page.locator(".flock")).toContainText("2 sheep");
  await expect(page.locator(".play-choices .hinted")).toBeVisible();
  await expectLegible(page);
  await click(page, "PageUp");
  await expect(page.locator(".flock")).toContainText("1 sheep");
  await click(page, "Escape");
  await expect(page.getByRole("banner")).toBeVisible();
  await expect(page.locator(".play")).toBeVisible();
});
