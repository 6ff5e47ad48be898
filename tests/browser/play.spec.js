import { expect, test } from "@playwright/test";
import { solve } from "sheep-and-wolves";
import { readLink, writeLink } from "../../www/state/link.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { expectAccessible } from "../support/exchange.js";

const open = (page, tree = EXAMPLE_1, lang = "en") =>
  page.goto(`./${writeLink({ tree, mode: "play", lang })}`);
const commentary = (page) => page.locator(".play").getByRole("status");
const button = (page, name) => page.locator(".play").getByRole("button", { name, exact: true });
const route = (page) => page.locator(".parade li");

async function pick(page, ...nodes) {
  for (const node of nodes) await page.locator(`[data-node="${node}"] .figure`).click();
}

async function followHints(page) {
  const moves = await route(page).count();
  for (let made = 0; !(await commentary(page).locator("strong").count()); made++) {
    await button(page, "Hint").click();
    await page.locator(".hinted").click();
    await expect(route(page)).toHaveCount(moves + made + 1);
  }
}

test("a game of example 1 reaches the best score", async ({ page }) => {
  await open(page);
  await pick(page, 1, 8);
  await expect(commentary(page)).toContainText("You walk over visited nodes to node 0.");
  await expect(commentary(page)).toContainText("2 sheep, 1 wolf. One more wolf would lose the flock.");
  await pick(page, 5);
  await expect(commentary(page)).toContainText("The way there starts at node 4.");
  await pick(page, 7, 9, 4, 6, 5);
  await expect(commentary(page)).toContainText("5 sheep: the best there is");
  await expect(route(page)).toHaveText(["0", "1", "8", "7", "9", "4", "6", "5"]);
  await expect(page.locator(".slipped")).toHaveCount(0);
});

test("a fatal wolf is explained, and can be undone", async ({ page }) => {
  await open(page);
  await pick(page, 8, 1);
  await expect(commentary(page)).toContainText("Node 8 is a wolf: that makes 1 wolf against 1 sheep.");
  await expect(route(page)).toHaveText(["0", "8"]);
  await button(page, "Undo").click();
  await expect(route(page)).toHaveText(["0"]);
  await pick(page, 1, 8);
  await page.keyboard.press("Control+z");
  await expect(route(page)).toHaveText(["0", "1"]);
});

test("a game that misses the best names the move that lost it, and goes on from there", async ({ page }) => {
  await open(page);
  await pick(page, 1, 8, 7, 2);
  await button(page, "Hint").click();
  await expect(commentary(page)).toContainText("Go to node 9. From here you can finish with 4 sheep.");
  await expect(page.locator('[data-node="9"] .hint')).toBeVisible();
  await pick(page, 9);
  await expect(commentary(page)).toContainText("4 sheep. The best is 5.");
  await expect(commentary(page)).toContainText("Move 4, to node 2, put 5 sheep out of reach.");
  await expect(page.locator(".slipped")).toHaveText("2");

  await button(page, "Best route").click();
  await expect(page.getByText("Answer: 5 sheep")).toBeVisible();
  await page.locator("nav").getByRole("button", { name: "Play" }).click();
  await button(page, "Retry from move 4").click();
  await expect(route(page)).toHaveText(["0", "1", "8", "7"]);
  await followHints(page);
  await expect(commentary(page)).toContainText("5 sheep: the best there is");
});

test("the verdict is told in Korean", async ({ page }) => {
  await open(page, EXAMPLE_1, "ko");
  await pick(page, 1, 2);
  await expect(commentary(page)).toContainText("양 2마리를 모았어요. 정답은 5마리예요.");
  await expect(commentary(page)).toContainText("두 번째 이동에서 2번 노드로");
});

test("New puzzle starts a game on another tree", async ({ page }) => {
  await open(page);
  await pick(page, 1);
  await button(page, "New puzzle").click();
  await expect(route(page)).toHaveText(["0"]);
  const tree = () => readLink(new URL(page.url()).hash).tree;
  await expect.poll(tree).not.toEqual(EXAMPLE_1);
  await followHints(page);
  await expect(commentary(page)).toContainText(`${solve(tree()).best} sheep: the best there is`);
});

test("the keyboard alone plays a game, and keeps its focus", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: /^Go to node 1,/ }).focus();
  for (const [index, node] of [1, 8, 7, 9, 4, 6, 5].entries()) {
    const focused = page.locator(".play-choices :focus");
    while (Number(await focused.innerText()) !== node) {
      await page.keyboard.press(Number(await focused.innerText()) < node ? "Tab" : "Shift+Tab");
    }
    await page.keyboard.press("Enter");
    await expect(route(page)).toHaveCount(index + 2);
  }
  await expect(commentary(page)).toContainText("the best there is");
  await expect(button(page, "Best route")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "reduce" });

  for (const [lang, colorScheme, lost] of [
    ["ko", "light", "모두 잡아먹혔어요"],
    ["en", "dark", "The flock is lost"],
  ]) {
    test(`a game by touch is accessible and in view (${lang}, ${colorScheme})`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await open(page, EXAMPLE_1, lang);
      await page.locator('[data-node="1"] .figure').tap();
      await page.locator(".play-choices button", { hasText: "8" }).tap();
      await expect(route(page)).toHaveCount(3);
      await expectAccessible(page);
      await page.locator(".play-choices button", { hasText: "2" }).tap();
      await expect(commentary(page)).toContainText(lost);
      await expectAccessible(page);
      for (const control of await page.locator(".play-side button").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
      }
    });
  }
});
