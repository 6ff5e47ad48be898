// The search tree, the timeline and the debugger's moves, on a small search and deep in a huge one.
import { expect } from "@playwright/test";
import { record } from "sheep-and-wolves";
import { randomTree } from "../../www/core/generate.js";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { button, call, centreOf, expectStep, linkTo, node, open, stepField, test } from "../support/watch.js";

const withCommas = (number) => number.toLocaleString("en");

/** Which of the theme's colours the timeline holds. */
const paintedColours = (page) =>
  page.locator(".timeline canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = new Set();
    for (let at = 0; at < data.length; at += 4) {
      found.add(`#${((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, "0")}`);
    }
    const style = getComputedStyle(canvas);
    return ["bar-first", "bar-repeat", "bar-pruned", "best"].filter((name) =>
      found.has(style.getPropertyValue(`--${name}`)),
    );
  });

for (const { name, tree, path, colours } of [
  {
    name: "example 1",
    tree: EXAMPLE_1,
    path: [0, 1, 8, 9, 7],
    colours: ["bar-first", "bar-repeat", "bar-pruned", "best"],
  },
  {
    name: "the worst legal tree",
    tree: WORST_TREE,
    path: [0, 2, 6, 1, 14, 4, 5, 3],
    colours: ["bar-first", "bar-repeat", "best"],
  },
]) {
  test.describe(name, () => {
    const log = record(tree, "frontier");
    const here = path
      .slice(1)
      .reduce((from, next) => log.moves(from.enter).find((move) => move.node === next), log.stack(0)[0]);
    const caller = log.stack(here.enter).at(-2);
    const folded = log.moves(here.enter).find((move) => move.calls > 4);

    test.beforeEach(({ page }) => open(page, linkTo(tree, `&step=${here.enter}`)));

    test("a folded call opens, shows its flock on hover, and is a click away", async ({ page }) => {
      await expect(call(page, here.call)).toHaveAttribute("aria-current", "step");
      await expect(call(page, here.call)).toBeInViewport();
      const moves = log.moves(folded.enter);
      const middle = call(page, moves[moves.length >> 1].call);
      await expect(middle).toHaveCount(0);
      await call(page, folded.call).locator(".fold").click();
      await expect(middle).toBeInViewport();

      await call(page, folded.call).locator(".node-number").hover();
      await expect(node(page, folded.node)).toHaveAccessibleName(/the shepherd is here/);
      await expect(page.locator(".call-facts")).toContainText(`${withCommas(folded.calls - 1)} calls below`);
      await expectStep(page, here.enter);
      await call(page, folded.call).locator(".node-number").click();
      await expectStep(page, folded.enter);
    });

    test("a repeat leads to its first visit", async ({ page }) => {
      await call(page, here.call).locator(".repeat-mark").click();
      await expectStep(page, log.stepOfCall(here.firstCall));
      await expect(page.locator(".call-facts")).toContainText("A new set");
    });

    test("the search tree pans, and follows the current call again on request", async ({ page }) => {
      const [x, y] = await centreOf(call(page, here.call));
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x - 40, y - 60, { steps: 3 });
      await page.mouse.up();
      await expect.poll(async () => Math.round(y - (await centreOf(call(page, here.call)))[1])).toBe(60);
      await button(page, "Follow the current call").click();
      await expect
        .poll(async () => Math.round((await centreOf(call(page, here.call)))[1]))
        .toBe(Math.round(y));
    });

    test("the timeline is painted, names what is under the pointer, scrubs, and zooms to one step", async ({
      page,
    }) => {
      await expect.poll(() => paintedColours(page)).toEqual(colours);
      await page.emulateMedia({ colorScheme: "dark" });
      await expect.poll(() => paintedColours(page)).toEqual(colours);
      await page.mouse.move(...(await centreOf(page.getByRole("slider"))));
      await expect(page.getByRole("tooltip")).toContainText(/Call [\d,]+ enters node \d+/);
      const [, pointed] = (await page.getByRole("tooltip").innerText()).match(/Step ([\d,]+)/);
      expect(Number(pointed.replaceAll(",", "")) / log.steps).toBeCloseTo(0.5);
      await page.mouse.down();
      await page.mouse.up();
      await expect(stepField(page)).toHaveValue(pointed);
      for (let turns = 0; turns < 12; turns++) await page.mouse.wheel(0, -400);
      await expect(page.locator(".timeline-range")).toContainText(`Step ${pointed}`);
      await button(page, "Show the whole timeline").click();
      await expect(page.locator(".timeline-range")).toContainText("The whole search");
    });

    test("over, out, best, call N and breakpoints, both ways", async ({ page }) => {
      const jumps = async (label, step) => {
        await page.locator(".menu-panel").getByRole("button", { name: label, exact: true }).click();
        await expectStep(page, step);
      };
      await page.getByLabel("Jump").click();
      await jumps("Step over", here.leave);
      await jumps("Step over backwards", here.enter);
      await jumps("Step out", here.leave + 1);
      await expect(page.locator(".call.current")).toHaveAttribute("data-call", String(caller.call));
      await jumps("Step out backwards", caller.enter);
      await page.getByLabel("Go to call").fill(String(here.call));
      await page.keyboard.press("Enter");
      await expectStep(page, here.enter);
      await jumps("Previous best", log.rises.at(-1).step);
      await jumps("Previous best", log.rises.at(-2).step);
      await jumps("Next best", log.rises.at(-1).step);
      await page.getByLabel("Go to call").fill(String(here.call));
      await page.keyboard.press("Enter");

      await button(page, "Set breakpoints on nodes").click();
      await node(page, 11).click();
      await button(page, "Done").click();
      await expect(node(page, 11)).toHaveAccessibleName(/breakpoint/);
      const scan = (step, by) => {
        const { event, node } = log.at(step + by);
        return event === "enter" && node === 11 ? step + by : scan(step + by, by);
      };
      await page.getByLabel("Jump").click();
      await jumps("Next breakpoint", scan(here.enter, 1));
      await jumps("Previous breakpoint", scan(here.enter, -1));
    });
  });
}

test("prunes show their reason, and are found both ways", async ({ page }) => {
  await open(page);
  await page.keyboard.press("p");
  await page.keyboard.press("p");
  await page.keyboard.press("Shift+p");
  await expectStep(page, 6);
  await expect(call(page, 4)).toContainText("eaten");
  await expect(page.locator(".call-facts")).toContainText("Pruned: wolves ≥ sheep");
});

test("the worst legal tree has no further prune", async ({ page }) => {
  await open(page, linkTo(WORST_TREE, "&step=1000"));
  await page.keyboard.press("p");
  await expect(page.getByRole("alert")).toContainText("There is no further prune");
});

test("the search tree fills its panel from the first step, and stays inside it", async ({ page }) => {
  await open(page);
  const shapes = page.locator(".search-tree .call");
  await expect.poll(() => shapes.count()).toBeGreaterThan(10);
  const share = async (side) =>
    (await page.locator(".search-drawing").boundingBox())[side] /
    (await page.locator(".search-tree").boundingBox())[side];
  for (const side of ["width", "height"]) {
    await expect.poll(() => share(side)).toBeGreaterThan(0.65);
    await expect.poll(() => share(side)).toBeLessThanOrEqual(1);
  }
});

test("calls out of sight are drawn once the user zooms out or comes by keyboard", async ({ page }) => {
  await open(page, linkTo(WORST_TREE, "&step=1234567890"));
  const [root, current] = [call(page, 1), page.locator(".call.current")];
  await expect(current).toBeInViewport();
  await expect(root).toHaveCount(0);
  const panel = page.locator(".search-panel");
  for (let times = 0; times < 5; times++) await button(panel, "Zoom out").click();
  await expect(root).toBeInViewport();
  await button(panel, "Follow the current call").click();
  await expect(root).toHaveCount(0);

  await button(panel, "Zoom in").focus();
  await page.keyboard.press("Shift+Tab");
  await expect(root).toHaveCount(1);
  await expect(current).toBeFocused();
});

test("after a long jump the current call is in its panel from the first frame", async ({ page }) => {
  await open(page, linkTo(WORST_TREE, "&step=1000000"));
  await expect(page.locator(".call.current")).toBeInViewport({ ratio: 1 });
  const isInside = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Home", code: "Home" }));
    await new Promise(requestAnimationFrame);
    const [call, panel] = ['.call.current[data-call="1"]', ".search-tree"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    return call.top >= panel.top && call.bottom <= panel.bottom;
  });
  expect(isInside).toBe(true);
});

test("a large tree's numbers come when they can be read", async ({ page }) => {
  await open(page, linkTo(randomTree({ nodes: 256, wolfPercent: 50, seed: 1 })));
  await expect(page.locator(".pasture .node")).toHaveCount(256);
  await expect(node(page, 0)).toHaveText("");
  for (let times = 0; times < 4; times++) await button(page.locator(".pasture-panel"), "Zoom in").click();
  await expect(node(page, 0)).toHaveText("0");
  await expect(node(page, 0)).toBeInViewport();
});
