import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../support/exchange.js";
import { button, PHONE, test } from "../support/watch.js";

const welcome = (page) => page.getByRole("region", { name: "Start here" });

test("a first visit states the rule and leads to the tour, once", async ({ page }) => {
  await visit(page, "#info=001&edges=0-1,0-2");
  await expect(welcome(page)).toHaveCount(0);
  await visit(page);
  await expect(welcome(page)).toContainText("Every animal that you meet joins");
  await expectAccessible(page);
  await button(page, "Take the tour").click();
  await expect(page.locator(".lesson")).toBeVisible();
  await visit(page);
  await expect(welcome(page)).toHaveCount(0);
});

test("the debugger's extras wait for the focus or the first move", async ({ page }) => {
  await visit(page);
  const extras = page.locator(".debugger");
  await expect(extras).toHaveCSS("opacity", "0");
  await button(page, "Step over").focus();
  await expect(extras).toHaveCSS("opacity", "1");
  await button(page, "Help").focus();
  await page.keyboard.press("ArrowRight");
  await expect(extras).toHaveCSS("opacity", "1");
});

test("slow playback says how long it will take, and offers a faster speed", async ({ page }) => {
  await visit(page);
  await button(page, "Play the search").click();
  await page.getByRole("button", { name: "15 minutes to go Faster" }).click();
  await page.getByRole("button", { name: "3 minutes to go Faster" }).click();
  await expect(page.getByLabel("Speed")).toHaveValue("30");
  await expect(page.locator(".faster")).toHaveCount(0);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 620 } });

  test("it fits with the pasture and the controls, and leads to the checker", async ({ page }) => {
    await visit(page);
    await button(page, "Play the search").tap();
    for (const part of [".welcome", ".faster", ".deck"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".pasture").boundingBox()).height).toBeGreaterThan(130);
    await button(page, "Test my solution").tap();
    await expect(page.locator(".cm-content")).toBeVisible();
  });
});
