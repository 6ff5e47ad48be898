import { expect } from "@playwright/test";
import { EXAMPLE_1 } from "../support/cases.js";
import { asText, expectTree, OTHER, paste, press, SMALL, visit } from "../support/exchange.js";
import { expectStep, test } from "../support/watch.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LINK = "#info=001&edges=0-1,0-2";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function switchAnimal(page, node) {
  await page.keyboard.press("e");
  await page.locator(`.tool-edit [data-node="${node}"]`).click();
  await page.keyboard.press("t");
}

test("a link restores tree, strategy, step and languages, and stores nothing", async ({ page }) => {
  const hash = `${LINK}&strategy=memo&step=3&code=java&lang=ko`;
  await visit(page, hash.replaceAll("&", "&amp;").replace(",", "%2C"));
  await expectTree(page, SMALL);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.getByRole("textbox", { name: "단계", exact: true })).toHaveValue("3");
  expect(new URL(page.url()).hash).toBe(hash);
  expect(await stored(page)).toEqual({});
});

test("the address follows the screen without a write for each step", async ({ page }) => {
  await page.clock.install();
  await visit(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  const before = page.url();
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  expect(await page.evaluate(() => location.href)).toBe(before);
  await page.clock.resume();
  await expect(page).toHaveURL(/&step=5&/);
  await page.reload();
  await expectStep(page, 5);
});

test("Back and Forward move between trees, and a typed address opens", async ({ page }) => {
  await visit(page);
  await page.keyboard.press("ArrowRight");
  await paste(page, OTHER);
  await expectTree(page, OTHER);
  await page.goto(`./${LINK}&step=2`);
  await expectTree(page, SMALL);
  await expectStep(page, 2);

  await page.goBack();
  await expectTree(page, OTHER);
  await page.goBack();
  await expectTree(page, asText(EXAMPLE_1));
  await expectStep(page, 1);
  await page.goForward();
  await expectTree(page, OTHER);
});

test("the user's tree and language are stored as documented, and open the next visit", async ({ page }) => {
  await visit(page);
  await paste(page, SMALL);
  await expectTree(page, SMALL);
  await switchAnimal(page, 2);
  await press(page, "한국어");
  const { "sheep-and-wolves:v1:lang": lang, ...trees } = await stored(page);
  expect([lang, ...Object.entries(trees).flat()]).toEqual([
    '"ko"',
    expect.stringMatching(/^sheep-and-wolves:v2:tree:/),
    expect.stringMatching(
      /^{"name":"","savedAt":\d+,"revision":2,"value":{"info":\[0,0,0],"edges":\[\[0,1],\[0,2]]}}$/,
    ),
  ]);
  await page.reload();
  await expectTree(page, "[0,0,0], [[0,1],[0,2]]");
  await visit(page);
  await expectTree(page, "[0,0,0], [[0,1],[0,2]]");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test("the user's tree outlives a link, even one that is then edited", async ({ page }) => {
  await visit(page);
  await paste(page, OTHER);
  await expectTree(page, OTHER);

  await visit(page, LINK);
  await expectTree(page, SMALL);
  await press(page, "Back to my tree");
  await expectTree(page, OTHER);

  await visit(page, LINK);
  await switchAnimal(page, 2);
  await expectTree(page, "[0,0,0], [[0,1],[0,2]]");
  await visit(page);
  await press(page, "Trees");
  await page.getByRole("button", { name: /^My tree 3 sheep, 1 wolf/ }).click();
  await expectTree(page, OTHER);
});

test("a damaged link says what is wrong, and stays in the address bar", async ({ page }) => {
  await visit(page, "#info=001&edges=0-1");
  await expect(page.locator(".notice")).toContainText("3 nodes needs 2 edges, but there is 1");
  await expectTree(page, asText(EXAMPLE_1));
  await expect(page).toHaveURL(/edges=0-1$/);

  await page.goto(`./${LINK}&strategy=<b>x`);
  await expect(page.locator(".notice")).toContainText('strategy cannot be "<b>x"');
  await page.goto(`./${LINK}&step=999`);
  await expect(page.locator(".notice")).toContainText("asks for step 999, but the search ends at step 10");
  await expectStep(page, 10);
});

test("corrupt storage is ignored", async ({ page }) => {
  await visit(page);
  for (const value of ["{", "null", '"fr"', '[null, {"info": [1], "edges": []}]']) {
    await page.evaluate((json) => {
      for (const key of ["trees", "lang", "code"]) localStorage.setItem(`sheep-and-wolves:v1:${key}`, json);
    }, value);
    await visit(page);
    await expectTree(page, asText(EXAMPLE_1));
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  }
});

test("with storage blocked the page says so, and the address keeps the tree", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await visit(page);
  await paste(page, SMALL);
  await expect(page.locator(".notice")).toContainText("will not save your tree");
  await page.reload();
  await expectTree(page, SMALL);
});
