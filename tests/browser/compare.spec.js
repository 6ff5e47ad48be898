import { expect, test } from "@playwright/test";
import "sheep-and-wolves";
import { randomTree } from "../../www/core/generate.js";
import { readLink, writeLink } from "../../www/state/link.js";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { BRED_TREES } from "../support/comb.js";
import { expectAccessible } from "../support/exchange.js";

const row = (page, strategy) => page.locator(`tbody[data-strategy="${strategy}"]`);
const figures = (page, strategy) => row(page, strategy).locator("td[data-label]");
const linkOf = (page) => readLink(new URL(page.url()).hash);

async function open(page, tree, lang = "en") {
  await page.goto(`./${writeLink({ tree, mode: "compare", lang })}`);
  await expect(page.locator(".compare .bar")).toHaveCount(3);
}

test("example 1: the totals, what each strategy saves, and the way into Watch", async ({ page }) => {
  await open(page, EXAMPLE_1);
  await expect(figures(page, "frontier")).toHaveText(["334", "235", "0", "0", "31", "68", "varies by order"]);
  await expect(row(page, "frontier")).toContainText("they make the same calls");
  await expect(row(page, "frontier").getByRole("listitem")).toHaveText([
    /can_go.*call 39/s,
    /visited/,
    /path/,
    /Edge/,
  ]);
  await expect(figures(page, "memo")).toHaveText(["109", "65", "0", "13", "31", "13", "call 43"]);
  await expect(figures(page, "sheep-first")).toHaveText(["25", "4", "12", "0", "9", "0", "call 17"]);
  await expect(row(page, "memo")).toContainText("saves 225 calls");
  await expect(row(page, "sheep-first")).toContainText("saves 84 calls");

  await row(page, "memo").getByRole("button", { name: "call 43" }).click();
  await expect(page.locator('[data-counter="calls"]')).toContainText("43 / 109");
  await expect(page.locator(".flock")).toContainText("5 sheep");

  await page.getByRole("button", { name: "Compare" }).click();
  await page.getByRole("button", { name: "visited array" }).press("Enter");
  await expect.poll(() => linkOf(page).strategy).toBe("visited");
  await expect(page.locator('[data-counter="calls"]')).toContainText("1 / 334");
});

test("the worst legal tree: two billion calls against a few thousand, on a log scale", async ({ page }) => {
  await open(page, WORST_TREE);
  const plain = ["2,240,792,613", "0", "0", "0", "1,456", "2,240,791,157", "call 17"];
  await expect(figures(page, "frontier")).toHaveText(plain);
  await expect(row(page, "memo")).toContainText("saves 2,240,786,220 calls");

  const width = async (strategy) => (await row(page, strategy).locator(".bar").boundingBox()).width;
  expect((await width("memo")) / (await width("frontier"))).toBeCloseTo(
    Math.log(6393) / Math.log(2_240_792_613),
  );
  await expect(page.locator(".growth")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("how the cost grows, on the worst tree and on this one", async ({ page }) => {
  await open(page, EXAMPLE_1);
  const largest = page.locator(".growth-answer tbody td:nth-last-child(2)");
  await expect(largest).toHaveText(["2,240,792,613", "131,072", "6,393", "17"]);
  await expect(page.locator(".growth-answer")).toContainText("17 sheep take 37 minutes");
  await page.getByRole("button", { name: "This tree" }).click();
  await expect(largest).toHaveText(["334", "4,096", "109", "25"]);
  await open(page, { info: [0], edges: [] });
  await expect(page.locator(".growth")).not.toContainText(/NaN|undefined/);
});

test("a cut log says 'at least' and 'not reached'", async ({ page }) => {
  await open(page, randomTree({ nodes: 256, wolfPercent: 60, seed: 3 }));
  await expect(figures(page, "frontier").first()).toContainText("at least");
  await expect(figures(page, "frontier").last()).toHaveText("not reached");
  await expect(row(page, "memo")).toContainText("cut before any saving shows");
});

test("a large tree gets its answer, and a new tree replaces the old", async ({ page }) => {
  await open(page, BRED_TREES[0].tree);
  await expect(page.locator(".compare-answer")).toContainText(`${BRED_TREES[0].best} sheep`);
  await open(page, EXAMPLE_1);
  await expect(figures(page, "frontier").first()).toHaveText("334");
});

test("on a phone, in Korean and dark, the longest figures fit", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, randomTree({ nodes: 256, wolfPercent: 0, seed: 1 }), "ko");
  await expect(figures(page, "frontier").first()).toContainText("이상");
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await expectAccessible(page);

  await page.getByRole("button", { name: "검사", exact: true }).click();
  await expect(page.locator(".check")).toBeVisible();
  await page.locator(".telling summary").click();
  await page.locator(".telling li").last().scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "비교", exact: true }).click();
  await expect(page.locator("#compare-title")).toBeInViewport();
});
