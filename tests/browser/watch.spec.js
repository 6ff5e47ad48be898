import { expect } from "@playwright/test";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import {
  button,
  counter,
  expectStep,
  linkTo,
  narration,
  node,
  open,
  stepField,
  test,
  treeSource,
} from "../support/watch.js";

test("edit example 1, step both ways, then land on the last step of the worst legal tree", async ({
  page,
}) => {
  await open(page);
  await expect(counter(page, "calls")).toHaveText("Calls 1 / 334");
  await button(page, "Edit").click();
  await node(page, 8).click();
  await button(page, "Make sheep").click();
  await button(page, "Done").click();
  await expect(treeSource(page)).toContainText("[0,0,1,1,1,0,1,0,0,0,1,1]");
  await expect(counter(page, "calls")).not.toContainText("/ 334");

  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  await expect(page.getByRole("status").first()).toContainText("the sheep at node 1");
  await button(page, "Step back").click();
  await expect(narration(page)).toContainText("best rises to 1");

  await button(page, "Trees").click();
  await page.getByRole("button", { name: /Worst legal tree/ }).click();
  await button(page, "Last step").click();
  await expect(stepField(page)).toHaveValue("4,481,585,242");
  await expect(counter(page, "calls")).toHaveText("Calls 2,240,792,613 / 2,240,792,613");
  await expect(counter(page, "pruned")).toHaveText("Pruned 0 / 0");
  await expect(narration(page)).toContainText("the answer is 17 sheep");
});

test("0 then 8 loses the flock in one click, and 0, 1, 8 is safe", async ({ page }) => {
  await open(page);
  await node(page, 8).click();
  await expect(counter(page, "calls")).toHaveText("Calls 334 / 334");
  await expect(node(page, 8)).toHaveAccessibleName(/pruned/);
  await expect(narration(page)).toContainText("the flock is lost");

  await node(page, 1).click();
  await expect(node(page, 8)).toHaveAccessibleName(/can be entered/);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      window.stops = frames.length;
      return animate.call(this, frames, options);
    };
  });
  await node(page, 8).click();
  await expect(narration(page)).toContainText("walks back over visited nodes (1 → 0)");
  expect(await page.evaluate(() => window.stops)).toBe(3);
});

test("the answer and its route are one click away", async ({ page }) => {
  await open(page);
  await button(page, "Answer").click();
  await expect(page.getByRole("heading", { name: "Answer: 5 sheep" })).toBeVisible();
  await expect(narration(page)).toContainText("no route gathers more", { timeout: 40_000 });
  await expect(page.locator(".flock")).toContainText("5 sheep");
  await button(page, "Back to search").click();
  await expect(page.locator(".flock")).toContainText("1 sheep");
});

test("the keys work as soon as the page opens, and playback does not flood a screen reader", async ({
  page,
}) => {
  await open(page);
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["End", 907],
    ["ArrowLeft", 906],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  await page.keyboard.press("Space");
  await expect(narration(page)).toHaveAttribute("aria-live", "off");
  await expect(stepField(page)).not.toHaveValue("0");
  await expectStep(page, 0);
  await page.keyboard.press("Space");
  await expect(narration(page)).toHaveAttribute("aria-live", "polite");
});

test("the top speed plays the worst legal tree to its end", async ({ page }) => {
  await open(page, linkTo(WORST_TREE, "&step=4000000000"));
  await page.getByLabel("Speed").selectOption({ label: "All in 10 s" });
  await button(page, "Play the search").click();
  await expectStep(page, 4_481_585_242);
});

test("a link opens at its step, and the address follows the screen", async ({ page }) => {
  await open(page, linkTo(EXAMPLE_1, "&strategy=visited&step=2"));
  await expect(narration(page)).toContainText("maxSheep stays 0");
  await stepField(page).fill("120");
  await stepField(page).press("Enter");
  await expect(page).toHaveURL(/strategy=visited&step=120/);
  await stepField(page).fill("5000");
  await stepField(page).press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 0 to");
  await expect(stepField(page)).toHaveValue("120");
});

test("a large random tree is outside the contest, has a cut log, and can be zoomed and panned", async ({
  page,
}) => {
  await open(page);
  await button(page, "Trees").click();
  await page.getByLabel("Nodes", { exact: true }).fill("256");
  await page.getByLabel("Wolves (%)").fill("0");
  await button(page, "Make").click();
  await expect(page.getByText("256 nodes: outside the contest's 2–17")).toBeVisible();
  await expect(counter(page, "calls")).toContainText("at least");
  await page.keyboard.press("End");
  await expect(narration(page)).toContainText("The log is cut here");
  await expect(page.getByText(/\d+ shared calls folded above/)).toBeVisible();

  const before = await node(page, 0).boundingBox();
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -900);
  await expect.poll(async () => (await node(page, 0).boundingBox()).width).toBeGreaterThan(before.width * 2);
  const zoomed = await node(page, 0).boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + 50, before.y + 30);
  await page.mouse.up();
  await expect.poll(async () => Math.round((await node(page, 0).boundingBox()).x - zoomed.x)).toBe(50);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is Korean, with a switch", async ({ page }) => {
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await node(page, 8).click();
    await expect(narration(page)).toContainText("잡아먹히므로 가지치기해요");
    await button(page, "English").click();
    await expect(narration(page)).toContainText("the flock is lost");
  });
});

test("the page says so if WebAssembly fails to load", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("WebAssembly failed to load");
});

test("Watch fits a laptop without scrolling, and asks nothing of another origin", async ({
  page,
  baseURL,
}) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await open(page, linkTo(WORST_TREE, "&step=3000000001"));
  await expect(page.locator(".deck")).toBeInViewport({ ratio: 1 });
  const overflows = (element) =>
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  for (const selector of ["html", "main", ".controls", ".narration"]) {
    expect(await page.locator(selector).evaluate(overflows), selector).toBe(false);
  }
  expect(requested.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});
