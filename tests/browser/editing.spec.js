import { expect } from "@playwright/test";
import { button, centreOf, expectStep, node, open, PHONE, test, treeSource } from "../support/watch.js";

const SMALL = "./#info=0100&edges=0-1,0-2,1-3";

test("with the mouse: drag, add, swap, delete, undo and redo", async ({ page }) => {
  await open(page, SMALL);
  await button(page, "Edit").click();
  await node(page, 2).click();
  await expectStep(page, 0);

  await node(page, 3).dragTo(node(page, 2));
  await expect(treeSource(page)).toHaveText("[0,1,0,0], [[0,1],[0,2],[2,3]]");
  await button(page, "Add child").click();
  await node(page, 0).click();
  await button(page, "Swap children").click();
  await expect(treeSource(page)).toHaveText("[0,1,0,0,0], [[0,2],[0,1],[2,3],[3,4]]");
  await button(page, "Add child").click();
  await expect(page.getByRole("alert")).toContainText("Node 0 already has two children");
  await node(page, 2).click();
  await button(page, "Delete").click();
  await expect(treeSource(page)).toHaveText("[0,1], [[0,1]]");
  await button(page, "Undo").click();
  await expect(treeSource(page)).toContainText("[3,4]");
  await button(page, "Redo").click();
  await expect(treeSource(page)).toHaveText("[0,1], [[0,1]]");
});

test("info and edges can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, SMALL);
  await button(page, "Copy info and edges").click();
  await expect(page.getByRole("alert")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /info = \[0, ?1, ?0, ?0\]\s+edges = \[\[0, ?1\]/,
  );
});

test("the main job by keyboard alone: edit, pick a move, step, jump", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  const tabTo = async (locator) => {
    for (
      let presses = 0;
      presses < 60 && !(await locator.evaluate((el) => el === document.activeElement));
      presses++
    ) {
      await press("Tab");
    }
    await expect(locator).toBeFocused();
  };
  await open(page, SMALL);
  await tabTo(button(page, "Edit"));
  await press("Enter");
  await expect(node(page, 3)).toBeFocused();
  await expect(node(page, 3).locator(".focus-ring")).toBeVisible();
  await press("ArrowUp", "t", "ArrowDown", "m", "ArrowDown", "Enter");
  await expect(treeSource(page)).toHaveText("[0,0,0,0], [[0,1],[0,2],[2,3]]");
  await press("a", "t", "Delete", "Control+z", "Escape");
  await expect(treeSource(page)).toHaveText("[0,0,0,0,1], [[0,1],[0,2],[2,3],[3,4]]");

  await tabTo(node(page, 0));
  await press("ArrowDown", "ArrowDown", "Enter");
  await expect(node(page, 2)).toHaveAccessibleName("Node 2, sheep, child of 0, the shepherd is here");
  await press("Home", "b", "b");
  await expectStep(page, 3);
  await press("?");
  await expect(page.getByRole("dialog")).toContainText("Step over, step out");
  await press("Escape");
  await expect(node(page, 2)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the main job by touch: edit, drag, pick a move, step, scrub, change tabs", async ({ page }) => {
    await open(page, SMALL);
    await button(page, "Edit").tap();
    await node(page, 1).tap();
    await button(page, "Make sheep").tap();

    const touch = await page.context().newCDPSession(page);
    const send = (type, points) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await expect(treeSource(page)).toContainText("[0,0,0,0]");
    await node(page, 3).tap({ trial: true });
    await send("touchStart", [await centreOf(node(page, 3))]);
    await send("touchMove", [await centreOf(node(page, 2))]);
    await send("touchEnd", []);
    await expect(treeSource(page)).toHaveText("[0,0,0,0], [[0,1],[0,2],[2,3]]");

    await button(page, "Done").tap();
    await node(page, 1).tap();
    await expectStep(page, 2);
    await button(page, "Step forward").tap();
    await expectStep(page, 3);
    await page.getByRole("slider").tap({ position: { x: 1, y: 20 } });
    await expectStep(page, 0);

    for (const tab of ["Search tree", "Code", "Tree"]) {
      await button(page, tab).tap();
      await expect(button(page, tab)).toHaveAttribute("aria-pressed", "true");
      for (const part of [".pasture", ".narration", ".transport"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
    }
  });
});
