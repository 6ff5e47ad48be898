import { expect } from "@playwright/test";
import { expectAccessible, expectTree, OTHER, paste, press, SMALL, visit } from "../support/exchange.js";
import { button, node, test } from "../support/watch.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const ownTrees = (page) => page.locator(".own-tree");

async function switchAnimal(page, number) {
  if ((await page.locator(".tool-edit").count()) === 0) await press(page, "Edit");
  await node(page, number).click();
  await page.keyboard.press("t");
}

test("two tabs that edit the same link keep both trees, and each sees the other's", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await visit(tab, "#info=0010&edges=0-1,0-2,2-3");
    await switchAnimal(tab, 1);
  }
  await press(page, "Trees");
  await expect(ownTrees(page)).toHaveText([/2 sheep, 2 wolves/]);
  await switchAnimal(other, 3);
  await expect(ownTrees(page)).toHaveText([/1 sheep, 3 wolves/, /2 sheep, 2 wolves/]);
});

test("Trees names, opens and deletes the user's trees, version 1's among them", async ({ page }) => {
  await visit(page);
  await page.evaluate(() =>
    localStorage.setItem("sheep-and-wolves:v1:trees", '[{"info":[0,0,1],"edges":[[0,1],[0,2]]}]'),
  );
  await visit(page);
  await expectTree(page, SMALL);
  await paste(page, OTHER);
  await expectTree(page, OTHER);
  await press(page, "Trees");
  await ownTrees(page).last().getByLabel("Name this tree").pressSequentially("<b>my case");
  await expectAccessible(page);

  await page.reload();
  await press(page, "Trees");
  await button(page, "Delete My tree").dblclick();
  await expect(ownTrees(page)).toHaveText([/<b>my case/]);
  await press(page, "Undo");
  await expect(ownTrees(page)).toHaveCount(2);
  await page.getByRole("button", { name: /^<b>my case/ }).click();
  await expectTree(page, SMALL);
});

test("a reload keeps the breakpoints and a game's moves, and so does Back", async ({ page }) => {
  await visit(page);
  await page.keyboard.press("k");
  await press(page, "Play");
  for (const number of [1, 8]) await node(page, number).click();
  await page.reload();
  await expect(page.locator(".parade li")).toHaveText(["0", "1", "8"]);
  await page.goBack();
  await expect(node(page, 0)).toHaveAccessibleName(/breakpoint/);
  await page.reload();
  await expect(node(page, 0)).toHaveAccessibleName(/breakpoint/);
  await press(page, "Play");
  await expect(page.locator(".parade li")).toHaveText(["0", "1", "8"]);
});

test("after a reload, each strategy still opens in its own language", async ({ page }) => {
  await visit(page);
  await expect(page).toHaveURL(/code=python/);
  await page.reload();
  await page.getByLabel("Strategy").selectOption("visited");
  await expect(page.getByLabel("Programming language")).toHaveValue("java");
});
