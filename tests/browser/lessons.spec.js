import { expect } from "@playwright/test";
import { lessons } from "../../www/texts/en/lessons.js";
import { button, narration, node, open, test } from "../support/watch.js";

const lessonText = (page) => page.locator(".lesson p");

test("the tour leads through every page of all four lessons", async ({ page }) => {
  await open(page);
  await expect(page.locator(".lesson")).toHaveCount(0);
  await button(page, "Lessons").click();
  await button(page, "Start the tour").click();
  expect(Object.keys(lessons.byId)).toHaveLength(4);
  for (const text of Object.values(lessons.byId).flatMap(({ pages }) => pages)) {
    await expect(lessonText(page)).toHaveText(text);
    await expect(page.locator(".deck")).toBeInViewport({ ratio: 1 });
    await page.locator(".lesson .primary").click();
  }
  await expect(page.locator(".lesson")).toHaveCount(0);
  await expect(page.getByRole("alert")).toContainText("That was the tour");
});

test("a lesson can be linked to, survives a reload, and can be left", async ({ page }) => {
  await open(page, "./#lesson=greedy");
  await expect(lessonText(page)).toHaveText(lessons.byId.greedy.pages[0]);
  await button(page, "Next").click();
  await expect(node(page, 6)).toHaveAccessibleName(/the shepherd is here/);
  const step = await page.getByRole("slider").getAttribute("aria-valuenow");
  await expect(page).toHaveURL(new RegExp(`step=${step}&.*lesson=greedy`));
  await page.reload();
  await expect(lessonText(page)).toHaveText(lessons.byId.greedy.pages[1]);
  await button(page, "Leave the lesson").click();
  await expect(page).not.toHaveURL(/lesson/);
});

test("a clicker turns a lesson's pages while presenting", async ({ page }) => {
  await open(page, "./#lesson=go-back");
  await page.keyboard.press("f");
  await expect(page.locator(".presentation")).toBeVisible();
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(lessonText(page)).toHaveText(lessons.byId["go-back"].pages[1]);
  await expect(narration(page)).toContainText("the flock is lost");
});
