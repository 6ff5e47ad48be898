// For the browser tests of pasting, links and sharing.
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { button, treeSource } from "./watch.js";

export const SMALL = "[0,0,1], [[0,1],[0,2]]";
export const OTHER = "[0,1,0,0], [[0,1],[1,2],[0,3]]";
export const asText = ({ info, edges }) => `${JSON.stringify(info)}, ${JSON.stringify(edges)}`;

export const expectTree = (page, text) => expect(treeSource(page)).toHaveText(text);
export const press = (page, name) => button(page, name).click();

/** Loads the page afresh, which a change of the hash alone would not. */
export async function visit(page, hash = "") {
  await page.goto("about:blank");
  await page.goto(`./${hash}`);
  await expect(page.locator(".pasture .node").first()).toBeVisible();
}

/** Through the real clipboard. The test needs the clipboard permissions. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function expectAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate(
    (runOnly) => axe.run({ runOnly, resultTypes: ["violations"] }),
    tags,
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
